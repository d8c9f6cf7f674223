# Exports and imports.
"would be overwritten; rename it, or choose another --out":
  "verrebbe sovrascritto; rinominalo, oppure indica un'altra cartella con --out"

# Gradebooks
"has no column for an assignment, such as 'Homework (123)'":
  "non ha una colonna per un compito, come 'Esercizi (123)'"
"choose one assignment with --assignment: {}": "scegli un compito con --assignment: {}"
"expected a Canvas gradebook, with the columns Student, ID and Section":
  "serve un registro di Canvas, con le colonne Student, ID e Section"
"lists none of the students in the results; is it for this assignment?":
  "non elenca nessuno degli studenti dei risultati; è di questo compito?"
"expected a maximum grade such as 30, found '{}'": "serve un voto massimo come 30, invece c'è '{}'"
"has no '{}' or '{}' column: expected the grading worksheet of a Moodle assignment that is graded in points":
  "non ha una colonna '{}' o '{}': serve il foglio di valutazione di un compito di Moodle valutato a punti"

# The students' copy
"At home: grader check {} FILE --problems {}": "A casa: grader check {} FILE --problems {}"
"no group is visible, so students get no more than its statement":
  "nessun gruppo è visibile, quindi gli studenti ricevono solo il testo del problema"
"students need the checker, {}, and can read it":
  "agli studenti serve il correttore, {}, e possono leggerlo"
"students need the checker, but it would give away '{}'":
  "agli studenti serve il correttore, che però rivelerebbe '{}'"
"students can read {}": "gli studenti possono leggere {}"
"{} of the tests of '{}' are left out, since their file holds hidden ones too":
  "{} dei test di '{}' sono esclusi, perché il loro file ne contiene anche di nascosti"

# Gradescope
"Upload it to a programming assignment of {} autograder points.":
  "Caricalo in un compito di programmazione con {} punti per l'autograder."
"Not graded: the autograder failed. Please tell your teacher.":
  "Non valutata: l'autograder non ha funzionato. Avvisa il docente."
"has {} students, and Gradescope takes one": "ha {} studenti, ma Gradescope ne accetta uno solo"
"'{}' is not the name of a package": "'{}' non è il nome di un pacchetto"
"{}: its memory limit of {} needs a larger container than the default 768 MB":
  "{}: il suo limite di memoria di {} richiede un container più grande dei 768 MB predefiniti"
"name the packages that languages.yaml needs with --apt":
  "indica con --apt i pacchetti che servono a languages.yaml"
"this autograder only runs on {} processors": "questo autograder funziona solo su processori {}"

# ICPC and Kattis packages that are refused
"cannot be read as an archive: it {}": "non si può leggere come archivio: {}"
"is not a problem package: it has no problem.yaml":
  "non è il pacchetto di un problema: manca problem.yaml"
"only the legacy and 2025-09 formats can be imported":
  "si possono importare solo i formati legacy e 2025-09"
"cannot be imported: no accepted solution passes here, and {} gets wrong-answer":
  "non si può importare: qui nessuna soluzione accettata supera i casi, e {} dà una risposta errata"
"cannot be imported: {}": "non si può importare: {}"
"its links stand for more than {}": "i suoi collegamenti equivalgono a più di {}"
"{} is a link to nothing within the package":
  "{} è un collegamento che non porta a nulla nel pacchetto"
"{} is missing": "manca {}"
"{} has more than {}": "{} supera {}"
"it allows none of the languages that are built in":
  "non ammette nessuno dei linguaggi incorporati"
"{} is scored by a grader program": "il punteggio di {} è calcolato da un programma apposito"
"{} gives points for failed cases": "{} dà punti per i casi non superati"
"the score of {} is not a sum of all-or-nothing groups":
  "il punteggio di {} non è una somma di gruppi «tutto o niente»"
"the score of data is not a sum of all-or-nothing groups":
  "il punteggio di data non è una somma di gruppi «tutto o niente»"
"its score is the lesser of the samples' and the secret cases'":
  "il suo punteggio è il minore tra quello degli esempi e quello dei casi nascosti"
"{} requires '{}', which is not an earlier group":
  "{} richiede '{}', che non è un gruppo precedente"
"{} has no greatest score": "{} non ha un punteggio massimo"
"it is not clear whether the score of {} is each case's or all's":
  "non è chiaro se il punteggio di {} sia di ogni caso o di tutti insieme"
"there are no cases in data/secret; if they are generated, do that first":
  "non ci sono casi in data/secret; se vanno generati, prima generali"
"{} is compared in another way than the cases before it":
  "{} si confronta in modo diverso dai casi che lo precedono"
"the default validator does not understand '{}'": "il validatore predefinito non riconosce '{}'"
"it asks for a custom validator, but has none":
  "richiede un validatore proprio, ma non ne ha nessuno"
"it has several output validators, and a problem has one checker":
  "ha più validatori dell'output, ma un problema ha un solo correttore"
"problems of type {} are not supported": "i problemi di tipo {} non sono supportati"
"the type '{}' is not known": "il tipo '{}' è sconosciuto"
"it scores how good an answer is, and a case here only passes or fails":
  "dà un punteggio alla qualità della risposta, mentre qui un caso è solo superato o no"
"it adds the files of include/ to every solution": "aggiunge i file di include/ a ogni soluzione"
"it judges solutions' sources with static_validator/":
  "giudica i sorgenti delle soluzioni con static_validator/"
"{} gives a solution files or arguments, not just its stdin":
  "{} passa alla soluzione file o argomenti, non solo lo standard input"
"{} needs its own build or run script": "{} richiede un proprio script di compilazione o di avvio"
"{} may give partial scores, and a case here only passes or fails":
  "{} può dare punteggi parziali, mentre qui un caso è solo superato o no"

# What an import leaves out
"left out": "escluso"
"{}: left out; {}": "{}: escluso; {}"
"'{}' is left out": "la chiave '{}' è esclusa"
"the language '{}' is left out": "il linguaggio '{}' è escluso"
"the limit '{}' is left out": "il limite '{}' è escluso"
"left out; it is a link to nothing within the package":
  "escluso; è un collegamento che non porta a nulla nel pacchetto"
"left out; it needs arguments or a script of its own":
  "escluso; richiede argomenti o un proprio script"
"it is in no language that the grader knows": "non è in un linguaggio che il grader conosce"
"it needs more than half of the time limit here": "qui usa più di metà del limite di tempo"
"it gets {} here": "qui il suo esito è «{}»"
"it passes every case here, so a student's like it would too":
  "qui supera tutti i casi, quindi li supererebbe anche una soluzione simile di uno studente"
"a problem has one validator": "un problema ha un solo validatore"
"space_change_sensitive: white space at the very end is forgiven here":
  "space_change_sensitive: qui gli spazi in fondo all'output sono tollerati"
"{}/: not used, as problem.yaml does not say `validation: custom`":
  "{}/: non viene usata, perché problem.yaml non dice `validation: custom`"
"{}/{}: formulas, tables and rarer commands stay LaTeX in {}":
  "{}/{}: formule, tabelle e comandi meno comuni restano in LaTeX in {}"
"the package states no time limit; it is set to {}, {}":
  "il pacchetto non indica un limite di tempo; viene fissato a {}, {}"
"from its accepted solutions on this machine":
  "in base alle sue soluzioni accettate su questo computer"
"which is only a guess": "che è solo una stima"
