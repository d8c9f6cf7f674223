# What --help prints. A command's closing text is translated a line at a time.
"Usage": "Uso"
"Positionals": "Argomenti"
"Options": "Opzioni"
"Subcommands": "Comandi"
"Subcommands for grading": "Comandi per valutare"
"Subcommands for marking, and for a whole term": "Comandi per correggere, e per un intero corso"
"Subcommands for Moodle and other platforms": "Comandi per Moodle e altre piattaforme"
"Subcommands for writing problems": "Comandi per scrivere problemi"
"Subcommands for this machine": "Comandi per questa macchina"
"OPTIONS": "OPZIONI"
"SUBCOMMAND": "COMANDO"
"REQUIRED": "OBBLIGATORIO"
"TEXT": "TESTO"
"Excludes": "Esclude"
"Example:": "Esempio:"
"Examples:": "Esempi:"
"Print this help message and exit": "Mostra questo aiuto ed esce"
"Display program version information and exit": "Mostra la versione ed esce"
"Grades programs, functions and Turing machines against YAML suites.":
  "Corregge programmi, funzioni e macchine di Turing con suite di casi scritte in YAML."
"  grader grade submissions            grade a class, and write reports/":
  "  grader grade submissions            corregge una classe e scrive reports/"
"  grader check dadi dadi.tm           tell one student what fails":
  "  grader check dadi dadi.tm           dice a uno studente che cosa non va"
"  grader serve reports                finish the marking in a browser":
  "  grader serve reports                completa la correzione nel browser"
"  grader new stack --kind unit-tests  start a problem from your own tests":
  "  grader new stack --kind unit-tests  avvia un problema dai tuoi test"
"Exit codes: 0 done, 1 a failure was found, 2 bad usage or input, 3 something was not graded.":
  "Codici di uscita: 0 fatto, 1 trovato un errore, 2 uso o input errato, 3 qualcosa non è stato valutato."

# Options that several commands have
"The language of feedback and reports": "La lingua dei messaggi e dei resoconti"
"The problems' folder; by default ./problems, else the installed twelve":
  "La cartella dei problemi; di norma ./problems, altrimenti i dodici installati"
"Where the results go; by default reports": "Dove vanno i risultati; di norma reports"
"Solutions at a time; by default one a processor":
  "Quante soluzioni alla volta; di norma una per processore"
"By default the strongest that works; none runs programs unprotected":
  "L'ambiente isolato; di norma il più sicuro che funziona. none esegue i programmi senza protezione"
"A group's share if all its cases pass (the default), in proportion, or all or nothing":
  "I punti di un gruppo se tutti i suoi casi sono superati (di norma), in proporzione, oppure tutto o niente"
"Show students the repair, and not just its line":
  "Mostra agli studenti la riparazione, e non solo la sua riga"
"Keep repairs for the teacher; the default": "Riserva le riparazioni al docente; di norma è così"
"Give totals out of N, rounded to two decimals":
  "Dà i totali su N, arrotondati al secondo decimale"
"Show students failing cases of visible groups only":
  "Mostra agli studenti solo i casi sbagliati dei gruppi visibili"
"Show each student one hidden case too; the default":
  "Mostra a ogni studente anche un caso nascosto; di norma è così"
"An id from `grader list`": "Un id tra quelli di `grader list`"
"By default, all": "Di norma, tutti"
"The folder that `grader grade` wrote": "La cartella scritta da `grader grade`"
"The output of `grader grade`": "La cartella scritta da `grader grade`"

# Grading
"Grade a class": "Corregge una classe"
"A folder for each student, a Moodle or Canvas zip, a form's sheet, or a contest's database":
  "Una cartella per studente, uno zip di Moodle o Canvas, il foglio di un modulo, o il database di una gara"
"Who is in the class, as CSV": "L'elenco della classe, in CSV"
"Your own choices of file and score; by default adjustments.yaml in --out":
  "I file e i punteggi scelti da te; di norma adjustments.yaml in --out"
"Show which file answers what, and stop": "Mostra quale file risolve quale problema, e si ferma"
"Grade just these problems": "Corregge solo questi problemi"
"Grade everything afresh": "Corregge tutto da capo"
"Grade one of N shares, for `grader merge`": "Corregge una parte su N, per `grader merge`"
"Point at the line (quick, the default), and look for a small repair too (deep)":
  "Indica la riga (quick, di norma), e cerca anche una piccola riparazione (deep)"
"Check one solution, and say what fails": "Controlla una soluzione e dice che cosa non va"
"The solution's files, or its folder": "I file della soluzione, o la sua cartella"
"As in submission.yaml": "Come in submission.yaml"
"Point at the line (quick), and look for a small repair too (deep, the default)":
  "Indica la riga (quick), e cerca anche una piccola riparazione (deep, di norma)"
"Write the reports again, without grading": "Riscrive i resoconti, senza correggere"
"An option that is not given stays as it was when the class was graded.":
  "Un'opzione non indicata resta com'era quando la classe è stata corretta."
"Scores that have changed in adjustments.yaml are applied.":
  "I punteggi cambiati in adjustments.yaml vengono applicati."
