#!/bin/bash
# Checks the units and the shell scripts. Needs Debian's systemd and shellcheck, but neither root nor a running systemd.
set -euo pipefail
cd "$(dirname "$0")/../.."

shellcheck --external-sources --source-path=SCRIPTDIR systemd/*.sh tools/appliance/*.sh

# systemd-analyze wants the programs to exist, so the copies that it checks name one that does.
copies=$(mktemp -d)
trap 'rm -r "$copies"' EXIT
cp systemd/*.service systemd/*.path "$copies"
sed -i 's|^ExecStart=/opt/wordwarden/current/bin/wordwarden|ExecStart=/bin/true|' "$copies/wordwarden.service"
sed -i 's|=/opt/wordwarden/hotspot.sh|=/bin/true|' "$copies/wordwarden-hotspot.service"
# Without this option a misspelt key is only a warning.
systemd-analyze verify --recursive-errors=no "$copies"/*
