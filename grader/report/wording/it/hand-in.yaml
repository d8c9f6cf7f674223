# The form
Hand in your work: Consegna il tuo lavoro
"Deadline: {}": "Scadenza: {}"
Work is still taken, and is marked late.: Puoi ancora consegnare, ma risulterà in ritardo.
Go to the form: Vai al modulo
Your solution: La tua soluzione
Problem: Problema
Paste it here: Incollala qui
The shortest right solution wins. A line end counts as one byte when pasted.:
  Vince la soluzione corretta più corta. Nel testo incollato un a capo conta un byte.
Its language: Linguaggio
Automatic: Automatico
Its file name (optional): Nome del file (facoltativo)
Or choose its files, or a zip: Oppure scegli i file, o uno zip
Your format, as in the statement: Il tuo formato, come spiegato nel testo
Surname: Cognome
First name: Nome
Difficulties that you met (optional): Difficoltà incontrate (facoltativo)
Handed in before? Use the private link that you got then, so that your work stays together.:
  Hai già consegnato? Usa il link privato che hai ricevuto, così il tuo lavoro resta tutto insieme.
Send: Invia
Clear: Cancella

# Refusals
Not handed in: Non consegnato
Choose your files again.: Scegli di nuovo i file.
By its name, {} answers {} and not {}. Choose that problem, or rename the file.:
  Dal nome, {} risponde a {} e non a {}. Scegli quel problema, oppure rinomina il file.
Nothing in this answers {}. Check the problem, the file and its name.:
  Qui non c'è nulla che risponda a {}. Controlla il problema, il file e il suo nome.
Hand in through the personal link that your teacher gave you.:
  Consegna dal link personale che ti ha dato il docente.
Over {} students have handed in from this address in a minute. Wait a minute, and send it again.:
  Più di {} studenti hanno consegnato da questo indirizzo in un minuto. Aspetta un minuto e invia di nuovo.
A problem can be handed in {} times in a minute. Wait a minute, and send it again.:
  Un problema si può consegnare {} volte in un minuto. Aspetta un minuto e invia di nuovo.
The server could not write it to its disk, which may be full. Tell your teacher, and send it again later.:
  Il server non è riuscito a scriverlo sul disco, che forse è pieno. Avvisa il docente e invia di nuovo più tardi.
A file's name may have at most {} bytes.: Il nome di un file può avere al massimo {} byte.
Choose the language of the code that you pasted.: Scegli il linguaggio del codice che hai incollato.
Choose the problem.: Scegli il problema.
Write your surname and your name.: Scrivi cognome e nome.
A name may have at most {} characters.: Un nome può avere al massimo {} caratteri.
The difficulties may take at most {} characters.: Le difficoltà possono occupare al massimo {} caratteri.
At most {} files can be sent.: Si possono inviare al massimo {} file.
Two files are called {}. Send only one, or a zip of both.:
  Due file si chiamano {}. Inviane uno solo, oppure uno zip con entrambi.
Paste your solution, or choose its file.: Incolla la soluzione, oppure scegli il file.
The file is empty. Save it, and choose it again.: Il file è vuoto. Salvalo e sceglilo di nuovo.
Your versions together would be over {}. Ask your teacher.:
  Le tue versioni supererebbero in tutto {}. Rivolgiti al docente.
"{} students have handed in, and there is room for no more.":
  Hanno consegnato {} studenti, e non c'è posto per altri.
Your teacher has closed the hand-in.: Il docente ha chiuso le consegne.
There is no such version.: Questa versione non esiste.

# A student's own page
Your work: Il tuo lavoro
Your work has been received: Il tuo lavoro è stato ricevuto
Keep this private link, and give it to nobody. It lets you hand in again, and will show your results.:
  Conserva questo link privato e non darlo a nessuno. Serve per consegnare di nuovo, e mostrerà i tuoi risultati.
Received: Ricevuto
late: in ritardo
Files: File
Format: Formato
Difficulties: Difficoltà
What was received: Che cosa è stato ricevuto
"{} byte|{} bytes": "{} byte|{} byte"
It is being tried on the visible cases.: È in prova sui casi visibili.
Look again: Aggiorna
This problem has no visible cases, so there is no feedback before the results.:
  Questo problema non ha casi visibili, quindi non c'è un riscontro prima dei risultati.
"Your work is safe, but it cannot be tried now: {} hand-ins are waiting, which is the limit. Open your link again in a few minutes.":
  "Il tuo lavoro è al sicuro, ma ora non può essere provato: ci sono {} consegne in attesa, che è il limite. Riapri il link tra qualche minuto."
