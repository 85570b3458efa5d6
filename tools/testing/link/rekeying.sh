# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Renewing keys, and renewals that overlap.  A case holds a handshake at a chosen message
# by stopping a daemon.

PATIENT_AP=(logger_stdout_level=1 wpa_{pairwise,group}_update_count=100)

# signal NAME NODE: to its daemon.
signal() {
	ip netns pids "$2" | xargs kill "-$1"
}

# says_again NODE PATTERN COMMAND...: COMMAND must lead to another such line in the node's log.
says_again() {
	local before

	before=$(times_logged "$1" "$2")
	"${@:3}"
	await "$1 to say '$2' again" eval "((\$(times_logged $1 '$2') > $before))"
}

# Under wpa_strict_rekey, the group key is renewed when a station leaves.
renew_group_key() {
	says_again ap 'rekeying GTK' sta_cli visitor disconnect
}

# The station asks for a new 802.1X exchange, and so for a new pairwise key.  Both ends stop.
reauthenticate_and_stop() {
	await "the handshake's end" logged ap "EAPOL-4WAY-HS-COMPLETED ${MAC[sta]}"
	signal STOP ap
	sta_cli sta reauthenticate
	signal STOP sta
}

# hears_the_next_broadcasts STATION: unlike "broadcasts", this gives a wrong key or replay
# counter no time to come right.
hears_the_next_broadcasts() {
	local answers

	static_neighbours ap "$1"
	answers=$(on ap ping -bc 10 -i 0.05 -W 2 192.0.2.255 2>&1 | grep -c "from ${IP[$1]}:" || true)
	((answers >= 5)) || fail "$1 answered $answers of 10 broadcasts"
}

both_rekeying_under_load() {
	local deadline=$((SECONDS + 200)) EXAMPLES=$SHIPPED

	radios ap sta
	capture_start air.pcap
	ap_start ap wpa_ptk_rekey=3 wpa_group_rekey=4
	STA_FLAGS=-Kd sta_start sta
	until (($(keys sta pairwise | wc -l) > 2 && $(keys sta group | wc -l) > 2)); do
		((SECONDS < deadline))
		transfer ap sta 300000
		transfer sta ap 300000
	done
	works ap sta
	capture_stop
	field wpa_passphrase <"$WIFI/ap.conf" >passphrase
	lwcrypt decrypt --passphrase-file passphrase air.pcap plain.pcap
	(($(on_air tcp plain.pcap) > 400))
	same "$(on_air 'wlan[1] & 0x40 != 0 and wlan[4] & 1 = 0' plain.pcap)" 0
	(($(on_air 'icmp and dst host 192.0.2.255' plain.pcap) > 0))
}

# The station is silent until hostapd has begun a group handshake, and then a pairwise one.
both_rekeying_of_the_group_key_outlasts_an_overlap() {
	local before renewed='group key handshake completed'

	radios ap sta
	ap_start ap wpa_ptk_rekey=6 wpa_group_rekey=2 wpa_{pairwise,group}_update_count=100
	sta_start sta
	kill -STOP "$(pidof wpa_supplicant)"
	sleep 7
	before=$(times_logged ap "$renewed")
	kill -CONT "$(pidof wpa_supplicant)"
	await "another group key" eval "((\$(times_logged ap '$renewed') > $before))"
	works ap sta
	refute logged sta CTRL-EVENT-DISCONNECTED
}

both_extended_key_id() {
	local id

	radios ap sta
	ap_start ap extended_key_id=1 wpa_ptk_rekey=2
	STA_GLOBAL=extended_key_id=1 sta_start sta
	capture_start air.pcap
	on sta ping -qc 60 -i 0.1 -W 10 "${IP[ap]}" | grep ' 0% packet loss'
	capture_stop
	for id in 0x00 0x40; do
		(($(on_air "wlan[0] = 0x88 and wlan[1] & 0x40 != 0 and wlan[29] & 0xc0 = $id")))
	done
	negotiated ap sta
}

# Group keys take turns in two slots.  While one station keeps a renewal pending, the kernel
# still has the slot's last key, whose replay counter must not go out with the new one.
both_rekeying_sends_no_counter_of_an_older_group_key() {
	local renewed='group key handshake completed'

	radios ap sta slow visitor
	echo '"user" PWD "secret"' >users
	ap_start ap "${PATIENT_AP[@]}" wpa_strict_rekey=1 'wpa_key_mgmt=WPA-PSK WPA-EAP' \
		ieee8021x=1 eap_server=1 "eap_user_file=$PWD/users"
	sta_start visitor
	on ap ping -qbc 100 -i 0.002 -W 1 192.0.2.255
	renew_group_key
	sta_start sta key_mgmt=WPA-EAP eap=PWD 'identity="user"' 'password="secret"'
	sta_start slow
	reconnect visitor sta_cli visitor reconnect

	signal STOP slow
	reauthenticate_and_stop
	says_again ap 'EAPOL-Start' signal CONT ap
	renew_group_key
	says_again ap "${MAC[sta]} .*pairwise key handshake completed" signal CONT sta
	reconnect visitor sta_cli visitor reconnect
	says_again ap "${MAC[slow]} .*$renewed" signal CONT slow
	hears_the_next_broadcasts sta
	hears_the_next_broadcasts visitor
	refute logged sta CTRL-EVENT-DISCONNECTED
}

