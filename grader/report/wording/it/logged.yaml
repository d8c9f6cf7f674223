# Sentences that our programs in a box print in place of a tool's log. A log of one line is matched
# against them in this order, so none may look like what a compiler or a student would print.
"no class has a method named {}; found {}":
  "nessuna classe ha un metodo di nome {,}; invece c'è {,}"
"no class has a method named {}": "nessuna classe ha un metodo di nome {,}"
"no class is named {}; found {}": "nessuna classe si chiama {,}; invece c'è {}"
"no class is named {}": "nessuna classe si chiama {,}"
"duplicate class: any of {} could be the solution":
  "classe duplicata: ognuna tra {} potrebbe essere la soluzione"
"the tests need it": "serve ai test"
"an older Java starts only from public static void main(String[] args)":
  "un Java meno recente parte solo da public static void main(String[] args)"
"the tests cannot be compiled against this solution":
  "i test non si possono compilare con questa soluzione"
"{} is not a jar: {}": "{} non è un jar: {}"
"{}.py has no function {}": "{}.py non ha la funzione {}"
"the program ended before RUN_ALL_TESTS(): exited {}":
  "il programma è terminato prima di RUN_ALL_TESTS(), con il codice {}"
"the program ended before RUN_ALL_TESTS(): crashed {}":
  "il programma si è interrotto prima di RUN_ALL_TESTS(), con il segnale {}"
"the program ended before RUN_ALL_TESTS(): {}":
  "il programma è terminato prima di RUN_ALL_TESTS(): {}"
