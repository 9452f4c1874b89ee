# shellcheck shell=sh disable=SC2154 # `wulin` is set by the caller
# Moves to an empty folder, with an empty home and no display.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit
export WULIN_HOME="$work/home"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER

# expect STATUS FILE PATTERN ARGUMENT...: the command ends so, and leaves that text in that file.
expect() {
    wanted=$1 file=$2 pattern=$3 status=0
    shift 3
    "$wulin" "$@" >out 2>err || status=$?
    [ "$status" = "$wanted" ] && grep -aq -- "$pattern" "$file" && return
    echo "FAILED: wulin $* ended with $status; wanted $wanted, and $pattern in $file"
    cat out err
    exit 1
}
