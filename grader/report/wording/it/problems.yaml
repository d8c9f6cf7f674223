# A teacher's mistakes in problems and suites.
"holds no problems: each is a folder with a problem.yaml":
  "non contiene problemi: ognuno è una cartella con un problem.yaml"
"'{}' is only for problems of kind {}": "'{}' vale solo per i problemi di tipo {}"
"'{}' cannot be used here: {}": "qui non si può usare '{}': {}"
"this can only be text, or {file: PATH}": "può esserci solo un testo, oppure {file: PERCORSO}"
"tapes are compared exactly": "i nastri si confrontano esattamente"
"the tests decide": "decidono i test"
"the reference shows them": "li mostra la soluzione di riferimento"
"they are for C and C++": "valgono per C e C++"
"the checker decides": "decide il correttore"
"a built-in reference has its own": "una soluzione di riferimento incorporata ha già il suo"
"imports belong to a whole file": "le importazioni riguardano un intero file"
"bytes are compared as they are; use the mode 'exact' for this":
  "i byte si confrontano così come sono; per questo usa la modalità 'exact'"
"expected a limit from {} to {}": "serve un limite da {} a {}"
"expected at least one step": "serve almeno un passo"
"expected a number and a unit, such as {}, found '{}'":
  "serve un numero con la sua unità, come {}, invece c'è '{}'"
"a built-in checker is for a problem with no 'reference'":
  "un correttore incorporato si usa in un problema senza 'reference'"
"these come out of the problem's points, so they cannot be more":
  "questi punti sono una parte di quelli del problema, quindi non possono superarli"
"this is no regular expression in RE2's syntax, which has no look-arounds or back-references: {}":
  "questa non è un'espressione regolare nella sintassi di RE2, che non ha look-around né riferimenti all'indietro: {}"
"validator": "validatore"
"checker": "correttore"
"generator": "generatore"

# The first value is one of the nouns below, or else the name of a problem's option.
"unknown {} '{}'; there are none": "{} '{}'; non ci sono valori tra cui scegliere"
"unknown {} '{}'; did you mean '{}'?": "{} '{}'; forse intendevi '{}'?"
"unknown {} '{}'; expected one of: {}": "{} '{}'; i valori ammessi sono: {}"
"unknown {}": "{}: valore sconosciuto"
"unknown comparison": "confronto sconosciuto"
"unknown construct": "costrutto sconosciuto"
"unknown convention": "convenzione sconosciuta"
"unknown file": "file sconosciuto"
"unknown function": "funzione sconosciuta"
"unknown key": "chiave sconosciuta"
"unknown kind": "tipo di problema sconosciuto"
"unknown language": "linguaggio sconosciuto"
"unknown memory check": "controllo della memoria sconosciuto"
"unknown mode": "modalità sconosciuta"
"unknown option": "opzione sconosciuta"
"unknown placeholder": "segnaposto sconosciuto"
"unknown problem": "problema sconosciuto"
"unknown ranking": "classifica sconosciuta"
"unknown reference": "soluzione di riferimento sconosciuta"
"unknown student": "studente sconosciuto"
"unknown test": "test sconosciuto"
"unknown type": "tipo sconosciuto"
"unknown way with prompts": "trattamento dei prompt sconosciuto"

# Cases
"expected at least one case: an empty group would give its points away":
  "serve almeno un caso: un gruppo vuoto regalerebbe i suoi punti"
"expected the name of a file within the problem's folder":
  "serve il nome di un file nella cartella del problema"
"there is no file '{}' in this folder": "in questa cartella non c'è il file '{}'"
"expected '{}' or '{}', not both": "serve '{}' oppure '{}', non entrambi"
"expected text, or just one of 'file', 'contains' and 'pattern'":
  "serve un testo, oppure uno solo tra 'file', 'contains' e 'pattern'"
"this is empty, so any output would pass": "è vuoto, quindi andrebbe bene qualsiasi output"
"'{}' and '{}' differ, and are for the same case":
  "'{}' e '{}' sono diversi, ma riguardano lo stesso caso"
