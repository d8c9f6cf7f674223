# The Italian for each English pattern. Each {} takes the same value, in the same order, and `|` parts
# the singular from the plural. docs/development.md has the rest, and the terms to use.

# Verdicts
accepted: accettata
wrong-answer: risposta errata
compile-error: errore di compilazione
runtime-error: errore di esecuzione
time-limit: tempo scaduto
step-limit: troppi passi
memory-limit: troppa memoria
output-limit: troppo output
broken-rule: regola violata
missing: non consegnata
not-graded: non valutata

# Scores
"{} of {}": "{} su {}"
"{} of {} points": "{} punti su {}"
"{} of {} cases pass": "casi superati: {} su {}"
"{} not run": "{} non eseguiti"
"{} bytes": "{} byte"
"{} bytes of {}": "{} byte di {}"
"{} rule, at most {} steps|{} rules, at most {} steps":
  "{} regola, al massimo {} passi|{} regole, al massimo {} passi"
A problem earns its points only when every case passes.:
  Un problema dà i suoi punti solo se tutti i casi sono superati.
A group earns its points in proportion to the cases that pass.:
  Un gruppo dà i suoi punti in proporzione ai casi superati.
A group earns its points when all its cases pass.:
  Un gruppo dà i suoi punti se tutti i suoi casi sono superati.
"Totals are rescaled from {} to {} and rounded to two decimals, halves up.":
  "I totali sono riportati da {} a {} e arrotondati al secondo decimale (per eccesso dalla metà in su)."
"The teacher changed the score from {} to {}: {}":
  "Il docente ha cambiato il punteggio da {} a {}: {}"
"The teacher set the score to {}: {}": "Il docente ha assegnato il punteggio {}: {}"
"No test methods were found: name them main or test….":
  "Non sono stati trovati metodi di test: chiamali main o test…."
"Your own tests do not compile or load, so none was run.":
  "I tuoi test non compilano o non si caricano, quindi nessuno è stato eseguito."
"Your own tests would notice {} of our {} wrong versions.":
  "I tuoi test scoprirebbero {} delle nostre {} versioni errate."
"They earn {} points.": "Valgono {} punti."

# The terminal
input: input
expected: atteso
got: ottenuto
"(empty)": "(vuoto)"
"no answer ({})": "nessuna risposta ({})"
out of: su
"… and {} more line|… and {} more lines": "… e ancora {} riga|… e altre {} righe"
"{} on '{}'": "{} con '{}'"
"'{}' gives '{}', not '{}'": "'{}' dà '{}' invece di '{}'"
fewest rules: meno regole
fewest steps: meno passi
"{} and {} more": "{} e altri {}"
"{} of {} accepted": "accettate {} su {}"
"warning: {}": "avviso: {}"
"not graded: {}, {}: {}": "non valutata: {}, {}: {}"
belongs to no student: non appartiene a nessuno studente
matches no problem: non corrisponde a nessun problema
"Results are in {}": "I risultati sono in {}"
"No grade has moved since the last run.": "Nessun voto è cambiato dall'ultima correzione."
"Moved since the last run:": "Cambiamenti dall'ultima correzione:"
"{}: new": "{}: non c'era"
"{}: gone": "{}: non c'è più"
"{}: dropped from the results and the totals": "{}: tolto dai risultati e dai totali"

# Tables
Bytes: Byte
Cases: Casi
Cases passed: Casi superati
Expected: Atteso
Failed by: Sbagliato da
Grades: Voti
Group: Gruppo
Hint: Suggerimento
Id: Id
Input: Input
Language: Linguaggio
Last save: Ultimo salvataggio
Name: Nome
Place: Posto
Points: Punti
Remarks: Note
Rules: Regole
Score: Punteggio
Steps: Passi
Student: Studente
Total: Totale
Verdict: Esito