"Join the shards of `grade --shard` into one result":
  "Unisce le parti di `grade --shard` in un solo risultato"
"The output folder of each shard": "La cartella dei risultati di ogni parte"
"Say which sandboxes and languages work here":
  "Dice quali ambienti isolati e quali linguaggi funzionano qui"

# Problems
"List the problems": "Elenca i problemi"
"Print what the reference says for an input":
  "Stampa la risposta della soluzione di riferimento a un input"
"As it is written in a suite": "Come si scrive in una suite"
"Write each problem's generated.yaml": "Scrive il generated.yaml di ogni problema"
"For fresh cases; by default, the last one used":
  "Il seme, per avere casi nuovi; di norma l'ultimo usato"
"Write nothing, and fail if a file is stale":
  "Non scrive nulla, e fallisce se un file non è aggiornato"
"Check that suites are sound and strong":
  "Controlla che le suite siano corrette e scoprano gli errori"
"Start a problem from a small one that works":
  "Crea un problema partendo da un piccolo esempio che funziona"
"The name of its folder": "Il nome della sua cartella"
"What students hand in; by default a program":
  "Che cosa consegnano gli studenti; di norma un programma"
"The folder to add it to; by default ./problems":
  "La cartella in cui aggiungerlo; di norma ./problems"
"Make a problem from an ICPC or Kattis package": "Crea un problema da un pacchetto ICPC o Kattis"
"A folder, a .zip or a .kpp": "Una cartella, uno .zip o un .kpp"
"By default, the package's name": "Di norma, il nome del pacchetto"

# Machines
"Run a Turing machine": "Esegue una macchina di Turing"
"Run a machine on a tape, and print the last tape":
  "Esegue una macchina su un nastro e stampa il nastro finale"
"The machine": "La macchina"
"The first tape; \"\" for a blank one": "Il nastro iniziale; \"\" per un nastro vuoto"
"Give up after this many; 100000 by default":
  "Rinuncia dopo questo numero di passi; di norma 100000"
"Show tape, head, state and rule for each step":
  "Mostra nastro, testina, stato e regola a ogni passo"
"Print the result as JSON": "Stampa il risultato in JSON"
"  grader tm run minus.tm --json -- -12      put -- before a tape that starts with -":
  "  grader tm run minus.tm --json -- -12      metti -- prima di un nastro che inizia con -"

# Exports
"Write results or problems for another system": "Scrive risultati o problemi per un altro sistema"
"JUnit XML: a suite a student, a test a problem":
  "XML di JUnit: una suite per studente, un test per problema"
"Write this file instead of printing": "Scrive questo file invece di stampare"
"The folder for what to upload; by default DIR": "La cartella per i file da caricare; di norma DIR"
"Replace your own marks, comments and excusals, and ignore extensions":
  "Sostituisce i tuoi voti, commenti ed esoneri, e ignora le proroghe"
"Fill in a worksheet, and zip the feedback":
  "Compila un foglio di valutazione e prepara lo zip dei commenti"
"From \"Download grading worksheet\"": "Il foglio di valutazione scaricato da Moodle"
"Fill in a Canvas gradebook": "Compila un registro di Canvas"
"From the gradebook's Export": "Il registro esportato da Canvas"
"Its title or number, among several": "Il titolo o il numero del compito, se ce n'è più d'uno"
"Export just these problems": "Esporta solo questi problemi"
"Statements and visible cases, for `grader check` at home":
  "Testi e casi visibili, per usare `grader check` a casa"
"A new folder to write": "Una nuova cartella da scrivere"
"An autograder to upload to Gradescope": "Un autograder da caricare su Gradescope"
"Where to write autograder.zip": "Dove scrivere autograder.zip"
"Ubuntu packages for added languages": "I pacchetti Ubuntu per i linguaggi aggiunti"
"The sandbox on Gradescope; by default the strongest that works there":
  "L'ambiente isolato su Gradescope; di norma il più sicuro che funziona lì"
"One student's results for Gradescope; the autograder runs this":
  "I risultati di uno studente per Gradescope; lo esegue l'autograder"
"The file to write": "Il file da scrivere"

# A command line that is wrong
"Run with --help for more information.": "Per saperne di più, usa --help."
"A subcommand is required": "Serve un comando"
"The following argument was not expected: {}": "Argomento non previsto: {}"
"The following arguments were not expected: {}": "Argomenti non previsti: {}"
"Could not convert: {} = {}": "Valore non valido: {} = {}"
"--scale: expected a number from 0.01 to 1000000, or none":
  "--scale: serve un numero da 0.01 a 1000000, oppure none"
"{}: Value {} not in range {} to {}": "{}: il valore {} non è compreso tra {} e {}"
"{}: {} not in {}": "{}: {} non è tra {}"
"{}: {} required {} missing": "{}: manca {} valore ({})"
"{}: At Most {} required but received {}": "{}: troppi valori; il massimo è {}, ma sono {}"
"{}: At least {} required but received {}": "{}: troppo pochi valori; il minimo è {}, ma sono {}"
"{} excludes {}": "{} esclude {}"
"{} is required": "Manca {}"
