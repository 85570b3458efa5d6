# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# A third simulated radio that knows the keys, and sends frames made by hand.
#
#	PEER ))) VICTIM, which delivers to the file "delivered"
#	eve, with PEER's address ))) VICTIM
#
# Setting a link up is most of a case's cost, so each end of one link is the victim in turn.

# shellcheck disable=SC2034 # For the cases.
ENDS=(sta ap)

# listen NODE
listen() {
	rm -f delivered listening
	on "$1" frames listen >delivered 2>listening &
	await "the listener" grep -q listening listening
}

# sweep FROM TO: a frame of every length must come intact.
sweep() {
	listen "$2"
	on "$1" frames sweep "${MAC[$2]}" | sort >sent
	same "$(wc -l <sent)" 1501
	await "all the frames" eval 'sort delivered | cmp - sent' || sort delivered | diff - sent
}

# watched_link [LINE...]: the lines go to both daemons.  GROUP is the group suite, if not SUITE.
watched_link() {
	local group=${GROUP:-$SUITE}

	spy_radios ap sta eve
	ap_start ap "group_cipher=$group" "$@"
	STA_FLAGS=-Kd sta_start sta "group=$group" "$@"
	negotiated ap sta "$SUITE" "$group"
	on eve sh -ec 'iw dev wlan0 interface add mon0 type monitor
		ip link set mon0 up; iw dev mon0 set freq 2412'
}

# aim_at sta|ap
aim_at() {
	echo "the victim is $1"
	VICTIM=$1
	if [[ $1 == sta ]]; then PEER=ap DIRECTION=2; else PEER=sta DIRECTION=1; fi
	listen "$VICTIM"
	learn_key
}

learn_key() {
	KEY=$(key sta pairwise) KEY_ID=0 DROPS=$(drops) REPLAYS=$(<"$SPIED/replays")
}

# How many of its peer's frames the victim has dropped.
drops() {
	[[ $(on "$VICTIM" iw dev wlan0 station dump) =~ rx\ drop\ misc:[[:space:]]*([0-9]+) ]]
	echo "${BASH_REMATCH[1]}"
}

# header TYPE FLAGS RECEIVER [FRAGMENT]: 24 bytes, with SEQUENCE as its sequence number.
header() {
	local control=$((${SEQUENCE:-1} << 4 | ${4:-0}))

	printf '%s%02x0000%s%02x%02x' "$1" "$2" "$3${MAC[$PEER]}${MAC[ap]}" \
		$((control & 255)) $((control >> 8))
}

# unicast [FRAGMENT [QOS [FLAGS]]]: a QoS data header.  The link itself leaves TID 5 alone.
unicast() {
	header 88 $((DIRECTION | ${3:-0})) "${MAC[$VICTIM]}" "${1:-0}"
	echo "${2:-05}00"
}

# broadcast [FLAGS]
broadcast() {
	header 08 $((DIRECTION | ${1:-0})) ffffffffffff
}

# payload WORD [bare]: WORD after an LLC header with our EtherType, or bare.
payload() {
	local i

	[[ ${2:-} ]] || printf aaaa0300000088b5
	for ((i = 0; i < ${#1}; i++)); do
		printf %02x "'${1:i:1}"
	done
}

# inject PN HEADER BODY [VARIATION...]
inject() {
	on eve frames inject "$SUITE" "$KEY" "$1" "$KEY_ID" "${@:2}"
}

# inject_as_group PN HEADER BODY
inject_as_group() {
	SUITE=${GROUP:-$SUITE} KEY=$(key sta group) KEY_ID=$(group_key_id sta) inject "$@"
}

# inject_plain HEADER BODY
inject_plain() {
	SUITE=none inject 0 "$@"
}

# delivered WORD...: these came, and nothing else.  A last good frame shows that
# the others have been dealt with, and that this way of sending works.
delivered() {
	inject 0xfffffff "$(unicast 0 04)" "$(payload end)"
	await "the last frame" grep -qx end delivered
	same "$(<delivered)" "$(printf '%s\n' "$@" end)"
}

# counted DROPS REPLAYS: since the victim's key was learnt.
counted() {
	same "$(($(drops) - DROPS)) $(($(<"$SPIED/replays") - REPLAYS))" "$1 $2"
}
