# Running a class, and what is said of the run.
"the search for the cause of the failure broke off": "la ricerca della causa dell'errore si è interrotta"
