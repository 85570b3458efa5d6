# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Without our module or our mac80211, the daemons must say so.

# hide MODULE...: unload them, and keep them from loading on demand.
hide() {
	local module

	unload "$@"
	for module; do
		echo "install $module false" >>/etc/modprobe.d/test.conf
	done
}

# hide_algorithm: take the suite's algorithm from the kernel.
hide_algorithm() {
	local -A module=([HD-CCMP]=lwcrypt_hd [CHACHA20-POLY1305]=chacha20poly1305)

	[[ $(modinfo -n "${module[$SUITE]}") == *.ko* ]] || skip "${module[$SUITE]} is built into this kernel"
	hide "${module[$SUITE]}"
}

# explains NODE REASON
explains() {
	await "$1 to say why" logged "$1" "$SUITE is unavailable: $2"
	refute logged "$1" 'pre-shared key may be incorrect'
}

# The AP does not start, even where its group key needs no algorithm of ours.
ours_missing_algorithm_is_named_by_the_ap() {
	local group

	hide_algorithm
	radios ap
	for group in "$SUITE" CCMP; do
		ap_launch ap "rsn_pairwise=$SUITE CCMP" "group_cipher=$group"
		refute wait $!
		explains ap "the kernel has no ${ALGORITHM[$SUITE]}"
	done
}

ours_missing_algorithm_is_named_by_the_station() {
	radios ap sta
	ap_start ap "rsn_pairwise=$SUITE CCMP" group_cipher=CCMP
	hide_algorithm
	sta_launch sta "pairwise=$SUITE CCMP" group=CCMP
	await "the station to give up" logged sta reason=CIPHER_UNAVAILABLE
	explains sta "the kernel has no ${ALGORITHM[$SUITE]}"
	refute logged sta CTRL-EVENT-CONNECTED
}

test_a_station_without_the_module_waits_for_it() {
	local aliases

	radios ap sta
	ap_start ap 'rsn_pairwise=HD-CCMP CCMP' group_cipher=CCMP
	hide_algorithm
	aliases=$(realpath "/lib/modules/$(uname -r)/modules.alias")
	grep -v lwcrypt "$aliases" >fewer
	mount --bind fewer "$aliases"
	# shellcheck disable=SC2064 # The variable is gone by then.
	trap "umount $aliases" EXIT
	STA_FLAGS=-d sta_launch sta 'pairwise=HD-CCMP CCMP' group=CCMP
	await "a scan" passed_over 1
	sta_cli sta scan freq=2412
	await "another scan" passed_over 2
	same "$(grep -c 'HD-CCMP is unavailable: the kernel has no ccm(hd)' "$WIFI/sta.log")" 1
	refute logged sta 'Trying to'

	modprobe --ignore-install lwcrypt_hd
	await "the station" logged sta CTRL-EVENT-CONNECTED
	negotiated ap sta HD-CCMP CCMP
}

test_nothing_needs_af_alg() {
	hide algif_aead algif_skcipher algif_hash algif_rng af_alg
	joined
	works ap sta
	exits 0 'can work here' on ap lwcrypt status
}

ours_stock_mac80211_is_named() {
	modprobe mac80211
	hide mac80211
	insmod "/lib/modules/$(uname -r)"/kernel/net/mac80211/mac80211.ko*
	radios ap sta
	ap_launch ap
	refute wait $!
	explains ap 'the radio does not advertise it'
	sta_launch sta
	explains sta 'the radio does not advertise it'
}