# The class page
Class results: Risultati della classe
Ranking: Classifica
"{} student|{} students": "{} studente|{} studenti"
"{} problem|{} problems": "{} problema|{} problemi"
Nothing needs your attention.: Niente richiede la tua attenzione.
Needs your attention: Da controllare
Not graded: Non valutate
Unmatched files: File non riconosciuti
Warnings: Avvisi
Students' notes: Note degli studenti
Scores set by hand: Punteggi assegnati a mano
Scores: Punteggi
Search students: Cerca studenti
No student matches.: Nessuno studente corrisponde.
Show all: Mostra tutti
Spread of totals: Distribuzione dei totali
"{} student has no total yet.|{} students have no total yet.":
  "{} studente non ha ancora un totale.|{} studenti non hanno ancora un totale."
Problems: Problemi
accepted, of those handed in: accettate, su quelle consegnate
Ties go to the earlier last save, where it is known.:
  A pari punti precede chi ha fatto prima l'ultimo salvataggio, se è noto.
"Sandbox: {}.": "Ambiente isolato: {}."
"Mean {}, median {}. A bar counts scores from its label up to the next.":
  "Media {}, mediana {}. Ogni barra conta i punteggi dalla sua etichetta fino alla successiva."

# A problem's page
"{} point|{} points": "{} punto|{} punti"
"handed in by {} of {}": "consegnato da {} su {}"
"{} accepted|{} accepted": "{} accettata|{} accettate"
"{} not graded": "{} da valutare"
Hide names: Nascondi i nomi
Statement: Testo del problema
Pass rate by group: Successo per gruppo
"of {} solution run|of {} solutions run": "su {} soluzione eseguita|su {} soluzioni eseguite"
Mistakes, most common first: Errori, dal più comune
Rarer mistakes: Errori più rari
Hardest cases: I casi più difficili
Shortest accepted solutions: Le soluzioni accettate più corte
Fewest rules: Meno regole
Fewest steps on the slowest case: Meno passi nel caso più lento

# A student's page
Your results: I tuoi risultati
No total yet: Totale non ancora disponibile
About your files: A proposito dei tuoi file
No solution was found for this problem.: Non è stata trovata una soluzione per questo problema.
"This is not a zero: your teacher has yet to settle the score.":
  "Non è uno zero: il docente deve ancora stabilire il punteggio."
Smallest failing case found: Il più piccolo caso sbagliato trovato
A failing example: Un esempio sbagliato
The cases that fail are hidden ones, which your teacher has chosen not to show.:
  I casi sbagliati sono tra quelli nascosti, che il docente ha scelto di non mostrare.
"line {}": "riga {}"
Score by group: Punteggio per gruppo
The file is too long to show in full.: Il file è troppo lungo per essere mostrato per intero.
Replay of the run: L'esecuzione passo per passo
Step: Passo
State: Stato
Head: Testina
Line: Riga
"Halted: no rule applies": "Ferma: nessuna regola è applicabile"
The machine goes on; the replay ends here: La macchina prosegue; la registrazione finisce qui
The middle of the run is left out: La parte centrale dell'esecuzione è omessa
To the start: All'inizio
Step back: Un passo indietro
Play: Avvia
Pause: Pausa
Step forward: Un passo avanti
To the end: Alla fine
Speed: Velocità

# Turing machines: syntax
"expected '(' to start a rule, or '#' to start a comment":
  "serve '(' per iniziare una regola, o '#' per iniziare un commento"
expected a state: serve uno stato
expected ',' after the state: serve ',' dopo lo stato
expected a symbol to read; the blank is -: serve un simbolo da leggere; la cella vuota si scrive -
expected ',' after the symbol to read: serve ',' dopo il simbolo da leggere
expected the next state: serve il nuovo stato
expected ',' after the next state: serve ',' dopo il nuovo stato
expected a symbol to write; the blank is -:
  serve un simbolo da scrivere; la cella vuota si scrive -
