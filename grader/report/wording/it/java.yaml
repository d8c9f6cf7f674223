"the problem's own Java does not build": "il codice Java del problema non compila"
"looked for {}": "cercava {}"
"looked for {}; found {}": "cercava {}; ha trovato {}"
