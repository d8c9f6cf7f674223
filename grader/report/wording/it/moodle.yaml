# `grader moodle`.
"Fetch work from Moodle, and send grades back": "Scarica le consegne da Moodle e vi invia i voti"
"Get a token from the site, and keep it": "Ottiene un token dal sito e lo conserva"
"The address of your Moodle": "L'indirizzo del tuo Moodle"
"Your user name; otherwise it is asked": "Il tuo nome utente; altrimenti viene chiesto"
"Ask for a token instead, as with single sign-on":
  "Chiede invece un token, come serve con l'autenticazione unica"
"Fetch an assignment's work, as a class to grade":
  "Scarica le consegne di un compito, come classe da correggere"
"The address of the assignment's page": "L'indirizzo della pagina del compito"
"A new folder, or that of an earlier pull": "Una cartella nuova, o quella di un pull precedente"
"Send grades, comments and feedback pages": "Invia voti, commenti e pagine di feedback"
"Send the changes; without this they are only listed":
  "Invia le modifiche; altrimenti vengono solo elencate"
"Replace your own grades and comments, and do not wait for deadlines":
  "Sostituisce i tuoi voti e commenti, e non aspetta le scadenze"

# Logging in
"Token": "Token"
"User name": "Nome utente"
"Password": "Password"
"nothing was given for '{}'": "non è stato inserito nulla per '{}'"
"Logged in to {}. The token is in {}": "Accesso a {} riuscito. Il token è in {}"
"you are not logged in; run `grader moodle login {}`":
  "non hai fatto l'accesso; esegui `grader moodle login {}`"
"MOODLE_TOKEN is another site's; run `grader moodle login {}`":
  "MOODLE_TOKEN è di un altro sito; esegui `grader moodle login {}`"
"there is no home folder to keep the token in; set MOODLE_TOKEN":
  "non c'è una cartella home in cui conservare il token; imposta MOODLE_TOKEN"

# The site
"expected a web address such as {}, with no name or password in it":
  "serve un indirizzo web come {}, senza nome né password"
"is not https, so others could read your password and token":
  "non è https, quindi altri potrebbero leggere la tua password e il tuo token"
"is not the address of a Moodle assignment, which ends like {}":
  "non è l'indirizzo di un compito di Moodle, che finisce come {}"
"gave an address outside the site, where the token is never sent":
  "ha dato un indirizzo esterno al sito, dove il token non viene mai inviato"
"sent a reply of more than {}": "ha inviato una risposta di più di {}"
"its certificate is not trusted, so nothing was sent; if your institution signs its own, name its authority's file in SSL_CERT_FILE":
  "il suo certificato non è attendibile, quindi non è stato inviato nulla; se il tuo istituto firma i propri, indica in SSL_CERT_FILE il file della sua autorità"
"the connection failed: {}": "la connessione non è riuscita: {}"
"redirects to {}, which is not followed": "rimanda a {}, che non viene seguito"
"answered with HTTP status {}; is this Moodle's own address, and are its web services on?":
  "ha risposto con lo stato HTTP {}; è proprio l'indirizzo di Moodle, e i web service sono attivi?"
"did not answer as Moodle's web services do": "non ha risposto come i web service di Moodle"
"does not accept the token; run `grader moodle login {}`":
  "non accetta il token; esegui `grader moodle login {}`"
"does not accept this name and password; with single sign-on, use --paste-token":
  "non accetta questo nome e questa password; con l'autenticazione unica usa --paste-token"
"has its mobile web service off; ask its administrator, or use `grader export moodle`":
  "ha il web service per dispositivi mobili spento; chiedi a chi lo amministra, oppure usa `grader export moodle`"
"hides some students' deadlines; clear the filters on the assignment's Submissions page, and try again":
  "nasconde le scadenze di alcuni studenti; togli i filtri nella pagina Consegne del compito e riprova"
"has no such assignment; copy its address from the browser":
  "non ha questo compito; copia il suo indirizzo dal browser"
"Moodle says: {} ({})": "Moodle dice: {} ({})"
"sent {} bytes for a file of {}": "ha inviato {} byte per un file di {}"
"is not an assignment that you may grade": "non è un compito che puoi valutare"
"shows you no students; with separate groups, you need the right to access all groups":
  "non ti mostra nessuno studente; con i gruppi separati serve il permesso di accedere a tutti i gruppi"

# Pulling
"takes neither files nor online text": "non accetta né file né testo online"
"holds the work for another assignment; choose a new folder":
  "contiene le consegne di un altro compito; scegli una cartella nuova"
"the pull did not finish": "il pull non è arrivato in fondo"
"the work was not fetched from Moodle ({}); pull again":
  "la consegna non è stata scaricata da Moodle ({}); ripeti il pull"
