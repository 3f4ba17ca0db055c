#!/bin/bash
# Makes 64-bit Raspberry Pi OS (Bookworm or Trixie) boot into Wordwarden.
set -euo pipefail
umask 022

SOURCE=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
PREFIX=/opt/wordwarden
STATE=/var/lib/wordwarden
COMMAND=/usr/local/bin/wordwarden
ACCOUNT=wordwarden
DEVICE_GROUPS=(video render input audio gpio)
UNITS=(wordwarden.service wordwarden-poweroff.path wordwarden-poweroff.service)
# SDL loads Mesa only when it starts, so no other package brings it in.
PACKAGES=(python3 python3-venv python3-numpy espeak-ng alsa-utils libegl1 libgles2 libgl1-mesa-dri libgbm1)
# These are in the Pi's own archive, and must match its libcamera and kernel.
PI_PACKAGES=(python3-picamera2 python3-lgpio)
# The last release that runs on Bookworm's numpy 1.
OPENCV=opencv-python-headless==4.11.0.86

usage() {
    cat <<END
Usage: sudo $0 [--uninstall | --purge]

With no option it installs Wordwarden, or upgrades it and keeps games and settings.
  --uninstall  Remove the program. Games and settings stay in $STATE.
  --purge      Remove the program, its user, and every game and setting.
END
}

step() { printf '\n==> %s\n' "$*"; }
fail() { echo "$*" >&2; exit 1; }
systemd_is_running() { [[ -d /run/systemd/system ]]; }

check_system() {
    command -v apt-get >/dev/null || fail "This needs Raspberry Pi OS or Debian. Elsewhere, run ./start instead."
    command -v systemctl >/dev/null || fail "This needs systemd. Without it, run ./start instead."
    [[ $(getconf LONG_BIT) == 64 ]] || fail "This system is 32-bit. Write the 64-bit Raspberry Pi OS Lite to the card."
    local release
    release=$(cut -d. -f1 /etc/debian_version)
    [[ ! $release =~ ^[0-9]+$ ]] || ((release >= 12)) || fail "This system is too old. It needs Bookworm or Trixie."
}

install_packages() {
    step "Installing system packages"
    local wanted=("${PACKAGES[@]}") package
    apt-get update -qq
    for package in "${PI_PACKAGES[@]}"; do
        if [[ $(LC_ALL=C apt-cache policy "$package") =~ Candidate:\ [0-9] ]]; then
            wanted+=("$package")
        else
            echo "apt has no $package, so the part that needs it will be unavailable."
        fi
    done
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${wanted[@]}"
}

# The project's pins, but with the system's numpy: the camera library is compiled against that one.
constraints() {
    local numpy=$1 pins=$2
    grep -viE '^(numpy|opencv-python-headless|picamera2)[^a-z0-9_-]' "$pins"
    printf '%s\n' "numpy==$numpy" "$OPENCV"
}

# Each version gets a new environment, so an upgrade that fails leaves the old one running.
install_program() {
    step "Installing Wordwarden"
    local numpy
    numpy=$(/usr/bin/python3 -I -c 'import numpy; print(numpy.__version__)')
    mkdir -p "$PREFIX"
    fresh=$(mktemp -d "$PREFIX/env-XXXXXX")
    trap 'rm -rf "$fresh"; echo "The install failed, and any earlier version is untouched." >&2' EXIT
    chmod 755 "$fresh"
    /usr/bin/python3 -m venv --system-site-packages "$fresh"
    constraints "$numpy" "$SOURCE/constraints.txt" >"$fresh/constraints.txt"
    "$fresh/bin/pip" install --quiet --disable-pip-version-check --no-cache-dir --prefer-binary \
        --constraint "$fresh/constraints.txt" "$SOURCE"
    "$fresh/bin/python" -I -c 'import cv2, device.cli.play'
    trap - EXIT
}

create_account() {
    local group
    id "$ACCOUNT" &>/dev/null ||
        useradd --system --user-group --home-dir "$STATE" --shell /usr/sbin/nologin "$ACCOUNT"
    for group in "${DEVICE_GROUPS[@]}"; do
        groupadd --force --system "$group"
        usermod --append --groups "$group" "$ACCOUNT"
    done
    install -d -o "$ACCOUNT" -g "$ACCOUNT" "$STATE"
    [[ -e $STATE/settings.toml ]] || install -m 644 -o "$ACCOUNT" -g "$ACCOUNT" "$SOURCE/systemd/settings.toml" "$STATE"
}

switch_over() {
    step "Setting it to start at boot"
    local unit
    sync
    if systemd_is_running && systemctl --quiet is-active wordwarden.service; then
        systemctl stop wordwarden.service
    fi
    ln -sfn "$fresh" "$PREFIX/current"
    find "$PREFIX" -maxdepth 1 -name 'env-*' ! -path "$fresh" -exec rm -rf {} +
    install -m 755 "$SOURCE/systemd/wordwarden.sh" "$COMMAND"
    for unit in "${UNITS[@]}"; do
        install -m 644 "$SOURCE/systemd/$unit" /etc/systemd/system/
    done
    systemctl --quiet enable wordwarden.service
    sync
}

start_game() {
    echo "Installed. Settings are in $STATE/settings.toml. To check each part: sudo wordwarden doctor"
    if [[ $(systemctl get-default) == graphical.target && -e /etc/systemd/system/display-manager.service ]]; then
        echo "A desktop has the screen. To boot into the game: sudo systemctl set-default multi-user.target"
    elif systemd_is_running; then
        systemctl daemon-reload
        systemctl restart --no-block wordwarden.service
    fi
}

uninstall() {
    local unit
    for unit in "${UNITS[@]}"; do
        [[ -e /etc/systemd/system/$unit ]] || continue
        if systemd_is_running; then systemctl stop "$unit"; fi
        systemctl --quiet disable "$unit"
        rm "/etc/systemd/system/$unit"
    done
    rm -rf "$PREFIX" "$COMMAND"
    if systemd_is_running; then
        systemctl daemon-reload
        systemctl start --no-block getty@tty1.service
    fi
}

purge() {
    uninstall
    rm -rf "$STATE"
    if id "$ACCOUNT" &>/dev/null; then userdel "$ACCOUNT"; fi
}

main() {
    case "$*" in
        -h | --help) usage; exit ;;
        "" | --uninstall | --purge) ;;
        *) usage >&2; exit 2 ;;
    esac
    [[ $EUID == 0 ]] || fail "Run it with sudo: sudo $0 $*"
    case "$*" in
        --uninstall) uninstall; echo "Uninstalled. Games and settings are still in $STATE." ;;
        --purge) purge; echo "Uninstalled, with every game and setting." ;;
        "") check_system; install_packages; install_program; create_account; switch_over; start_game ;;
    esac
}

if [[ ${BASH_SOURCE[0]} == "$0" ]]; then main "$@"; fi
