# What the commands print.
"error: {}": "errore: {}"
"the standard output cannot be written": "non si può scrivere sullo standard output"
"… [{} more bytes]": "… [ancora {} byte]"
"{} or {}": "{} o {}"
" and ": " e "
" or ": " o "
"Wrote {}": "Ho scritto {}"

# grade --dry-run
"scored {} by hand: {}": "punteggio {} assegnato a mano: {}"
"missing:": "non consegnati:"
"unmatched:": "non riconosciuto:"

# list
"Kind": "Tipo"
"Title": "Titolo"
"Also known as": "Altri nomi"

# answer
"this problem has no reference": "questo problema non ha una soluzione di riferimento"

# generate
"--seed takes a whole number, not '{}'": "--seed vuole un numero intero, non '{}'"
"has no generator": "non ha un generatore"
"up to date with seed {}": "già aggiornato, con il seme {}"
"wrote {} with seed {}": "ho scritto {} con il seme {}"
"{} is stale; run `grader generate {}`": "{} non è aggiornato; esegui `grader generate {}`"
"the generator printed no inputs": "il generatore non ha stampato nessun input"
"the output of {}": "l'output di {}"
"generated": "casi generati"
"all inputs": "tutti gli input"

# verify. Its marks are four letters wide.
"note": "nota"
"FAIL": "NO  "
"{} on {}": "{} con {}"
"nothing under solutions/accepted/ shows that it can be solved":
  "in solutions/accepted/ non c'è nulla che mostri che si può risolvere"
"{} cases in {} groups": "{} casi in {} gruppi"
"{} cases in {} groups: valid, and the reference agrees":
  "{} casi in {} gruppi: sono validi, e la soluzione di riferimento concorda"
"always answering {} earns the points of group {}":
  "rispondendo sempre {} si ottengono i punti del gruppo {}"
"the reference's rules: {}": "le regole nella soluzione di riferimento: {}"
"the reference breaks a rule: {}": "la soluzione di riferimento viola una regola: {}"
"passes, but needs more than half of the limit": "supera i casi, ma usa più di metà del limite"
"{} passes, in at most {} of {} steps": "{} supera i casi, al massimo in {} passi su {}"
"{} passes within half the time limit": "{} supera i casi entro metà del limite di tempo"
"mutants are not tried: the checker would be run for each":
  "i mutanti non vengono provati: per ognuno andrebbe eseguito il correttore"
"{} of its {} mutants killed; {} not told apart by {} more inputs":
  "scoperti {} dei suoi {} mutanti; {} non si distinguono nemmeno con altri {} input"
"{} wrong mutants pass the suite; `grader generate` adds cases for them\nfor one, {} fails on {}":
  "{} mutanti errati superano la suite; `grader generate` aggiunge i casi che li scoprono\nper esempio, {} sbaglia con {}"
"{} passes every case": "{} supera tutti i casi"
"{} fails: {}; {} of {} points": "{} fallisce: {}; {} punti su {}"
"{} has no `hint:` comment in its first lines": "{} non ha un commento `hint:` nelle prime righe"
"{} fails just as {} does, so neither hint is given":
  "{} fallisce proprio come {}, quindi non viene dato nessuno dei due suggerimenti"

# new and import
"'{}' cannot be an id: use one word, such as sum-of-digits":
  "'{}' non può essere un id: usa una sola parola, come somma-delle-cifre"
"note: ./problems is new. In this folder the grader now uses it in place of the\ninstalled twelve. To have them here too: cp -rn '{}/.' problems":
  "nota: ./problems è nuova. In questa cartella il grader ora la usa al posto dei\ndodici problemi installati. Per averli anche qui: cp -rn '{}/.' problems"
"Make it yours, then run:": "Adattalo, poi esegui:"
"Not carried over as it was:": "Non importato così com'era:"
"Next: grader verify {}": "Poi esegui: grader verify {}"

# doctor. Its marks are five letters wide.
"works": "ok   "
"lacks": "manca"
"FAILS": "NO   "
"sandbox: {}": "ambiente isolato: {}"
"sandbox: {} (in use)": "ambiente isolato: {} (in uso)"
"Turing machines": "macchine di Turing"
"programs and functions": "programmi e funzioni"
"memory checks": "controlli della memoria"
"rules in C and C++": "regole in C e C++"
"the tests of {}": "i test di {}"
"{} is not installed": "{} non è installato"
"Install it: sudo apt-get install {}": "Per installarlo: sudo apt-get install {}"
"Install its tools under /usr, or list their folder in languages.yaml.":
  "Installa i suoi strumenti sotto /usr, oppure indica la loro cartella in languages.yaml."
"Its commands exist; give it a `probe` to have them tried.":
  "I suoi comandi ci sono; aggiungi un `probe` per farli provare."
"It needs Linux 5.13 or later, with landlock in the kernel's lsm= list.":
  "Richiede Linux 5.13 o successivo, con landlock nella lista lsm= del kernel."
"It needs bubblewrap 0.7 or later, and user namespaces. On Ubuntu 24.04, give\n/usr/bin/bwrap an AppArmor profile with `userns`. Docker refuses them by default.":
  "Richiede bubblewrap 0.7 o successivo e i namespace utente. Su Ubuntu 24.04, dai a\n/usr/bin/bwrap un profilo AppArmor con `userns`. Docker di norma non li permette."
"They are not graded without a sandbox. On a machine that you can\nafford to lose, --sandbox none runs them unprotected.":
  "Senza un ambiente isolato non vengono valutati. Su un computer che puoi\npermetterti di perdere, --sandbox none li esegue senza protezione."

# tm run
"halted in state {} after {} steps": "si è fermata nello stato {} dopo {} passi"
"step": "passo"
"head": "cella"
"state": "stato"
"tape": "nastro"
"rule": "regola"
"none: halts": "nessuna: si ferma"
"{} line {}": "{} riga {}"
