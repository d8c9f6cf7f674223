# A form's sheet as a class, and several classes in one folder.
"holds whole classes, such as '{}' and '{}'; grade one at a time, or list them in a course.yaml for `grader term`":
  "contiene classi intere, come '{}' e '{}'; correggine una alla volta, oppure elencale in un course.yaml per `grader term`"
"has no responses": "non contiene risposte"
"has more than {} columns": "ha più di {} colonne"
"has more than {} rows for this student": "ha più di {} righe per questo studente"
"has responses in '{}' and in '{}'; save the right sheet as CSV":
  "contiene risposte sia in '{}' sia in '{}'; salva il foglio giusto come CSV"
"{}; its headings are {}": "{}; le intestazioni sono {}"
"no column holds pasted code, as in the responses to a form (a list of students goes with --roster)":
  "nessuna colonna contiene codice incollato, come nelle risposte a un modulo (un elenco di studenti va indicato con --roster)"
"no column says whose each row is: head one 'Name', 'Email' or 'Student ID'":
  "nessuna colonna dice di chi è ogni riga: intestane una 'Nome', 'Email' o 'Matricola'"
"no column is for a problem that is being graded: head one '{}'":
  "nessuna colonna riguarda un problema da correggere: intestane una '{}'"
"has no column of times, so the lowest row of each student counts":
  "non ha una colonna con gli orari, quindi per ogni studente vale la riga più in basso"
"the time of row {} is not known: {}": "l'orario della riga {} non è noto: {}"
"row {} does not say whose it is": "la riga {} non dice di chi è"
"rows {} and {} both give '{}', but for '{}' and for '{}'; correct the sheet":
  "le righe {} e {} indicano entrambe '{}', ma per '{}' e per '{}'; correggi il foglio"
"row {} has this student's name, number or address, and is graded apart as '{}'; if they are one person, correct the sheet":
  "la riga {} ha il nome, la matricola o l'indirizzo di questo studente, ed è corretta a parte come '{}'; se è la stessa persona, correggi il foglio"
"may have answered the form as '{}'; correct the sheet, or set a score in adjustments.yaml":
  "potrebbe aver risposto al modulo come '{}'; correggi il foglio, oppure assegna un punteggio in adjustments.yaml"
"row {} replaces the answer in row {}; nothing in the sheet proves that one person sent both":
  "la riga {} sostituisce la risposta della riga {}; nulla nel foglio prova che le abbia inviate la stessa persona"
"the curly quotes in row {} were read as plain ones":
  "le virgolette tipografiche della riga {} sono state lette come virgolette semplici"
"row {} may have work under '{}', which is not graded":
  "la riga {} potrebbe avere del lavoro sotto '{}', che non viene corretto"
"row {} is for '{}', which is not the name of one problem; correct the sheet, or add it to the problem's aliases":
  "la riga {} è per '{}', che non è il nome di un solo problema; correggi il foglio, oppure aggiungilo agli alias del problema"
"row {} {}": "la riga {} {}"
"does not look like code: '{}'": "non sembra codice: '{}'"
"may be replaced by row {}, which names no problem":
  "potrebbe essere sostituita dalla riga {}, che non nomina nessun problema"
"may be older than row {}: their times are '{}' and '{}'; write them like 2027-03-01 23:59":
  "potrebbe precedere la riga {}: gli orari sono '{}' e '{}'; scrivili come 2027-03-01 23:59"
"is a link, which cannot be followed; download the files and grade their folder":
  "è un collegamento, che non si può seguire; scarica i file e correggi la loro cartella"
"was taken for a formula by a spreadsheet; download the responses again":
  "è stata presa per una formula da un foglio di calcolo; scarica di nuovo le risposte"
"has the {} characters at which a form or a spreadsheet cuts a text":
  "ha i {} caratteri a cui un modulo o un foglio di calcolo tronca un testo"
"has lost its line breaks, as in a short answer; the form needs a long one":
  "ha perso gli a capo, come in una risposta breve; nel modulo serve una risposta lunga"
"'{}' gave the number or address that the roster has for '{}'; correct the sheet":
  "'{}' ha indicato la matricola o l'indirizzo che nell'elenco è di '{}'; correggi il foglio"
"names a partner, who does not get this grade: {}":
  "nomina un compagno, che non riceve questo voto: {}"
"is named in the form as a partner of '{}'; set a score in adjustments.yaml":
  "nel modulo compare come compagno di '{}'; assegna un punteggio in adjustments.yaml"
"is Moodle's worksheet: grade the download, with this as --roster":
  "è il foglio di valutazione di Moodle: correggi le consegne scaricate, indicando questo con --roster"
