# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Radios that do mac80211's work, as real ones do; see hwsim_spy.c.  mac80211 trusts them
# with a stock suite, which shows that each way round is there.  It must never with ours.

# What the radio says of a frame, as bits of its sequence number.
DECRYPTED=1 PN_VALIDATED=2 IV_STRIPPED=4 MIC_STRIPPED=8 DUP_VALIDATED=16 ALLOW_SAME_PN=32
DECAPSULATED=128
# In Frame Control.
MORE_FRAGMENTS=4 PROTECTED=0x40

offloading_link() {
	SPY_FLAGS='offload=1 encapsulate=1' watched_link "$@"
}

# if_stock WORD...: the words under a stock suite, and nothing under ours.
if_stock() {
	is_ours || echo "$@"
}

# delivered_if_stock WORD...
delivered_if_stock() {
	# shellcheck disable=SC2046 # It is a list.
	delivered $(if_stock "$@")
}

# spied_if_stock PARAMETER COUNT: it must be COUNT under a stock suite, and 0 under ours.
spied_if_stock() {
	same "$1 $(<"$SPIED/$1")" "$1 $(($(if_stock "$2") + 0))"
}

# needs_of_spy PARAMETER FEATURE
needs_of_spy() {
	[[ -e $SPIED/$1 ]] || skip "this kernel has no $2"
}

# claim BITS COMMAND...: the header that COMMAND prints, of a frame that the radio says this of.
claim() {
	SEQUENCE=$((0xf00 | $1)) "${@:2}"
}

# as_if_opened PN WORD: a body as hardware leaves it, in the clear between its PN and a MIC.
as_if_opened() {
	printf '%02x00002000000000' "$1"
	payload "$2"
	repeated 00 "${MIC_BYTES[$SUITE]}"
}

both_offload_is_offered_only_stock_keys() {
	local keys

	offloading_link
	works ap sta
	# Each end has a pairwise key.  The station has one group key, and the AP all up to that one.
	keys=$((3 + $(group_key_id sta)))
	spied_if_stock keys_offered $keys
	spied_if_stock keys_iterated $keys
	spied_if_stock rekey_offers 1
	spied_if_stock keys_from_firmware 1
}

both_offload_claims_are_not_believed_at_each_end() {
	local stripped=$((DECRYPTED | IV_STRIPPED | MIC_STRIPPED)) fast

	fast=$((stripped | PN_VALIDATED | DUP_VALIDATED))
	offloading_link
	spied_if_stock fast_stations 2
	for end in "${ENDS[@]}"; do
		aim_at "$end"
		inject_plain "$(claim $DECRYPTED unicast 0 05 $PROTECTED)" "$(as_if_opened 9 opened)"
		inject_plain "$(claim $PN_VALIDATED unicast 0 05 $PROTECTED)" "$(as_if_opened 9 fresh)"
		inject_plain "$(claim $stripped unicast 0 05 $PROTECTED)" "$(payload stripped)"
		inject_plain "$(claim $fast unicast 0 05 $PROTECTED)" "$(payload fast)"
		inject_plain "$(claim $DECRYPTED unicast)" "$(payload bare)"
		inject_plain "$(claim $fast unicast)" "$(payload barefast)"
		delivered_if_stock opened fresh stripped fast bare barefast
	done
}

both_offload_claims_for_group_frames_are_not_believed() {
	offloading_link
	aim_at sta
	inject_plain "$(claim $((DECRYPTED | IV_STRIPPED | MIC_STRIPPED)) broadcast $PROTECTED)" \
		"$(payload stripped)"
	inject_plain "$(claim $DECRYPTED broadcast)" "$(payload bare)"
	delivered_if_stock stripped bare
}

# forged_deauthentication FLAGS: on a link that protects its management frames.
forged_deauthentication() {
	offloading_link ieee80211w=2
	aim_at sta
	inject_plain "$(claim $((DECRYPTED | IV_STRIPPED)) header c0 "$1" "${MAC[sta]}")" 2a00
	if is_ours; then
		delivered
		counted 1 0
	else
		await "the station to leave" logged sta reason=42
	fi
}

both_offload_cannot_forge_a_protected_deauthentication() {
	forged_deauthentication $PROTECTED
}

both_offload_cannot_pass_off_a_plain_deauthentication_as_protected() {
	forged_deauthentication 0
}

# Without ieee80211w, management frames are plain, and a claim about one must not lose it.
both_offload_claims_lose_no_plain_management_frame() {
	SPY_FLAGS=marks_plaintext=1 spy_radios ap sta
	ap_start ap
	sta_start sta
	works ap sta
	reconnect sta ap_cli ap deauthenticate "${MAC[sta]}" reason=42
	logged sta reason=42
	works ap sta
	sta_cli sta disconnect
	await "the AP to hear the station leave" eval "! ap_cli ap all_sta | grep AUTHORIZED"
}

