# The page
Marking: Correzione
left to mark: da correggere
Nothing is left to mark: Non resta nulla da correggere
All saved: Tutto salvato
Saved; writing the reports…: Salvato; scrittura dei resoconti…
Grading…: Valutazione in corso…
The server does not answer, so nothing can be saved.: Il server non risponde, quindi non si può salvare nulla.
Nothing has been graded yet.: Non è ancora stato valutato nulla.
Marking needs JavaScript. The reports do not.: La correzione richiede JavaScript. I resoconti no.
Reports: Resoconti
Grade again: Rivaluta
Close: Chiudi
Save: Salva
"This folder does not say where the work is. You can mark it, but to choose a file, find a repair or try a copy, run `grader grade` into it once more.":
  "Questa cartella non dice dove sono i lavori. Puoi correggere, ma per scegliere un file, cercare una riparazione o provare una copia esegui di nuovo `grader grade` su di essa."
"does not say how it was graded; run `grader grade` once more": "non dice come è stata valutata; esegui di nuovo `grader grade`"

# The queue
Find any student: Cerca uno studente
Show every answer: Mostra tutte le soluzioni
Zeros: Zeri
Near misses: Quasi giuste
Marks on changed work: Correzioni su lavori cambiati
Other answers: Altre soluzioni
down, up: giù, su
next to mark: prossima
A repair is known: C'è una riparazione

# An answer
The student's page: La pagina dello studente
"{} from the run": "{} dai test"
Notes: Note
Why nothing was run: Perché non è stato eseguito nulla
These marks were made on other work than is here now. They still count.:
  Queste correzioni riguardano un lavoro diverso da quello attuale. Contano ancora.
They stand for this work: Valgono per questo lavoro
Same mistake: Stesso errore
"{} other|{} others": "{} altro|altri {}"
While this is open, what you do applies to those ticked too.: Finché è aperto, ciò che fai vale anche per chi è spuntato.
Leave as it is: Lascia com'è
Remove this student's marks: Togli le correzioni a questo studente
"{} has no score yet": "{} non ha ancora un punteggio"

# Scores, rubrics and comments
7 sets it, +2 or -2 changes it: 7 lo fissa, ±2 lo cambia
Reason: Motivo
"{} has no automatic score to change; give the whole score": "{} non ha un punteggio automatico da cambiare; indica il punteggio intero"
Full points for the rest: Il massimo al resto
marks the first unmarked item: valuta la prima voce vuota
Comment: Commento
or click a line: o clicca una riga
File: File
Remove the comment: Togli il commento
"{} has no line {}": "{} non ha la riga {}"

# Files
Choose the file: Scegli il file
Grade this file: Valuta questo file
goes with it: lo accompagna
You chose: Hai scelto
Let the grader choose: Lascia scegliere al grader
This student handed in no file.: Questo studente non ha consegnato file.
"{} byte|{} bytes": "{} byte|{} byte"
"the file that was chosen is no longer handed in; name the right one under 'file' in adjustments.yaml":
  "il file scelto non è più tra quelli consegnati; indica quello giusto alla voce 'file' di adjustments.yaml"
is not among this student's files: non è tra i file di questo studente

# Repairs and corrected copies
Looking for a small repair…: Ricerca di una piccola riparazione…
No small repair was found.: Non è stata trovata una piccola riparazione.
"no repair is known for {}; wait until the list shows one, or untick them":
  "non c'è una riparazione nota per {}; aspetta che l'elenco ne mostri una, o togli la spunta"
"Another student has this name. If they are one person, join them in Hand-ins first: marks stay with the id.":
  "Un altro studente ha questo nome. Se sono la stessa persona, uniscili prima in Consegne: i voti restano all'id."
The student's own tests count too, so try it as a corrected copy.: Contano anche i test dello studente, quindi provala come copia corretta.
Cost: Costo
Accept for: Accetta per
Reason, if not the usual one: Motivo, se non il solito
Show the student this change: Mostra questa modifica allo studente
"Corrected by your teacher: {}": "Corretto dal docente: {}"
this line goes: questa riga va tolta
"at this cost {} would get {}, which is less than the {} earned": "a questo costo {} avrebbe {}, meno dei {} già ottenuti"
Try a corrected copy: Prova una copia corretta
Run this copy: Esegui questa copia
The student's own files stay as they are.: I file dello studente restano come sono.
Running…: Esecuzione…
The corrected copy: La copia corretta
It earns no more than the student's own work.: Non ottiene più del lavoro dello studente.
the copy is still the same as the student's work: la copia è ancora uguale al lavoro dello studente
run the copy again first: prima esegui di nuovo la copia
this work has changed since it was graded; grade again: questo lavoro è cambiato dopo la valutazione; rivaluta
"{} has changed since the class was graded; grade again": "{} è cambiato dopo la valutazione della classe; rivaluta"

# The history
History: Cronologia
Undo: Annulla
Undone: Annullato
Nothing has been done here yet.: Qui non è ancora stato fatto nulla.
You have nothing to undo here. The history has everyone's actions.: Qui non hai nulla da annullare. La cronologia ha le azioni di tutti.
"Score {}": "Punteggio {}"
Score taken back: Punteggio tolto
Rubric marked: Griglia compilata
"Comment: {}": "Commento: {}"
Comment removed: Commento tolto
"Repair accepted at a cost of {}": "Riparazione accettata al costo di {}"
"Corrected copy accepted at a cost of {}": "Copia corretta accettata al costo di {}"
Left as it is: Lasciato com'è
Your teacher has read this work.: Il docente ha letto questo lavoro.
"is a term, whose scale is set in its course file": "è un corso, la cui scala si imposta nel file del corso"
"students' pages show hidden cases again; give --hide-counterexamples to hide them, as the last `grader report` did":
  "le pagine degli studenti mostrano di nuovo i casi nascosti; usa --hide-counterexamples per nasconderli, come l'ultimo `grader report`"
Choice of file changed: Scelta del file cambiata
Marks kept for the new work: Correzioni tenute per il nuovo lavoro
Marks removed: Correzioni tolte
The file's marks kept: Tenute le correzioni del file
Marks put back: Correzioni ripristinate
that changes nothing: così non cambia nulla
there is no such action: questa azione non esiste
that has already been undone: è già stato annullato

# Other markers and editors
Somebody else has just changed this answer.: Qualcun altro ha appena cambiato questa soluzione o la sua correzione.
"the work or the marks of {} changed while you were looking, so nothing was saved; look again, and repeat it if you still mean it":
  "il lavoro o le correzioni di {} sono cambiati nel frattempo, quindi non è stato salvato nulla; ricontrolla, e ripeti se lo vuoi ancora"
"the mark of {} has been changed again since, so nothing was undone": "la correzione di {} è stata cambiata di nuovo, quindi non è stato annullato nulla"
was saved by another program just now; try again: è appena stato salvato da un altro programma; riprova
"Marks that were made here have since been changed or removed in the file, perhaps by an editor that had an older copy open:":
  "Alcune correzioni fatte qui sono poi state cambiate o tolte nel file, forse da un editor che aveva aperta una copia più vecchia:"
Put them back: Ripristinale
The file is right: Il file è giusto
the file has changed again; look once more: il file è cambiato di nuovo; ricontrolla
"is written in a way that cannot be changed safely, so it is as it was; make this change in your editor":
  "è scritto in un modo che non si può modificare senza rischi, quindi è rimasto com'era; fai questa modifica nel tuo editor"
mixes encodings; save it as UTF-8: mescola codifiche diverse; salvalo in UTF-8
