name: Alba Prova
notes: "The machine was the <fun> part."
