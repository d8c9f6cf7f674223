# Turing machines: files in other formats
"this is a machine for {}, which cannot be run here: write it in a .tm file as rules (state, symbol, next state, symbol to write, move), with 0 as the first state, - as the blank, and <, > or - as the move":
  "questa è una macchina per {}, che qui non si può eseguire: scrivila in un file .tm con regole (stato, simbolo, nuovo stato, simbolo da scrivere, movimento), con 0 come stato iniziale, - come cella vuota e <, > oppure - come movimento"
"this line looks like a tape, not a rule: remove it, or put # before it, since each test brings its own tape":
  "questa riga sembra un nastro, non una regola: toglila, o mettile davanti #, perché ogni test ha il suo nastro"

# Turing machines: the rule to look at
"check this rule: without it, the machine passes the cases tried":
  "controlla questa regola: senza di essa la macchina supera i casi provati"
"check this rule: with one of its fields changed, the machine passes the cases tried":
  "controlla questa regola: cambiando un suo campo la macchina supera i casi provati"
"check this rule: of the cases tried, all that use it fail, and all the others pass":
  "controlla questa regola: tra i casi provati falliscono tutti quelli che la usano, e passano tutti gli altri"
"a rule is missing near this one: with one more, the machine passes the cases tried":
  "vicino a questa regola ne manca una: aggiungendola, la macchina supera i casi provati"
"a rule is missing near this one: state {} needs one for symbol {}":
  "vicino a questa regola ne manca una: allo stato {} ne serve una per il simbolo {}"
"the machine never halts: it repeats this rule for ever":
  "la macchina non si ferma mai: ripete per sempre questa regola"
"the machine never halts: it repeats the rules on lines {} for ever":
  "la macchina non si ferma mai: ripete per sempre le regole delle righe {}"

# Turing machines: the language's conventions
"this line is not a rule: if it is a tape or a remark, put # before it":
  "questa riga non è una regola: se è un nastro o un commento, mettile davanti #"
"a rule has five fields (state, symbol, next state, symbol to write, move), and this one has {}":
  "una regola ha cinque campi (stato, simbolo, nuovo stato, simbolo da scrivere, movimento), e questa ne ha {}"
"{} is a symbol like any other: an empty cell is written -":
  "{} è un simbolo come gli altri: la cella vuota si scrive -"
"every machine starts in state 0, so that is what {} must be called":
  "ogni macchina parte dallo stato 0, quindi {} deve chiamarsi così"
