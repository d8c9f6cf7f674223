# Function problems
"left {} in '{}', which is not of type {}": "ha lasciato {} in '{}', che non è di tipo {}"
"gave more than {} items, and may never end": "ha prodotto più di {} elementi, e forse non finisce mai"
left its arguments as they were; changing a copy, or returning the new value, does not count:
  ha lasciato gli argomenti com'erano; modificare una copia, o restituire il nuovo valore, non conta
"only C and C++ can change the {} '{}'; write 'languages: [C, C++]', or return the new value":
  "solo C e C++ possono modificare il parametro {} '{}'; scrivi 'languages: [C, C++]', o restituisci il nuovo valore"
