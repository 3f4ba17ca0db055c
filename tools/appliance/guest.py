"""A Debian guest in QEMU, with a root shell on a serial port. It has no network card."""

import re
import socket
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

PANEL = (720, 1280)  # Touch Display 2
PATIENCE = 3600.0  # seconds; doctor's timings take more than 900 under emulation


def wait_for(condition: Callable[[], object], patience: float = PATIENCE) -> bool:
    deadline = time.monotonic() + patience
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(2)
    return True


class Guest:
    """Boots the kernel, initrd and disk.img in a folder, and leaves its sound and screenshots there."""

    def __init__(self, folder: Path, name: str) -> None:
        self.folder = folder
        self.recording = folder / f"{name}.wav"
        # With -icount the guest's clock counts instructions, so a busy host trips no time-out and breaks up no sound.
        # QEMU 7.2's AVX2 crashes numpy's argsort.
        options = f"""
            -m 2048 -cpu max,-avx2 -icount shift=0 -nodefaults -display none -nic none
            -device virtio-gpu-pci,xres={PANEL[0]},yres={PANEL[1]}
            -audiodev wav,id=sound,path={name}.wav -device intel-hda -device hda-output,audiodev=sound
            -drive file=disk.img,format=raw,if=virtio -kernel kernel -initrd initrd
            -serial unix:{name}.shell,server,nowait -monitor unix:{name}.monitor,server,nowait
        """
        kernel = "root=/dev/vda rw console=tty1 quiet mitigations=off systemd.debug_shell=ttyS0"
        self.process = subprocess.Popen(["qemu-system-x86_64", *options.split(), "-append", kernel], cwd=folder)
        self._shell = _connect(folder / f"{name}.shell")
        self._monitor = _connect(folder / f"{name}.monitor")
        _read_until(self._monitor, rb"\(qemu\) ")
        _read_until(self._shell, rb"# ")
        self.run("stty -echo cols 500; export TERM=dumb NO_COLOR=1 SYSTEMD_PAGER= SYSTEMD_COLORS=0")

    def run(self, command: str) -> str:
        """What a shell command prints."""
        self._shell.sendall(f"printf '<%s>' out; {{ {command}; }} 2>&1; printf '<%s>' end\n".encode())
        return _read_until(self._shell, rb"(?s)<out>(.*)<end>")[1].decode(errors="replace").replace("\r", "").strip()

    def press(self, key: str) -> None:
        self._tell_monitor(f"sendkey {key}")

    def press_each(self, keys: str) -> None:
        """Slowly enough to pass the guard against double taps."""
        for key in keys.split():
            self.press(key)
            self.run("sleep 0.6")

    def screenshot(self, name: str) -> bytes:
        self._tell_monitor(f"screendump {name}.png -f png")
        return (self.folder / f"{name}.png").read_bytes()

    def close(self) -> None:
        """Pulls the plug: whatever the guest has not yet written to its disk is lost."""
        self.process.kill()
        self.process.wait()
        self._shell.close()
        self._monitor.close()

    def _tell_monitor(self, command: str) -> None:
        self._monitor.sendall(f"{command}\n".encode())
        _read_until(self._monitor, rb"\(qemu\) ")


def _connect(path: Path) -> socket.socket:
    channel = socket.socket(socket.AF_UNIX)
    channel.settimeout(PATIENCE)
    if not wait_for(lambda: channel.connect_ex(str(path)) == 0, patience=30):
        raise TimeoutError("QEMU did not start.")
    return channel


def _read_until(channel: socket.socket, pattern: bytes) -> re.Match[bytes]:
    received = b""
    while not (found := re.search(pattern, received)):
        if not (more := channel.recv(65536)):
            raise EOFError("QEMU has stopped.")
        received += more
    return found
