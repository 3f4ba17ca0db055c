#!/bin/bash
# The box's own Wi-Fi. wordwarden-hotspot.service runs this as root for as long as the game's request file exists.
# The file is never opened, so the game can ask for on or off and for nothing else.
set -euo pipefail
export LC_ALL=C

REQUEST=/run/wordwarden/hotspot
ANSWERS=/run/wordwarden-hotspot
SECRET=/var/lib/wordwarden-hotspot/login
# Under /run, so that not even a power cut leaves the box booting into its hotspot.
PROFILE=/run/NetworkManager/system-connections/wordwarden-hotspot.nmconnection
CONNECTION=wordwarden-hotspot
SUBNET=10.42.77
START_SECONDS=30
LOOK_SECONDS=1

answer() {
    printf '%s\n' "$2" >"$ANSWERS/.new"
    mv "$ANSWERS/.new" "$ANSWERS/$1"
}

fail() {
    answer problem "$*"
    echo "$*" >&2
    exit 1
}

# random COUNT CHARACTERS
random() {
    local characters
    characters=$(head -c 4096 /dev/urandom | tr -dc "$2")
    echo "${characters:0:$1}"
}

# The name and password are made once, so that phones remember them. They leave out 0, 1, i, l and o, which look alike.
login() {
    if ! grep -qsxE 'Wordwarden-[2-9]{4} [a-z2-9]{12}' "$SECRET"; then
        echo "Wordwarden-$(random 4 2-9) $(random 12 a-hjkmnp-z2-9)" >"$SECRET"
        sync "$SECRET"
    fi
    cat "$SECRET"
}

# NetworkManager's "shared" method would pass the phones' traffic on to Ethernet. So the address is fixed, and a routing
# rule forbids forwarding. Some of the Pi's Wi-Fi firmware fails with anything but plain WPA2 and CCMP.
# The channel is fixed, since phones from the Americas cannot see channels 12 and 13.
profile() {
    local adapter=$1 name=$2 password=$3
    cat <<END
[connection]
id=$CONNECTION
type=wifi
interface-name=$adapter
autoconnect=false

[wifi]
mode=ap
ssid=$name
band=bg
channel=6

[wifi-security]
key-mgmt=wpa-psk
psk=$password
proto=rsn
pairwise=ccmp
group=ccmp
pmf=1

[ipv4]
method=manual
address1=$SUBNET.1/24
never-default=true
routing-rule1=priority 5 from 0.0.0.0/0 iif $adapter type prohibit

[ipv6]
method=disabled
END
}

# Addresses only. With no router and no name server on offer, a phone keeps its mobile data for everything else.
start_dhcp() {
    dnsmasq --keep-in-foreground --conf-file=/dev/null --pid-file= --leasefile-ro --port=0 \
        --interface="$1" --except-interface=lo --bind-interfaces \
        --dhcp-authoritative --dhcp-range="$SUBNET.10,$SUBNET.200,12h" \
        --dhcp-option=option:router --dhcp-option=option:dns-server &
}

wifi_adapter() {
    nmcli --terse --fields TYPE,DEVICE device | sed -n 's/^wifi://p' | sed -n 1p
}

run() {
    local adapter name password dhcp
    rm -f "$ANSWERS/problem"
    adapter=$(wifi_adapter) || fail "The hotspot needs NetworkManager, which is not running."
    [[ $adapter ]] || fail "This box has no Wi-Fi."
    [[ $(nmcli radio wifi) == enabled ]] || fail "Wi-Fi is off. Set its country with raspi-config."

    read -r name password <<<"$(login)"
    mkdir -p "$(dirname "$PROFILE")"
    (umask 077 && profile "$adapter" "$name" "$password" >"$PROFILE")
    nmcli connection load "$PROFILE"
    nmcli --wait "$START_SECONDS" connection up "$CONNECTION" ||
        fail "The hotspot did not start. Check the Wi-Fi country with raspi-config."
    start_dhcp "$adapter"
    dhcp=$!

    while sleep "$LOOK_SECONDS" && [[ -e $REQUEST ]]; do
        kill -0 "$dhcp" || fail "The hotspot cannot give out addresses. Run the installer again."
        [[ $(ip -4 -oneline address show dev "$adapter") == *" $SUBNET.1/"* ]] || fail "The hotspot has stopped."
        [[ -e $ANSWERS/login ]] || answer login "$name $password"
    done
    kill "$dhcp"
}

# systemd runs this however `run` ended. With the profile gone, NetworkManager goes back to the home Wi-Fi.
clean_up() {
    rm -f "$ANSWERS/login"
    # After a failure the request goes too, or systemd would try again for ever.
    [[ ${SERVICE_RESULT:-} == success ]] || rm -f "$REQUEST"
    if [[ -e $PROFILE ]]; then
        nmcli connection delete "$CONNECTION" || true
        rm -f "$PROFILE"
    fi
}

main() {
    case "$*" in
        run) run ;;
        clean-up) clean_up ;;
        *) echo "Only wordwarden-hotspot.service runs this. Choose Join by phone on the box." >&2; exit 2 ;;
    esac
}

if [[ ${BASH_SOURCE[0]} == "$0" ]]; then main "$@"; fi
