# adjustments.yaml, and a problem's rubric.
"expected a 'file', a 'score' or a 'change' with a 'reason', a 'rubric' or 'comments'": "serve 'file', 'score' o 'change' insieme a 'reason', 'rubric' oppure 'comments'"
"expected a change such as -2 or +0.5, found '{}'": "serve una variazione come -2 o +0.5, non '{}'"
"{} has no rubric; add one to its problem.yaml, and grade again": "{} non ha una griglia; aggiungi 'rubric' al suo problem.yaml e ripeti la correzione"
"a comment needs a text": "un commento deve avere un testo"
"'score' is already the whole score": "'score' è già l'intero punteggio"
"a rubric item needs an id": "una voce della griglia deve avere un id"
"expected more than 0 points, with two decimals at most": "servono più di 0 punti, con due decimali al massimo"
"there are two rubric items '{}'": "ci sono due voci della griglia '{}'"
"the rubric's {} points are taken out of the problem's, which has only {} to give": "i {} punti della griglia si tolgono da quelli del problema, che ne può cedere solo {}"
"unknown rubric item": "voce della griglia sconosciuta"

# Marks in the reports.
"{} of {} points, and {} more for the teacher to mark": "{} punti su {}, e altri {} che assegnerà il docente"
"The teacher will change the score by {}: {}": "Il docente varierà il punteggio di {}: {}"
"The work has changed since the teacher marked it.": "L'elaborato è cambiato dopo la correzione del docente."
"not marked yet": "da valutare"
"the rubric is still to mark": "la griglia è ancora da compilare"
"to mark: the rubric of {} for {}; use `grader serve`, or adjustments.yaml": "da valutare: la griglia di {} per {}; usa `grader serve`, o adjustments.yaml"
"{} to mark": "{} da valutare"
"A rule is broken, which costs all the points of the automatic tests.": "Una regola è violata, e costa tutti i punti dei test automatici."
"{}, {}: the work has changed since it was marked. The mark still counts; confirm it in `grader serve`, or delete its 'work' in adjustments.yaml":
  "{}, {}: l'elaborato è cambiato dopo la correzione, che vale ancora; confermala con `grader serve`, o cancella il suo 'work' in adjustments.yaml"
"{}, {}: the work has changed since it was marked. The mark still counts; change it or its reason to confirm it":
  "{}, {}: l'elaborato è cambiato dopo la correzione, che vale ancora; per confermarla, modificala o cambiane il motivo"
"{}, {}: the work has no such line, so its comment is shown apart": "{}, {}: l'elaborato non ha questa riga, quindi il commento è mostrato a parte"
From your teacher: Dal docente
Automatic tests: Test automatici
Rubric: Griglia di valutazione
Rubrics to mark: Griglie da compilare
Marked: Valutati
Mean: Media
Your marks: Le tue correzioni
"Handed in, but earned nothing": "Consegnato, ma senza alcun punto"
Similar work: Lavori simili

# Marks in the exports.
"the grade of {} counts a mark that was made on other work": "il voto di {} comprende una correzione fatta su un altro elaborato"
"{} has a rubric still to mark; the grade is left as it was": "{} ha una griglia ancora da compilare; il voto resta com'era"
"{}: the teacher has {} more points to mark, which are not counted here.": "{}: il docente ha altri {} punti da assegnare, che qui non sono contati."
"{}: the autograder leaves out the rubric's {} points; add a manual question for them on Gradescope":
  "{}: l'autograder non assegna i {} punti della griglia; aggiungi per essi una domanda manuale su Gradescope"

# Late work.
Late work: Consegne in ritardo
Handed in late: Consegnato in ritardo
"Handed in late, on {}": "Consegnato in ritardo, il {}"
"handed in late: {}": "consegne in ritardo: {}"
