#!/bin/bash
# Runs in the guest, and plays the box's neighbours, each in a network namespace: a phone and a home router on simulated
# radios, and a laptop at the end of an Ethernet cable.
set -euo pipefail

as() { ip netns exec "$@"; }

add_radios() {
    modprobe mac80211_hwsim radios=3
    udevadm settle
    ip netns add phone
    ip netns add router
    iw phy phy1 set netns name phone
    iw phy phy2 set netns name router
}

start_router() {
    cat >/run/router.conf <<END
network={
    ssid="Home"
    psk="home-password"
    mode=2
    frequency=2437
    key_mgmt=WPA-PSK
    proto=RSN
    pairwise=CCMP
}
END
    as router wpa_supplicant -B -i wlan2 -c /run/router.conf
    as router ip address add 192.168.1.1/24 dev wlan2
    as router dnsmasq --port=0 --pid-file= --leasefile-ro --dhcp-range=192.168.1.50,192.168.1.50
}

# The box forwards packets too, as it would with Docker installed.
plug_in_laptop() {
    ip netns add laptop
    ip link add end0 type veth peer name cable netns laptop
    ip address add 192.168.7.2/24 dev end0
    ip link set end0 up
    as laptop ip address add 192.168.7.1/24 dev cable
    as laptop ip link set cable up
    as laptop ip route add default via 192.168.7.2
    echo 1 >/proc/sys/net/ipv4/ip_forward
}

# join NAME PASSWORD: prints what DHCP offered the phone, and fails if it does not get that far.
join() {
    local tries
    if [[ -e /run/phone.pid ]]; then kill "$(</run/phone.pid)" && sleep 1; fi
    wpa_passphrase "$1" "$2" >/run/phone.conf
    as phone ip address flush dev wlan1
    as phone wpa_supplicant -B -i wlan1 -c /run/phone.conf -P /run/phone.pid -C /run/phone >/dev/null
    for ((tries = 20; tries > 0; tries--)); do
        if as phone wpa_cli -p /run/phone status | grep -x wpa_state=COMPLETED >/dev/null; then break; fi
        sleep 1
    done
    ((tries > 0)) || return 1
    as phone busybox udhcpc -i wlan1 --now --quit --retries 6 --script "$(realpath "$0")" 2>/dev/null
}

case $1 in
    add-radios) add_radios ;;
    start-router) start_router ;;
    plug-in-laptop) plug_in_laptop ;;
    join) join "$2" "$3" ;;
    # udhcpc calls back with this, and with the lease in the environment.
    bound) ip address add "${ip:?}/${mask:?}" dev wlan1 && echo "address=$ip router=${router:-} dns=${dns:-}" ;;
esac
