# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Wi-Fi networks on simulated radios, inside a guest.  Each node is a network
# namespace with one radio, named wlan0; the nth node has the address 192.0.2.n.
#
#	ap  192.0.2.1  hostapd  ))) hwsim0, the air (((  wpa_supplicant  192.0.2.2  sta
#
# The configurations are the shipped examples, with SUITE in place of HD-CCMP.

# shellcheck source=tools/vm/guest/suites.sh
. /lwcrypt/tools/vm/guest/suites.sh

SUITE=${SUITE:-HD-CCMP}
EXAMPLES=/lwcrypt/net/hostap
WIFI=/run/wifi
# shellcheck disable=SC2034 # For the callers.
declare -A IP MAC

[[ ${LWCRYPT_TARGET:-} ]] || {
	echo "this loads modules, so it runs only in a guest; use tools/vm/run" >&2
	exit 1
}

# Starting programs is most of what a link costs under emulation, so the commonest helpers
# start none.  A read of this pipe, which nothing writes, serves for sleep.
exec {SILENCE}<> <(:)

# await WHAT COMMAND...: wait until COMMAND succeeds.
await() {
	local deadline=$((SECONDS + ${PATIENCE:-60}))

	until "${@:2}" &>/dev/null; do
		if ((SECONDS >= deadline)); then
			# Once more, to show what it has to say.
			! "${@:2}" >&2 || return 0
			echo "timed out waiting for $1" >&2
			return 1
		fi
		read -rt 0.05 -u "$SILENCE" || true
	done
}

# on NODE COMMAND...
on() {
	ip netns exec "$@"
}

