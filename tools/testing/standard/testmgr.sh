# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# testmgr's vectors and extra tests: random lengths, layouts and damage, against the kernel's
# generic code.  A driver that fails makes the kernel warn, which fails the whole guest.

# extra_tests ALGORITHM DRIVER
extra_tests() {
	dmesg -c >/dev/null
	insmod "$EXTRA_TESTS" "algorithm=$1" "driver=$2"
	rmmod extra_tests
	dmesg >log
	grep 'alg: extra crypto tests enabled' log
	refute grep -E 'alg: .*(skipping|failed)' log
}

# passes_testmgr ALGORITHM TEMPLATE: each driver of ours, alone and as IPsec wraps it.
passes_testmgr() {
	local drivers driver

	modprobe lwcrypt_aes
	drivers=$(our_drivers "$1" | cut -d' ' -f1)
	[[ $drivers ]] || fail "lwcrypt_aes has no $1"
	for driver in $drivers; do
		extra_tests "$1" "$driver"
		extra_tests "$2($1)" "$2($driver)"
	done
}

test_testmgr_passes_ccm() {
	passes_testmgr 'ccm(aes)' rfc4309
}

test_testmgr_passes_gcm() {
	passes_testmgr 'gcm(aes)' rfc4106
}