# Message 3 has left with the old group key.  It is not sent again, which would hide the fault.
both_rekeying_of_the_group_key_reaches_a_station_amid_a_pairwise_one() {
	radios ap sta visitor
	ap_start ap "${PATIENT_AP[@]}" wpa_strict_rekey=1 wpa_disable_eapol_key_retries=1 \
		extended_key_id=1 wpa_ptk_rekey=6
	sta_start visitor
	STA_GLOBAL=extended_key_id=1 STA_FLAGS=-d sta_start sta
	says_again ap "${MAC[sta]} .*sending 1/4" signal STOP sta
	signal STOP ap
	says_again sta 'Sending EAPOL-Key 2/4' signal CONT sta
	sta_cli sta ping
	signal STOP sta
	says_again ap "${MAC[sta]} .*sending 3/4" signal CONT ap
	renew_group_key
	says_again ap "${MAC[sta]} .*pairwise key handshake completed" signal CONT sta
	hears_the_next_broadcasts sta
	logged sta 'Group rekeying completed'
	refute logged sta CTRL-EVENT-DISCONNECTED
}

# The slow station answers the first key late.  A retransmission would hide the fault.
both_rekeying_of_the_group_key_twice_reaches_a_slow_station() {
	radios ap slow visitor guest
	ap_start ap "${PATIENT_AP[@]}" wpa_strict_rekey=1 wpa_disable_eapol_key_retries=1
	sta_start slow
	sta_start visitor
	sta_start guest
	signal STOP slow
	renew_group_key
	says_again ap 'rekeying GTK' sta_cli guest disconnect
	signal CONT slow
	await "both keys" eval "((\$(times_logged ap '${MAC[slow]} .*group key handshake comp') == 2))"
	hears_the_next_broadcasts slow
	refute logged slow CTRL-EVENT-DISCONNECTED
}

# renewed_once: after two renewals at once, the new key has the other ID, and the link holds.
renewed_once() {
	says_again ap 'pairwise key handshake completed' signal CONT sta
	pings sta ap
	contains "$(grep 'Activate PTK' "$WIFI/sta.log" | sed -n 2p)" idx=1
	refute logged sta CTRL-EVENT-DISCONNECTED
}

# hostapd's timer runs out amid the handshake that the station has asked for.
both_rekeying_by_both_ends_at_once() {
	radios ap sta
	ap_start ap "${PATIENT_AP[@]}" extended_key_id=1 wpa_ptk_rekey=6
	STA_GLOBAL=extended_key_id=1 STA_FLAGS=-d sta_start sta wpa_ptk_rekey=3
	await "the handshake's end" logged ap 'pairwise key handshake completed'
	says_again sta 'Sending EAPOL-Key Request' signal STOP ap
	sta_cli sta ping
	signal STOP sta
	says_again ap 'Request for new 4-Way Handshake' signal CONT ap
	await "hostapd's timer" logged ap 'rekeying PTK'
	renewed_once
}

both_rekeying_and_reauthentication_at_once() {
	radios ap sta
	echo '"user" PWD "secret"' >users
	ap_start ap "${PATIENT_AP[@]}" extended_key_id=1 wpa_ptk_rekey=3 wpa_key_mgmt=WPA-EAP \
		ieee8021x=1 eap_server=1 "eap_user_file=$PWD/users"
	STA_GLOBAL=extended_key_id=1 STA_FLAGS=-d sta_start sta key_mgmt=WPA-EAP eap=PWD \
		'identity="user"' 'password="secret"'
	reauthenticate_and_stop
	sleep 3
	says_again ap 'EAPOL-Start' signal CONT ap
	await "hostapd's timer" logged ap 'rekeying PTK'
	renewed_once
}

# So that only one end renews, even where hostapd is older than ours.
test_the_examples_leave_rekeying_to_the_ap() {
	local ap station

	ap=$(field wpa_ptk_rekey <"$EXAMPLES/hostapd.conf")
	station=$(field $'\twpa_ptk_rekey' <"$EXAMPLES/wpa_supplicant.conf")
	((ap > 0 && station > ap + 60))
}
