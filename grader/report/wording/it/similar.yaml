# grader similar: its help, its page and its errors.
"Rank pairs of solutions by what they share": "Ordina le coppie di soluzioni per ciò che hanno in comune"
"A class as for `grader grade`, or a source file for each student":
  "Una classe come per `grader grade`, o un file sorgente per ogni studente"
"Compare just these problems": "Confronta solo questi problemi"
"An earlier class to compare with; may be repeated": "Una classe passata con cui confrontare; si può ripetere"
"List every pair in similar.csv": "Elenca tutte le coppie in similar.csv"
"It runs no student's code, and changes no grade.": "Non esegue il codice degli studenti e non cambia alcun voto."
"Add a page of similar work, as `grader similar` does": "Aggiunge la pagina dei lavori simili, come `grader similar`"

"For the teacher only. It changes no grade.": "Solo per il docente. Non cambia alcun voto."
"A score says how much two solutions share beyond the given code and what many others wrote, from 0 to 1. It does not say why: a lesson, a book or a tutor can lead to the same code. Read the pair, and talk to the students.":
  "L'indice, da 0 a 1, dice quanto due soluzioni hanno in comune oltre al codice fornito e a ciò che molti altri hanno scritto. Non dice perché: una lezione, un libro o un tutor possono portare allo stesso codice. Leggi la coppia e parla con gli studenti."
"Files that answer no problem": "File che non rispondono ad alcun problema"
"{} solution|{} solutions": "{} soluzione|{} soluzioni"
"and {} from a past class|and {} from past classes": "e {} da una classe passata|e {} da classi passate"
"half of them score at least {} with some other": "metà di esse ha un indice di almeno {} con qualche altra"
"There is nothing to compare it with.": "Non c'è nulla con cui confrontarla."
"This problem is too small, or its solutions too alike, for likeness to mean anything: most have only a few lines beyond the given code and what many wrote.":
  "Questo problema è troppo piccolo, o le soluzioni troppo uniformi, perché la somiglianza significhi qualcosa: quasi tutte hanno solo poche righe oltre al codice fornito e a ciò che molti hanno scritto."
"With so few solutions, what anyone would write cannot be told from what is rare.":
  "Con così poche soluzioni non si distingue ciò che chiunque scriverebbe da ciò che è raro."
"Read as plain words, which is less exact: {}": "Letti come semplici parole, con meno precisione: {}"
"No pair stands out.": "Nessuna coppia spicca sulle altre."
"Clusters": "Gruppi di soluzioni simili"
"linked by scores from {} to {}": "legate da indici tra {} e {}"
"Pairs": "Coppie"
"past class": "classe passata"
"same rare wrong answer": "stessa risposta errata, rara"
"little code of their own": "poco codice proprio"
"Only {} of {} solutions fail the same cases with the same answers.":
  "Solo {} soluzioni su {} sbagliano gli stessi casi con le stesse risposte."
"both gave": "risposta di entrambe"
"in both": "in entrambe"
"in both, and in many others": "in entrambe, e in molte altre"
"given code": "codice fornito"
"Click a marked line to bring its match beside it.": "Fai clic su una riga evidenziata per affiancarle quella corrispondente."
"{} more line|{} more lines": "ancora {} riga|ancora {} righe"
"The page has no room for this pair's code.":
  "Nella pagina non c'è posto per il codice di questa coppia."
"{} more pair is in similar.csv.|{} more pairs are in similar.csv.":
  "In similar.csv c'è ancora {} coppia.|In similar.csv ci sono altre {} coppie."
"{} pair to look at|{} pairs to look at": "{} coppia da guardare|{} coppie da guardare"
"No source code was found to compare.": "Non è stato trovato codice sorgente da confrontare."

"{} file was left out|{} files were left out": "{} file è stato escluso|{} file sono stati esclusi"
"{} file was left out; the page says why.|{} files were left out; the page says why.":
  "{} file è stato escluso; la pagina dice perché.|{} file sono stati esclusi; la pagina dice perché."
"is not source code": "non è codice sorgente"
"answers none of the problems compared": "non risponde ad alcuno dei problemi confrontati"
"is past the 1 MiB that is compared of one solution": "va oltre 1 MiB, il massimo che si confronta di una soluzione"
"is the group's work, compared under {}": "è il lavoro del gruppo, confrontato sotto {}"
"belongs to no student": "non appartiene ad alcuno studente"
"could not be read as code": "non si è potuto leggere come codice"

"holds no students: expected a folder, an archive or a source file for each, or a platform's download":
  "non contiene studenti: serve una cartella, un archivio o un file sorgente per ciascuno, oppure il download di una piattaforma"
"--all-pairs would list {} pairs, and the limit is {}": "--all-pairs elencherebbe {} coppie, e il limite è {}"
"{} could not read the code to compare it; see `grader doctor`":
  "{} non ha potuto leggere il codice per confrontarlo; vedi `grader doctor`"
"similar work could not be looked for": "non è stato possibile cercare i lavori simili"
