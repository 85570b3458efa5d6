# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Installing, using up and removing keys.

# How many hold the suite's algorithm, keys included.
algorithm_users() {
	awk -v name="${ALGORITHM[$SUITE]}" '$1 == "name" { ours = $3 == name }
		ours && $1 == "refcnt" { users += $3 - 1 } END { print users + 0 }' /proc/crypto
}

both_the_same_key_again_keeps_its_pn_at_each_end() {
	local before peer

	watched_link
	static_neighbours ap sta
	pings sta ap
	for end in "${ENDS[@]}"; do
		aim_at "$end"
		peer=mac=${MAC[$PEER]}
		inject 100 "$(unicast)" "$(payload first)"
		read -r before _ < <(on "$end" nl-key get 0 "$peer")
		((before >= 3))
		same "$(install_key "$end" 0 "$KEY" "$peer")" ok
		(($(on "$end" nl-key get 0 "$peer" | cut -d' ' -f1) >= before))
		inject 100 "$(unicast)" "$(payload first)"
		delivered first
		counted 1 1
	done
}

both_the_other_suite_cannot_take_over_a_key() {
	joined
	same "$(SUITE=$(other_suite) install_key sta 0 "$(key sta pairwise)" "mac=${MAC[ap]}")" \
		EOPNOTSUPP
	same "$(SUITE=$(other_suite) install_key sta "$(group_key_id sta)" "$(key sta group)")" \
		EOPNOTSUPP
	works ap sta
	radios_off
	same "$(algorithm_users) $(SUITE=$(other_suite) algorithm_users)" '0 0'
}

both_bad_keys_get_einval() {
	local peer key good bytes

	joined
	peer=mac=${MAC[sta]} good=$(some_key)
	for bytes in 1 15 16 17 31 32; do
		[[ $bytes != "${KEY_BYTES[$SUITE]}" ]] || continue
		key=$(repeated 5a $bytes)
		same "$(install_key ap 0 "$key" "$peer") $(install_key ap 3 "$key")" 'EINVAL EINVAL'
	done
	same "$(install_key ap 2 "$good" "$peer")" EINVAL
	same "$(install_key ap 4 "$good" "$peer")" EINVAL
	same "$(install_key ap 8 "$good")" EINVAL
	same "$(install_key ap 3 "$good" seq=0102030405)" EINVAL
	same "$(install_key ap 3 "$good" mode=1)" EINVAL
	# cfg80211 lets stock suites into the slots of management keys; we do not.
	! is_ours || same "$(install_key ap 4 "$good")" EINVAL
	same "$(install_key ap 3 "$good" seq=010203040506)" ok
	works ap sta
}

both_only_our_keys_stop_at_their_last_pn() {
	local -A last_pn=([HD-CCMP]=$((1 << 36)) [CHACHA20-POLY1305]=$(((1 << 48) - 1)))
	# A stock key passes HD's limit.  At 2^48 it wraps, so its frames are replays.
	local last=${last_pn[$SUITE]:-${last_pn[HD-CCMP]}} replies=4

	! is_ours || replies=2
	spy_radios ap sta
	ap_start ap ieee80211n=0
	sta_start sta
	static_neighbours ap sta
	dmesg -c >/dev/null
	echo $((last - 2)) >"$SPIED/pn"
	contains "$(on sta ping -c 4 -i 0.5 -W 3 "${IP[ap]}")" "$replies received"
	same "$(<"$SPIED/replays")" 0
	! is_ours || contains "$(dmesg)" 'must be renewed'
	reconnect sta
	works ap sta
}

test_rmmod_is_refused_while_a_key_is_in_use() {
	joined
	exits 1 'in use' rmmod lwcrypt_hd
	works ap sta
	stop_daemons
	rmmod lwcrypt_hd
}

# flood FROM TO: pings full of "CLEARTXT", with no wait for replies.
flood() {
	on "$1" ping -qi 0.005 -W 1 -s 200 -p 434c454152545854 "${IP[$2]}" &>/dev/null &
}

both_nothing_leaves_in_the_clear_as_keys_go() {
	radios ap sta
	ap_start ap wpa_ptk_rekey=2 wpa_group_rekey=2
	sta_start sta
	static_neighbours ap sta
	capture_start air.pcap
	flood sta ap
	flood ap sta
	reconnect sta
	sleep 2
	reconnect sta ap_cli ap deauthenticate "${MAC[sta]}"
	pings sta ap
	ap_cli ap disable
	sleep 1
	capture_stop
	(($(on_air 'wlan[1] & 0x40 != 0') > 100))
	refute grep -qa CLEARTXT air.pcap
}

test_the_search_for_cleartext_finds_it_on_an_open_network() {
	radios ap sta
	SUITE=CCMP ap_start ap wpa=0
	SUITE=CCMP sta_start sta key_mgmt=NONE
	capture_start air.pcap
	flood sta ap
	await cleartext grep -qa CLEARTXT air.pcap
}

both_failed_allocations_give_an_error_and_leak_nothing() {
	local users

	echo scan=off >/sys/kernel/debug/kmemleak || skip "it needs kmemleak; see the suite 'leaks'"
	echo clear >/sys/kernel/debug/kmemleak
	radios ap
	ap_start ap
	users=$(algorithm_users)
	echo N >/sys/kernel/debug/failslab/ignore-gfp-wait
	echo 0 >/sys/kernel/debug/failslab/verbose
	with_key starve ap 3 "$(some_key)" | tee rounds
	# The key is there or it is not.  A failure in debugfs, or of the reply, leaves it there.
	refute grep -vxE 'ENOMEM ENOENT|ok ok|ENOBUFS (ok|ENOENT)' rounds
	(($(grep -c ENOMEM rounds) >= 2))
	same "$(tail -n 1 rounds)" 'ok ok'
	same "$(algorithm_users)" "$users"
	no_leaks
}
