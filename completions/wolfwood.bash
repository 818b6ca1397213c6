# shellcheck shell=bash
# Commands and options come from `wolfwood --help`, so they are always those of the program itself.

_wolfwood_offer() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$@")
}

_wolfwood() {
    local program=${1/#\~/$HOME} word=$2 previous=$3 command='' commands help line

    # Bash cuts --camera=ed into three words.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $word == = ]] && word=''

    commands=$("$program" --help 2>/dev/null | sed -n '/^Commands/,$s/^  \([a-z]*\) .*/\1/p')
    if ((COMP_CWORD > 1)) && grep -qxF -e "${COMP_WORDS[1]}" <<<"$commands"; then
        command=${COMP_WORDS[1]}
    fi
    help=$("$program" ${command:+"$command"} --help 2>/dev/null)
    line=$(grep -F -e "  $previous " <<<"$help")

    COMPREPLY=()
    if [[ $line =~ ^\ \ --[a-z-]+\ (FILE|DIR|FOLDER) ]]; then
        compopt -o filenames
        _wolfwood_offer -f -- "$word"
    elif [[ $line =~ ^\ \ --[a-z-]+\ [A-Z] ]]; then
        # A list of choices reads "a, b or c".
        [[ $line =~ \ (([a-z0-9]+,\ )+([a-z0-9]+\ )?or\ [a-z0-9]+) ]] || return 0
        line=${BASH_REMATCH[1]//,/}
        _wolfwood_offer -W "${line/ or / }" -- "$word"
    elif [[ $word == -* ]]; then
        _wolfwood_offer -W "$(sed -n 's/^  \(--[a-z-]*\).*/\1/p' <<<"$help")" -- "$word"
    else
        ((COMP_CWORD > 1)) || _wolfwood_offer -W "$commands" -- "$word"
        line=${help%%$'\n'*}
        if [[ $line == *MAP* ]]; then
            local shipped
            shipped=$(dirname "$(command -v "$program")")/../share/wolfwood/maps
            _wolfwood_offer -W "$(command ls "$shipped" 2>/dev/null)" -- "$word"
        fi
        if [[ $line == *MAP* || $line == *FILE* ]]; then
            compopt -o filenames
            _wolfwood_offer -f -- "$word"
        fi
    fi
}

complete -F _wolfwood wolfwood