"{} is no longer in the assignment, and is left out": "{} non è più nel compito e resta fuori"
"Moodle has a hand-in, but shows no file or text of it; set a score in adjustments.yaml":
  "Moodle ha una consegna, ma non ne mostra né file né testo; assegna un punteggio in adjustments.yaml"
"this is a draft, which was never submitted in Moodle":
  "è una bozza, mai consegnata in Moodle"
"Moodle has opened a new attempt, which is empty; this is the one before it":
  "Moodle ha aperto un nuovo tentativo, che è vuoto; questo è il precedente"
"Moodle gives this work to everyone who is in no group, or in several":
  "Moodle attribuisce questa consegna a chiunque non sia in un gruppo, o sia in più di uno"
"is in no group, or in several, so Moodle gives them no group's work":
  "non è in un gruppo, o è in più di uno, quindi per Moodle non ha una consegna di gruppo"
"extension until {}": "proroga fino a {}"
"late: {}": "in ritardo: {}"
"a draft": "una bozza"
"Fetched: {}. Unchanged: {}. Nothing handed in: {}. Failed: {}.":
  "Scaricate: {}. Invariate: {}. Senza consegna: {}. Non riuscite: {}."

# Pushing
"has the grades of a class that `grader moodle pull` did not fetch; for a download, use `grader export moodle`":
  "ha i voti di una classe che non viene da `grader moodle pull`; per un download usa `grader export moodle`"
"is not graded in points; set its grade's type to Point in Moodle":
  "non è valutato a punti; in Moodle imposta il tipo di valutazione su Punteggio"
"is graded with Moodle's own rubric or marking guide, which takes no plain grade; set its method to simple direct grading":
  "è valutato con una rubric o una griglia di Moodle, che non accetta un semplice voto; imposta la valutazione semplice e diretta"
"{} is not in the assignment, and gets nothing": "{} non è nel compito e non riceve nulla"
"no comments are sent, since the assignment has \"Feedback comments\" off":
  "i commenti non vengono inviati, perché nel compito sono disattivati"
"no pages are sent, since the assignment has \"Feedback files\" off":
  "le pagine non vengono inviate, perché nel compito i file di feedback sono disattivati"
"students see nothing until you release it in Moodle's marking workflow":
  "gli studenti non vedono nulla finché non lo pubblichi nel flusso di valutazione di Moodle"
"is not in the results; pull and grade again": "non è nei risultati; ripeti pull e grade"
"Moodle has opened a new attempt, which is still empty":
  "Moodle ha aperto un nuovo tentativo, ancora vuoto"
"the work has changed in Moodle; pull and grade again":
  "la consegna in Moodle è cambiata; ripeti pull e grade"
"your mark was made on other work; confirm it or take it back":
  "la tua valutazione riguarda un altro lavoro; confermala o ritirala"
"the grade is locked or overridden in Moodle's gradebook":
  "il voto è bloccato o modificato nel registro di Moodle"
"has until {} to hand in": "ha tempo per consegnare fino a {}"
"your grade is kept; --overwrite would give {}": "il tuo voto resta; --overwrite darebbe {}"
"only the feedback": "solo il feedback"
"your grade is replaced": "il tuo voto viene sostituito"
"your comment is kept: '{}'": "il tuo commento resta: '{}'"
"your comment is replaced: '{}'": "il tuo commento viene sostituito: '{}'"
"Moodle may have feedback of yours that it does not show; --overwrite would replace it":
  "Moodle potrebbe avere un tuo feedback che non mostra; --overwrite lo sostituirebbe"
"not sent, since the connection keeps failing": "non inviato, perché la connessione continua a cadere"
"not sent, since it was marked in Moodle during the push; push again to see what is kept":
  "non inviato, perché è stato valutato in Moodle durante l'invio; ripeti push per vedere che cosa resta"
"the work changed during the push; pull, grade and push again":
  "la consegna è cambiata durante il push; ripeti pull, grade e push"
"sent, but not read back": "inviato, ma non riletto"
"sent, but Moodle shows {}": "inviato, ma Moodle mostra {}"
"sent, but Moodle shows no grade": "inviato, ma Moodle non mostra nessun voto"
"{}, out of {}: {}": "{}, su {}: {}"
"Grades for: {}": "Voti per: {}"
"To send: {}. Already there: {}. Left as they are: {}.":
  "Da inviare: {}. Già presenti: {}. Lasciati come sono: {}."
"Nothing was sent. Add --yes to send it.": "Non è stato inviato nulla. Aggiungi --yes per inviare."
"Sent and read back: {}.": "Inviati e riletti: {}."
"Sent and read back: {}. Not confirmed: {}. It is safe to push again.":
  "Inviati e riletti: {}. Non confermati: {}. Puoi ripetere il push senza rischi."
