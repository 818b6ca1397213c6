#!/bin/sh
# A folder includes only those before it, and only term/ knows curses, signals or the clock.
set -eu
cd "$SRCDIR/src"

layers='base content map editor game view bot store term screens cli'
status=0

# forbid WHY PATTERN FOLDER...
forbid() {
    why=$1 pattern=$2
    shift 2
    if find "$@" -name '*.[ch]' -exec grep -nE "$pattern" /dev/null {} + | grep .; then
        echo "^ $why"
        status=1
    fi
}

for folder in */; do
    case " $layers " in
    *" ${folder%/} "*) ;;
    *) echo "src/$folder is not a known layer" && status=1 ;;
    esac
done

later=$(echo "$layers" | tr ' ' '|')
for layer in $layers; do
    [ "$layer" = cli ] && break
    later=${later#*|}
    forbid "$layer/ may not include a later layer" "#include [\"<]($later)/" "$layer"
done
forbid 'an include names its layer' '#include "([^/]*"|\.)' .

call='(^|[^a-z_.>])'
for layer in $layers; do
    [ "$layer" != term ] || continue
    forbid 'only term/ knows curses' '#include <(.*curses.*|term|termios)\.h>' "$layer"
    forbid 'only term/ handles signals' "$call(signal|sigaction|sigwait|signalfd)\(" "$layer"
done

forbid 'the rules have no clock or I/O' \
    "$call(time|clock|clock_gettime|gettimeofday|rand|getenv|fopen|open|f?printf|f?puts)\(" game
forbid 'the rules have no floats' '(^|[(,;{]) *(static |const )*(float|double)[ )]' game content
exit $status
