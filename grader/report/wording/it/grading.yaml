# Running a class, and what is said of the run.
"{}/{} solutions": "{}/{} soluzioni"
"Waiting for another run that is using {}": "In attesa di un'altra correzione che sta usando {}"
"the search for the cause of the failure broke off":
  "la ricerca della causa dell'errore si è interrotta"
"some cases were too long to check their use of memory to the end; this costs no points":
  "alcuni casi erano troppo lunghi per controllarne fino in fondo l'uso della memoria; questo non costa punti"
"the harness wrote '{}', which means nothing here":
  "il programma di collaudo ha scritto '{}', che qui non ha senso"
"an exception": "un'eccezione"
"its tests cannot be collected": "non è possibile raccogliere i suoi test"
"listing the tests failed: it {}": "non è stato possibile elencare i test: il programma {}"
"already exists, and is left as it is": "esiste già, e resta com'è"
"cannot make a zip: {}": "impossibile creare lo zip: {*}"

# Downloads, rosters and adjustments
"there is no such file": "questo file non esiste"
"there is no such file or folder": "non esiste un file né una cartella con questo nome"
"holds no source file": "non contiene nessun sorgente"
"is not a folder, an archive, a form's sheet (CSV or xlsx) or a contest's database":
  "non è una cartella, un archivio, il foglio di un modulo (CSV o xlsx) o il database di una gara"
"cannot be read as the contest server's database: {}":
  "non si può leggere come database del server di gara: {}"
"holds no students: expected a folder or an archive for each, a Moodle or Canvas download, a form's sheet, or a contest's database":
  "non contiene studenti: serve una cartella o un archivio per ciascuno, le consegne scaricate da Moodle o Canvas, il foglio di un modulo, oppure il database di una gara"
"'{}' is listed twice; if they are two people, add an 'id' column":
  "'{}' compare due volte; se sono due persone, aggiungi una colonna 'id'"
"unknown student '{}'; --dry-run lists the ids":
  "studente sconosciuto '{}'; --dry-run elenca gli id"
"a spreadsheet has rounded an id to '{}'; use the file as it was downloaded, or open that column as text":
  "un foglio di calcolo ha arrotondato un id a '{}'; usa il file così come l'hai scaricato, oppure apri quella colonna come testo"
"lists no students": "non elenca nessuno studente"
"is not a table: expected a CSV or xlsx file": "non è una tabella: serve un file CSV o xlsx"
"is a spreadsheet's own file: save it as CSV or xlsx":
  "è nel formato di un foglio di calcolo: salvalo come CSV o xlsx"
"a quote is opened here and never closed":
  "qui si aprono delle virgolette che non vengono mai chiuse"
"{} is worth {} points at most": "{} vale al massimo {} punti"
"give a reason; the student will read it": "indica una motivazione; lo studente la leggerà"
"'{}' was not graded here": "'{}' non è stato valutato qui"

# Shards
"--shard takes K/N, with K from 1 to N, not '{}'": "--shard vuole K/N, con K da 1 a N, non '{}'"
"is a shard, and would be overwritten; give another --out":
  "è una delle parti, e verrebbe sovrascritta; indica un'altra cartella con --out"
"is not a shard: it was graded without --shard": "non è una parte: è stata corretta senza --shard"
"shard {} does not belong with {}: they differ in {}":
  "la parte {} non si può unire a {}; ciò che cambia: {}"
"shard {} is given twice: {} and {}": "la parte {} è indicata due volte: {} e {}"
"missing shards: {}": "parti mancanti: {}"
"the grader's build": "la versione del grader"
"the class": "la classe"
"the scoring": "il criterio di punteggio"
"the number of shards": "il numero delle parti"
"problem {}": "il problema {}"

# Stored results
"holds no results.json: expected a folder that `grader grade` wrote":
  "non contiene results.json: serve una cartella scritta da `grader grade`"
"cannot be read as results: {}": "non si può leggere come file dei risultati: {*}"
"the scale is out of range": "la scala è fuori dai limiti"
"there are two students '{}'": "ci sono due studenti '{}'"
"there are two problems '{}'": "ci sono due problemi '{}'"
"the kind of '{}' is from a newer grader": "il tipo di '{}' viene da un grader più recente"
"the points of '{}' are out of range": "i punti di '{}' sono fuori dai limiti"
"a mistake in '{}' names '{}', who is not a student":
  "un errore in '{}' nomina '{}', che non è tra gli studenti"
"'{}' has no result for '{}'": "'{}' non ha un risultato per '{}'"
"'{}' has a result for a problem that is not listed":
  "'{}' ha un risultato per un problema che non è elencato"
"'{}' has a total, though a problem is not graded":
  "'{}' ha un totale, anche se un problema non è valutato"
"the total of '{}' is not the sum of the scores, {}":
  "il totale di '{}' non è la somma dei punteggi, {}"
"the score of '{}' for '{}' does not fit the verdict {}":
  "il punteggio di '{}' in '{}' non è compatibile con l'esito {}"
"the score of '{}' for '{}' is out of range": "il punteggio di '{}' in '{}' è fuori dai limiti"
"'{}' passes more cases of '{}' than there are":
  "'{}' supera più casi di '{}' di quanti ce ne siano"
"the groups of '{}' for '{}' are not the problem's":
  "i gruppi di '{}' in '{}' non sono quelli del problema"
