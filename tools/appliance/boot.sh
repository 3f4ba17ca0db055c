#!/bin/bash
# Installs onto a minimal Debian 13, and boots it in QEMU with a portrait screen, a sound card, radios and no desktop.
# Needs root, the project's python3 on PATH, and an x86-64 host with debootstrap, qemu-system-x86 and e2fsprogs.
set -euo pipefail
source "$(dirname "$0")/roots.sh"

ROOT=$WORK/boot
OUT=$WORK/boot-run

build() {
    copy_trixie "$ROOT"
    inside "$ROOT" apt-get update -qq
    add_packages "$ROOT" systemd-sysv udev dbus kmod tiny-initramfs linux-image-amd64 python3-evdev python3-venv
    inside "$ROOT" mktirfs -o /boot/initrd --include-modules=virtio_pci,virtio_blk,crc32c_generic,ext4 -m no \
        "$(basename "$ROOT"/usr/lib/modules/*)"
    # Raspberry Pi OS has the first three. The others play a phone and a home router.
    add_packages "$ROOT" network-manager wpasupplicant wireless-regdb iproute2 busybox
    echo uinput >"$ROOT/etc/modules-load.d/touch.conf"
    # The other pygame, which cannot draw without a desktop.
    inside "$ROOT" python3 -m venv /opt/other
    inside "$ROOT" /opt/other/bin/pip install --quiet --target /opt/other/pygame pygame==2.6.1
}

once boot build
copy_source "$ROOT"
check "the installer runs on a minimal system" inside "$ROOT" /src/systemd/install.sh

rm -rf "$OUT"
mkdir "$OUT"
cp "$ROOT"/boot/vmlinuz-* "$OUT/kernel"
cp "$ROOT/boot/initrd" "$OUT/initrd"
mke2fs -q -t ext4 -d "$ROOT" "$OUT/disk.img" 4G
cd "$REPOSITORY"
python3 -m tools.appliance.boot_check "$OUT"
echo "The screenshots and the recorded sound are in $OUT."
