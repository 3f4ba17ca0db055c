#!/bin/sh
# Installed as /usr/local/bin/wordwarden. Under sudo it acts as the device's own user, on the device's games.
set -eu

program=/opt/wordwarden/current/bin/wordwarden
state=/var/lib/wordwarden

if [ "$(id -u)" != 0 ]; then
    [ "${1:-}" != doctor ] || echo "This checks your own account. To check the device: sudo wordwarden doctor" >&2
    exec "$program" "$@"
fi

as_game() { runuser -u wordwarden -- env HOME="$state" WORDWARDEN_HOME="$state" "$@"; }

if [ "${1:-}" != doctor ]; then
    as_game "$program" "$@"
    exit
fi

# The game's user cannot write in your folder. So it writes a report in its own, and that is copied to where you asked.
report='' draft=$state/report.txt previous=''
for argument; do
    shift
    case $previous/$argument in
        --report/*) report=$(realpath -m -- "$argument") argument=$draft ;;
        */--report=*) report=$(realpath -m -- "${argument#--report=}") argument=--report=$draft ;;
    esac
    set -- "$@" "$argument"
    previous=$argument
done

if [ -f "$report" ] && [ -s "$report" ]; then
    echo "$report exists already. Choose another name." >&2
    exit 2
fi

cd "$state"
# The game holds the screen, camera and pins, so it steps aside for the check.
if systemctl --quiet is-active wordwarden 2>/dev/null; then
    trap 'systemctl start --no-block wordwarden' EXIT
    trap 'exit 130' HUP INT TERM
    systemctl stop wordwarden
fi
status=0
[ -z "$report" ] || as_game rm -f "$draft"
as_game SDL_VIDEODRIVER=kmsdrm SDL_AUDIODRIVER=alsa WORDWARDEN_HOTSPOT=/run/wordwarden/hotspot "$program" "$@" || status=$?
if [ -n "$report" ] && [ -e "$draft" ]; then
    as_game cat "$draft" >"$report"
    as_game rm "$draft"
fi
exit "$status"
