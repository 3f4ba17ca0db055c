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
HOTSPOT_STATE=/var/lib/wordwarden-hotspot
WIFI_SETTINGS=/etc/NetworkManager/conf.d/wordwarden.conf
BOOT_CONFIG=/boot/firmware/config.txt
BOOT_MARK="# Wordwarden: the next two lines keep an active-low buzzer quiet from boot."
UNITS=(wordwarden.service wordwarden-{poweroff,hotspot}.{path,service})
PACKAGES=(python3 python3-venv python3-numpy espeak-ng alsa-utils)
# SDL loads Mesa only when it starts, so no other package brings it in.
PACKAGES+=(libegl1 libgles2 libgl1-mesa-dri libgbm1)
# Without this, apt's numpy uses the slow reference BLAS.
PACKAGES+=(libopenblas0-pthread)
HOTSPOT_PACKAGES=(dnsmasq-base iproute2 iw)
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

# A 32-bit Pi OS runs on a 64-bit kernel, so uname would not tell. OpenCV and onnxruntime have no 32-bit wheels.
require_64_bits() {
    [[ $(getconf LONG_BIT) == 64 ]] ||
        fail "This system is 32-bit, and Wordwarden needs 64. On a Pi, write Raspberry Pi OS Lite (64-bit) to the card."
}

check_system() {
    command -v apt-get >/dev/null || fail "This needs Raspberry Pi OS or Debian. Elsewhere, run ./start instead."
    command -v systemctl >/dev/null || fail "This needs systemd. Without it, run ./start instead."
    require_64_bits
    local release
    release=$(cut -d. -f1 /etc/debian_version)
    [[ ! $release =~ ^[0-9]+$ ]] || ((release >= 12)) || fail "This system is too old. It needs Bookworm or Trixie."
}

install_packages() {
    step "Installing system packages"
    local wanted=("${PACKAGES[@]}" "${HOTSPOT_PACKAGES[@]}") package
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

# The files in $STATE are the game's to write, so whatever reads them runs as the game's user.
as_game() { runuser -u "$ACCOUNT" -- env --chdir="$STATE" HOME="$STATE" WORDWARDEN_HOME="$STATE" "$@"; }

wifi_country() { iw reg get 2>/dev/null | sed -n 's/^country \(..\):.*/\1/p' | sed -n 1p; }

set_up_wifi() {
    step "Setting up Wi-Fi"
    if ! command -v nmcli >/dev/null; then
        echo "NetworkManager is not installed, so the box will have no hotspot of its own."
        return
    fi
    install -D -m 644 "$SOURCE/systemd/wifi.conf" "$WIFI_SETTINGS"
    nmcli general reload conf 2>/dev/null || true
    if [[ $(wifi_country) =~ ^[A-Z]{2}$ ]]; then
        echo "The Wi-Fi country is $(wifi_country). Power saving is off from the next connection."
    else
        echo "No Wi-Fi country is set, and a Pi keeps its Wi-Fi and hotspot off until one is. Run this with your own:"
        echo "    sudo raspi-config nonint do_wifi_country GB"
    fi
}

# set_boot_line [LINE]: replaces the lines that an earlier install added to config.txt, or removes them.
set_boot_line() {
    [[ -f $BOOT_CONFIG ]] || return 0
    local wanted
    wanted=$(sed "/^$BOOT_MARK/,+2d" "$BOOT_CONFIG")
    # The file may end in a section for one model of Pi.
    if [[ ${1:-} =~ ^gpio=[0-9]+=op,dh$ ]]; then wanted+=$'\n'$BOOT_MARK$'\n[all]\n'$1; fi
    [[ $wanted != "$(<"$BOOT_CONFIG")" ]] || return 0
    # The Pi cannot boot without this file, so it is replaced whole.
    printf '%s\n' "$wanted" >"$BOOT_CONFIG.new"
    sync "$BOOT_CONFIG.new"
    mv "$BOOT_CONFIG.new" "$BOOT_CONFIG"
}

quieten_buzzer() {
    set_boot_line "$(as_game "$fresh/bin/python" -I -c '
from device.hardware.buzzer import boot_line
from device.home import Home
from device.settings import load_settings
print(boot_line(load_settings(Home.find().settings)[0].buzzer))')"
}

install_voice() {
    step "Fetching and rehearsing the natural voice"
    as_game "$fresh/bin/wordwarden" voice install ||
        echo "Carrying on with the plain voice. To try again: sudo wordwarden voice install"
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
    install -m 755 "$SOURCE/systemd/hotspot.sh" "$PREFIX"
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
    rm -rf "$PREFIX" "$COMMAND" "$WIFI_SETTINGS"
    if systemd_is_running; then
        systemctl daemon-reload
        systemctl start --no-block getty@tty1.service
    fi
}

purge() {
    uninstall
    set_boot_line
    rm -rf "$STATE" "$HOTSPOT_STATE"
    if id "$ACCOUNT" &>/dev/null; then userdel "$ACCOUNT"; fi
}

install_all() {
    check_system
    install_packages
    install_program
    create_account
    install_voice
    set_up_wifi
    quieten_buzzer
    switch_over
    start_game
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
        "") install_all ;;
    esac
}

if [[ ${BASH_SOURCE[0]} == "$0" ]]; then main "$@"; fi
