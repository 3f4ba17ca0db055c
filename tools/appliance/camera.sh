#!/bin/bash
# Runs the ribbon camera's driver against real picamera2, on libcamera's virtual camera.
# Usage: sudo tools/appliance/camera.sh. Needs debootstrap.
set -euo pipefail
source "$(dirname "$0")/roots.sh"

ROOT=$WORK/camera

build() {
    copy_trixie "$ROOT"
    copy_source "$ROOT"
    # Trixie's own libcamera has no virtual camera.
    sed -n 's/ trixie / trixie-backports /p' "$ROOT/etc/apt/sources.list" >"$ROOT/etc/apt/sources.list.d/backports.list"
    inside "$ROOT" apt-get update -qq
    add_packages "$ROOT" -t trixie-backports python3-libcamera libcamera-ipa
    add_packages "$ROOT" python3-{venv,dev,numpy,pil,piexif,prctl} libarchive13t64 gcc libc6-dev
    inside "$ROOT" python3 -m venv --system-site-packages /venv
    inside "$ROOT" /venv/bin/pip install --quiet numpy==2.2.4 --requirement /src/tools/appliance/requirements.txt
}

once camera build
copy_source "$ROOT"
inside "$ROOT" PYTHONPATH=/src 'LIBCAMERA_LOG_LEVELS=*:FATAL' /venv/bin/python -m tools.appliance.camera_check