expected ',' after the symbol to write: serve ',' dopo il simbolo da scrivere
"expected a move: <, > or -": "serve un movimento: <, > oppure -"
expected ')' after the move: serve ')' dopo il movimento
expected a symbol after the backslash: serve un simbolo dopo la barra rovesciata
"expected at most {} symbols on a line": "una riga può avere al massimo {} simboli"
"expected {} symbols, like the earlier class of this kind, but this one has {}":
  "servono {} simboli, come nella classe precedente dello stesso tipo, ma questa ne ha {}"
"expected a range of symbols from ! to }, but '{}' is not among them":
  "un intervallo usa i simboli da ! a }, e '{}' non è tra questi"
"the range {}..{} runs backward, which the older official simulator does not allow":
  "l'intervallo {}..{} va all'indietro, cosa che il vecchio simulatore ufficiale non ammette"
expected at least one symbol in the class: serve almeno un simbolo nella classe
"expected one class in this field; write \\{} for the symbol itself":
  "questo campo può avere una sola classe; per il simbolo stesso scrivi \\{}"
"expected '{}' to close this class": "serve '{}' per chiudere questa classe"
expected the class alone; only a state may have text around it:
  la classe deve stare da sola; solo uno stato può avere del testo attorno
"expected '^' only first in a class; write \\^ for the symbol itself":
  "'^' può stare solo all'inizio di una classe; per il simbolo stesso scrivi \\^"
"expected at most {} different symbols": "sono ammessi al massimo {} simboli diversi"
"expected at most {} rules once classes are expanded":
  "sono ammesse al massimo {} regole, una volta espanse le classi"
"expected a smaller machine: it has too many states":
  "serve una macchina più piccola: questa ha troppi stati"
"this rule overrides {} from line {}": "questa regola sostituisce {} della riga {}"
"no rule leads to state {}": "nessuna regola porta allo stato {}"
"expected at most {} symbols in a class": "una classe può avere al massimo {} simboli"
a backslash and a space are not a symbol; the blank is -:
  una barra rovesciata seguita da uno spazio non è un simbolo; la cella vuota si scrive -

# Turing machines: runs
"did not halt within {} steps": "non si è fermata entro {} passi"
"the tape grew past {} cells": "il nastro ha superato le {} celle"
the symbols are right, but there is a gap inside the answer:
  i simboli sono giusti, ma dentro la risposta c'è uno spazio vuoto
"the answer is right, but the tape was not cleaned: it must hold the answer and nothing else":
  "la risposta è giusta, ma il nastro non è stato ripulito: deve contenere la risposta e nient'altro"
"halted in state {} on symbol {} with no rule; that state is defined here":
  "si è fermata nello stato {} sul simbolo {}, per cui non c'è una regola; lo stato è definito qui"
"halted in state {} on symbol {} with no rule; that state has no rules at all":
  "si è fermata nello stato {} sul simbolo {}; quello stato non ha nessuna regola"
"halted in state {} on symbol {} with no rule; that state has no rules at all, and this rule led to it":
  "si è fermata nello stato {} sul simbolo {}; quello stato non ha nessuna regola, e ci è arrivata con questa"
"ran out of steps: after {} it was still at work, in state {}":
  "ha esaurito i passi: dopo {} era ancora al lavoro, nello stato {}"
"repeats a configuration for ever: it is back in state {} with the same tape and head, in a cycle of length {}":
  "ripete per sempre una configurazione: torna nello stato {} con nastro e testina uguali, in un ciclo di lunghezza {}"
"runs off to the right along blank tape for ever, through state {}":
  "corre per sempre verso destra sul nastro vuoto, passando per lo stato {}"
"runs off to the left along blank tape for ever, through state {}":
  "corre per sempre verso sinistra sul nastro vuoto, passando per lo stato {}"
"halted in state 0 on symbol {} with no rule: every machine starts in state 0, and this one has no rules for it":
  "si è fermata nello stato 0 sul simbolo {}: ogni macchina parte dallo stato 0, e questa non ha regole per quello stato"
