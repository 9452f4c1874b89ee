#!/bin/sh
# Plays the real window under Xvfb with xdotool. Usage: window.sh PATH_OF_WULIN
set -eu
wulin=$1
if ! command -v Xvfb >/dev/null || ! command -v xdotool >/dev/null; then
    echo "Skipped: this needs Xvfb and xdotool."
    exit 77
fi
work=$(mktemp -d)
server='' game=''
trap 'kill $game $server 2>/dev/null || true; rm -rf "$work"' EXIT

fail() {
    echo "FAILED: $*"
    cat "$work/summary" "$work/errors" 2>/dev/null
    exit 1
}

# Waits on what happens, never on the clock, so a slow machine only makes it slower.
await() {
    what=$1
    shift
    for _ in $(seq 1200); do
        "$@" >/dev/null 2>&1 && return
        sleep 0.1
    done
    fail "waited in vain for $what"
}
traced() { grep -q "$1" "$work/trace"; }
has_ended() { ! kill -0 "$game"; }
has_window() { window=$(xdotool search --onlyvisible --name '^Wulin$'); }

start() {
    rm -f "$work/trace"
    "$wulin" "$@" --trace "$work/trace" >"$work/summary" 2>"$work/errors" &
    game=$!
    # While SDL chooses a renderer, it may replace its window.
    [ -n "${SDL_RENDER_DRIVER:-}" ] || await "the first tick" traced clock
    await "the window" has_window
    xdotool windowmove "$window" 0 0 windowfocus --sync "$window"
}

finish() {
    await "the game to end" has_ended
    wait "$game" || fail "it ended with status $?"
}

# Puts the pointer on a spot this many pixels from the hero's feet, and clicks.
click() { xdotool mousemove --window "$window" $((middle_x + $1)) $((middle_y + 40 + $2)) click 1; }

# A role that only thinks marks the seconds in the trace.
seconds() { grep -c '"who":"clock"' "$work/trace"; }
has_reached() { [ "$(seconds)" -ge "$1" ]; }
let_pass() { await "$1 game seconds" has_reached $(($(seconds) + $1)); }

Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset 3>"$work/display" 2>/dev/null &
server=$!
await "Xvfb" grep -q . "$work/display"
DISPLAY=:$(cat "$work/display")
# The drivers of X and OpenGL never free their own start-up memory. test_game checks for leaks.
export DISPLAY WULIN_HOME="$work/home" SDL_VIDEODRIVER=x11 ASAN_OPTIONS=detect_leaks=0

cat >"$work/yard.json" <<'JSON'
{
  "map": {"size": [24, 24]},
  "factions": {"red": {"hostile": ["blue"]}, "blue": {}},
  "roles": {"post": {"hp": 10, "speed": 0, "sight_range": 0}, "clock": {"tactic_period": 1}},
  "leader": {"role": "hero", "faction": "red", "at": [10, 10]},
  "spawns": [
    {"name": "near", "role": "post", "faction": "blue", "at": [17, 10]},
    {"name": "far", "role": "post", "faction": "blue", "at": [22, 22.5]},
    {"name": "clock", "role": "clock", "at": [1, 1]}
  ],
  "goals": [
    {"text": "Walk", "reach": [14, 10], "within": 0.3},
    {"text": "Strike", "defeat": "near"},
    {"text": "Walk on", "reach": [23, 23], "within": 1.5},
    {"text": "Strike again", "defeat": "far"},
    {"text": "Never met", "reach": [1, 23]}
  ]
}
JSON

middle_x=640 middle_y=360
start play "$work/yard.json"
click 192 96
await "a click to walk the hero four tiles" traced '"event":"goal".*"number":0'

xdotool windowsize --sync "$window" 1000 640
middle_x=500 middle_y=320
let_pass 3
click 144 30
await "a click to strike, in the resized window" traced '"event":"hit","who":"leader","target":"near"'

xdotool keydown s
await "the S key to walk the hero to the far corner" traced '"event":"goal".*"number":2'
xdotool keyup s key space
await "the space bar to strike" traced '"event":"hit","who":"leader","target":"far"'

xdotool key Escape
sleep 1
before=$(seconds)
sleep 1.5
[ "$(seconds)" = "$before" ] || fail "the game ran on while paused"
xdotool key Up
sleep 0.5
xdotool key Return
finish
grep -q '"deaths":2' "$work/summary" || fail "the summary is wrong"

# The title screen leaves no trace, so each of these is tried until it has worked.
raise_the_music() {
    xdotool mousemove --window "$window" 200 597 click 1 sleep 0.2 key Right
    grep -q music_volume "$WULIN_HOME/settings.json"
}
begin_a_game() {
    xdotool key Escape sleep 0.2 mousemove --window "$window" 200 405 click 1 sleep 0.5
    traced '"event"'
}

export SDL_RENDER_DRIVER=software
start
await "a change on the Settings screen to be saved" raise_the_music
[ ! -s "$work/trace" ] || fail "the game ran behind the title screen"
await "New game to start the first level" begin_a_game
kill "$game"
finish
echo "The hero moved and struck, by mouse and by keys, and a setting was saved."