both_offload_claims_let_in_no_plain_fragment_at_each_end() {
	SPY_FLAGS=marks_plaintext=1 watched_link
	for end in "${ENDS[@]}"; do
		aim_at "$end"
		inject_plain "$(unicast 0 05 $MORE_FRAGMENTS)" "$(payload pla)"
		inject_plain "$(unicast 1)" "$(payload in bare)"
		# Nor may a fragment that is rightly protected carry a plain one in with it.
		inject_plain "$(unicast 0 05 $MORE_FRAGMENTS)" "$(payload mi)"
		last_fragment 100 xed
		delivered_if_stock plain mixed
	done
}

both_offload_leaves_the_replay_counter_alone_at_each_end() {
	offloading_link
	for end in "${ENDS[@]}"; do
		aim_at "$end"
		inject 100 "$(unicast)" "$(payload first)"
		inject 100 "$(claim $ALLOW_SAME_PN unicast)" "$(payload first)"
		inject_plain "$(claim $DECRYPTED unicast 0 05 $PROTECTED)" "$(as_if_opened 200 ahead)"
		inject 101 "$(unicast)" "$(payload second)"
		if is_ours; then
			delivered first second
			counted 2 0
		else
			delivered first first ahead
		fi
	done
}

# The radio has the CCMP group key, and says "decrypted" of whatever opens under it.
both_offload_on_a_mixed_network_lets_no_group_key_forge_at_each_end() {
	local GROUP=CCMP padding

	# mac80211 takes off as much as the MIC of the pairwise suite.
	padding=$(repeated 00 $((${MIC_BYTES[$SUITE]} - ${MIC_BYTES[$GROUP]})))
	offloading_link
	broadcasts ap sta
	for end in "${ENDS[@]}"; do
		aim_at "$end"
		inject_as_group 100 "$(unicast)" "$(payload forged)$padding"
		delivered_if_stock forged
	done
}

both_offload_of_decapsulation_stays_off_at_each_end() {
	offloading_link
	needs_of_spy decapsulated_stations 'decapsulation offload'
	spied_if_stock decapsulated_stations 2
	spied_if_stock forwarded_stations 2
	for end in "${ENDS[@]}"; do
		aim_at "$end"
		inject_plain "$(claim $DECAPSULATED unicast)" "$(payload unchecked)"
		delivered_if_stock unchecked
	done
}

# Here the group key alone is ours, and comes when fast receive is already on.
ours_offload_stops_for_a_group_key() {
	SUITE=${CONTROL[$SUITE]} offloading_link
	same "$(<"$SPIED/fast_stations")" 2
	same "$(install_key sta 3 "$(some_key)")" ok
	same "$(<"$SPIED/fast_stations")" 1
}

# The stock group key is in that place, and no other suite may take it over.
ours_offload_goes_on_after_a_refused_group_key() {
	SUITE=${CONTROL[$SUITE]} offloading_link
	same "$(install_key sta "$(group_key_id sta)" "$(some_key)")" EOPNOTSUPP
	same "$(<"$SPIED/fast_stations")" 2
}

# A frame is queued on an open link, for the radio to finish, and then a key comes.
queue_before_the_key() {
	spy_radios ap sta
	# With HT, the frame would start a block-ack session, which holds the queue until it is agreed.
	SUITE=CCMP ap_start ap wpa=0 ieee80211n=0
	SUITE=CCMP sta_start sta key_mgmt=NONE
	static_neighbours ap sta
	await "the AP to let the station in" logged ap AP-STA-CONNECTED
	echo 1 >"$SPIED/stalled"
	refute on ap ping -c 1 -W 0.1 "${IP[sta]}"
	same "$(install_key ap 0 "$(some_key)" "mac=${MAC[sta]}")" ok
	echo 0 >"$SPIED/stalled"
	# This one wakes the queue, and leaves after the first has been dealt with.
	capture_start air.pcap
	refute on ap ping -c 1 -W 0.1 "${IP[sta]}"
	capture_stop
	same "$(on_air 'wlan[1] & 0x40 != 0') $(on_air icmp)" '1 0'
	spied_if_stock frames_to_protect 1
}

both_offload_gets_no_frame_that_was_queued_for_fast_transmit() {
	SPY_FLAGS=offload=1 queue_before_the_key
}

both_offload_gets_no_frame_that_was_queued_as_ethernet() {
	SPY_FLAGS='offload=1 encapsulate=1' queue_before_the_key
}

both_offload_keeps_up_no_link_while_the_host_sleeps() {
	SPY_FLAGS=offload=1 spy_radios ap sta
	needs_of_spy nap 'system sleep'
	ap_start ap
	sta_start sta
	on sta iw phy "$(phy sta)" wowlan enable magic-packet
	if is_ours; then
		reconnect sta tee "$SPIED/nap" <<<1
	else
		echo 1 >"$SPIED/nap"
	fi
	spied_if_stock sleeps_with_link 1
	works ap sta
}
