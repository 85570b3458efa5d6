# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# The modules that stand in for a cipher of the kernel's, against a peer that uses the kernel's.

# against_the_kernel MODULE: both ends share one kernel, so the AP takes its keys before the
# module loads, and the station after.
against_the_kernel() {
	spy_radios ap sta
	ap_start ap
	sta_start sta
	static_neighbours ap sta
	same "$(install_key ap 0 "$(some_key)" "mac=${MAC[sta]}")" ok
	same "$(<"$SPIED/keys_on_lwcrypt")" 0
	load_or_skip "$1"
	same "$(install_key sta 0 "$(some_key)" "mac=${MAC[ap]}")" ok
	same "$(<"$SPIED/keys_on_lwcrypt")" 1
	sweep ap sta
	sweep sta ap
	transfer ap sta 200000
	transfer sta ap 200000

	# With no help but the module's presence, the daemons' next keys use it.
	reconnect sta
	works ap sta
	same "$(<"$SPIED/keys_on_lwcrypt")" 2
}

# A module declines a CPU on which the kernel's own code is faster.
load_or_skip() {
	modprobe "$1" 2>refusal || {
		contains "$(<refusal)" 'No such device'
		skip "$1 has nothing faster than the kernel's code for this CPU"
	}
}

test_lwcrypt_aes_against_the_kernel() {
	SUITE=CCMP against_the_kernel lwcrypt_aes
}

test_lwcrypt_aes_with_long_keys_against_the_kernel() {
	suite CCMP-256 00-0f-ac-10 'ccm(aes)' 32 16
	SUITE=CCMP-256 against_the_kernel lwcrypt_aes
}

# lwcrypt_aes gives a CPU its GCM only where that is faster, which it must be on these two.
needs_our_gcm() {
	load_or_skip lwcrypt_aes
	if ! grep -xA2 'name *: gcm(aes)' /proc/crypto | grep -x 'module *: lwcrypt_aes'; then
		[[ $LWCRYPT_TARGET != @(pxa255|mipsel) ]] || fail "lwcrypt_aes has no gcm(aes)"
		skip "lwcrypt_aes has no gcm(aes) that is faster than the kernel's for this CPU"
	fi
	unload lwcrypt_aes
}

test_lwcrypt_aes_with_gcmp_against_the_kernel() {
	needs_our_gcm
	suite GCMP 00-0f-ac-8 'gcm(aes)' 16 16
	SUITE=GCMP against_the_kernel lwcrypt_aes
}

test_lwcrypt_aes_with_gcmp_256_against_the_kernel() {
	needs_our_gcm
	SUITE=GCMP-256 against_the_kernel lwcrypt_aes
}

test_lwcrypt_chacha_against_the_kernel() {
	SUITE=CHACHA20-POLY1305 against_the_kernel lwcrypt_chacha
}
