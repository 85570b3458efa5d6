# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Whatever its control rejects, a suite of ours must, at the station and at the AP:
# nothing is delivered, and the counters say why.

both_replayed_unicast_at_each_end() {
	watched_link
	for end in "${ENDS[@]}"; do
		aim_at "$end"
		inject 100 "$(unicast)" "$(payload first)"
		inject 100 "$(unicast)" "$(payload first)"
		inject 99 "$(unicast)" "$(payload older)"
		delivered first
		counted 2 2
	done
}

both_replayed_group() {
	watched_link
	aim_at sta
	inject_as_group 100 "$(broadcast)" "$(payload first)"
	inject_as_group 100 "$(broadcast)" "$(payload first)"
	delivered first
	counted 1 1
}

# Every station has the group key, so it must not pass for a peer's own, nor reach an AP.
both_forgery_with_the_group_key_at_each_end() {
	watched_link
	for end in "${ENDS[@]}"; do
		aim_at "$end"
		inject_as_group 100 "$(unicast)" "$(payload forged)"
		[[ $end == sta ]] || inject_as_group 101 "$(broadcast)" "$(payload forged)"
		delivered
		counted 1 0
	done
}

both_replayed_management_at_each_end() {
	# SA Query responses, which the daemons log with their transaction number.
	local -A heard=([sta]='Received SA Query frame.*trans_id' [ap]='SA Query Transaction ID.*:')
	local action

	AP_FLAGS=-d watched_link ieee80211w=2
	for end in "${ENDS[@]}"; do
		aim_at "$end"
		action=$(header d0 0 "${MAC[$end]}")
		inject 100 "$action" 0801aaaa
		inject 100 "$action" 0801aaaa
		inject 101 "$action" 0801bbbb
		await "the last response" grep "${heard[$end]} bb" "$WIFI/$end.log"
		same "$(grep -c "${heard[$end]} aa" "$WIFI/$end.log")" 1
		counted 1 1
	done
}

both_flipped_bits_at_each_end() {
	local body mic pn=ffff0000ffffffff all=ffffffffffff none=000000000000 sent
	local tid=0f tid_bits=4

	# Linux 5.10 clears the TID's top bit in a frame that it injects.
	[[ $(uname -r) != 5.10.* ]] || tid=07 tid_bits=3
	watched_link
	body=$(payload flipped) mic=$(repeated ff "${MIC_BYTES[$SUITE]}")
	for end in "${ENDS[@]}"; do
		aim_at "$end"
		# Address 3, the fragment number, the TID, the PN, the body and the MIC.
		sent=$(inject 1000 "$(unicast)" "$body" flips \
			"00000000$none$none${all}0f00${tid}00$pn${body//?/f}$mic")
		same "$sent" $((48 + 4 + tid_bits + 48 + 15 * 8 + ${MIC_BYTES[$SUITE]} * 8))
		await "the drops" counted "$sent" 0
		# With another Frame Control or address, most are not the victim's to count.
		inject 1000 "$(unicast)" "$body" flips "8f470000$all$all"
		delivered
	done
}

both_cut_frames_at_each_end() {
	local sent

	watched_link
	for end in "${ENDS[@]}"; do
		aim_at "$end"
		sent=$(inject 100 "$(unicast)" "$(payload truncated)" cuts)
		same "$sent" $((8 + 17 + ${MIC_BYTES[$SUITE]}))
		delivered
		counted "$sent" 0
	done
}

both_plaintext_at_each_end() {
	# An AP does not so much as count a broadcast.
	local -A drops=([sta]=2 [ap]=1)

	watched_link
	for end in "${ENDS[@]}"; do
		aim_at "$end"
		inject_plain "$(unicast)" "$(payload plain)"
		inject_plain "$(broadcast)" "$(payload plain)"
		delivered
		counted "${drops[$end]}" 0
	done
}

both_the_other_cipher_under_the_same_key_at_each_end() {
	watched_link
	for end in "${ENDS[@]}"; do
		aim_at "$end"
		SUITE=$(other_suite) inject 100 "$(unicast)" "$(payload other)"
		delivered
		counted 1 0
	done
}

first_fragment() {
	inject "$1" "$(unicast 0 05 4)" "$(payload "$2")"
}

last_fragment() {
	inject "$1" "$(unicast 1)" "$(payload "$2" bare)"
}

both_fragments_with_a_gap_at_each_end() {
	watched_link
	for end in "${ENDS[@]}"; do
		aim_at "$end"
		first_fragment 100 who
		last_fragment 101 le
		first_fragment 102 ga
		last_fragment 104 ps
		delivered whole
		counted 1 0
	done
}

both_fragments_under_two_keys_at_each_end() {
	watched_link
	for end in "${ENDS[@]}"; do
		aim_at "$end"
		first_fragment 100 mix
		same "$(install_key "$end" 0 "$(some_key)" "mac=${MAC[$PEER]}")" ok
		KEY=$(some_key) last_fragment 101 ed
		same "$(install_key "$end" 0 "$KEY" "mac=${MAC[$PEER]}")" ok
		delivered
		counted 1 0
	done
}

both_fragments_kept_over_a_reconnection_at_each_end() {
	watched_link
	for end in "${ENDS[@]}"; do
		aim_at "$end"
		first_fragment 100 sta
		reconnect sta
		learn_key
		last_fragment 101 le
		delivered
		counted 1 0
	done
}

both_a_station_never_joins_the_other_suite() {
	radios ap sta
	SUITE=$(other_suite) ap_start ap
	STA_FLAGS=-d sta_launch sta
	await "the station to pass the AP over" logged sta 'No suitable network found'
	contains "$(sta_cli sta scan_results)" "[WPA2-PSK-$(other_suite)]"
	refute logged sta 'Trying to'
}
