# shellcheck shell=bash
# Debian root folders for the checks in this folder. Each stage is built once, under $WORK, and then reused.

REPOSITORY=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
WORK=${WORK:-/var/tmp/wordwarden-appliance}

[[ $EUID == 0 ]] || { echo "This builds a Debian system in $WORK, so it needs root." >&2; exit 1; }
mkdir -p "$WORK"

passed() { echo "ok: $*"; }
failed() { echo "FAILED: $*" >&2; exit 1; }

# check DESCRIPTION COMMAND...
check() {
    local description=$1
    shift
    if "$@"; then passed "$description"; else failed "$description"; fi
}

# once STAGE COMMAND...
once() {
    local stamp=$WORK/$1.done
    shift
    if [[ ! -e $stamp ]]; then
        "$@"
        touch "$stamp"
    fi
}

# inside ROOT COMMAND...: its mounts and processes end when it does.
inside() {
    local root=$1
    shift
    unshare --mount --pid --fork --kill-child --mount-proc="$root/proc" chroot "$root" \
        /usr/bin/env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin HOME=/root LANG=C.UTF-8 \
        DEBIAN_FRONTEND=noninteractive PIP_CERT=/etc/host-certificates.crt "$@"
}

add_packages() {
    local root=$1
    shift
    inside "$root" apt-get install -y -qq --no-install-recommends "$@"
}

# Let a root reach the package archives as the host does, and skip what only slows dpkg down.
prepare() {
    cp /etc/ssl/certs/ca-certificates.crt "$1/etc/host-certificates.crt"
    cp --remove-destination /etc/resolv.conf "$1/etc/resolv.conf"
    printf '%s\n' force-unsafe-io 'path-exclude=/usr/share/'{doc,locale}'/*' >"$1/etc/dpkg/dpkg.cfg.d/quick"
}

build_trixie() {
    debootstrap --variant=minbase trixie "$WORK/trixie"
}

# copy_trixie ROOT: a minimal Debian 13 of the host's architecture.
copy_trixie() {
    once trixie build_trixie
    mkdir -p "$1"
    cp -a "$WORK/trixie/." "$1"
    prepare "$1"
}

# copy_source ROOT: the working tree, less what git ignores, as /src.
copy_source() {
    rm -rf "${1:?}/src"
    mkdir "$1/src"
    git -C "$REPOSITORY" ls-files -z --cached --others --exclude-standard |
        tar -C "$REPOSITORY" --null --files-from=- --ignore-failed-read -c | tar -C "$1/src" -x
}
