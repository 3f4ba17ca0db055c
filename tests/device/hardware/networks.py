"""A machine's network adapters, as ifaddr and sysfs show them, and the root unit's side of the hotspot."""

import shutil

import ifaddr

from device.hardware import hotspot, network

LOGIN = ("Wordwarden-2345", "abcdefghjk23")


class Networks:
    """It starts as the installed box, with a Wi-Fi adapter that is connected to nothing."""

    def __init__(self, folder, monkeypatch):
        self.sysfs, self.answers, self.request = folder / "net", folder / "answers", folder / "hotspot"
        self.answers.mkdir(parents=True)
        self.addresses = {}
        monkeypatch.setattr(ifaddr, "get_adapters", self.adapters)
        monkeypatch.setattr(network, "ADAPTERS", self.sysfs)
        monkeypatch.setattr(hotspot, "ANSWERS", self.answers)
        monkeypatch.setenv(hotspot.REQUEST_VARIABLE, str(self.request))
        self.connect("lo", "127.0.0.1", state="unknown")
        self.connect("wlan0", state="down")

    def adapters(self):
        return [
            ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name) for address in addresses])
            for name, addresses in self.addresses.items()
        ]

    def connect(self, adapter, *addresses, state="up"):
        self.addresses[adapter] = [("fe80::1", 0, 1), *addresses]
        (self.sysfs / adapter / ("phy80211" if adapter.startswith("wl") else "")).mkdir(parents=True, exist_ok=True)
        (self.sysfs / adapter / "operstate").write_text(f"{state}\n")

    def remove(self, adapter):
        del self.addresses[adapter]
        shutil.rmtree(self.sysfs / adapter)

    def block_wifi(self):
        (switch := self.sysfs / "wlan0/phy80211/rfkill0").mkdir()
        (switch / "soft").write_text("1\n")

    def grant_hotspot(self):
        assert self.request.exists()
        self.connect("wlan0", network.HOTSPOT_ADDRESS)
        (self.answers / "login").write_text(" ".join(LOGIN) + "\n")

    def fail_hotspot(self, problem):
        self.connect("wlan0", state="down")
        (self.answers / "problem").write_text(problem + "\n")
        (self.answers / "login").unlink(missing_ok=True)
        self.request.unlink()
