import pytest

from device.hardware.network import HOTSPOT_ADDRESS, address_for_phones, has_wifi, wifi_is_blocked


def test_there_is_no_address_until_dhcp_answers(networks):
    networks.connect("eth0", "169.254.7.7")
    assert address_for_phones("0.0.0.0") == ""
    networks.connect("eth0", "169.254.7.7", "192.168.1.20")
    assert address_for_phones("0.0.0.0") == "192.168.1.20"


def test_wifi_comes_before_ethernet_and_the_hotspot_before_both(networks):
    networks.remove("wlan0")
    networks.connect("eth0", "10.0.0.5")
    networks.connect("wlan0", "192.168.1.21")
    assert address_for_phones("0.0.0.0") == "192.168.1.21"
    networks.connect("wlan1", HOTSPOT_ADDRESS)
    assert address_for_phones("0.0.0.0") == HOTSPOT_ADDRESS


@pytest.mark.parametrize(
    ("adapter", "state"), [("docker0", "up"), ("tailscale0", "unknown"), ("eth0", "down"), ("wlan0", "dormant")]
)
def test_an_address_that_no_phone_can_reach_is_no_network(networks, adapter, state):
    networks.connect(adapter, "172.17.0.1", state=state)
    assert address_for_phones("0.0.0.0") == ""


@pytest.mark.parametrize(("host", "written"), [("127.0.0.1", "127.0.0.1"), ("::1", "[::1]"), ("box.lan", "box.lan")])
def test_a_chosen_host_is_offered_whatever_the_networks(networks, host, written):
    networks.connect("wlan0", "192.168.1.21")
    assert address_for_phones(host) == written


def test_a_server_on_ipv6_alone_is_offered_by_name(networks, monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "Box")
    networks.connect("wlan0", "192.168.1.21")
    assert address_for_phones("::") == "box.local"


def test_a_blocked_or_missing_radio_is_noticed(networks):
    assert (has_wifi(), wifi_is_blocked()) == (True, False)
    networks.block_wifi()
    assert wifi_is_blocked()
    networks.remove("wlan0")
    assert (has_wifi(), wifi_is_blocked()) == (False, False)


def test_the_local_name_has_only_the_first_label_of_the_host(monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "Pi.example.org")
    assert address_for_phones("::") == "pi.local"
