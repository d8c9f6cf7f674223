# What a failed grade leads with
the answer is not the expected one: la risposta non è quella attesa
the program crashes: il programma si interrompe con un errore
it does not finish in time: non termina in tempo
it uses too much memory: usa troppa memoria
it prints too much: stampa troppo
a hidden case points to a mistake on this line: un caso nascosto indica un errore in questa riga
"halted in state {} on symbol {} with no rule, as in any final state, but the tape is not the answer":
  "si è fermata nello stato {} sul simbolo {}, come in ogni stato finale, ma sul nastro non c'è la risposta"

# A failed case
printed so far: stampato fin lì
First difference: Prima differenza
To try it yourself: Per provarlo tu
Examples: Esempi
"{} warning|{} warnings": "{} avviso|{} avvisi"

# Repairs
Repair: Riparazione
With this change, every case passes: Con questa modifica tutti i casi sono superati
"A small change at {} makes every case pass.": "Una piccola modifica in {} fa superare tutti i casi."
"--show-repairs shows the change.": "--show-repairs mostra la modifica."
change the indentation or spacing: cambia l'indentazione o gli spazi
"remove {}": "togli {}"
"add {}": "aggiungi {}"
Where it goes wrong: Dove sbaglia
Where each solution goes wrong: Dove sbaglia ogni soluzione

# Cases to add
Cases to add: Casi da aggiungere
"{} case to add|{} cases to add": "{} caso da aggiungere|{} casi da aggiungere"
Accepted, but wrong on an input that the suite lacks: Accettate, ma sbagliano un input che manca tra i casi
These students' solutions are accepted, but fail an input that the suite lacks. They lose marks if you add it to tests.yaml; no score has changed.:
  Le soluzioni di questi studenti sono accettate, ma sbagliano un input che manca tra i casi. Perdono punti se lo aggiungi a tests.yaml; nessun punteggio è cambiato.
"{}: the suite lacks '{}', which would cost marks to {}": "{}: tra i casi manca '{}', che farebbe perdere punti a {}"

# Gradescope
No file for this problem was found.: Non è stato trovato nessun file per questo problema.
not graded: non valutata
broken rule: regola violata
own tests: test dello studente
"They notice {} of {} wrong versions.": "Scoprono {} versioni sbagliate su {}."
"{} is not graded. This is not a zero: please tell your teacher.": "{} non ha una valutazione. Non è uno zero: avvisa il docente."
"Not used for any problem: {}": "Non usati per nessun problema: {}"