On the visible cases: Sui casi visibili
They all pass: Tutti superati
Your score depends on all the cases, and is shown when your teacher releases the results.:
  Il punteggio dipende da tutti i casi, e si vedrà quando il docente pubblicherà i risultati.
Hand in again: Consegna di nuovo
Every version is kept. For each problem, the last one counts.:
  Tutte le versioni vengono conservate. Per ogni problema vale l'ultima.
Every version: Tutte le versioni
counts: vale questa
Your results are being prepared.: I tuoi risultati sono in preparazione.
Your teacher has set this work aside.: Il docente ha escluso questa consegna.
Nothing has been handed in yet.: Non ci sono ancora consegne.

# The teacher's page
Hand-ins: Consegne
Marking: Correzione
Personal links (CSV): Link personali (CSV)
"{} hand-ins have the name {}. Are they one person's?": "{} consegne portano il nome {}. Sono della stessa persona?"
Until you say, each is graded apart. Joined, the last version of each problem counts, your marks follow, and each link shows all of the work.:
  Finché non decidi, sono valutate separatamente. Se le unisci, per ogni problema vale l'ultima versione, le tue correzioni la seguono, e ogni link mostra tutto il lavoro.
"One person: join the ticked": "Stessa persona: unisci le selezionate"
Each of these {} names is one person: Ognuno di questi {} nomi è una sola persona
Under another name, the same person is: Con un altro nome, la stessa persona è
Join them: Uniscili
Different people: Persone diverse
Tick the hand-ins that you mean.: Seleziona le consegne a cui ti riferisci.
What you decided: Le tue decisioni
set aside: esclusa
a different person: un'altra persona
the same person as {}: la stessa persona di {}
Undo: Annulla
The hand-in is open: Le consegne sono aperte
Send each student their personal link.: Manda a ogni studente il suo link personale.
Students see only the visible cases. Releasing shows them scores, hidden cases and your comments, and closes the hand-in.:
  Gli studenti vedono solo i casi visibili. La pubblicazione mostra punteggi, casi nascosti e i tuoi commenti, e chiude le consegne.
Release the results: Pubblica i risultati
The results are released: I risultati sono pubblicati
Each private link shows the full page, with your marks as they change. No more work is taken.:
  Ogni link privato mostra la pagina completa, con le tue correzioni sempre aggiornate. Non si accettano altre consegne.
Hide the results, and take work again: Nascondi i risultati e riapri le consegne
The class is being graded.: La valutazione della classe è in corso.
"{} student has no total yet.|{} students have no total yet.":
  "{} studente non ha ancora un totale.|{} studenti non hanno ancora un totale."
Who has handed in: Chi ha consegnato
"Handed in: {} of {}. Late: {}. Waiting for feedback: {}.":
  "Hanno consegnato: {} su {}. In ritardo: {}. In attesa di riscontro: {}."
Last hand-in: Ultima consegna
Versions: Versioni
nothing yet: ancora nulla
Private link: Link privato
Replace the link: Sostituisci il link
Leave out of the class: Escludi dalla classe
a hand-in was refused: una consegna è stata rifiutata
is in use by another `grader serve`: è in uso da un altro `grader serve`
"'{}' is the id of someone who handed in before there was a roster; give --hand-in a new folder":
  "'{}' è l'id di qualcuno che ha consegnato quando non c'era un elenco; indica a --hand-in una nuova cartella"
"Marks of {} moved to their namesake": "Correzioni di {} spostate all'omonimo"
"Marks of {} moved back": "Correzioni di {} rimesse al loro posto"
The form did not arrive whole. Nothing was kept; send it again.:
  Il modulo non è arrivato per intero. Non è stato conservato nulla; invialo di nuovo.

# Visible tests that share a file with hidden ones
"students get no feedback from these visible tests: {}. The cause: {}. Move them to a file of their own":
  "gli studenti non ricevono riscontro da questi test visibili: {}. La causa: {}. Spostali in un file a parte"
"their file holds hidden tests too": "il loro file contiene anche dei test nascosti"
they have their code in common with hidden tests: hanno il codice in comune con test nascosti
"hidden tests use {} too, which may hold their cases": "anche i test nascosti usano {}, che può contenere i loro casi"
"without the hidden tests of their file, {}": "senza i test nascosti del loro file, {}"
"{} is still there": "{} c'è ancora"
"{} is not run": "{} non viene eseguito"
a hidden test may be in any file: un test nascosto può trovarsi in qualsiasi file
"no group has `visible: true`, so students get no feedback before the results":
  "nessun gruppo ha `visible: true`, quindi gli studenti non ricevono riscontro prima dei risultati"
