#!/bin/sh
# wolfwood check, as scripts see it: its two streams and its status.
set -eu

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

# check STATUS ARGUMENT...
check() {
    wanted=$1
    shift
    status=0
    "$WOLFWOOD" check "$@" >out 2>err || status=$?
    [ "$status" = "$wanted" ] || { echo "check $*: status $status, not $wanted"; cat err; exit 1; }
}

# has FILE TEXT
has() {
    grep -qF -- "$2" "$1" || { echo "$1 lacks: $2"; cat "$1"; exit 1; }
}

printf 'Two "Roads"\r\nwwwwwwwww\r\n @..*w.d\r\nw.ww...ww\r\nw+..h#.>w\r\nwwwwwwwww' >good
printf 'light: dusk\nwwwww\nw@w*w\nwwwww\n' >bad
printf '#########\n#       #\n# # # # #\n#       #\n#########\n' >bare

check 0 good
has out 'good: ok, 1 warning: 9x5, 1 crystal, 10 shards, 1 wolf'
has out '  title: Two "Roads"'
has out '  tunnel: left from 0,1 to 8,1'
has err "good:5:5: warning: unknown character 'h'"

check 0 bare classic
has out '  supplied: Sam, at '
has out '  supplied: 1 wolf'
has out '  tunnel: right from 38,10 to 0,6 or 0,14'
test ! -s err

check 1 bad
has err 'bad:1:8: error: light can be day or night'
has err 'bad:3:4: error: Sam cannot reach this crystal'
has err '   ^'
has out 'bad: 2 errors'

check 1 --json --legend h=howler good missing bad bare
test "$(wc -l <out)" -eq 4
has out '{"file":"good","ok":true,"name":"Two \"Roads\"","format":"wolfwood","width":9,"height":5,'
has out '"walls":26,"crystals":1,"shards":10,"wolves":2,'
has out '{"file":"missing","ok":false,'
has out '{"severity":"error","kind":"unreachable","line":3,"column":4,'
has out '"walls":27,"crystals":0,"shards":0,"wolves":0,"errors":0,"warnings":0,"findings":[]}'

printf 'wwwww\nw@ *w\nwwwww\n' >stroll
check 0 --play stroll
has err 'stroll: playing 20 games (* won, x died, ? stalled): ********************'
has out '  easy: the careful bot won 20 of 20 games'
check 1 --play --json stroll bad
has out '"play":{"games":20,"won":20,"stalled":0,"bites":0,"seconds":0,"rating":"easy"}}'

mkdir empty
check 1 empty
has err 'no maps in this folder'
check 2 --legend h=dragon good
has err "unknown meaning 'dragon'"
check 2

for command in "route good 1,1 2,1" "edit good" "sim good" good; do
    status=0
    # shellcheck disable=SC2086 # the command is several words
    "$WOLFWOOD" $command --legend h=dragon 2>err || status=$?
    test "$status" = 2
    has err "unknown meaning 'dragon'"
done
