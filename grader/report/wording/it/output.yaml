# How an output differs
nothing is printed: non viene stampato nulla
only the last line end is missing: manca solo l'ultimo a capo
there is just one line end too many, at the end: c'è solo un a capo di troppo, alla fine
only an invisible character differs: cambia solo un carattere invisibile
only a terminal's colour codes differ: cambiano solo i codici di colore del terminale
only an accent differs: cambia solo un accento
only the decimal mark differs: cambia solo il separatore dei decimali
'there are {} lines too many; the first is "{}"': 'ci sono {} righe di troppo; la prima è "{}"'
'{} lines are missing; the first is "{}"': 'mancano {} righe; la prima è "{}"'
only the spacing differs: cambia solo la spaziatura
only the letter case differs: cambiano solo maiuscole e minuscole
only the spacing and the letter case differ: cambiano solo la spaziatura, le maiuscole e le minuscole
only the number of decimals differs: cambia solo il numero di decimali
only the zeros before a number differ: cambiano solo gli zeri davanti a un numero
only the punctuation differs: cambia solo la punteggiatura
'the answer is right, but it comes after a prompt or other extra text: "{}"': 'la risposta è giusta, ma viene dopo una richiesta o altro testo in più: "{}"'
the lines are right, but in another order: le righe sono giuste, ma in un altro ordine
the values are right, but in another order: i valori sono giusti, ma in un altro ordine
a list has the wrong length: una lista ha la lunghezza sbagliata
'the line "{}" is missing': 'manca la riga "{}"'
'the line "{}" is one too many': 'la riga "{}" è di troppo'
'the output stops early, where "{}" should follow': 'l''output finisce troppo presto, dove dovrebbe seguire "{}"'
'the output should end, but goes on with "{}"': 'l''output dovrebbe finire, ma continua con "{}"'
'line {} of the output has "{}" where "{}" is expected': 'la riga {} dell''output ha "{}" dove è atteso "{}"'
'it has "{}" where "{}" is expected': 'ha "{}" dove è atteso "{}"'

# The statement that printed it
a line end: un a capo
'{} is missing from what this prints': 'in ciò che viene stampato qui manca {}'
'{} is missing after "{}" in what this prints': 'in ciò che viene stampato qui manca {} dopo "{}"'
this is the last statement to print, and no line end follows: questa è l'ultima istruzione che stampa, e non segue un a capo
this prints a space that is not expected: qui viene stampato uno spazio che non è atteso
this prints a line end that is not expected: qui viene stampato un a capo che non è atteso
'this prints "{}", which is not expected': 'qui viene stampato "{}", che non è atteso'
'this prints "{}" where "{}" is expected': 'qui viene stampato "{}" dove è atteso "{}"'
this leaves a space at the end of a line, where none is expected: qui resta uno spazio a fine riga, dove non è atteso
'the output lacks its last line end: print one here, after all the rest': 'all''output manca l''ultimo a capo: stampane uno qui, dopo tutto il resto'
'"{}" is printed from this line, and is not expected': 'da questa riga viene stampato "{}", che non è atteso'
'"{}" is printed from this line, where "{}" is expected': 'da questa riga viene stampato "{}" dove è atteso "{}"'
this prints an answer again and again, where one is expected: qui viene stampata una risposta più volte, dove ne è attesa una sola
this prints to `stderr`, but the answer is read from `stdout`: qui si stampa su `stderr`, ma la risposta viene letta da `stdout`
a statement that prints is missing here, and the program has no other: qui manca un'istruzione che stampa, e il programma non ne ha altre
this ends the program with a code other than 0, which means failure: qui il programma termina con un codice diverso da 0, che segnala un errore

# What a compiler or an interpreter said
'the first error is on this line, or shows here: {}': 'il primo errore è su questa riga, o si manifesta qui: {}'
'the program stops here with an error: {}': 'il programma si ferma qui con un errore: {}'
