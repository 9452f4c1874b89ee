#!/bin/sh
# The commands, as a script would call them. Usage: commands.sh PATH_OF_WULIN
set -eu
wulin=$1
# shellcheck source=tests/support/expect.sh
. "$(dirname "$0")/support/expect.sh"

cat >duel.json <<'JSON'
{
  "map": {"size": [16, 16], "blocked": [[8, 0, 1, 3]], "water": [[2, 10, 3, 3]]},
  "factions": {"red": {"hostile": ["blue"]}, "blue": {}},
  "roles": {"guard": {"hp": 30, "damage": 5, "action_ai": "alertness"}},
  "leader": {"role": "hero", "faction": "red", "at": [4.5, 4.5]},
  "spawns": [
    {"name": "a \"b\" %s", "role": "guard", "faction": "blue", "at": [5.5, 4.5]},
    {"role": "guard", "faction": "red", "at": [15, 15]}
  ],
  "script": [{"t": 0, "attack": "a \"b\" %s"}]
}
JSON
echo '{"map": {"size": [9, 9]}, "rolse": {}}' >bad.json

expect 0 out '^Usage:' --help
expect 0 out '^Usage:' sim --help
expect 0 out '^wulin [0-9]' --version
expect 0 out '^{"seconds":2.5,"hash":"[0-9a-f]\{16\}","hits":[1-9]' sim duel.json --seconds 2.5
expect 0 out '"deaths":1,"alive":{"red":2,"blue":0}' sim --seed=9 duel.json --seconds 5
expect 0 out '"a \\"b\\" %s":{"hp":0,"at":\[5.5,4.5\],"target":null,"tactic_ai":"FreeFighting","action_ai":"Alertness"' \
    sim duel.json --seconds 5
expect 0 trace '^{"t":0.3,"event":"hit","who":"leader","target":"a .*","damage":10,"skill":null}$' \
    sim duel.json --seconds 5 --trace trace
expect 0 trace '"event":"tactic","who":"guard#2","count":3}' sim duel.json --seconds 5 --trace trace
expect 0 trace '"event":"target","who":"leader","target":null,"why":"' sim duel.json --seconds 5 --trace trace
expect 0 out '"cloud_sect"' sim cloud_gate --seconds 1
expect 0 field.png PNG shot duel.json --seconds 1 -o field.png --window 320x200
[ "$(od -An -tu1 -j16 -N8 field.png | tr -d ' \n')" = 00164000200 ] || { echo "FAILED: size"; exit 1; }

expect 1 err '^bad.json:1:27: error: unknown key "rolse"; did you mean "roles"?' sim bad.json --seconds 1
expect 1 err '^absent.json:1:1: error: can.t read' sim absent.json --seconds 1
expect 1 err 'did you mean "cloud_gate"' sim cloud_gat --seconds 1
expect 1 err 'can.t write "no/trace"' sim duel.json --seconds 1 --trace no/trace
expect 1 err 'can.t write "no/x.png"' shot duel.json --seconds 0 -o no/x.png
if [ "$(uname)" = Linux ]; then
    expect 1 err 'can.t write "/dev/full"' sim duel.json --seconds 5 --trace /dev/full
    expect 1 err 'can.t write "/dev/full"' shot duel.json --seconds 0 -o /dev/full --window 64x64
fi

expect 2 err 'unknown command "simm"; did you mean "sim"?' simm
expect 2 err 'did you mean "--seconds"' sim duel.json --second 1
expect 2 err 'sim needs --seconds' sim duel.json
expect 2 err 'sim needs a SCENARIO' sim --seconds 1
expect 2 err 'shot needs -o' shot duel.json --seconds 1
expect 2 err 'play does not take --seconds' play duel.json --seconds 1
expect 2 err 'one argument too many' sim duel.json duel.json --seconds 1
for value in -1 nan 1x ''; do
    expect 2 err 'needs a number of seconds' sim duel.json --seconds "$value"
done
expect 2 err 'needs a whole number' --seed -1
expect 2 err 'needs a size' --window 12

mkdir giants && echo '{"roles": {"giant": {"hp": 9999}}}' >giants/roles.json
expect 0 out '^giant:1 .* 100.0%   51.0 - 100.0%' arena giant:1 hero:3 --seeds 1-2 --mod giants
[ ! -s err ] || { echo "FAILED: a progress bar with no terminal"; exit 1; }
expect 0 heat.svg '</svg>' arena duel.json --seeds 1-2 --heat-map heat.svg
expect 1 err 'unknown role "herro"; did you mean "hero"?' arena herro hero
expect 1 err '^duel.json:1:1: error: this is not from wulin arena' arena --merge duel.json
expect 1 err 'can.t write "duel.json/x.svg"' arena hero hero --seeds 1-1 --heat-map duel.json/x.svg
expect 2 err 'did you mean "Nearest"?' arena hero:3:Neerest hero
expect 2 err 'a count is from 1 to' arena hero:0 hero
expect 2 err 'two or more armies' arena hero:3
expect 2 err 'did you mean "--seeds"' arena hero hero --seed 3
expect 2 err 'needs a range' arena hero hero --seeds 9-3
expect 2 err 'did you mean "--grid"' arena --gird hero
echo "The commands answer as documented."
