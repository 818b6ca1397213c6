#!/bin/sh
# wolfwood route and wolfwood generate, as scripts see them.
set -eu

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

# expect STATUS OUTPUT ARGUMENT...
expect() {
    wanted="$1 $2"
    shift 2
    output=$("$WOLFWOOD" "$@" 2>err) && got="0 $output" || got="$? $output"
    [ "$got" = "$wanted" ] || { echo "$*: gave '$got', not '$wanted'"; cat err; exit 1; }
    [ "${got%% *}" = 0 ] || [ -s err ] || { echo "$*: failed without a word"; exit 1; }
}

# Two openings on the left lead to one on the right. The walled-in crystal stops play, not routes.
cat >map <<'END'
wwwwwwwww
 @     ww
w wwww ww
w w*w   .
  wwwwwww
wwwwwwwww
END

expect 0 0 route map 1,1 1,1
expect 0 3 route map 1,1 4,1
expect 0 1 route map 0,1 8,3
expect 0 1 route map 0,4 8,3
expect 0 1 route map 8,3 0,1
expect 0 1 route map 8,3 0,4
expect 0 2 route map 0,1 0,4
expect 1 '' route map 1,1 3,3
expect 1 '' route map 1,1 0,0
expect 1 '' route map 1,1 9,1
expect 1 '' route missing 1,1 1,1
expect 2 '' route map 1,1 one
expect 2 '' route map 1,1

printf 'wwwww\nw@w w\nw  *w\nwwwww\n' >bend
expect 0 "$(printf '4\nwwwww\nwAwBw\nwooow\nwwwww')" route --draw bend 1,1 3,1
expect 1 '' route --legend '*=wall' bend 1,1 3,1

"$WOLFWOOD" generate --seed 18446744073709551615 --depth 9 >forest
"$WOLFWOOD" check forest >report
expect 0 "$(cat forest)" generate --depth 9 --seed 18446744073709551615
expect 2 '' generate --depth 0
expect 2 '' generate --depth 10
expect 2 '' generate --seed 18446744073709551616
