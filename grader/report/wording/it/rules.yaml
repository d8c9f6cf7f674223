# Rules
a loop is not allowed here: qui non è ammesso un ciclo
recursion is not allowed here: qui non è ammessa la ricorsione
goto is not allowed here: qui non è ammesso goto
"the global variable {} is not allowed": "la variabile globale {} non è ammessa"
"calling {} is not allowed here": "qui non è ammesso chiamare {}"
"using {} is not allowed": "non è ammesso usare {}"
"{} must use a loop": "{} deve usare un ciclo"
"{} must use recursion": "{} deve usare la ricorsione"
"{} must use a global variable": "{} deve usare una variabile globale"
"{} must call {}": "{} deve chiamare {}"
"{} must use {}": "{} deve usare {}"
"there must be a function {}": "deve esserci una funzione {}"
"rules cannot be checked in {}": "le regole non si possono controllare in {}"
"rules cannot be checked on this machine; install {}": "le regole non si possono controllare su questo computer; installa {}"
the code could not be read to check the rules: non è stato possibile leggere il codice per controllare le regole
this line could not be read to check the rules; check them and set the score: non è stato possibile leggere questa riga per controllare le regole; controllale e assegna il punteggio
# 421's functions
has no function that takes the list of rolls: non ha una funzione che riceva la lista dei lanci
the function was given a list of numbers; 'format' can ask for another: la funzione ha ricevuto una lista di numeri; con 'format' puoi chiederne un'altra
the function was given a list of strings; 'format' can ask for another: la funzione ha ricevuto una lista di stringhe; con 'format' puoi chiederne un'altra
the function was given a list of lists; 'format' can ask for another: la funzione ha ricevuto una lista di liste; con 'format' puoi chiederne un'altra
the function was given the rolls as one string; 'format' can ask for a list: la funzione ha ricevuto i lanci in una sola stringa; con 'format' puoi chiedere una lista
