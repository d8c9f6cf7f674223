# Mutants
machines are always mutated: le macchine vengono sempre mutate
this accepted solution does not compile: questa soluzione accettata non compila
"mutants are not made in {}": "in {} non vengono creati mutanti"
"its mutants: {}": "i suoi mutanti: {}"
"nothing is mutated: copy a right solution to solutions/accepted/":
  "non c'è nulla da mutare: copia una soluzione corretta in solutions/accepted/"
"{} passes the suite, but fails on '{}'": "{} supera la suite, ma sbaglia con '{}'"
"{} of its {} mutants killed": "scoperti {} dei suoi {} mutanti"
"{} of its {} mutants killed; with no described inputs, only you can tell whether the rest are wrong":
  "scoperti {} dei suoi {} mutanti; senza una descrizione degli input, solo tu puoi dire se gli altri sono errati"
"{} more mutant would take too long to try|{} more mutants would take too long to try":
  "resta {} mutante, che richiederebbe troppo tempo|restano {} mutanti, che richiederebbero troppo tempo"
"{} wrong mutant passes the suite; `grader generate` adds a case for it|{} wrong mutants pass the suite; `grader generate` adds cases for them":
  "{} mutante errato supera la suite; `grader generate` aggiunge un caso che lo scopre|{} mutanti errati superano la suite; `grader generate` aggiunge i casi che li scoprono"
"without `{}`": "senza `{}`"
"`{}` in place of `{}`": "`{}` al posto di `{}`"
"{} fails on '{}'": "{} sbaglia con '{}'"
"… and {} more": "… e altri {}"

# grade --search
Try accepted solutions on more inputs, and name the cases to add:
  Prova le soluzioni accettate con altri input, e indica i casi da aggiungere
"{}: --search tried nothing: it needs `inputs` and a `reference` in problem.yaml":
  "{}: --search non ha provato nulla: servono `inputs` e `reference` in problem.yaml"
"{}: --search broke off": "{}: --search si è interrotta"
"{}: --search broke off for {}": "{}: --search si è interrotta per {}"
The search found no case to add.: La ricerca non ha trovato casi da aggiungere.
"It is too long to show here: see the problem's page.": "È troppo lungo per mostrarlo qui: vedi la pagina del problema."
