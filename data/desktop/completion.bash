# shellcheck shell=bash
# Completion for algorithy-level and algorithy-studio. Commands and options are read from --help, so
# they cannot fall behind. Where this offers nothing, bash completes file names.

_algorithy_list_options() {
  LC_ALL=C "$@" --help 2>/dev/null | sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p'
}

_algorithy_level() {
  local program=$1 word=$2 choices=

  if ((COMP_CWORD == 1)); then
    choices="--help --version $(LC_ALL=C "$program" --help 2>/dev/null | sed -nE 's/^  ([a-z]+) .*/\1/p')"
  elif [[ $word == -* ]]; then
    choices=$(_algorithy_list_options "$program" "${COMP_WORDS[1]}")
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

_algorithy_studio() {
  COMPREPLY=()
  if [[ $2 == -* ]]; then
    mapfile -t COMPREPLY < <(compgen -W "$(_algorithy_list_options "$1")" -- "$2")
  fi
}

complete -o default -F _algorithy_level algorithy-level
complete -o default -F _algorithy_studio algorithy-studio