"halted in state {} on symbol {} with no rule, as in any final state, but the tape is not the answer; this was the last rule used":
  "si è fermata nello stato {} sul simbolo {}, come in ogni stato finale, ma sul nastro non c'è la risposta; questa è l'ultima regola applicata"

# Programs and functions
does not compile: non compila
"the compiler did not finish within {}": "il compilatore non ha finito entro {}"
"the compiler needed more than {}": "il compilatore ha richiesto più di {}"
the compiler failed: il compilatore si è interrotto
the files hold more than one version of the program:
  i file contengono più di una versione del programma
"crashed by using memory that is not its own (signal {})":
  "si è interrotto perché ha usato memoria non sua (segnale {})"
"crashed on arithmetic, probably a division by zero (signal {})":
  "si è interrotto in un calcolo, probabilmente una divisione per zero (segnale {})"
"aborted (signal {})": "è terminato con abort (segnale {})"
"was stopped for writing too large a file (signal {})":
  "è stato fermato perché scriveva un file troppo grande (segnale {})"
"was killed by signal {}": "è stato terminato dal segnale {}"
"used more than {} of processor time": "ha usato più di {} di tempo del processore"
"did not finish in time: it was asleep, or waiting for something":
  "non ha finito in tempo: era sospeso, o in attesa di qualcosa"
"used more than {} of memory": "ha usato più di {} di memoria"
"printed more than {}": "ha stampato più di {}"
"exited with code {}": "è uscito con il codice {}"
"threw {}": "ha lanciato {}"
"ended the program, with code {}, instead of returning":
  "ha terminato il programma, con il codice {}, invece di restituire un valore"
main should return int, not void; this costs no points:
  main dovrebbe restituire int, non void; questo non costa punti
"{} changes the arrays it is given; this costs no points":
  "{} modifica gli array che riceve; questo non costa punti"
"expected {}, but there is no function of that name":
  "serve {}, ma non c'è una funzione con quel nome"
"expected {}, found {}": "serve {}, invece c'è {,}"
wrote over the channel that carries its results:
  ha scritto sul canale che trasporta i suoi risultati
"the failing case passed when it was run again: the result depends on chance, or on memory that was never set":
  "il caso sbagliato è riuscito alla seconda esecuzione: il risultato è casuale, o dipende da memoria mai inizializzata"
"started more than {} processes or threads": "ha avviato più di {} processi o thread"
"wrote more than {} of files": "ha scritto più di {} di file"
"the checker says: {}": "il correttore dice: {}"
"returned {}, which is not of type {}": "ha restituito {*}, che non è di tipo {}"
"this is {}, but the problem takes only {}": "questo è {}, ma il problema ammette solo {}"

# Why something was not graded
"each call is within the time limit, but together they take over {}; change the limit to settle it":
  "ogni chiamata rispetta il limite di tempo, ma insieme superano {}; cambia il limite per decidere"
the harness did not start: il programma di collaudo non è partito
"functions cannot be graded in {}": "le funzioni non si possono valutare in {}"
a solution's own tests can only be tried in Java:
  i test di una soluzione si possono provare solo in Java
own_tests needs an accepted and a wrong solution in Java:
  own_tests richiede una soluzione accettata e una errata in Java
"the reference fails on input '{}': it {}":
  "la soluzione di riferimento fallisce con l'input '{}': il programma {}"
the reference does not compile: la soluzione di riferimento non compila
"the problem's own solution {} does not compile": "la soluzione {} del problema non compila"
a right program fails: un programma corretto fallisce
"{} does not work on this machine: {}": "{} non funziona su questo computer: {}"
"the sandbox failed: {}": "l'ambiente isolato non ha funzionato: {*}"
the sandbox needs bubblewrap, which is not installed:
  l'ambiente isolato richiede bubblewrap, che non è installato
