# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# An 802.11s mesh of two nodes, with the kernel's mac80211 and Debian's wpa_supplicant.

suite GCMP 00-0f-ac-8 'gcm(aes)' 16 16

stock_radios() {
	# Loading ours first brings in what both depend on.
	modprobe mac80211
	rmmod mac80211
	insmod "/lib/modules/$(uname -r)"/kernel/net/mac80211/mac80211.ko*
	radios "$@"
	refute grep O /sys/module/mac80211/taint
}

# mesh_start NODE: the timers are long, because an emulated CPU takes more than their defaults to
# answer, and a node that is sent a second SAE commit starts again.
mesh_start() {
	cat >"$WIFI/$1.conf" <<-EOF
	dot11RSNASAERetransPeriod=60000
	network={
		ssid="lwcrypt"
		mode=5
		frequency=2412
		key_mgmt=SAE
		psk="a mesh of two"
		pairwise=$SUITE
		group=$SUITE
		dot11MeshRetryTimeout=5000
		dot11MeshConfirmTimeout=20000
	}
	EOF
	on "$1" /usr/sbin/wpa_supplicant -i wlan0 -c "$WIFI/$1.conf" &>"$WIFI/$1.log" &
	await "$1 to start the mesh" logged "$1" MESH-GROUP-STARTED
}

# peered NODE NODE
peered() {
	await "$1 to have a peer" logged "$1" MESH-PEER-CONNECTED
	await "$2 to have a peer" logged "$2" MESH-PEER-CONNECTED
	pings "$1" "$2"
}

# mesh_works NODE NODE: traffic under every key, and none of it in the clear.
mesh_works() {
	local data='(subtype data or subtype qos-data)'

	CAPTURE_KIB=8192 capture_start air.pcap
	broadcasts "$1" "$2"
	broadcasts "$2" "$1"
	pings "$1" "$2"
	capture_stop
	(($(on_air "$data and wlan[1] & 0x40 != 0") >= 8))
	same "$(on_air "$data and wlan[1] & 0x40 == 0")" 0
	exchange "$1" "$2"
}

# The first node's broadcasts are sealed by the kernel's code, and opened by ours.
mesh_with_the_daemons_keys() {
	stock_radios first second
	mesh_start first
	modprobe lwcrypt_aes
	mesh_start second
	peered first second
	mesh_works first second
	# Each node has a pairwise key and two group keys.
	serves "${ALGORITHM[$SUITE]}" $((2 * 3 - 1))
}

# Peers take their pairwise keys at the same moment, so these are replaced by hand.
mesh_against_the_kernel() {
	stock_radios theirs ours
	mesh_start theirs
	mesh_start ours
	peered theirs ours
	same "$(install_key theirs 0 "$(some_key)" "mac=${MAC[ours]}")" ok
	modprobe lwcrypt_aes
	serves "${ALGORITHM[$SUITE]}" 0
	same "$(install_key ours 0 "$(some_key)" "mac=${MAC[theirs]}")" ok
	mesh_works theirs ours
	serves "${ALGORITHM[$SUITE]}" 1
}

test_mesh_under_ccmp() {
	SUITE=CCMP mesh_with_the_daemons_keys
}

test_mesh_under_gcmp() {
	SUITE=GCMP mesh_with_the_daemons_keys
}

test_mesh_under_ccmp_against_the_kernel() {
	SUITE=CCMP mesh_against_the_kernel
}

test_mesh_under_gcmp_against_the_kernel() {
	SUITE=GCMP mesh_against_the_kernel
}
