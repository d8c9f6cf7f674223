bice-finta:
  sum: {score: 7.5, reason: "Only the signs are wrong, and she said so"}
dora-ipotesi:
  flip: {file: flip-2.tm}
ezio-campione:
  largest: {score: 4, reason: Handed in on paper}
