"""The networks that this machine is on, and the address at which a phone would reach it."""

import ipaddress
import socket
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import ifaddr

ADAPTERS = Path("/sys/class/net")
# Containers, virtual machines and VPNs have addresses that no phone at the table can reach.
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "tailscale", "utun", "wg", "zt")


@dataclass(frozen=True)
class Link:
    """An adapter that is connected, and its IPv4 address."""

    adapter: str
    address: str
    wireless: bool


def links() -> list[Link]:
    """Wi-Fi comes first: phones are on it, and the Ethernet cable may lead to another network or to one laptop."""
    return sorted(_links(), key=lambda link: not link.wireless)


def address_for_phones(host: str) -> str:
    """How a phone reaches a server that listens on `host`, as it is written in a URL. Empty with no network."""
    if host == "::":
        return f"{socket.gethostname().lower()}.local"
    if host != "0.0.0.0":
        return f"[{host}]" if ":" in host else host
    return next((link.address for link in links()), "")


def has_wifi() -> bool:
    return any(ADAPTERS.glob("*/phy80211"))


def wifi_is_blocked() -> bool:
    """A Pi blocks its radio until a Wi-Fi country is set."""
    return any(_read(switch) == "1" for switch in ADAPTERS.glob("*/phy80211/rfkill*/soft"))


def _links() -> Iterator[Link]:
    for adapter in ifaddr.get_adapters():
        folder = ADAPTERS / adapter.name
        # A fixed address outlasts its cable, or its router.
        if adapter.name.startswith(VIRTUAL_ADAPTERS) or _read(folder / "operstate") in ("down", "dormant"):
            continue
        for address in (ipaddress.IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                yield Link(adapter.name, str(address), wireless=(folder / "phy80211").exists())


def _read(path: Path) -> str:
    """Empty where there is no such file: off Linux, or once the adapter has been pulled out."""
    try:
        return path.read_text().strip()
    except OSError:
        return ""