# Linux 7.3's own hwsim takes stock keys, and warns when fast transmit gives it a frame with no
# room for the MIC.  A fragmentation threshold that no frame reaches turns fast transmit off.
hwsim_needs_slow_transmit() {
	[[ ! -d /sys/module/mac80211_hwsim ]] &&
		grep -qs ieee80211_encrypt_tx_skb /lib/modules/*/updates/mac80211.ko
}

# radios NODE...: load hwsim, and give each node a radio.
radios() {
	local node phy n=0 slow=''

	mkdir -p $WIFI
	! hwsim_needs_slow_transmit || slow=yes
	modprobe mac80211_hwsim "radios=$#"
	for node; do
		read -r "MAC[$node]" <"/sys/class/net/wlan$n/address"
		IP[$node]=192.0.2.$((n + 1))
		ip netns add "$node"
		read -r phy <"/sys/class/net/wlan$n/phy80211/name"
		[[ ! $slow ]] || iw phy "$phy" set frag 8000
		iw phy "$phy" set netns name "$node"
		ip -n "$node" -batch - <<-EOF
		link set wlan$n name wlan0
		link set lo up
		address add ${IP[$node]}/24 broadcast + dev wlan0
		EOF
		on "$node" sh -c 'echo 0 >/proc/sys/net/ipv4/icmp_echo_ignore_broadcasts
			[ ! -d /proc/sys/net/ipv6 ] || echo 1 >/proc/sys/net/ipv6/conf/all/disable_ipv6'
		((++n))
	done
}

# stop_daemons: returns once they are gone.
stop_daemons() {
	killall -q wpa_supplicant hostapd tcpdump nc ping frames || true
	# A case may have failed while it held one still.
	killall -q -CONT wpa_supplicant hostapd || true
	await "the daemons to exit" eval '! pidof wpa_supplicant hostapd tcpdump'
}

# radios_off: undo all of the above.
radios_off() {
	stop_daemons
	[[ ! -d /sys/module/mac80211_hwsim ]] || rmmod mac80211_hwsim
	ip -all netns delete
	rm -rf $WIFI
}

ap_cli() {
	hostapd_cli -p "$WIFI/$1" -i wlan0 "${@:2}"
}

sta_cli() {
	wpa_cli -p "$WIFI/$1" -i wlan0 "${@:2}"
}

# logged NODE TEXT: whether the node's daemon has said TEXT.
logged() {
	local log=''

	read -rd '' log <"$WIFI/$1.log" || true
	[[ $log == *"$2"* ]]
}

# ap_launch NODE [LINE...]: start hostapd; the lines override the example's, and
# AP_FLAGS are its options.
ap_launch() {
	{
		sed "s/HD-CCMP/$SUITE/" $EXAMPLES/hostapd.conf
		printf '%s\n' "ctrl_interface=$WIFI/$1" "${@:2}"
	} >"$WIFI/$1.conf"
	# shellcheck disable=SC2086 # AP_FLAGS is a list.
	on "$1" hostapd ${AP_FLAGS:-} "$WIFI/$1.conf" &>"$WIFI/$1.log" &
}

ap_start() {
	ap_launch "$@"
	await "$1 to start" logged "$1" AP-ENABLED
}

# sta_launch NODE [LINE...]: likewise for the station's network block.  STA_GLOBAL
# is a line outside it, and STA_FLAGS are options of wpa_supplicant.
sta_launch() {
	{
		echo "${STA_GLOBAL:-}"
		sed "s/HD-CCMP/$SUITE/; s|^ctrl_interface=.*|ctrl_interface=$WIFI/$1|; /^}/d" \
			$EXAMPLES/wpa_supplicant.conf
		printf '%s\n' scan_freq=2412 "${@:2}" '}'
	} >"$WIFI/$1.conf"
	# shellcheck disable=SC2086 # STA_FLAGS is a list.
	on "$1" wpa_supplicant ${STA_FLAGS:-} -i wlan0 -c "$WIFI/$1.conf" &>"$WIFI/$1.log" &
}

sta_start() {
	sta_launch "$@"
	await "$1 to connect" logged "$1" CTRL-EVENT-CONNECTED
}

# field NAME: the value of the line NAME=VALUE on standard input.
field() {
	local name value

	while IFS='=' read -r name value; do
		[[ $name != "$1" ]] || echo "$value"
	done
}

# capture_start FILE: record the air until capture_stop.  A slow recorder may fall
# CAPTURE_KIB behind, which by default is more than any of our captures holds.
capture_start() {
	ip link set hwsim0 up
	rm -f $WIFI/tcpdump.out
	tcpdump -Z root -B "${CAPTURE_KIB:-32768}" -s 12000 -Ui hwsim0 -w "$1" 2>$WIFI/tcpdump.out &
	CAPTURE=$!
	await "the capture to start" grep -q listening $WIFI/tcpdump.out
	read -r AIR_DROPS </sys/class/net/hwsim0/statistics/rx_dropped
}

# capture_reaches: whether tcpdump has written or lost all that it had heard when first
# asked.  It sets "heard", "written" and "lost", for capture_stop.
capture_reaches() {
	local so_far

	kill -USR1 "$CAPTURE"
	read -r written so_far lost < <(grep captured, $WIFI/tcpdump.out | tail -n 1 | tr -cs 0-9 ' '; echo)
	[[ $lost ]] && ((written + lost >= ${heard:=$so_far}))
}

# capture_stop: say whether the capture is whole, and fail if it is not.
capture_stop() {
	local heard='' written lost drops

	await "the capture to catch up" capture_reaches || return
	# The kernel can also drop frames on their way to tcpdump.
	read -r drops </sys/class/net/hwsim0/statistics/rx_dropped
	kill "$CAPTURE"
	wait "$CAPTURE"
	((lost += drops - AIR_DROPS)) || { echo "whole, with $written frames"; return; }
	echo "lacks $lost of $((written + lost)) frames, which came faster than they could be recorded"
	return 1
}

# transfer FROM TO BYTES: send random data over TCP, and check that all of it came.
transfer() {
	local sent=$WIFI/$1-$2.sent got=$WIFI/$1-$2.got server

	head -c "$3" /dev/urandom >"$sent"
	on "$2" timeout 300 nc -l -p 5001 -e sh -c "cat >$got" &
	server=$!
	await "the TCP server" eval "on $2 ss -Htln | grep :5001"
	on "$1" timeout 300 nc "${IP[$2]}" 5001 <"$sent"
	wait "$server"
	cmp "$sent" "$got"
}
