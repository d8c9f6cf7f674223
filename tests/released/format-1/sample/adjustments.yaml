hugo-nessuno:
  mastermind: {score: 8, reason: Only a semicolon is missing}
