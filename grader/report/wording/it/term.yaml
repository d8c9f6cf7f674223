# The command
Grade all of a course's assignments, and write its gradebook: Corregge tutti i compiti di un corso e ne scrive il registro
The course.yaml that lists the assignments: Il course.yaml che elenca i compiti
Take work on Moodle as it was last fetched: Usa gli elaborati di Moodle come sono stati scaricati l'ultima volta
"The gradebook is in {}": "Il registro è in {}"
holds the reports of one run; give the term another --out: contiene i resoconti di una sola correzione; indica un altro --out per il corso
"has not been fetched yet; run once without --offline": "non è ancora stato scaricato; esegui una volta senza --offline"
"has no gradebook yet; run `grader term` on it, or name its --out folder":
  "non ha ancora un registro; esegui `grader term` su di esso, o indica la sua cartella --out"
"is a term; take hand-ins with a folder of their own, and name FOLDER as the assignment's `submissions`":
  "è un corso; ricevi le consegne con una cartella a parte, e indica FOLDER come `submissions` del compito"
The gradebook may be out of date.: Il registro potrebbe non essere aggiornato.

# course.yaml
unknown assignment: compito sconosciuto
unknown hand-in: consegna sconosciuta
unknown scoring: metodo di punteggio sconosciuto
"expected a number from 0.01 to 1000000, found '{}'": "serve un numero da 0.01 a 1000000, trovato '{}'"
"'{}' cannot be an assignment's id: use a name such as week1": "'{}' non può essere l'id di un compito: usa un nome come settimana1"
"there are two assignments '{}'": "ci sono due compiti '{}'"
expected at least one assignment with some weight: serve almeno un compito con un peso maggiore di zero
expected the ids of the assignment's problems: servono gli id dei problemi del compito
"dropping {} would leave no mark": "scartandone {} non resterebbe alcun voto"
"this extension ends before {} is due, at {}": "questa proroga finisce prima della scadenza di {}, che è {}"
"a hand-in needs its time of day too, as in 2027-03-02 08:00": "per una consegna serve anche l'ora, come in 2027-03-02 08:00"
"there is no such file or folder; leave `submissions` out until the work is downloaded":
  "il file o la cartella non esiste; ometti `submissions` finché gli elaborati non sono scaricati"
"this is {} again, with another time": "è di nuovo {}, con un altro orario"
"expected a percentage such as 10%, found '{}'": "serve una percentuale come 10%, trovato '{}'"
"expected a time such as 15 minutes or 2 hours, found '{}'": "serve una durata come 15 minuti o 2 ore, trovato '{}'"
"expected whole days such as 3 days, or a percentage such as 30%, found '{}'":
  "servono giorni interi come 3 giorni, o una percentuale come 30%, trovato '{}'"
"'{}' fits several students; write one of: {}": "'{}' corrisponde a più studenti; scrivi uno tra: {}"
"unknown student '{}'; write an id, an email or a full name": "studente sconosciuto '{}'; scrivi un id, un'email o un nome completo"

# For the teacher
"`times` has a hand-in, but no work is there; add it to the submissions, or set a score in adjustments.yaml":
  "`times` indica una consegna, ma l'elaborato non c'è; aggiungilo alle consegne, o assegna un punteggio in adjustments.yaml"
"the work may be late, but the time '{}' is not clear; give it under `times`":
  "l'elaborato potrebbe essere in ritardo, ma l'orario '{}' non è chiaro; indicalo in `times`"
"there are several hand-ins: {}; under `pairings`, give all but one to `nobody`":
  "ci sono più consegne: {}; in `pairings`, assegnale tutte tranne una a `nobody`"
no mark until it is settled whose the hand-ins are: nessun voto finché non è chiaro di chi sono le consegne
the rubric is still to be marked: la griglia è ancora da compilare
not graded; its own report says why: non valutato; il resoconto del compito dice perché
"there is time until {} to hand it in": "c'è tempo per consegnare fino al {}"
"0 for now, though there is time until {}": "0 per ora, anche se c'è tempo fino al {}"
0 after an extension; was the work downloaded since it ended?: 0 dopo una proroga; gli elaborati sono stati scaricati dopo la sua fine?
the work has changed since you marked it: l'elaborato è cambiato dopo la tua correzione
0, since the work is too late to count: 0, perché il ritardo supera il limite
"the platform says that it is late, which costs nothing until there is a `due` and a time under `times`":
  "la piattaforma segnala un ritardo, che non costa nulla finché mancano `due` e un orario in `times`"
"still to come: it has no `submissions`": "ancora da svolgere: non ha `submissions`"
"still to come: nothing is in {} yet": "ancora da svolgere: in {} non c'è ancora nulla"
"nobody is late, since no hand-in has a time; Moodle's are in the assignment's `worksheet`":
  "nessuno è in ritardo, perché nessuna consegna ha un orario; quelli di Moodle sono nel `worksheet` del compito"
