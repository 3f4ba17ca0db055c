# shellcheck shell=bash
# Makes .venv in the checkout, for ./start and ./run-tests. Once it is made, neither needs the network.

# Installs whichever of these Debian packages are missing. Failing is not fatal: the program says what it lacks.
apt_install() {
    command -v apt-get >/dev/null || return 0
    local missing=() package as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    { "${as_root[@]}" apt-get update -qq &&
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
    } >&2 || echo "Could not install ${missing[*]}. Going on without." >&2
}

recipe() { cat pyproject.toml constraints.txt <(pwd) | cksum; }

# usage: environment_is_made NAME
environment_is_made() { [[ $(cat ".venv/made-for-$1" 2>/dev/null) == "$(recipe)" ]]; }

# usage: make_environment NAME REQUIREMENT [DEBIAN_PACKAGE...]
make_environment() {
    local name=$1 requirement=$2 python=python3 options=() pins=constraints.txt
    shift 2
    environment_is_made "$name" && return
    # The installer knows what a system needs.
    # shellcheck source=systemd/install.sh
    source systemd/install.sh
    require_64_bits
    apt_install python3 python3-venv espeak-ng "$@"
    if grep -qs '^Raspberry Pi' /proc/device-tree/model; then
        # The camera library comes from apt, and needs the system's numpy.
        apt_install "${PACKAGES[@]}" "${PI_PACKAGES[@]}"
        python=/usr/bin/python3 options=(--system-site-packages) pins=.venv/constraints.txt
        mkdir -p .venv
        constraints "$("$python" -I -c 'import numpy; print(numpy.__version__)')" constraints.txt >"$pins"
    fi
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Wordwarden needs Python 3.11 or later.")'
    echo "Setting up .venv, which takes a minute or two the first time" >&2
    "$python" -m venv "${options[@]}" .venv
    .venv/bin/python -m pip install --quiet --disable-pip-version-check --constraint "$pins" --editable "$requirement" >&2
    recipe >".venv/made-for-$name"
}
