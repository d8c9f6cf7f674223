# Groups
contaStrike examples: esempi di contaStrike
contaBall examples: esempi di contaBall
six-digit examples: esempi con sei cifre
strikes without repeats: strike senza ripetizioni
strikes with repeats: strike con ripetizioni
strikes with zeros: strike con zeri
strikes with six digits: strike con sei cifre
balls without repeats: ball senza ripetizioni
balls with repeats in the guess: ball con ripetizioni nel tentativo
balls with repeats in the secret: ball con ripetizioni nel segreto
balls with repeats in both: ball con ripetizioni in entrambi
balls with zeros: ball con zeri
balls with six digits: ball con sei cifre

# Hints
counts a ball for every pair of equal digits in different places, so a repeated digit counts too often:
  conta un ball per ogni coppia di cifre uguali in posti diversi, così una cifra ripetuta conta troppe volte
counts the strikes as balls too: conta anche gli strike come ball
looks at only the first four digits, though the arrays may have six:
  guarda solo le prime quattro cifre, ma gli array possono averne sei
counts one digit of the guess as several balls when the secret repeats it:
  conta una cifra del tentativo come più ball quando il segreto la ripete
counts a misplaced digit of the guess as a ball even when the secret has no unmatched copy left:
  conta come ball una cifra fuori posto del tentativo anche quando nel segreto non ne resta una copia libera
never counts a 0 as a ball, as if 0 meant a digit already used:
  non conta mai uno 0 come ball, come se 0 indicasse una cifra già usata
