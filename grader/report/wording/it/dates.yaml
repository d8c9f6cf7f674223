# Dates, time zones, and the record of a class.
"unknown time zone '{}'; expected a name such as Europe/Rome or UTC":
  "fuso orario '{}' sconosciuto; serve un nome come Europe/Rome o UTC"
"there is no {} in {}, as the clocks go forward then":
  "l'orario {} non esiste in {}, perché in quel momento gli orologi vanno avanti"
"{} comes twice in {}, as the clocks go back then; write {} or {}":
  "l'orario {} capita due volte in {}, perché in quel momento gli orologi tornano indietro; scrivi {} o {}"
"'{}' is not a day of the calendar": "'{}' non è un giorno del calendario"
"in '{}', the day of the week does not fit the date":
  "in '{}' il giorno della settimana non corrisponde alla data"
"'{}' is ambiguous: write {} or {}": "'{}' è una data ambigua: scrivi {} o {}"
"'{}' cannot be read as a date; write it like 2027-03-01 23:59":
  "'{}' non si legge come una data; scrivila come 2027-03-01 23:59"
"'{}' is ambiguous: the clocks show {} then, not {}":
  "'{}' è una data ambigua: in quel giorno vale l'ora {}, non {}"
"'{}' cannot be the name of a student's folder":
  "'{}' non può essere il nome della cartella di uno studente"
"was written by a newer grader": "è stato scritto da una versione più recente di grader"