"expected a folder, and '{}' is a file": "serve una cartella, ma '{}' è un file"
"'{}' has no '{}.in' beside it": "accanto a '{}' manca '{}.in'"
"'{}' has no .out, .ans or .expected beside it, and the problem has no reference":
  "accanto a '{}' manca un file .out, .ans o .expected, e il problema non ha una soluzione di riferimento"
"there is no file named NAME.in in '{}'": "in '{}' non c'è nessun file NOME.in"
"this case does not work with the reference: {}":
  "questo caso non funziona con la soluzione di riferimento: {}"
"the reference fails this case: it {}":
  "la soluzione di riferimento non supera questo caso: il programma {}"
"this case expects '{}' of {}, but the reference gives '{}'":
  "questo caso si aspetta '{}' ({*}), ma la soluzione di riferimento dà '{}'"
"'extract' finds nothing in the expected output '{}'":
  "'extract' non trova nulla nell'output atteso '{}'"

# Scenarios
"expected the name of a file within the working folder":
  "serve il nome di un file nella cartella di lavoro"
"expected an exit code from 0 to 255, 'any' or 'nonzero'":
  "serve un codice di uscita da 0 a 255, 'any' oppure 'nonzero'"
"this case checks nothing: say what it expects, or give the problem a reference":
  "questo caso non controlla nulla: indica che cosa si aspetta, oppure dai al problema una soluzione di riferimento"
"a dialogue's input is what it sends": "l'input di un dialogo è ciò che il dialogo invia"
"expected a list, such as [{}]": "serve una lista, come [{}]"
"an argument cannot hold a zero byte": "un argomento non può contenere un byte nullo"
"there is already a file '{}'": "c'è già un file '{}'"
"expected at least one 'expect' or 'send'": "serve almeno un 'expect' o un 'send'"
"say what each file is to hold, or give the problem a reference":
  "indica che cosa deve contenere ogni file, oppure dai al problema una soluzione di riferimento"

# Functions
"expected at least one function": "serve almeno una funzione"
"there are two functions named '{}'": "ci sono due funzioni di nome '{}'"
"'{}' is not among the problem's functions": "'{}' non è tra le funzioni del problema"
"a char of C or C++ cannot hold {}; write 'languages: [Java, Python]', or use a string":
  "un char di C o C++ non può contenere {}; scrivi 'languages: [Java, Python]', oppure usa una stringa"
"expected a call such as {}(...), with arguments like 7, \"text\" or [1,2,3]":
  "serve una chiamata come {}(...), con argomenti come 7, \"testo\" o [1,2,3]"
"expected the arguments of {}, found {}": "servono gli argomenti di {}, invece c'è {}"
"expected a list of {} values: any result, then each inout argument":
  "serve una lista di {} valori: l'eventuale risultato, poi ogni argomento inout"
"expected a signature like 'int count(int[] values, string name)'":
  "serve una firma come 'int conta(int[] valori, string nome)'"
"there are no arrays of void": "non esistono array di void"
"the parameter '{}' cannot be void": "il parametro '{}' non può essere void"
"only a parameter can be inout": "solo un parametro può essere inout"

# Snippets and unit tests
"expected just the name of a class; to check its message, catch it and print that":
  "serve solo il nome di una classe; per controllare il messaggio, cattura l'eccezione e stampalo"
"snippets are in one language, so 'languages' must name just one of {}":
  "i frammenti di codice sono in un solo linguaggio, quindi 'languages' deve indicarne uno solo tra {}"
"the snippets are {}, and this is {}": "i frammenti di codice sono in {}, ma questo è {}"
"this code is not valid {}: {}": "questo codice non è {} valido: {}"
"the reference throws {} here; if that is meant, write `expect: {}`":
  "qui la soluzione di riferimento lancia {}; se è voluto, scrivi `expect: {}`"
