# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# An IPsec tunnel between the namespaces "theirs", on the kernel's code, and "ours".

declare -A OUTER=([theirs]=198.51.100.1 [ours]=198.51.100.2) SPI=([theirs]=0x101 [ours]=0x102)

# Two namespaces on one wire.  Their addresses in IP are for the inside of the tunnel.
wired_pair() {
	local node

	modinfo -n esp4 || skip "this kernel has no IPsec"
	# "transfer" keeps its files there.
	mkdir -p "$WIFI"
	IP=([theirs]=192.0.2.1 [ours]=192.0.2.2)
	ip netns add theirs
	ip netns add ours
	ip -n theirs link add wire type veth peer name wire netns ours
	for node in theirs ours; do
		ip -n $node -batch - <<-EOF
		link set lo up
		link set wire up
		address add ${OUTER[$node]}/24 dev wire
		address add ${IP[$node]}/32 dev lo
		route add 192.0.2.0/24 dev wire src ${IP[$node]}
		EOF
	done
}

# association FROM TO in|out AEAD KEY ICV-BITS [WORD...]: ip's commands for one direction.
association() {
	local ends="src ${OUTER[$1]} dst ${OUTER[$2]} proto esp spi ${SPI[$1]} mode tunnel"

	echo "xfrm state add $ends aead $4 0x$5 ${*:6}"
	echo "xfrm policy add src ${IP[$1]} dst ${IP[$2]} dir $3 tmpl $ends"
}

# tunnel_end NODE PEER AEAD KEY ICV-BITS [WORD...]
tunnel_end() {
	{
		association "$1" "$2" out "${@:3}"
		association "$2" "$1" in "${@:3}"
	} | ip -n "$1" -batch -
}

# random_hex BYTES
random_hex() {
	od -An -vtx1 -N "$1" /dev/urandom | tr -d ' \n'
}

# counters NODE: for its two associations, the fewer packets and the sum of the wrong tags.
counters() {
	ip -n "$1" -s xfrm state | awk '
		/^\t+ +[0-9]+\(bytes\), / && (fewer == "" || $2 + 0 < fewer) { fewer = $2 + 0 }
		$5 == "failed" { failed += $6 }
		END { print fewer, failed }'
}

# tunnel TEMPLATE ALGORITHM KEY-AND-SALT-BYTES ICV-BITS [WORD...]
tunnel() {
	local settings=("$1($2)" "$(random_hex "$3")" "${@:4}") node packets failed

	wired_pair
	tunnel_end theirs ours "${settings[@]}"
	modprobe lwcrypt_aes
	serves "$2" 0
	tunnel_end ours theirs "${settings[@]}"
	exchange theirs ours
	for node in theirs ours; do
		read -r packets failed < <(counters $node)
		((packets > 200000 / 1500))
		same "$failed" 0
	done
	serves "$2" 2
}

test_ipsec_under_rfc4106() {
	tunnel rfc4106 'gcm(aes)' $((16 + 4)) 128
}

test_ipsec_under_rfc4106_with_192_bit_keys_and_12_byte_tags() {
	tunnel rfc4106 'gcm(aes)' $((24 + 4)) 96
}

test_ipsec_under_rfc4106_with_256_bit_keys_8_byte_tags_and_long_sequence_numbers() {
	tunnel rfc4106 'gcm(aes)' $((32 + 4)) 64 flag esn replay-window 64
}

test_ipsec_under_rfc4309() {
	tunnel rfc4309 'ccm(aes)' $((16 + 3)) 128
}

test_ipsec_under_another_key_delivers_nothing() {
	local packets failed

	wired_pair
	tunnel_end theirs ours 'rfc4106(gcm(aes))' "$(random_hex 20)" 128
	modprobe lwcrypt_aes
	tunnel_end ours theirs 'rfc4106(gcm(aes))' "$(random_hex 20)" 128
	refute on theirs ping -qc 3 -i 0.2 -W 2 "${IP[ours]}"
	read -r packets failed < <(counters ours)
	same "$packets $failed" '0 3'
	serves 'gcm(aes)' 2
}