"nobody is late, since no hand-in has a time; give any under `times`":
  "nessuno è in ritardo, perché nessuna consegna ha un orario; indicali sotto `times`"
"nobody is late, since it has no `due`": "nessuno è in ritardo, perché manca `due`"
"these files belong to no student: {}": "questi file non sono di nessuno studente: {}"
not on the roster: non in elenco
Whose work is this?: Di chi è questo elaborato?
"Whose are these hand-ins? Add the lines to {}, and after each colon write the student's id, a list of ids for a group, or `nobody`.":
  "Di chi sono queste consegne? Aggiungi le righe a {} e dopo i due punti scrivi l'id dello studente, una lista di id per un gruppo, oppure `nobody`."
A new student goes on the roster instead.: Uno studente nuovo va invece aggiunto all'elenco.
"Moodle's `worksheet` for the assignment may settle them all.": "Il `worksheet` di Moodle del compito può risolverle tutte."
For blind marking, reveal the names in Moodle and download the work again.:
  Con la valutazione anonima, rivela i nomi in Moodle e scarica di nuovo gli elaborati.
"perhaps {}": "forse {}"
"perhaps {}; if it is someone new, {}": "forse {}; se è una persona nuova, {}"

# Sending grades to a platform
"{}, in the term's gradebook: {}": "{}, nel registro del corso: {}"
"is damaged; delete it, and run `grader term` again": "è danneggiato; eliminalo ed esegui di nuovo `grader term`"
"In the term's gradebook: {}": "Nel registro del corso: {}"
"So this work counts as {} / {}.": "Quindi questo lavoro vale {} / {}."
On time.: In tempo.
Nothing is taken off.: Non c'è alcuna penalità.
It is in nobody's row.: Non è nella riga di nessuno.
The members' marks differ.: I membri del gruppo hanno voti diversi.

# The gradebook
Gradebook: Registro
"{} assignment|{} assignments": "{} compito|{} compiti"
Assignment: Compito
Assignments: Compiti
Arithmetic: Calcolo
Days late: Giorni di ritardo
Details: Dettagli
Due: Scadenza
Extended to: Prorogato al
Graded: Valutati
Handed in: Consegnato
Late: In ritardo
Mark: Voto
Mean: Media
Results: Risultati
Similar work: Elaborati simili
So far: Finora
Weight: Peso
weight: peso
"+{}d": "+{}g"
dropped: scartato
excused: esonerato

# How a mark and a total came about
How it adds up: Come si arriva al totale
Each mark that counts is multiplied by its weight, and their sum is divided by the sum of those weights.:
  Ogni voto che conta è moltiplicato per il suo peso, e la somma è divisa per la somma di quei pesi.
"This is not your total: there is more to come.": "Non è il tuo totale: ci sono altri compiti da svolgere."
Nothing was handed in.: Non è stato consegnato nulla.
"Excused: it is left out of the total.": "Esonero: non entra nel totale."
Still to come.: Ancora da svolgere.
Not graded yet.: Non ancora valutato.
"{} day late|{} days late": "{} giorno di ritardo|{} giorni di ritardo"
"{}: too late to count.": "{}: troppi perché la consegna valga."
"{}: {}% off.": "{}: {}% in meno."
"{}, at no cost.": "{}, senza penalità."
Dropped, as one of the lowest marks.: Scartato, perché è tra i voti più bassi.
"Each day late, or part of one, costs {}% of full marks.": "Ogni giorno di ritardo, anche solo iniziato, toglie {}% del voto massimo."
"Each day late, or part of one, costs {}% of the mark.": "Ogni giorno di ritardo, anche solo iniziato, toglie {}% del voto."
"At most {}% is lost.": "La penalità massima è {}%."
Late work earns nothing.: Una consegna in ritardo vale zero.
"Work more than {} day late earns nothing.|Work more than {} days late earns nothing.":
  "Con più di {} giorno di ritardo la consegna vale zero.|Con più di {} giorni di ritardo la consegna vale zero."
"Up to {} minute late is on time.|Up to {} minutes late is on time.":
  "È tollerato {} minuto di ritardo.|Sono tollerati {} minuti di ritardo."
"A mark is the share of the points times {}, after lateness. The total is the weighted mean of the marks.":
  "Un voto è la quota dei punti moltiplicata per {}, tolto il ritardo. Il totale è la media pesata dei voti."
The lowest mark is dropped.: Il voto più basso è scartato.
"The {} lowest marks are dropped.": "I {} voti più bassi sono scartati."
"{} leaves out marks that you made in {}, {} in all; to count them, give it `adjustments: {}`":
  "{} non tiene conto delle correzioni che hai fatto in {}, {} in tutto; perché contino, aggiungi `adjustments: {}`"
