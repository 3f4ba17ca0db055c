"""The networks that this machine is on, and the address at which a phone would reach it."""

import ipaddress
import socket
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import ifaddr

from device.hardware.system import read

ADAPTERS = Path("/sys/class/net")
EVERY_NETWORK = "0.0.0.0"
HOTSPOT_ADDRESS = "10.42.77.1"
# Containers, virtual machines and VPNs have addresses that no phone at the table can reach.
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "tailscale", "utun", "wg", "zt")


@dataclass(frozen=True)
class Link:
    """The IPv4 address of an adapter that is connected."""

    address: str
    wireless: bool


def links() -> list[Link]:
    """The hotspot, then other Wi-Fi, which phones are on, then Ethernet, which may lead to just one laptop."""
    return sorted(_links(), key=lambda link: (link.address != HOTSPOT_ADDRESS, not link.wireless))


def address_for_phones(host: str) -> str:
    """How a phone reaches a server that listens on `host`, as it is written in a URL. Empty with no network."""
    if host == "::":
        return local_name()
    if host != EVERY_NETWORK:
        return f"[{host}]" if ":" in host else host
    return next((link.address for link in links()), "")


def local_name() -> str:
    """mDNS uses the first label of the host's name."""
    return f"{socket.gethostname().partition('.')[0].lower()}.local"


def has_wifi() -> bool:
    return any(ADAPTERS.glob("*/phy80211"))


def wifi_is_blocked() -> bool:
    """A Pi blocks its radio until a Wi-Fi country is set."""
    return any(read(switch) == "1" for switch in ADAPTERS.glob("*/phy80211/rfkill*/soft"))


def _links() -> Iterator[Link]:
    for adapter in ifaddr.get_adapters():
        folder = ADAPTERS / adapter.name
        # A fixed address outlasts its cable, or its router.
        if adapter.name.startswith(VIRTUAL_ADAPTERS) or read(folder / "operstate") in ("down", "dormant"):
            continue
        for address in (ipaddress.IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                yield Link(str(address), wireless=(folder / "phy80211").exists())