"cannot start {}: {}": "impossibile avviare {}: {*}"
this case has no 'expect', and the problem has no reference:
  questo caso non ha 'expect', e il problema non ha una soluzione di riferimento
"has no cases: write tests.yaml, or run `grader generate`":
  "non ha casi: scrivi tests.yaml, oppure esegui `grader generate`"
"there is already a group named '{}', at {}:{}": "c'è già un gruppo di nome '{}', in {}:{}"
every group has weight 0, so no points could be earned:
  tutti i gruppi hanno peso 0, quindi non si possono ottenere punti
"the input '{}' is not valid: {}": "l'input '{}' non è valido: {*}"
"this case expects '{}', but for the input '{}' the reference says '{}'":
  "questo caso si aspetta '{}', ma con l'input '{}' la soluzione di riferimento dà '{}'"
"C cannot be given {}": "a una funzione C non si può passare {}"
"the {} does not compile": "il {} non compila"
"the {} failed: it {}": "il {} non ha funzionato: {}"
bubblewrap is not installed: bubblewrap non è installato
a trivial program fails in it: anche un programma banale vi fallisce
"no sandbox works on this machine; see `grader doctor`":
  "su questo computer non funziona nessun ambiente isolato; vedi `grader doctor`"
"programs ran in the landlock sandbox, which promises less than bubblewrap; see `grader doctor`":
  "i programmi sono stati isolati con landlock, che garantisce meno di bubblewrap; vedi `grader doctor`"
"programs ran with no sandbox: they could read the expected answers":
  "i programmi non sono stati isolati: potevano leggere le risposte attese"
"the file name {} leads out of its folder": "il nome del file {} porta fuori dalla sua cartella"
"cannot be written: {}": "non si può scrivere: {*}"

# Submissions
"cannot be read: {}": "non si può leggere: {*}"
"has {} bytes; the limit is {}": "ha {} byte; il limite è {}"
is a PDF document, not source text: è un documento PDF, non un sorgente
"is an RTF document, not source text: save it as plain text":
  "è un documento RTF, non un sorgente: salvalo come testo semplice"
"is a Word document, not source text: save it as plain text":
  "è un documento Word, non un sorgente: salvalo come testo semplice"
"is an OpenDocument file, not source text: save it as plain text":
  "è un file OpenDocument, non un sorgente: salvalo come testo semplice"
is a picture, not source text: è un'immagine, non un sorgente
is a binary file, not source text: è un file binario, non un sorgente
"more than one file could be the answer: {}": "più di un file potrebbe essere la soluzione: {}"
does not look like a Turing machine: non sembra una macchina di Turing
is not in a language that can be graded here: non è in un linguaggio che si possa valutare qui
is a link that leads out of the student's folder:
  è un collegamento che porta fuori dalla cartella dello studente
is not a regular file: non è un file normale
"holds more than {} files or {}": "contiene più di {} file o di {}"
is encrypted: è protetto da una password
"is damaged or cut short: {}": "è danneggiato o incompleto: {*}"
is damaged or cut short, or is not an archive: è danneggiato o incompleto, oppure non è un archivio
"unpacks to more than {} files or {}": "una volta estratto supera {} file o {}"
"holds the unsafe path '{}'": "contiene il percorso non sicuro '{}'"
"holds a name that cannot be read, or of over {} bytes":
  "contiene un nome illeggibile, o più lungo di {} byte"
"holds a link that leads outside: '{}'": "contiene un collegamento che porta all'esterno: '{}'"
"is larger than {}": "è più grande di {}"
"lies inside {} other archives": "si trova dentro altri {} archivi"
is an archive with no source files in it: è un archivio che non contiene sorgenti
is a web address, not the work itself: è un indirizzo web, non il lavoro vero e proprio
"more than one file could be part of the answer: {}; list the right files under 'file' in adjustments.yaml":
  "più di un file potrebbe far parte della soluzione: {}; elenca quelli giusti alla voce 'file' di adjustments.yaml"
