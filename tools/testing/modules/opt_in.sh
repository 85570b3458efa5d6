# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# lwcrypt_aes and lwcrypt_chacha, which take over names that the kernel has too.

CHACHA='rfc7539(chacha20,poly1305)'

# serving ALGORITHM: the driver that its name gives.
serving() {
	lwcrypt list | awk -F '  +' -v "name=$1" '$1 == name { print $4 }'
}

# seal ALGORITHM [OPTION...]: the file "plain" through the kernel's choice of driver.
seal() {
	lwcrypt crypt --cipher "$1" --key key --iv "$(printf %024d 7)" --aad "$(printf %044d 1)" \
		--kernel "${@:2}"
}

needs_our_aes() {
	[[ $(uname -m) != aarch64 ]] || skip "this CPU has AES instructions, which the kernel uses"
}

# takes_over MODULE ALGORITHM DRIVER: only when asked, with the kernel's output, until it is removed.
takes_over() {
	local size

	same "$(modinfo -F alias "$1")" ''
	lwcrypt keygen --cipher "$2" key
	for size in 0 1 63 64 1500 9001; do
		head -c $size /dev/urandom >plain.$size
		seal "$2" <plain.$size >theirs.$size
	done
	test ! -d "/sys/module/$1"
	modprobe "$1"
	same "$(serving "$2")" "$3"
	for size in 0 1 63 64 1500 9001; do
		seal "$2" <plain.$size | cmp - theirs.$size
		seal "$2" --decrypt <theirs.$size | cmp - plain.$size
	done
	unload "$1"
	seal "$2" <plain.1500 | cmp - theirs.1500
	refute grep -- -lwcrypt- /proc/crypto
}

test_aes_takes_over_only_when_asked() {
	local kind=arm

	needs_our_aes
	[[ $(uname -m) != x86_64 ]] || kind=aesni
	[[ $(uname -m) != mips* ]] || kind=mips
	takes_over lwcrypt_aes 'ccm(aes)' ccm-aes-lwcrypt-$kind
}

test_gcm_takes_over_only_when_asked() {
	needs_our_tables
	! has_neon || skip "the kernel's GCM uses this CPU's NEON"
	takes_over lwcrypt_aes 'gcm(aes)' "gcm-aes-lwcrypt-$(uname -m | grep -oE '^(arm|mips)')"
}

test_chacha_takes_over_only_when_asked() {
	takes_over lwcrypt_chacha "$CHACHA" rfc7539-lwcrypt-generic
}

# The kernel tests a driver as it registers, on its own vectors and against its template.
test_the_kernels_testmgr_passes_both() {
	local parameters=/sys/module/cryptomgr/parameters before

	[[ -e $parameters/noextratests ]] || skip "this kernel's testmgr has no extra tests"
	before=$(<$parameters/notests)
	dmesg -c >/dev/null
	echo N >$parameters/notests
	modprobe -a lwcrypt_aes lwcrypt_chacha
	echo "$before" >$parameters/notests
	dmesg | grep 'alg: extra crypto tests enabled'
	refute grep -E 'alg: .*(lwcrypt|skipping)' <(dmesg)
	same "$(grep -A4 '^driver.*-lwcrypt-' /proc/crypto | grep -c '^selftest *: passed')" \
		"$(grep -c '^driver.*-lwcrypt-' /proc/crypto)"
	contains "$(</proc/crypto)" ccm-aes-lwcrypt-
}

test_vectors_through_both() {
	needs_our_aes
	modprobe -a lwcrypt_aes lwcrypt_chacha
	check_vectors --kernel 'by name'
}