"this group would be empty: its tests are in earlier groups, or the reference skips them":
  "questo gruppo resterebbe vuoto: i suoi test sono in gruppi precedenti, oppure la soluzione di riferimento li salta"
"the reference fails the test {}": "la soluzione di riferimento non supera il test {}"
"the tests do not work with the reference: {}":
  "i test non funzionano con la soluzione di riferimento: {}"
"expected the tests in a folder named tests/, beside this file":
  "i test devono stare in una cartella tests/, accanto a questo file"
"unit tests cannot be run in {}": "i test di unità non si possono eseguire in {}"
"no tests in {} were found here": "qui non è stato trovato nessun test in {}"
"the reference skips every test": "la soluzione di riferimento salta tutti i test"
"unit tests need a 'reference': the cases are the tests that it passes":
  "i test di unità richiedono 'reference': i casi sono i test che la soluzione di riferimento supera"
"with no reference, 'languages' must name just one":
  "senza una soluzione di riferimento, 'languages' deve indicare un solo linguaggio"

# Described inputs
"described inputs need a 'reference' to answer them":
  "gli input descritti richiedono 'reference', che ne dà le risposte"
"this describes '{}', which is not an input: {}": "questo descrive '{}', che non è un input: {}"
"no valid input was found among those described here":
  "tra gli input descritti qui non ne è stato trovato nessuno valido"
"expected a whole number that fits in 64 bits, in digits, found '{}'":
  "serve un numero intero in cifre che stia in 64 bit, invece c'è '{}'"
"a length cannot be above {}": "una lunghezza non può superare {}"
"expected the least and the greatest, as in [1, 10]":
  "servono il minimo e il massimo, come in [1, 10]"
"the least comes first: write [{}, {}]": "il minimo va per primo: scrivi [{}, {}]"
"this list is empty": "questa lista è vuota"
"expected the symbols that the string may hold, as in abc":
  "servono i simboli che la stringa può contenere, come in abc"
"expected the text that follows the length, such as \"\\n\" or \" \"":
  "serve il testo che segue la lunghezza, come \"\\n\" o \" \""
"there are only {} different items, so {} cannot be distinct":
  "gli elementi diversi sono solo {}, quindi non ce ne possono essere {} distinti"
"the items of this list are always empty": "gli elementi di questa lista sono sempre vuoti"
"expected exactly one of the keys int, string, list and one_of":
  "serve esattamente una tra le chiavi int, string, list e one_of"
"'{}' is only for a string or a list": "'{}' vale solo per una stringa o una lista"
"this allows an input of {} bytes, and the most is {}":
  "questo ammette un input di {} byte, ma il massimo è {}"
"expected a description of the inputs": "serve una descrizione degli input"
"this group needs a name": "a questo gruppo serve un nome"
"expected a count from 1 to {}": "serve una quantità da 1 a {}"
"there are two groups named '{}'": "ci sono due gruppi di nome '{}'"
"expected at least one group": "serve almeno un gruppo"

# Rules
"expected one name, such as sort or Arrays.sort; write several as [a, b]":
  "serve un solo nome, come sort o Arrays.sort; per indicarne più d'uno scrivi [a, b]"
"expected at least one name": "serve almeno un nome"
"say which, as in {}": "indica quali, come in {}"
"a rule is about one construct; write a rule for each":
  "una regola riguarda un solo costrutto; scrivi una regola per ciascuno"
"a rule has either 'require' or 'forbid'": "una regola ha 'require' oppure 'forbid'"
"rules cannot be checked in {}, only in {}":
  "le regole non si possono controllare in {}, ma solo in {}"

# languages.yaml
"expected a command": "serve un comando"
"expected at least one extension": "serve almeno un'estensione"
"there is no 'compile' to make the program": "manca un 'compile' che produca il programma"
"'{}' is not the full path of a folder": "'{}' non è il percorso assoluto di una cartella"
"{} already belongs to {}": "{} appartiene già a {}"