"more than one file could be the answer: {}; name the right one under 'file' in adjustments.yaml":
  "più di un file potrebbe essere la soluzione: {}; indica quello giusto alla voce 'file' di adjustments.yaml"
"more than one file has this name: {}": "più di un file ha questo nome: {}"
"no file is named for it, but the answer may be {}; give a 'file' or a 'score' in adjustments.yaml":
  "nessun file ha il nome del problema, ma la soluzione potrebbe essere {}; indica 'file' o 'score' in adjustments.yaml"
does not list this student: non elenca questo studente
"differs from '{}'": "è diverso da '{}'"

# submission.yaml
"expected text; put it in quotes if it starts with [ or { or holds ': '":
  "serve un testo; mettilo tra virgolette se inizia con [ o { o contiene ': '"
"YAML reads the # here as a comment; put the text in quotes":
  "qui YAML legge # come un commento; metti il testo tra virgolette"
YAML reads the ! here as a tag; put the text in quotes:
  qui YAML legge ! come un'etichetta; metti il testo tra virgolette
"YAML does not know curly quotes; use \" instead": "YAML non riconosce le virgolette curve; usa \""
YAML is indented with spaces, but this line has a tab:
  in YAML si rientra con gli spazi, ma questa riga ha una tabulazione
"expected a number such as 10 or 2.5, found '{}'": "serve un numero come 10 o 2.5, invece c'è '{}'"
"expected a whole number, found '{}'": "serve un numero intero, invece c'è '{}'"
"expected true or false, found '{}'": "serve true o false, invece c'è '{}'"
expected a list: serve una lista
"expected 'key: value' entries": "servono voci del tipo 'chiave: valore'"
"the key '{}' is missing": "manca la chiave '{}'"
this quote is not closed: queste virgolette non sono chiuse
this alias refers to a value that contains it:
  questo alias si riferisce a un valore che lo contiene
expected one YAML document, but a second starts here:
  serve un solo documento YAML, ma qui ne inizia un secondo
"aliases expand to more than {} MiB": "gli alias si espandono a più di {} MiB"
"this is nested more than {} deep": "qui ci sono più di {} livelli di annidamento"
"duplicate key '{}'; it is first given on line {}":
  "chiave '{}' ripetuta; compare già alla riga {}"
is not a text file: non è un file di testo
"this is not valid YAML: {}": "questo non è YAML valido: {}"
YAML reads the & here as an anchor; put the text in quotes:
  qui YAML legge & come un'ancora; metti il testo tra virgolette
this text has a closing quote but no opening one:
  questo testo ha le virgolette di chiusura ma non quelle di apertura
expected a space after the colon: serve uno spazio dopo i due punti
"text follows this closing quote; for a quote within quotes, write {}":
  "dopo queste virgolette di chiusura c'è altro testo; per le virgolette dentro le virgolette scrivi {}"
"this {} is not closed": "manca la chiusura di {}"
"expected at most {} values in a file": "un file può avere al massimo {} valori"
"this is not valid YAML ({}); check the indentation, and put text with punctuation in quotes":
  "questo non è YAML valido ({}); controlla i rientri e metti tra virgolette i testi con punteggiatura"
YAML allows this control character only as an escape in quotes:
  YAML ammette questo carattere di controllo solo come sequenza di escape tra virgolette
"{}, {}: the work has changed since its score was set by hand. The score still counts; change it or its reason to confirm it":
  "{}, {}: il lavoro è cambiato da quando il punteggio è stato assegnato a mano. Il punteggio vale ancora; per confermarlo cambia il punteggio o la motivazione"
"the shell's `ulimit -{}` is lower than a solution may need; grade from a shell without that limit":
  "il limite `ulimit -{}` della shell è più basso di quanto può servire a una soluzione; correggi da una shell senza quel limite"
