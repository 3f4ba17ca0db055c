#!/bin/bash
# Runs the installer, an upgrade, a board reading and the uninstall on arm64 Bookworm, emulating the Pi 4's core.
# Usage: sudo tools/appliance/arm64.sh BOARD_PHOTO. Needs debootstrap, qemu-user-static and Linux 6.7 or later.
set -euo pipefail
source "$(dirname "$0")/roots.sh"

PHOTO=${1:?Name a photo of a board with tiles on it.}
BASE=$WORK/arm64
ROOT=$WORK/arm64-installed
STATE=/var/lib/wordwarden
PYTHON=/opt/wordwarden/current/bin/python

# A user namespace has its own table of binary formats, so the host's is left as it is.
enter_namespace() {
    # shellcheck disable=SC2016
    IN_NAMESPACE=yes unshare --user --mount \
        sh -c 'until grep -q . /proc/self/gid_map; do sleep 0.1; done; exec "$@"' sh "$0" "$PHOTO" &
    until [[ $(readlink /proc/$!/ns/user) != "$(readlink /proc/self/ns/user)" ]]; do sleep 0.1; done
    echo '0 0 65536' | tee /proc/$!/uid_map /proc/$!/gid_map >/dev/null
    wait $!
}

register_emulator() {
    mkdir -p "$WORK/formats"
    mount -t binfmt_misc none "$WORK/formats"
    cat /usr/lib/binfmt.d/qemu-aarch64.conf >"$WORK/formats/register"
}

arm() {
    local root=$1
    shift
    inside "$root" QEMU_CPU=cortex-a72 "$@"
}

# Like Raspberry Pi OS, the base has systemd and Python, with lgpio and a simplejpeg that is compiled for numpy 1.
finish_base() {
    prepare "$BASE"
    [[ ! -d $BASE/debootstrap ]] || inside "$BASE" container=lxc /debootstrap/debootstrap --second-stage
    inside "$BASE" apt-get update -qq
    add_packages "$BASE" systemd python3-venv python3-numpy
    python3 -m pip install --quiet --no-deps --only-binary=:all: --python-version 3.11 \
        --platform manylinux2014_aarch64 --platform manylinux_2_34_aarch64 \
        --target "$BASE/usr/local/lib/python3.11/dist-packages" simplejpeg==1.6.6 lgpio==0.2.2.0
}

as_device() { arm "$ROOT" runuser -u wordwarden -- env --chdir="$1" "${@:2}"; }

# The program's own way to the pins, told that it is on a Pi.
pin_problem() {
    as_device "$1" $PYTHON -c '
from device.hardware import pins
pins.is_raspberry_pi = lambda: True
print(pins.open_pin_factory()[1])'
}

says() { grep -F -- "$1" <<<"$2"; }

check_install() {
    check "the installer runs on $(arm "$ROOT" uname -m)" inside "$ROOT" /src/systemd/install.sh
    check "numpy is still the system's 1.24.2, and simplejpeg imports beside OpenCV" arm "$ROOT" $PYTHON -c '
import cv2, numpy, simplejpeg
assert numpy.__version__ == "1.24.2" and numpy.__file__.startswith("/usr/lib/"), numpy.__file__'
    check "the unit is enabled" arm "$ROOT" systemctl --quiet is-enabled wordwarden
    check "lgpio loads from the unit's directory" says "no GPIO chip belongs" "$(pin_problem $STATE)"
    check "lgpio fails from a read-only directory" says lgd-nfy "$(as_device / $PYTHON -c 'import lgpio' 2>&1)"
    check "the program says why, and carries on" says "working directory" "$(pin_problem /)"
}

check_reading() {
    install -m 644 "$PHOTO" "$ROOT/tmp/board.jpg"
    arm "$ROOT" wordwarden read board --json /tmp/board.jpg >"$WORK/arm64-board.json"
    check "letters are read from the board" grep -o '"rows": [^]]*[A-Z][^]]*]' "$WORK/arm64-board.json"
    check "speech works" says '"speech", "ok": true' \
        "$(as_device $STATE HOME=$STATE SDL_{VIDEO,AUDIO}DRIVER=dummy wordwarden doctor --json)"
    check "a word is judged" says '"known": true' "$(arm "$ROOT" wordwarden word --json mountains)"
}

kept() { grep -q 'volume = 35' "$ROOT$STATE/settings.toml" && grep -q 'a game' "$ROOT$STATE/games.sqlite"; }
installed() { readlink "$ROOT/opt/wordwarden/current"; }
environments() { find "$ROOT/opt/wordwarden" -maxdepth 1 -name 'env-*' -printf '/opt/wordwarden/%f\n'; }

check_upgrade_and_uninstall() {
    local first
    first=$(installed)
    sed -i 's/^volume = .*/volume = 35/' "$ROOT$STATE/settings.toml"
    echo 'a game' >"$ROOT$STATE/games.sqlite"
    inside "$ROOT" PIP_NO_INDEX=1 /src/systemd/install.sh || true
    check "an upgrade that cannot download leaves the old version" test "$(installed) $(environments)" = "$first $first"
    check "the installer runs again" inside "$ROOT" /src/systemd/install.sh
    check "the upgrade replaces the program" test "$(installed)" != "$first" -a "$(installed)" = "$(environments)"
    check "the upgrade keeps games and settings" kept
    inside "$ROOT" /src/systemd/install.sh --uninstall
    check "the uninstall removes the program" test -z "$(find "$ROOT"/{opt,etc/systemd,usr/local/bin} -name 'wordwarden*')"
    check "the uninstall keeps games and settings" kept
    inside "$ROOT" /src/systemd/install.sh --purge
    check "the purge removes the games and the user" \
        test ! -e "$ROOT$STATE" -a -z "$(grep wordwarden "$ROOT/etc/passwd")"
}

if [[ -z ${IN_NAMESPACE:-} ]]; then
    once arm64-unpacked debootstrap --foreign --arch=arm64 --variant=minbase bookworm "$BASE"
    enter_namespace
    exit
fi
register_emulator
once arm64-base finish_base
# The install goes into a layer over the base, which stays clean for the next run.
rm -rf "$WORK/arm64-layer"
mkdir -p "$ROOT" "$WORK"/arm64-layer/{upper,work}
mount -t overlay -o "userxattr,lowerdir=$BASE,upperdir=$WORK/arm64-layer/upper,workdir=$WORK/arm64-layer/work" none "$ROOT"
mount --bind "$BASE/dev" "$ROOT/dev"  # Devices do not open through the layer.
copy_source "$ROOT"
check_install
check_reading
check_upgrade_and_uninstall
