# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# A station whose ciphers do not fit the network's says so once, and its advice works.

# unfit_station [PATTERN]: start the example's station, without the lines that match.
unfit_station() {
	grep -vE "${1:-^$}" "$EXAMPLES/wpa_supplicant.conf" >wpa_supplicant.conf
	EXAMPLES=. STA_FLAGS=-d sta_launch sta
}

passed_over() {
	(($(grep -c 'No suitable network found' "$WIFI/sta.log") >= $1))
}

# advised OFFERS ALLOWS LINE...: the station must say just that, and join once it has the lines.
advised() {
	local line advice=$3${4:+ and $4}

	await "a scan" passed_over 1
	sta_cli sta scan freq=2412
	await "another scan" passed_over 2
	same "$(grep 'Cannot join' "$WIFI/sta.log")" "wlan0: Cannot join 'lwcrypt' (${MAC[ap]}): it \
offers $1, but network 0 allows $2; to join it, set $advice"
	for line in "${@:3}"; do
		sta_cli sta set_network 0 "${line%%=*}" "${line#*=}"
	done
	sta_cli sta scan freq=2412
	await "the station" logged sta CTRL-EVENT-CONNECTED
}

ours_mistake_of_naming_no_cipher() {
	radios ap sta
	ap_start ap
	unfit_station '(pairwise|group)='
	advised "pairwise=$SUITE and group=$SUITE" 'pairwise=CCMP TKIP and group=CCMP TKIP' \
		"pairwise=$SUITE" "group=$SUITE"
}

ours_mistake_of_naming_only_the_group_cipher() {
	radios ap sta
	ap_start ap
	unfit_station pairwise=
	advised "pairwise=$SUITE and group=$SUITE" "pairwise=CCMP TKIP and group=$SUITE" "pairwise=$SUITE"
}

ours_mistake_of_the_example_on_a_mixed_network() {
	radios ap sta
	ap_start ap "rsn_pairwise=$SUITE CCMP" group_cipher=CCMP
	unfit_station
	advised "pairwise=$SUITE CCMP and group=CCMP" "pairwise=$SUITE and group=$SUITE" group=CCMP
}

ours_mistake_of_the_example_on_a_ccmp_network() {
	radios ap sta
	ap_start ap rsn_pairwise=CCMP group_cipher=CCMP
	unfit_station
	advised 'pairwise=CCMP and group=CCMP' "pairwise=$SUITE and group=$SUITE" pairwise=CCMP group=CCMP
}

both_supplicant_as_ap_renews_group_keys_daily() {
	radios ap sta
	STA_FLAGS=-d sta_start ap mode=2 frequency=2412
	logged ap 'Group keys are renewed every 86400 seconds'
	sta_start sta
	pings sta ap
	broadcasts ap sta
	same "$(sta_cli sta status | field group_cipher)" "$SUITE"
}

ours_mistake_of_wpa1_on_a_supplicant_as_ap() {
	radios ap
	sta_launch ap mode=2 frequency=2412 'proto=WPA RSN'
	await "the reason" logged ap "$SUITE is for RSN alone; set proto=RSN"
}

# refused_as_ap REASON LINE...
refused_as_ap() {
	sta_launch ap mode=2 frequency=2412 "${@:2}"
	await "the reason" logged ap "$SUITE is unavailable $1"
	refute logged ap AP-ENABLED
	stop_daemons
}

ours_supplicant_as_ap_never_drops_the_suite() {
	radios ap
	refused_as_ap 'on this AP, which would be open' key_mgmt=WPA-EAP
	refused_as_ap "as this AP's group cipher" "pairwise=$SUITE CCMP"
}

ours_supplicant_as_ap_of_a_mixed_network_offers_it_in_rsn_alone() {
	radios ap sta
	sta_start ap mode=2 frequency=2412 'proto=WPA RSN' "pairwise=$SUITE CCMP" group=CCMP
	sta_start sta group=CCMP
	pings sta ap
	same "$(sta_cli sta status | field pairwise_cipher)" "$SUITE"
	contains "$(sta_cli sta scan_results)" "[WPA-PSK-CCMP][WPA2-PSK-$SUITE+CCMP]"
}

test_chacha_is_preferred_and_every_cipher_is_saved() {
	local all='CHACHA20-POLY1305 HD-CCMP CCMP-256 GCMP-256 CCMP GCMP TKIP'

	radios ap sta
	ap_start ap 'rsn_pairwise=HD-CCMP CHACHA20-POLY1305 CCMP' group_cipher=CCMP
	sta_start sta "pairwise=$all" group=CCMP
	works ap sta CHACHA20-POLY1305 CCMP
	same "$(sta_cli sta get_network 0 pairwise)" "$all"
}