"was not as the grader wrote it, so it is kept as {}":
  "non era come lo aveva scritto il grader, quindi è conservato come {}"
# Rosters, and exports to Moodle and Canvas
"Moodle says '{}', but no work in the download is surely this student's; download it again, or set a score in adjustments.yaml": "Moodle dice '{}', ma nessun lavoro scaricato è con certezza di questo studente; scarica di nuovo le consegne, o assegna un punteggio in adjustments.yaml"
"may be in a group whose work Canvas gave under a teammate's number; add a 'Group' column to the roster, or grade without --roster": "forse è in un gruppo il cui lavoro ha in Canvas il numero di un compagno; aggiungi all'elenco una colonna 'Gruppo', o correggi senza --roster"
"'{}' may be an id that a spreadsheet turned into a date": "forse '{}' è un id che un foglio di calcolo ha trasformato in data"
"has no row for {}": "non ha una riga per {}"
"has no row for {}; the name '{}' is only what the student typed, so rename the folder or list it in a --roster": "non ha una riga per {}; il nome '{}' è solo quello scritto dallo studente, quindi rinomina la cartella o elencala in un --roster"
"{} is not in the results; the row is left as it was": "{} non è nei risultati; la riga resta com'era"
"{} gets no zero while work such as '{}' has no row": "{} non riceve zero finché un lavoro come '{}' non ha una riga"
"{} is not graded; the grade is left blank": "{} non è valutato; il voto resta vuoto"
"{} is not graded; the grade is left at {}": "{} non è valutato; il voto resta {}"
"{} is excused, and stays so; --overwrite would give {}": "{} ha un esonero, che resta; --overwrite darebbe {}"
"{} already has the grade {}, which is kept; --overwrite would give {}": "{} ha già il voto {}, che resta; --overwrite darebbe {}"
"the grade {} of {} is replaced by {}": "il voto {} di {} è sostituito da {}"
"{} has the grade {} of an export before the last; it becomes {}": "{} ha il voto {} di un'esportazione precedente all'ultima; diventa {}"
"'{}' looks like a group's work. Canvas gives one member's grade to the whole group.": "'{}' sembra il lavoro di un gruppo. Canvas dà il voto di un membro a tutto il gruppo."
"{} gets no zero, since a teammate may have handed in the work": "{} non riceve zero, perché un compagno di gruppo potrebbe aver consegnato il lavoro"
"gives no 'Points Possible', so the scores are not scaled": "non indica 'Points Possible', quindi i punteggi non sono riscalati"
"{} gets no zero, since Moodle says '{}'; download the work again, or set a score in adjustments.yaml": "{} non riceve zero, perché Moodle dice '{}'; scarica di nuovo le consegne, o assegna un punteggio in adjustments.yaml"
"{} has an extension until '{}', which cannot be read as a date; the row is left as it was, unless you add --overwrite": "{} ha una proroga fino a '{}', che non si legge come data; la riga resta com'era, a meno di aggiungere --overwrite"
"{} has an extension until {}; the row is left as it was, unless you add --overwrite": "{} ha una proroga fino a {}; la riga resta com'era, a meno di aggiungere --overwrite"
"the comment of {} is replaced: '{}'": "il commento di {} è sostituito: '{}'"
"{} already has a comment, which is kept: '{}'": "{} ha già un commento, che resta: '{}'"
"Moodle says of {}: {}": "Moodle dice di {}: {}"
"Moodle has locked the grade of {}, and will skip it": "Moodle ha bloccato il voto di {}, e lo salterà"
"the group '{}' gets no feedback file, since a member's row is left as it was": "il gruppo '{}' non riceve il file di commento, perché la riga di un membro resta com'era"
"Moodle cannot deliver a feedback file to '{}', which has no group number in the download; hand out its page from students/ yourself": "Moodle non può recapitare un file di commento a '{}', che nelle consegne non ha un numero di gruppo; distribuisci tu la sua pagina da students/"
"Upload the grades first and the feedback zip last, or Moodle skips the grades and does not say so.": "Carica prima i voti e per ultimo lo zip dei commenti, altrimenti Moodle salta i voti senza dirlo."
"In Italian, Moodle also skips every grade that it already has, unless you tick \"Consenti la modifica di record...\" (\"Allow updating records that have been modified more recently\"). That can replace marks entered since this worksheet was downloaded.": "In italiano Moodle salta anche ogni voto che ha già, a meno di spuntare \"Consenti la modifica di record che sono stati aggiornati più recentemente\". Così può sostituire i voti inseriti dopo che questo foglio è stato scaricato."
"Moodle also skips rows that changed after this worksheet was downloaded. Export again with a new worksheet, or tick \"Allow updating records that have been modified more recently\" to replace them.": "Moodle salta anche le righe cambiate dopo che questo foglio è stato scaricato. Esporta di nuovo con un foglio nuovo, o spunta \"Allow updating records that have been modified more recently\" per sostituirle."
"Upload both worksheets. moodle-grades-only.csv has the students with a comment of yours, and leaves the comments as they are.": "Carica entrambi i fogli. moodle-grades-only.csv ha gli studenti con un tuo commento, e lascia i commenti come sono."
"cannot be written, so the next export will take this one for your own work": "non si può scrivere, quindi la prossima esportazione prenderà questa per lavoro tuo"
is a compiled file, not source text: è un file compilato, non un sorgente
"is packed in a way that cannot be opened here; unpack it and grade again: {}":
  "è compresso in un modo che qui non si può aprire; estrailo e ripeti la correzione: {}"
