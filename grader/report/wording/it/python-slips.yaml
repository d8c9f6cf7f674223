# The sentences of explain/python/quick.
"Python cannot read this line: {}": "Python non riesce a leggere questa riga: {}"
"Python writes `else if` as `elif`": "in Python `else if` si scrive `elif`"
"`+` joins a `{}` only to another, and is given `{}`":
  "`+` unisce un valore di tipo `{}` solo a un altro dello stesso tipo, ma riceve `{}`"
"`=` gives a value to a variable; to compare, write `==`":
  "`=` assegna un valore a una variabile; per confrontare si scrive `==`"
"`else` takes no condition; for that there is `elif`":
  "`else` non vuole una condizione; per quello c'è `elif`"
"`float` is given a text that is not one number":
  "`float` riceve un testo che non è un singolo numero"
"`int` is given a text that is not one whole number":
  "`int` riceve un testo che non è un singolo numero intero"
"`pop` is asked for an item that is not there": "a `pop` viene chiesto un elemento che non c'è"
"`print` shows a value, but what it gives back is `None`":
  "`print` mostra un valore, ma ciò che restituisce è `None`"
"`{}` asks for a key that `{}` does not have": "`{}` chiede una chiave che `{}` non ha"
"`{}` asks for a position that `{}` does not have": "`{}` chiede una posizione che `{}` non ha"
"`{}` belongs to the object, so it needs `self.` before it":
  "`{}` appartiene all'oggetto, quindi va preceduto da `self.`"
"`{}` changes `{}` in place, and gives back `None`":
  "`{}` modifica `{}` sul posto e restituisce `None`"
"`{}` changes nothing, and its result is not kept":
  "`{}` non modifica nulla, e il suo risultato non viene conservato"
"`{}` does not work between `{}` and `{}`": "`{}` non funziona tra `{}` e `{}`"
"`{}` has no value here; it is set later, or only in another function":
  "`{}` qui non ha un valore; lo riceve più avanti, o solo in un'altra funzione"
"`{}` is compared with nothing here: each side of `and` or `or` needs a whole comparison":
  "qui `{}` non viene confrontato con nulla: ogni lato di `and` o `or` richiede un confronto completo"
"`{}` is given nothing to choose from": "`{}` non riceve nessun valore tra cui scegliere"
"`{}` is indented inside `{}`, where no case can reach it":
  "`{}` è indentata dentro `{}`, dove nessun caso può raggiungerla"
"`{}` is not a character of Python; it may have been pasted in":
  "`{}` non è un carattere di Python; forse è stato incollato"
"`{}` is not given the arguments that it takes": "`{}` non riceve gli argomenti che richiede"
"`{}` is not indented as a method of `{}`": "`{}` non è indentato come metodo di `{}`"
"`{}` is read before this function has given it a value":
  "`{}` viene letta prima che questa funzione le abbia dato un valore"
"`{}` needs brackets around what it is given":
  "`{}` richiede le parentesi attorno a ciò che riceve"
"`{}` prints its answer here, but it has to return it":
  "qui `{}` stampa la risposta, ma deve restituirla"
"`{}` reaches its end without a `return`, and so gives back `None`":
  "`{}` arriva alla fine senza un `return`, e quindi restituisce `None`"
"a `:` is missing from this line, or something is in its place":
  "in questa riga mancano i `:`, o c'è altro al loro posto"
"a `set` does not keep its items in the order in which they came":
  "un `set` non mantiene gli elementi nell'ordine in cui sono arrivati"
"a comma or an operator is missing on this line": "in questa riga manca una virgola o un operatore"
"a string starts on this line and has no closing quote":
  "in questa riga inizia una stringa senza virgolette di chiusura"
"a value of type `{}` has no `[…]`": "su un valore di tipo `{}` non si può usare `[…]`"
"a value of type `{}` has no `{}`": "un valore di tipo `{}` non ha `{}`"
"a value of type `{}` has no items to go through":
  "un valore di tipo `{}` non ha elementi da scorrere"
"a value of type `{}` has no length": "un valore di tipo `{}` non ha una lunghezza"
"a whole number is needed here, and not a `{}`":
  "qui serve un numero intero, non un valore di tipo `{}`"
"found `{}`, but it is called with other arguments than these":
  "trovato `{}`, ma la chiamata usa argomenti diversi da questi"
"nothing is called `{}` here": "qui non c'è nulla che si chiami `{}`"
"nothing is called `{}`; the closest name is `{}`":
  "non c'è nulla che si chiami `{}`; il nome più simile è `{}`"
"the `{}` on this line closes nothing": "la `{}` in questa riga non chiude nulla"
"the `{}` on this line does not match the `{}` before it":
  "la `{}` in questa riga non corrisponde alla `{}` che la precede"
"the block that starts on this line has nothing in it":
  "il blocco che inizia in questa riga è vuoto"
"the calls made on this line never reach a case that ends the recursion":
  "le chiamate fatte in questa riga non arrivano mai a un caso che termini la ricorsione"
"the items of a `{}` cannot be changed":
  "gli elementi di un valore di tipo `{}` non si possono modificare"
