#!/bin/sh
# wolfwood sim, as scripts see it, and the golden games: the same on every compiler and machine.
# After a change of rules, write the list anew with: tests/cli/sim_test.sh golden >tests/cli/golden
set -eu
: "${WOLFWOOD:=$PWD/wolfwood}"

golden() {
    for seed in 1 2 3 7 42 18446744073709551615; do
        for bot in careful reckless camper; do
            "$WOLFWOOD" sim --seed "$seed" --bot "$bot" --ticks 30000 >events
            echo "$seed $bot $(cksum <events) $(tail -n 1 events)"
        done
    done
}

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

if [ $# -gt 0 ]; then
    golden
    exit
fi

printf 'wwwwwwwwwwww\nw@...    d w\nwwwwwwwwww*w\nwwwwwwwwww w\n' >map
printf '0 right\n25 stop\n' | "$WOLFWOOD" sim map --script - --ticks 100 >events
grep -qx '{"tick":0,"event":"step","actor":0,"x":2,"y":1}' events
grep -qx '{"tick":54,"event":"state","actor":1,"state":"attack_start"}' events
[ "$(tail -n 1 events)" = '{"tick":100,"event":"end","outcome":"timeout","depth":1,"score":30}' ]
[ "$("$WOLFWOOD" sim map --ticks 0 | grep -c '"end"')" = 1 ]
echo '0 stop' | "$WOLFWOOD" sim map --script - | tail -n 1 | grep -q '"outcome":"dead"'

# Standard input is read from where it stands, not opened anew.
printf 'a title\n0 right\n' >script
{
    read -r _
    "$WOLFWOOD" sim map --script - --ticks 1
} <script | grep -q '"event":"step","actor":0'

# refused STATUS WORDS ARGUMENT...
refused() {
    status=$1 words=$2
    shift 2
    "$WOLFWOOD" sim "$@" >out 2>err && got=0 || got=$?
    if [ "$got" != "$status" ] || [ -s out ] || ! grep -q -e "$words" err; then
        echo "sim $*: status $got, and '$(cat err)'"
        exit 1
    fi
}

echo '3 fly' >script
refused 1 'script:1:3: expected left' map --script script
refused 1 'missing' map --script missing
refused 1 'missing' missing
refused 2 'careful, reckless or camper' --bot clever
refused 2 'not both' --bot careful --script script
refused 2 '--seed takes a number' --seed 18446744073709551616

if [ -w /dev/full ]; then
    "$WOLFWOOD" sim --seed 1 --bot careful >/dev/full 2>err && exit 1
    grep -q 'cannot write the output' err
fi

golden | diff "$SRCDIR/tests/cli/golden" -
