"{} is not installed; on Debian its package is {}":
  "{} non è installato; su Debian il suo pacchetto è {}"
"does not compile: {}": "non compila: {}"
