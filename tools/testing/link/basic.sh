# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# The link itself, and what is really on the air.

both_traffic_opens_under_its_own_cipher_alone() {
	local -A least=([unicast]=270 [group]=2)
	local kind frames opened EXAMPLES=$SHIPPED

	radios ap sta
	capture_start air.pcap
	ap_start ap
	STA_FLAGS=-Kd sta_start sta
	works ap sta
	pings ap sta
	broadcasts sta ap
	transfer ap sta 200000
	transfer sta ap 200000
	capture_stop

	unhex "$(key sta pairwise)$(key sta group)" | open-capture air.pcap >counts
	while read -r kind frames opened; do
		((frames >= least[$kind]))
		same "$kind $opened" "$kind $SUITE $frames"
	done <counts
	same "$(wc -l <counts)" 2
}

test_a_capture_waits_for_a_slow_recorder() {
	joined
	capture_start air.pcap
	kill -STOP "$CAPTURE"
	transfer ap sta 200000
	kill -CONT "$CAPTURE"
	capture_stop
	(($(stat -c %s air.pcap) > 200000))
}

test_a_capture_says_what_it_lacks() {
	joined
	CAPTURE_KIB=64 capture_start air.pcap
	kill -STOP "$CAPTURE"
	transfer ap sta 1000000
	kill -CONT "$CAPTURE"
	refute capture_stop >report
	grep -E '^lacks [1-9][0-9]* of [0-9]+ frames' report
}

ours_status_commands_name_the_suite() {
	radios ap sta
	ap_start ap
	sta_start sta
	contains "$(sta_cli sta scan_results)" "[WPA2-PSK-$SUITE]"
	contains "$(sta_cli sta get_capability pairwise)" "$SUITE"
	contains "$(sta_cli sta get_capability group)" "$SUITE"
	same "$(sta_cli sta get_network 0 pairwise)" "$SUITE"
	same "$(ap_cli ap get_config | field rsn_pairwise_cipher)" "$SUITE"
	contains "$(on ap iw list)" "${SELECTOR[$SUITE]%-*}:${SELECTOR[$SUITE]##*-}"
}

test_fips_mode_advertises_only_stock_suites() {
	local ciphers

	[[ -e /proc/sys/crypto/fips_enabled ]] || skip "this kernel has no FIPS mode"
	SPY_FLAGS=fips_enabled=1 spy_radios ap
	echo 0 >"$SPIED/fips_enabled"
	ciphers=$(on ap iw list)
	contains "$ciphers" 00-0f-ac:4
	contains "$ciphers" 00-0f-ac:12
	refute grep -E '02-48-44|WEP' <<<"$ciphers"
}

ours_group_cipher_follows_the_pairwise_one() {
	radios ap sta
	sed /^group_cipher/d "$EXAMPLES"/hostapd.conf >hostapd.conf
	EXAMPLES=. ap_start ap
	sta_start sta
	works ap sta
}

test_six_pairwise_suites_are_refused() {
	radios ap
	ap_launch ap 'rsn_pairwise=HD-CCMP CCMP CCMP-256 GCMP GCMP-256 TKIP'
	await "the reason" logged ap 'at most 5 pairwise ciphers'
}

ours_wpa1_is_refused() {
	radios ap
	ap_launch ap wpa=3 "wpa_pairwise=$SUITE"
	await "the reason" logged ap "$SUITE is for RSN alone"
}
