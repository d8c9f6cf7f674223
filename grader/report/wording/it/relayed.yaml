# Words that reach a message as plain text, in a `{*}` or with no words around them. The text is
# matched against them in this order.

# Our programs in a box
"this test is not made for this solution": "questo test non è fatto per questa soluzione"
"GoogleTest has no test of this name with this solution":
  "con questa soluzione GoogleTest non ha un test con questo nome"
"name '{}' is not defined. Did you mean: '{}'?":
  "il nome '{}' non è definito. Forse intendevi '{}'?"
"name '{}' is not defined": "il nome '{}' non è definito"
"{}. Did you mean: '{}'?": "{}. Forse intendevi '{}'?"
"a newer or more complete JUnit": "un JUnit più recente o più completo"
"Python 3.11 (for deep recursion through built-ins)":
  "Python 3.11 (per la ricorsione profonda attraverso le funzioni predefinite)"
"a temporary file": "un file temporaneo"
"null in a list": "null in una lista"
"the grader has gone": "il grader non c'è più"
"the terminal takes no input": "il terminale non accetta input"
"the box has no terminal": "l'ambiente isolato non ha un terminale"
"cannot open a terminal: {}": "impossibile aprire un terminale: {*}"
"cannot start a box as an unprivileged user (errno {})":
  "impossibile avviare l'ambiente isolato come utente senza privilegi (errno {})"
"this machine hides when a program waits for input; kernel.yama.ptrace_scope must be 0 or 1":
  "questo computer non lascia vedere quando un programma aspetta un input; kernel.yama.ptrace_scope deve essere 0 o 1"

# Text that results hold
"Canvas marks this as late.": "Canvas segna questa consegna in ritardo."
"Canvas marks this as late.\n{}": "Canvas segna questa consegna in ritardo.\n{}"
"0, or still waiting": "0, oppure ancora in attesa"
"0, perhaps after a pause": "0, eventualmente dopo una pausa"
"exit code": "codice di uscita"

# Plain exceptions
"OpenSSL has no SHA-256": "OpenSSL non ha SHA-256"
"libmagic has no database; install libmagic-mgc":
  "libmagic non ha il suo database; installa libmagic-mgc"
"no room to look at a file": "manca la memoria per esaminare un file"
"cannot use a temporary file: {}": "impossibile usare un file temporaneo: {*}"
"it ends too soon": "finisce troppo presto"
"it is nested too deep": "ha troppi livelli di annidamento"
"it has format {}, from a newer grader": "ha il formato {}, di un grader più recente"
"it has no format, or no list of students": "manca il formato, o la lista degli studenti"
"unknown value {}": "valore sconosciuto {}"

# Why an input is not valid
"the validator refuses it": "il validatore lo rifiuta"
"the input is empty": "l'input è vuoto"
"{} is not {} (one of {})": "{*} non è {*} (i simboli ammessi sono {})"
"a space": "uno spazio"
"a card": "una carta"
"a cell": "una casella"
"a digit": "una cifra"
"a face of a die": "la faccia di un dado"
"a hand sign": "un segno della mano"
"a number of fingers": "un numero di dita"
"a side of the coin": "una faccia della moneta"
"ground or a fence": "terreno né una staccionata"
"it is not of the form stake/face/dice, as in 100/6/326":
  "non ha la forma puntata/faccia/dadi, come in 100/6/326"
"the stake must be above 0": "la puntata deve essere maggiore di 0"
"the stake has a leading zero": "la puntata inizia con uno zero"
"the bet must be on one face, not {}": "si punta su una sola faccia, non su {}"
"there must be three dice, not {}": "i dadi devono essere tre, non {}"
"rolls must be separated by single spaces": "i lanci vanno separati da un solo spazio"
"the roll {} does not have three dice": "il lancio {} non ha tre dadi"
"the dice of {} do not go from high to low": "i dadi di {} non vanno dal più alto al più basso"
"the roll {} occurs twice": "il lancio {} compare due volte"
"it is not a call with two arrays of digits, as in contaBall([1,2,4,4],[2,1,3,3])":
  "non è una chiamata con due array di cifre, come contaBall([1,2,4,4],[2,1,3,3])"
"the method must be contaStrike or contaBall": "il metodo deve essere contaStrike o contaBall"
"the arrays must both have 4 digits or both 6, not {} and {}":
  "gli array devono avere entrambi 4 cifre o entrambi 6, non {} e {}"
"there must be two hand signs, not {}": "i segni devono essere due, non {}"
"there must be two digits, not {}": "le cifre devono essere due, non {}"
"it is not of the form table/card, as in 165F/7": "non ha la forma tavolo/carta, come in 165F/7"
"one card must be played, not {}": "si gioca una sola carta, non {}"
"the level does not start with A": "il livello non inizia con A"
"the level does not end with X": "il livello non finisce con X"
"two fences in a row cannot be jumped": "due staccionate di fila non si possono saltare"
"both players have three in a row": "entrambi i giocatori hanno fatto tris"
"players take turns, but {} has {} marks and {} has {}":
  "si gioca a turno, ma {} ha {} segni e {} ne ha {}"
"{} moved after {} had won": "{} ha mosso dopo che {} aveva vinto"
"there must be nine cells, not {}": "le caselle devono essere nove, non {}"

# The system's errors
"No such file or directory": "file o cartella inesistente"
"Permission denied": "permesso negato"
"Operation not permitted": "operazione non permessa"
"Operation not supported": "operazione non supportata"
"Is a directory": "è una cartella"
"Not a directory": "non è una cartella"
"Directory not empty": "la cartella non è vuota"
"File exists": "il file esiste già"
"File name too long": "nome del file troppo lungo"
"File too large": "file troppo grande"
"No space left on device": "spazio esaurito sul disco"
"Disk quota exceeded": "quota del disco superata"
"Read-only file system": "file system in sola lettura"
"Input/output error": "errore di input/output"
"Too many open files": "troppi file aperti"
"Too many levels of symbolic links": "troppi livelli di collegamenti simbolici"
"Cannot allocate memory": "memoria esaurita"
"Resource temporarily unavailable": "risorsa momentaneamente non disponibile"
"Exec format error": "formato dell'eseguibile non valido"
