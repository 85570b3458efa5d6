# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Whatever a user can do with a stock suite must work with ours.

both_sae_with_pmf() {
	radios ap sta
	ap_start ap wpa_key_mgmt=SAE ieee80211w=2
	sta_start sta key_mgmt=SAE ieee80211w=2
	works ap sta
	same "$(sta_cli sta status | field key_mgmt)" SAE
	contains "$(ap_cli ap sta "${MAC[sta]}")" '[MFP]'
	# With PMF, the station heeds this only if it decrypts.
	ap_cli ap deauthenticate "${MAC[sta]}" reason=8
	await "the protected deauthentication" logged sta "bssid=${MAC[ap]} reason=8"
}

both_802_1x() {
	radios ap sta
	echo '"user" PWD "secret"' >users
	ap_start ap wpa_key_mgmt=WPA-EAP ieee8021x=1 eap_server=1 "eap_user_file=$PWD/users"
	sta_start sta key_mgmt=WPA-EAP eap=PWD 'identity="user"' 'password="secret"'
	works ap sta
	logged sta CTRL-EVENT-EAP-SUCCESS
}

# generation FLAG AP-LINE...
generation() {
	radios ap sta
	ap_start ap "${@:2}"
	sta_start sta 'scan_freq=2412 5180'
	works ap sta
	transfer ap sta 100000
	contains "$(ap_cli ap sta "${MAC[sta]}" | field flags)" "[$1]"
}

both_ht() {
	generation HT
}

both_vht() {
	generation VHT country_code=US hw_mode=a channel=36 ieee80211ac=1
}

both_he() {
	generation HE ieee80211ax=1
}

# mac80211 builds A-MSDUs only for keys in hardware, so this one is made by hand.
both_a_msdu() {
	local subframe

	watched_link
	aim_at sta
	subframe=${MAC[sta]}${MAC[ap]}000c
	inject 100 "$(unicast 0 85)" "$subframe$(payload tick)0000$subframe$(payload tock)"
	delivered tick tock
}

both_fragmentation() {
	local node

	radios ap sta
	for node in ap sta; do
		on $node iw phy "$(phy $node)" set frag 256
	done
	ap_start ap ieee80211n=0
	sta_start sta
	capture_start air.pcap
	works ap sta
	pings sta ap -s 1400
	capture_stop
	(($(on_air 'wlan[1] & 0x44 = 0x44') >= 30))
}

both_every_tid() {
	local tid

	joined
	capture_start air.pcap
	for tid in {0..7}; do
		# A DSCP without a name of its own maps to the TID in its top bits.
		pings sta ap -Q $((tid << 5 | 4))
	done
	capture_stop
	for tid in {0..7}; do
		(($(on_air "wlan[0] = 0x88 and wlan[1] & 0x40 != 0 and wlan[24] & 15 = $tid") >= 6))
	done
	negotiated ap sta
}

both_four_addresses() {
	radios ap sta
	on sta iw dev wlan0 set 4addr on
	ap_start ap wds_sta=1
	sta_start sta
	await "the AP's interface for the station" ip -n ap link show wlan0.sta1
	ip -n ap address flush wlan0
	ip -n ap address add "${IP[ap]}/24" dev wlan0.sta1
	capture_start air.pcap
	pings sta ap
	capture_stop
	(($(on_air 'wlan[1] & 0x43 = 0x43') >= 6))
	negotiated ap sta
}

both_power_save() {
	local sleep pinger

	joined
	works ap sta
	sleep=/sys/kernel/debug/ieee80211/$(phy sta)/hwsim/ps
	echo 1 >"$sleep"
	on ap ping -c 1 -W 30 "${IP[sta]}" &
	pinger=$!
	# The AP holds the one ping for the sleeper, and hands it over when that wakes.
	sleep 2
	kill -0 $pinger
	echo 0 >"$sleep"
	wait $pinger
}

both_eight_stations() {
	local node pingers=()

	radios ap sta{1..8}
	ap_start ap
	for node in sta{1..8}; do
		sta_launch "$node"
	done
	for node in sta{1..8}; do
		await "$node to connect" logged "$node" CTRL-EVENT-CONNECTED
	done
	for node in sta{1..8}; do
		pings "$node" ap -s 1000 &
		pingers+=($!)
	done
	for node in {1..8}; do
		wait "${pingers[node - 1]}"
		negotiated ap "sta$node"
	done
	pings sta1 sta8
}

both_mixed_ap_with_an_unpatched_client() {
	radios ap sta stock
	ap_start ap "rsn_pairwise=$SUITE CCMP" group_cipher=CCMP
	sta_start sta "pairwise=$SUITE CCMP" group=CCMP
	test -x /usr/sbin/wpa_supplicant
	refute grep -q HD-CCMP /usr/sbin/wpa_supplicant
	PATH=/usr/sbin:$PATH SUITE=CCMP sta_start stock
	works ap sta "$SUITE" CCMP
	works ap stock CCMP CCMP
	pings stock sta
}

test_one_ap_serves_stock_hd_and_chacha_stations() {
	local -A uses=([stock]=CCMP [hd]=HD-CCMP [chacha]=CHACHA20-POLY1305)
	local node

	radios ap stock hd chacha
	ap_start ap "rsn_pairwise=${uses[*]}" group_cipher=CCMP
	PATH=/usr/sbin:$PATH SUITE=CCMP sta_start stock
	for node in hd chacha; do
		SUITE=${uses[$node]} sta_start $node group=CCMP
	done
	for node in "${!uses[@]}"; do
		works ap "$node" "${uses[$node]}" CCMP
	done
	pings stock hd
	pings hd chacha
	pings chacha stock
}

both_every_payload_length() {
	joined
	sweep ap sta
	negotiated ap sta
}

# without_an_ap SIGN LINE...: a stock suite must start, and ours must be refused in so many words.
without_an_ap() {
	radios sta
	sta_launch sta frequency=2412 "${@:2}"
	if ! is_ours; then
		await "the network to start" logged sta "$1"
	else
		await "the refusal" logged sta "$SUITE is unavailable in IBSS and mesh networks"
		refute logged sta "$1"
	fi
}

both_mesh_starts_or_is_refused() {
	without_an_ap MESH-GROUP-STARTED mode=5 key_mgmt=SAE
}

both_ibss_starts_or_is_refused() {
	without_an_ap CTRL-EVENT-CONNECTED mode=1 fixed_freq=1 bssid=02:00:00:00:99:00
}
