#!/bin/sh
# Mods and the modder's commands, as a user would call them. Usage: mods.sh PATH_OF_WULIN
set -eu
wulin=$1
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tests/support/expect.sh
. "$root/tests/support/expect.sh"

# put FILE TEXT, with ' for "
put() {
    mkdir -p "$(dirname "$1")"
    printf '%s\n' "$2" | tr "'" '"' >"$1"
}

# also FILE PATTERN: the last command left that there too. never FILE PATTERN: it did not.
also() { grep -aq -- "$2" "$1" || { echo "FAILED: wanted $2 in:" && cat "$1" && exit 1; }; }
never() { ! grep -aq -- "$2" "$1" || { echo "FAILED: did not want $2 in:" && cat "$1" && exit 1; }; }

echo "The stock data and the samples are clean"
expect 0 out "No errors" check
never err .
for sample in "$root"/docs/mods/*; do
    expect 0 out "No errors" check "$sample"
    never err .
done
expect 0 out '"leader":{"hp":500' sim cloud_gate --seconds 0 --mod "$root/docs/mods/tougher_hero"
expect 0 out '"moon_sect":3' sim cloud_gate --seconds 0 --mod "$root/docs/mods/moon_sect"
expect 0 out '"beasts":5' sim lantern_court --seconds 0 --mod "$root/docs/mods/lantern_court"
expect 0 court.png PNG shot lantern_court --seconds 1 --mod "$root/docs/mods/lantern_court" -o court.png

echo "A later mod changes only what it gives, edits lists and removes definitions"
put a/x.json "{'roles': {'hero': {'hp': 11, 'damage': 12, 'skills': ['taunt', 'fireball']}}}"
put b/deep/Y.JSON "{'roles': {'HERO': {'hp': 9.0,
'skills': {'add': ['meditate', 'taunt'], 'add_first': 'cleave', 'remove': ['fireball']}}}}"
expect 0 out '^hp  *9  *b/deep/Y.JSON:1$' show hero --mod a --mod b/
also out '^damage  *12  *a/x.json:1$'
also out '^skills  *\["cleave","taunt","meditate"\] a/x.json:1, then b/deep/Y.JSON:2$'
also out '^qi  *100  *default$'
expect 0 out '^hp  *11 ' show hero --mod b --mod a
put less/x.json "{'roles': {'fire_assassin': null, 'sect_fighter': null}, 'skills': {'rising_flame': null},
'scenarios': {'cloud_gate': {'spawns': {'remove': ['snipers', 1]}}}}"
expect 0 out '"cloud_sect":13,"fire_sect":31' sim cloud_gate --seconds 0 --mod less
expect 0 out '"choose":{"fireball":2,"attack":1}' show fire_master --mod less
expect 1 err 'has the id "fire_assassin"' show fire_assassin --mod less
put tame/x.json "{'roles': {'wolf': null, 'cloud_monk': null}}"
expect 0 out "No errors" check tame
expect 0 out '"says"' show scenarios.cloud_gate --mod tame
[ "$(grep -o '"text"' out | wc -l)" = "$("$wulin" show scenarios.cloud_gate | grep -o '"text"' | wc -l)" ]
put gone/x.json "{'roles': {'young_swordsman': null, 'heor': null}}"
expect 1 err 'needs the role "young_swordsman", which has been removed' check gone
also err 'x.json:1:37: error: there is no role "heor" to remove; did you mean "hero"'

echo "Zips, as Finder and Explorer make them"
put "pack/Épée 剑/roles.json" "{'roles': {'hero': {'hp': 77, 'sprite': 'art/me.json'}}}"
put "pack/Épée 剑/Mod.json" "{'name': 'Sword', 'version': 1.10}"
put "pack/__MACOSX/Épée 剑/._roles.json" "not JSON"
mkdir "pack/Épée 剑/art"
sed 's/"portrait":"[^"]*"/"portrait":""/' "$root/assets/figures/monk.json" >"pack/Épée 剑/art/me.json"
cp "$root/assets/figures/monk.png" "pack/Épée 剑/art"
(cd pack && zip -qr "../my 剑.ZIP" .)
put alone.json "{'map': {'size': [9, 9]}, 'leader': {'role': 'hero', 'at': [4, 4]}}"
expect 0 out '"hp":77' sim alone.json --seconds 0 --mod "my 剑.ZIP"
expect 0 zipped.png PNG shot alone.json --seconds 0 --window 300x300 --mod "my 剑.ZIP" -o zipped.png
expect 0 folder.png PNG shot alone.json --seconds 0 --window 300x300 --mod pack -o folder.png
cmp zipped.png folder.png
head -c 900 "my 剑.ZIP" >cut.zip
expect 1 err "cut.zip:1:1: error: can't read this mod" check cut.zip
mkdir huge && head -c 70000000 /dev/zero >huge/x.json && zip -qr -1 huge.zip huge
expect 1 err "over the limit of 64 MB" check huge.zip

echo "Dependencies go first, and must be there"
put needy/mod.json "{'dependencies': {'sword': '1.9'}, 'roles': {'hero': {'hp': 5}}}"
expect 0 out '^hp  *5 ' show hero --mod needy --mod "my 剑.ZIP"
expect 1 err 'needy/mod.json:1:19: error: this needs the mod "sword"' check needy
put needy/mod.json "{'dependencies': {'sword': 2}, 'verison': 1}"
expect 1 err '2 or later, but its version is 1.10' check needy "my 剑.ZIP"
also err 'unknown key "verison"; did you mean "version"'
put hen/mod.json "{'dependencies': 'egg'}"
put egg/mod.json "{'dependencies': ['hen']}"
expect 1 err "itself needs this one" check hen egg

echo "A mod reads only its own and the game's files"
cp "$root/assets/ui/seal.png" secret.png
put secret.json "{'roles': {'hero': {'hp': 1}}}"
mkdir sly && ln -s ../secret.png sly/link.png && ln -s .. sly/up
for path in ../secret.png "$PWD/secret.png" link.png up/secret.png '..\\secret.png' ../none.png; do
    put sly/x.json "{'skills': {'taunt': {'icon': '$path'}}}"
    expect 1 err "x.json:1:31: error: .* a mod may read nothing else" check sly
done
put sly/x.json "{'roles': {'hero': {'sprite': 'sheet.json'}}}"
put sly/sheet.json "{'frames': [{'frame': {'w': 1, 'h': 1}}], 'meta': {'image': '../secret.png'}}"
expect 1 err "sheet.json:1:.* a mod may read nothing else" shot alone.json --seconds 0 --mod sly -o x.png
put sly/x.json "{'scenarios': {'secret.json': {'map': {'size': [9, 9]}}}}"
expect 0 out '^hp  *100 ' show hero secret.json --mod sly
rm sly/x.json && ln -s ../secret.json sly/x.json
expect 1 err "link that leads out of the mod" check sly

echo "One run tells of every fault"
put slips/a.json "{'roles': {'guard': {'sped': 3, 'speed': 'fast', 'hp': 1, 'hp': 2,
'tactic_ai': 'Nearst', 'sprite': 'figures/monck.json', 'skills': {'ad': 'taunt'}},
'x': {'extends': 'y'}, 'y': {'extends': 'x'}, 'z': {'extends': 'in_broken_file'}},
'skills': {'zap': {'icon': 'torn.png', 'effects': [{'do': 'strike', 'look': 'blst'}]}},
'scenarios': {'s': {'map': {'size': [9, 9], 'blocked': [[2, 2, 1, 1]]},
'spawns': [{'role': 'gaurd', 'at': [1, 1]}, {'role': 'hero', 'at': [2.5, 2.5]}]}}}"
put slips/b.json "{'roles': {'in_broken_file': {'hp': 1，'qi': 2}}}"
printf '{"roles": {"\304\343": {}}}' >slips/c.json
head -c 200 secret.png >slips/torn.png
expect 1 err '^slips/a.json:1:22: error: unknown key "sped" in this role; did you mean "speed"' check slips
for cause in 'not the text "fast"' '"hp" is given twice' 'did you mean "Nearest"' 'circle' \
    'did you mean "monk.json"' 'did you mean "add"' 'did you mean "blast"' 'did you mean "guard"' \
    "a.json:6:.*in a wall" "b.json:1:.*Chinese punctuation" "c.json:1:.*not UTF-8" "image .*torn.png"; do
    also err "$cause"
done
[ "$(grep -c ': error: ' err)" = 13 ] || { cat err && exit 1; }

put one/x.json "{'defaults': {'roles': {'profession': 'swordman'}}, 'roles': {'a': {}}}"
expect 1 err 'did you mean "swordsman"' check one
put one/x.json "{'image': 'cover.png', 'roles': {'hero': {'hp': 1}}}"
expect 1 err 'unknown section "image"' check one
put one/x.json "{'professions': {'swordsman': null}}"
expect 1 err '"swordsman", which has been removed' check one
put one/x.json "{'skills': {'fireball': {'icon': 'figures/fan.json'}}}"
expect 1 err "x.json:1:34: error: .*image" check one
put one/x.json "{'roles': {'young_swordsman': {'size': 8}, 'fire_raider': {'size': 8}}}"
expect 1 err "error: .* fit\\|no room" check one
put one/x.json "{'scenarios': {'cloud_gate': null}}"
expect 1 err '"cloud_gate" is needed, but a mod has removed it' check one
put one/x.json "{'flights': {'f': {'sprites': 'figures/fan.json'}}}"
expect 1 err 'has no animation "heart"' check one
put one/x.json "{'roles': {
  'a': {
    'hp': 1,
  'b': {'hp': 2}
}}"
expect 1 err "x.json:2:8: error: .* never closed" check one
# shellcheck disable=SC1111 # the curly quote is the slip
put one/x.json "{'roles': {'a': {'name': 'Li”, 'sprite': 'fan.json'}}}"
expect 1 err "curly quote before it" check one
put one/x.json "{'roles': {'a': {'sprite': 'fan.json', 'rules': [{'hp': {'under': 3}}]}}}"
expect 1 err 'did you mean "figures/fan.json"' check one
also err "which takes over, up_to"
for n in 1 2 3 4 5; do head -c 60000000 /dev/zero >"huge/$n.json"; done
expect 1 err "5.json.* past the limit of 256 MB" check huge
rm -r huge

echo "What can be played, but can hardly be meant, draws a warning"
put odd/a.json "{'roles': {'wolff': {'hp': 80}, 'hero': {'hp': 3, 'qi': 1, 'skills': ['fireball'],
'sprite': 'figures/fan.png', 'pattern': [{'health': {'up_to': 70}, 'hp': {'over': 5, 'up_to': 2},
'move': {'chase': 1}}]}}, 'skills': {'zap': {'effects': [{'do': 'strike', 'radius': 9}]}}}"
put odd/a_old.json "{'roles': {'hero': {'hp': 4}}}"
put odd/b.json.txt "{}"
put odd/mod.json "{'name': 'Odd'}"
expect 0 err 'did you mean to change "wolf"' check odd/mod.json
for doubt in 'can never cast "fireball"' 'did you mean "fan.json"' "runs from 0 to 1" \
    "nothing is over 5" '"radius" means nothing to "strike"' 'with no "amount"' \
    '"a_old.json" is read later' "take .txt off"; do
    also err "warning: .*$doubt"
done

echo "The mods folder: a new mod works, and a broken one is left out"
expect 0 out "home/mods/霜 sect" new-mod "霜 sect"
expect 1 err "there already" new-mod "霜 sect"
expect 0 out "No errors" check
never err .
expect 0 out '"霜_sect_sect":4' sim 霜_sect_yard --seconds 0
"$wulin" schema --no-mods | cmp - "home/mods/霜 sect/wulin.schema.json"
sed -i.old "s|$root/assets|C:/Users/li/wulin/assets|" "home/mods/霜 sect/yard.tmj"
expect 0 out "No errors" check
cp -R slips a home/mods
expect 0 err 'the mod ".*slips" is left out' sim alone.json --seconds 0
also out '"hp":11'
expect 0 out '"hp":100' sim alone.json --seconds 0 --no-mods
expect 1 err "sped" sim alone.json --seconds 0 --no-mods --mod slips
put home/mods.json "{'mods': [{'file': 'slips', 'on': false}, {'file': 'a', 'on': false}]}"
expect 0 out '"hp":100' sim alone.json --seconds 0
never err .
put home/mods.json "{'mods': ["
expect 0 err "list of mods is damaged" sim alone.json --seconds 0
rm -r home/mods.json home/mods/slips
(cd home/mods && zip -qr a.zip a && touch b.rar)
put home/mods/a/x.json "{'roles': {'hero': {'hp': 13}}}"
expect 0 out '"hp":13' sim alone.json --seconds 0
also err "the folder of the same name is used instead"
also err "b.rar.* must be a folder, a .zip"
rm home/mods/b.rar
expect 0 err "my_cloud_yard" new-mod cloud
expect 0 out "No errors" check
sed -i.old 's/"hp"/"hpp"/' home/mods/cloud/sect.json
expect 1 err 'unknown key "hpp"' play my_cloud_yard
