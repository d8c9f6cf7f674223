"the problem's own Java does not build": "il codice Java del problema non compila"
"looked for {}": "cercava {}"
"looked for {}; found {}": "cercava {}; ha trovato {}"
"{}; found {}": "{}; ha trovato {}"
"some of your files do not compile, so the cases that need them fail":
  "alcuni dei tuoi file non compilano, quindi i casi che li usano falliscono"