is empty; the upload may have been cut short: è vuoto; forse il caricamento si è interrotto
"is named by the program, whose data may not exceed {} files or {}":
  "è nominato dal programma, i cui dati non possono superare {} file o {}"
"holds no answer to {}": "non contiene una soluzione di {}"
"the program is too big to build in {}, probably for a large array with starting values; run it yourself and set its score":
  "il programma è troppo grande per essere compilato in {}, forse per un grande array con valori iniziali; eseguilo tu e assegna il punteggio"
"the program needs {}, which each of {} could supply; remove all but one and grade again":
  "al programma serve {}, che si trova in ciascuno di {}; lasciane uno solo e ripeti la correzione"
"the program includes {}, which this machine lacks; install it and grade again, or set the score yourself":
  "il programma include {}, che manca su questo computer; installalo e ripeti la correzione, oppure assegna tu il punteggio"
"the program may need more of {} than this machine has; try it on Windows and set its score":
  "il programma potrebbe usare parti di {} che mancano su questo computer; provalo su Windows e assegna il punteggio"
too many files could belong to the program; remove the drafts and grade again:
  troppi file potrebbero far parte del programma; togli le bozze e ripeti la correzione
a value may be used here before it is set, which leaves the result to chance:
  qui un valore potrebbe essere usato prima di essere assegnato, e il risultato è casuale
"{} may be used before it is given a value, which leaves the result to chance":
  "{} potrebbe essere usata prima di ricevere un valore, e il risultato è casuale"
"{} can end without returning a value": "{} può terminare senza restituire un valore"
main has a return with no value; this costs no points:
  main ha un return senza valore; questo non costa punti
"needs {}, which the grader does not have here; provide it and grade again, or give the score in adjustments.yaml":
  "richiede {*}, che qui manca al grader; installalo e ripeti la correzione, oppure assegna il punteggio in adjustments.yaml"
"a Scanner found no input left. Make one Scanner on System.in and use it throughout: each keeps the rest of its line from the next, and closing one closes them all":
  "uno Scanner non ha trovato altro input. Crea un solo Scanner su System.in e usa sempre quello: ognuno sottrae al successivo il resto della sua riga, e chiuderne uno li chiude tutti"