"the loop on line {} is always left in its first turn":
  "dal ciclo alla riga {} si esce sempre al primo giro"
"the method `{}` needs `self` as its first parameter":
  "il metodo `{}` richiede `self` come primo parametro"
"there are not as many values here as variables to take them":
  "qui il numero dei valori è diverso da quello delle variabili che li ricevono"
"there is no module called `{}`": "non esiste un modulo di nome `{}`"
"this `return` gives back no value": "questo `return` non restituisce nessun valore"
"this `{}` is not indented inside a function": "questo `{}` non è indentato dentro una funzione"
"this `{}` is not inside a loop": "questo `{}` non si trova dentro un ciclo"
"this `{}` is not lined up under an `if`": "questo `{}` non è allineato sotto un `if`"
"this line asks for more input than there is": "questa riga chiede più input di quanto ce ne sia"
"this line calls a value of type `{}` as if it were a function":
  "questa riga chiama un valore di tipo `{}` come se fosse una funzione"
"this line divides by zero": "questa riga divide per zero"
"this line is indented, but no block starts before it":
  "questa riga è indentata, ma prima non inizia nessun blocco"
"this line is not indented as far as any block before it":
  "l'indentazione di questa riga non corrisponde a quella di nessun blocco precedente"
"this line looks for an item that is not there": "questa riga cerca un elemento che non c'è"
"this line mixes tabs and spaces with the lines around it":
  "questa riga mescola tabulazioni e spazi rispetto a quelle vicine"
"this line raises `{}`": "questa riga solleva `{}`"
"this line sets an item past the end of a list; `append` is what adds one":
  "questa riga assegna un elemento oltre la fine di una lista; per aggiungerne uno si usa `append`"
"this line should be indented, since the one before ends in `:`":
  "questa riga va indentata, perché la precedente finisce con `:`"
"this loop goes over something that it also changes":
  "questo ciclo scorre qualcosa che intanto modifica"
"this loop was still going round when it was stopped":
  "questo ciclo stava ancora girando quando è stato fermato"
"this returns a value of type `{}`, where `{}` is expected":
  "qui viene restituito un valore di tipo `{}`, mentre è atteso `{}`"
"this takes an item out of `{}` while a loop goes through it, so the loop skips one":
  "qui si toglie un elemento da `{}` mentre un ciclo la scorre, così il ciclo ne salta uno"
"what `{}` gives back here is not returned":
  "ciò che `{}` restituisce qui non viene a sua volta restituito"
"what is on the left of this `=` cannot be given a value":
  "a ciò che sta a sinistra di questo `=` non si può assegnare un valore"
"a function is called with `(…)`, and not with `[…]`":
  "una funzione si chiama con `(…)`, non con `[…]`"
"this returns the answer, but it has to be printed":
  "qui la risposta viene restituita, ma va stampata"
"`input` gives a text, and line {} needs a number: `int` or `float` makes one":
  "`input` dà un testo, ma alla riga {} serve un numero: lo si ottiene con `int` o `float`"
"`{}` becomes a variable here, so line {} cannot call the function of that name":
  "qui `{}` diventa una variabile, quindi la riga {} non può chiamare la funzione con quel nome"
"`{}` is not called here: that takes `()`": "qui `{}` non viene chiamato: servono le `()`"
"`{}` is made a `{}` here, but line {} uses it as a `{}`":
  "qui `{}` nasce di tipo `{}`, ma la riga {} lo usa come se fosse di tipo `{}`"
"this loop goes too far: on line {}, `{}` asks for a position that `{}` does not have":
  "questo ciclo va troppo avanti: alla riga {}, `{}` chiede una posizione che `{}` non ha"
"line {} uses `{}`, so it has to be imported here": "la riga {} usa `{}`, che va quindi importato qui"
"line {} sets `{}`, so it is not the variable outside this function":
  "la riga {} assegna `{}`, che quindi non è la variabile esterna a questa funzione"
"`{}` needs a first value before this loop, for line {}":
  "`{}` ha bisogno di un valore iniziale prima di questo ciclo, per la riga {}"
"`{}` is called here, but no function of that name is written or imported":
  "qui si chiama `{}`, ma nessuna funzione con quel nome è scritta o importata"
"`{}` has not been written yet": "`{}` non è ancora stata scritta"
"`{}` is a text; `True` and `False` take no quotes":
  "`{}` è un testo; `True` e `False` si scrivono senza virgolette"
"the program ends here, and has never called `{}`":
  "il programma finisce qui, senza aver mai chiamato `{}`"
"`{}` is taken from `{}`, so it is always in it": "`{}` è preso da `{}`, quindi c'è sempre"
"nothing in this loop changes `{}`, so it never ends":
  "nulla in questo ciclo cambia `{}`, quindi il ciclo non finisce mai"
"`{}` starts as `{}` here, which line {} cannot work with":
  "qui `{}` parte da `{}`, un valore con cui la riga {} non può lavorare"
"this loop sets `{}` to 0, and line {} divides by it":
  "questo ciclo porta `{}` a 0, e la riga {} lo usa come divisore"
