# shellcheck shell=bash
# Bash completion for grader. It reads `--help`, so it knows whatever the executable does.

_grader_subcommands() {
  sed -n '/^Subcommands.*:$/,/^$/s/^  \([a-z][a-z-]*\).*/\1/p' <<<"$1"
}

# A line for each option: its names, and what it takes if it takes anything.
_grader_options() {
  sed -n 's/{[a-z]*}//g; s/^  \(-[^ ]*\( [^ ][^ ]*\)\{0,1\}\).*/\1/p' <<<"$1"
}

_grader_problems() {
  local i folder=()
  for ((i = 1; i + 1 < ${#COMP_WORDS[@]}; i++)); do
    [[ ${COMP_WORDS[i]} == --problems ]] && folder=(--problems "${COMP_WORDS[i + 1]/#\~/$HOME}")
  done
  "$1" list "${folder[@]}" 2>/dev/null | awk 'NR > 1 { print $1 }'
}

# Adds the lines of $1 that start with $2, each after $3. `compgen -W` would expand them.
_grader_offer() {
  local word
  while read -r word; do
    [[ -n $word && $word == "$2"* ]] && COMPREPLY+=("${3-}$word")
  done <<<"$1"
  return 0
}

_grader() {
  local program=${COMP_WORDS[0]/#\~/$HOME} current=${COMP_WORDS[COMP_CWORD]}
  local command=() help word takes="" operands=0 i
  COMPREPLY=()
  help=$("$program" --help 2>/dev/null)

  for ((i = 1; i < COMP_CWORD; i++)); do
    word=${COMP_WORDS[i]}
    if [[ $word == = ]]; then
      continue
    elif [[ -n $takes ]]; then
      takes=""
    elif [[ $word == -* ]]; then
      takes=$(_grader_options "$help" | awk -v name="$word" 'index("," $1 ",", "," name ",") { print $2 }')
    elif _grader_subcommands "$help" | grep -qxF -- "$word"; then
      command+=("$word")
      help=$("$program" "${command[@]}" --help 2>/dev/null)
    else
      operands=$((operands + 1))
    fi
  done
  [[ $current == = ]] && current=""

  # Where nothing is offered, bash falls back on the names of files.
  if [[ $takes == *'|'* ]]; then
    _grader_offer "${takes//|/$'\n'}" "$current"
  elif [[ $takes == ID,ID ]]; then
    _grader_offer "$(_grader_problems "$program")" "${current##*,}" "${current%"${current##*,}"}"
  elif [[ -n $takes ]]; then
    return 0
  elif [[ $current == -* ]]; then
    _grader_offer "$(_grader_options "$help" | cut -d ' ' -f 1 | tr , '\n')" "$current"
  elif [[ $help == *'[PROBLEM...]'* || ($help == *'] PROBLEM '* && $operands == 0) ]]; then
    _grader_offer "$(_grader_problems "$program")" "$current"
  else
    _grader_offer "$(_grader_subcommands "$help")" "$current"
  fi
}

complete -o default -F _grader grader
