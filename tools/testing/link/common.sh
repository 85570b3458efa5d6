# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Checks that the link cases share.

# negotiated AP STATION [PAIRWISE [GROUP]]: what both ends say that they use.
negotiated() {
	local pairwise=${3:-$SUITE} group=${4:-$SUITE} status

	status=$(sta_cli "$2" status)
	same "$(field pairwise_cipher <<<"$status")" "$pairwise"
	same "$(field group_cipher <<<"$status")" "$group"
	same "$(ap_cli "$1" sta "${MAC[$2]}" | field dot11RSNAStatsSelectedPairwiseCipher)" \
		"${SELECTOR[$pairwise]}"
	same "$(ap_cli "$1" get_config | field group_cipher)" "$group"
}

# pings FROM TO [OPTION...]: three replies must come.
pings() {
	on "$1" ping -qc 3 -i 0.01 -w 30 "${@:3}" "${IP[$2]}"
}

# broadcasts FROM TO: TO must answer a broadcast ping.
broadcasts() {
	await "$2 to answer a broadcast" \
		eval "on $1 ping -bc 2 -i 0.1 -W 1 192.0.2.255 2>&1 | grep 'from ${IP[$2]}:'"
}

# works AP STATION [PAIRWISE [GROUP]]: the right suites, and traffic under both keys.
works() {
	pings "$2" "$1"
	broadcasts "$1" "$2"
	negotiated "$@"
}

# times_logged NODE PATTERN: how many lines of its daemon's log match.
times_logged() {
	grep -cE "$2" "$WIFI/$1.log" || true
}

# keys STATION pairwise|group: all that it has had, in hex.  Needs STA_FLAGS=-Kd.
keys() {
	local -A label=([pairwise]=TK [group]='Group Key')

	sed -n "/.*WPA: ${label[$2]} - hexdump(len=[0-9]*):/ { s///; s/ //gp }" "$WIFI/$1.log" | uniq
}

# key STATION pairwise|group: the newest.
key() {
	keys "$@" | tail -n 1
}

# group_key_id STATION: the slot of its newest group key.  The first station gets 1 from
# hostapd up to 2.11, and 2 from 2.12.  Needs STA_FLAGS=-d.
group_key_id() {
	sed -n 's/.*Installing GTK to the driver (keyidx=\([0-9]\).*/\1/p' "$WIFI/$1.log" | tail -n 1
}

# An AP and its station, as the examples have them.
joined() {
	radios ap sta
	ap_start ap
	STA_FLAGS=-Kd sta_start sta
}

# shellcheck disable=SC2034 # For the cases.
SPIED=/sys/module/mac80211_hwsim/parameters

# spy_radios NODE...: radios, with hwsim_spy.c and its parameters in SPY_FLAGS.
spy_radios() {
	modprobe mac80211
	# shellcheck disable=SC2086 # SPY_FLAGS is a list.
	insmod "$SPY" "radios=$#" ${SPY_FLAGS:-}
	radios "$@"
}

# unload MODULE...: those that are loaded.
unload() {
	local module

	for module; do
		[[ ! -d /sys/module/$module ]] || rmmod "$module" || return
	done
}

# phy NODE: the name of its radio.
phy() {
	on "$1" cat /sys/class/net/wlan0/phy80211/name
}

is_ours() {
	[[ ${CONTROL[$SUITE]:-} ]]
}

# The control of a suite of ours, and the other way round.
other_suite() {
	local ours

	for ours in "${OUR_SUITES[@]}"; do
		[[ $SUITE != "$ours" ]] || echo "${CONTROL[$ours]}"
		[[ $SUITE != "${CONTROL[$ours]}" ]] || echo "$ours"
	done
}

# repeated TEXT COUNT
repeated() {
	local blanks

	printf -v blanks '%*s' "$2" ''
	echo "${blanks// /$1}"
}

some_key() {
	repeated 5a "${KEY_BYTES[$SUITE]}"
}

# with_key COMMAND NODE INDEX KEY [WORD...]: see nl_key.c.
with_key() {
	local oui=${SELECTOR[$SUITE]%-*} type=${SELECTOR[$SUITE]##*-}

	on "$2" nl-key "$1" "$3" "suite=$((0x${oui//-/} << 8 | type))" "key=$4" "${@:5}"
}

# install_key NODE INDEX KEY [WORD...]: prints "ok" or the error.
install_key() {
	with_key new "$@"
}

connections() {
	grep -c CTRL-EVENT-CONNECTED "$WIFI/$1.log"
}

# reconnect STATION [COMMAND...]: leave, or be thrown out by COMMAND, and join again.
reconnect() {
	local before

	before=$(connections "$1")
	if (($# > 1)); then
		"${@:2}"
	else
		sta_cli "$1" disconnect
		sta_cli "$1" reconnect
	fi
	await "$1 to reconnect" eval "((\$(connections $1) > $before))"
}

# static_neighbours NODE NODE: keep ARP off the air.
static_neighbours() {
	ip -n "$1" neighbour replace "${IP[$2]}" lladdr "${MAC[$2]}" dev wlan0
	ip -n "$2" neighbour replace "${IP[$1]}" lladdr "${MAC[$1]}" dev wlan0
}

# on_air FILTER [CAPTURE]: how many frames match, of air.pcap by default.
on_air() {
	tcpdump -Z root -r "${2:-air.pcap}" --count "$1" 2>/dev/null | cut -d' ' -f1
}

# kmemleak reports an object once two scans, five seconds on, find it unchanged.
no_leaks() {
	sleep 6
	echo scan >/sys/kernel/debug/kmemleak
	echo scan >/sys/kernel/debug/kmemleak
	same "$(</sys/kernel/debug/kmemleak)" ''
}
