# Function problems
"left {} in '{}', which is not of type {}": "ha lasciato {*} in '{}', che non è di tipo {}"
"gave more than {} items, and may never end": "ha prodotto più di {} elementi, e forse non finisce mai"
left its arguments as they were; changing a copy, or returning the new value, does not count:
  ha lasciato gli argomenti com'erano; modificare una copia, o restituire il nuovo valore, non conta
"only C and C++ can change the {} '{}'; write 'languages: [C, C++]', or return the new value":
  "solo C e C++ possono modificare il parametro {} '{}'; scrivi 'languages: [C, C++]', o restituisci il nuovo valore"

# Students' own tests
a solution's own tests can only be tried in Java and Python:
  i test di una soluzione si possono provare solo in Java e in Python
"own_tests needs an accepted and a wrong solution in {}":
  "own_tests richiede una soluzione accettata e una errata in {}"
some of your own tests could not be run: alcuni dei tuoi test non si sono potuti eseguire

# The teacher's files among a student's
is the starter file, handed in unchanged: è il file di partenza, consegnato senza modifiche
is one of the problem's own files, and no solution came with it:
  è uno dei file del problema, e non è accompagnato da una soluzione
is replaced by the problem's own file of that name, so changes to it do not count:
  è sostituito dal file del problema con lo stesso nome, quindi le modifiche non contano
"holds the solution, but is replaced by the problem's own file of that name; move the solution to a file of its own, or give a 'score' in adjustments.yaml":
  "contiene la soluzione, ma è sostituito dal file del problema con lo stesso nome; sposta la soluzione in un file a parte, o indica 'score' in adjustments.yaml"
