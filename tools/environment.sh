# shellcheck shell=bash
# Makes .venv in the checkout, for ./start and ./run-tests. Once it is made, neither needs the network.
# macOS has bash 3.2, in which an empty array is an unset variable. So no array here is expanded while it is empty.

# Those for which every pin in constraints.txt has a wheel, newest first.
PYTHON_VERSIONS=(3.14 3.13 3.12 3.11)

# Installs whichever of these Debian packages are missing. Failing is not fatal: the program says what it lacks.
apt_install() {
    command -v apt-get >/dev/null || return 0
    local missing=() package as_root=(env)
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

is_supported() {
    local version
    version=$("$1" -c 'import sys; print("%d.%d" % sys.version_info[:2])' 2>/dev/null) || return
    [[ " ${PYTHON_VERSIONS[*]} " == *" $version "* ]]
}

# Prints the system's usual Python if that will do, or else the newest that will.
choose_python() {
    local python newest=${PYTHON_VERSIONS[0]}
    for python in python3 "${PYTHON_VERSIONS[@]/#/python}"; do
        if is_supported "$python"; then
            echo "$python"
            return
        fi
    done
    echo "Wordwarden needs one of these versions of Python: ${PYTHON_VERSIONS[*]}. None was found." >&2
    echo "Install $newest from python.org, or with \`brew install python@$newest\`, and run this again." >&2
    return 1
}

# usage: make_environment NAME REQUIREMENT [DEBIAN_PACKAGE...]
make_environment() {
    local name=$1 requirement=$2 python options=(--clear) pins=constraints.txt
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
        python=/usr/bin/python3 options+=(--system-site-packages) pins=.venv/constraints.txt
    else
        python=$(choose_python) || exit
    fi
    echo "Setting up .venv, which takes a minute or two the first time" >&2
    # One that was left half made, or made with the wrong Python, is made afresh.
    if ! { is_supported .venv/bin/python && .venv/bin/python -m pip --version >/dev/null 2>&1; }; then
        "$python" -m venv "${options[@]}" .venv
    fi
    if [[ $pins != constraints.txt ]]; then
        constraints "$("$python" -I -c 'import numpy; print(numpy.__version__)')" constraints.txt >"$pins"
    fi
    .venv/bin/python -m pip install --quiet --disable-pip-version-check --constraint "$pins" --editable "$requirement" >&2
    recipe >".venv/made-for-$name"
}
