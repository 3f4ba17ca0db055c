#!/bin/sh
# Installed as /usr/local/bin/wordwarden. Under sudo it acts as the device's own user, on the device's games.
set -eu

program=/opt/wordwarden/current/bin/wordwarden
state=/var/lib/wordwarden

if [ "$(id -u)" != 0 ]; then
    [ "${1:-}" != doctor ] || echo "This checks your own account. To check the device: sudo wordwarden doctor" >&2
    exec "$program" "$@"
fi

if [ "${1:-}" = doctor ]; then
    cd "$state"
    # The game holds the screen, camera and pins, so it steps aside for the check.
    if systemctl --quiet is-active wordwarden 2>/dev/null; then
        trap 'systemctl start --no-block wordwarden' EXIT
        trap 'exit 130' HUP INT TERM
        systemctl stop wordwarden
    fi
    export SDL_VIDEODRIVER=kmsdrm SDL_AUDIODRIVER=alsa
fi
runuser -u wordwarden -- env HOME="$state" WORDWARDEN_HOME="$state" "$program" "$@"
