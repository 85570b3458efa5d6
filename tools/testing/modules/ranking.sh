# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Whatever the order of loading, the tables of lwcrypt_aes displace only the kernel's tables.

BENCH=/sys/module/lwcrypt_bench/parameters
NO_TESTS=/sys/module/cryptomgr/parameters/notests

# new_key ALGORITHM: the driver that a key of mac80211's would get now.
new_key() {
	modprobe lwcrypt_bench sizes=16
	echo "$1:16:16:0:1" >$BENCH/time
	cut -d' ' -f1 $BENCH/time
}

has_neon() {
	grep -qw neon /proc/cpuinfo
}

needs_our_tables() {
	[[ $ENGINE ]] || skip "lwcrypt_aes serves with tables only on 32-bit ARM and MIPS"
}

# with_engine COMMAND...: the engine would fail the kernel's self-tests, so they are off meanwhile.
with_engine() (
	local before

	before=$(cat $NO_TESTS 2>/dev/null || true)
	trap '[[ ! $before ]] || echo "$before" >$NO_TESTS; [[ ! -d /sys/module/engine ]] || rmmod engine' EXIT
	[[ ! $before ]] || echo Y >$NO_TESTS
	"$@"
)

engine_after_us() {
	modprobe lwcrypt_aes
	contains "$(new_key 'ccm(aes)')" ccm-aes-lwcrypt-
	insmod "$ENGINE"
	contains "$(new_key 'ccm(aes)')" 'cbcmac(pretended-engine)'
	contains "$(serving 'ccm(aes)')" 'cbcmac(pretended-engine)'
	has_neon || contains "$(new_key 'gcm(aes)')" 'ctr(pretended-engine)'
	contains "$(dmesg)" 'lwcrypt_aes: leaving ccm(aes) to the kernel, whose'
}

test_aes_steps_aside_for_an_engine_that_loads_later() {
	needs_our_tables
	with_engine engine_after_us
}

engine_before_us() {
	insmod "$ENGINE"
	exits 1 'No such device' modprobe lwcrypt_aes
	contains "$(dmesg)" 'lwcrypt_aes: not loaded: this machine has something better than tables'
}

test_aes_refuses_to_displace_an_engine() {
	needs_our_tables
	with_engine engine_before_us
}

# The engine only just outranks the kernel's code, and brings no AES of its own.
modest_engine() {
	local kernels priority

	kernels=$(new_key 'ccm(aes)')
	priority=$(grep -A2 -xF "driver       : $kernels" /proc/crypto | awk '/^priority/ { print $3 }')
	modprobe lwcrypt_aes
	contains "$(new_key 'ccm(aes)')" ccm-aes-lwcrypt-
	insmod "$ENGINE" 'name=ccm(aes)' "priority=$((priority + 1))"
	same "$(new_key 'ccm(aes)')" pretended-engine
	rmmod lwcrypt_aes
	modprobe lwcrypt_aes || has_neon
	same "$(new_key 'ccm(aes)')" pretended-engine
}

test_aes_ranks_below_an_engine_of_low_priority() {
	needs_our_tables
	with_engine modest_engine
}

test_gcm_never_displaces_neon() {
	needs_our_tables
	has_neon || skip "this CPU has no NEON"
	modprobe lwcrypt_aes
	refute grep gcm-aes-lwcrypt /proc/crypto
	rmmod lwcrypt_aes aes_arm_bs ghash_arm_ce

	printf 'blacklist %s\n' aes_arm_bs ghash_arm_ce aes_arm_ce >/etc/modprobe.d/test.conf
	modprobe lwcrypt_aes
	same "$(new_key 'gcm(aes)')" gcm-aes-lwcrypt-arm
	modprobe -a aes_arm_bs ghash_arm_ce
	# The kernel first builds this template over our driver, and runs its self-test on that.
	echo 'a packet' >in
	kcapi 'rfc4106(gcm(aes))' "$(printf %040d 1)" -e --iv "$(printf %016d 2)" \
		--aad "$(printf %032d 2)" --taglen 16
	contains "$(drivers 'rfc4106(gcm(aes))')" ghash-ce
	contains "$(new_key 'gcm(aes)')" ghash-ce
	same "$(new_key 'ccm(aes)')" ccm-aes-lwcrypt-arm
}

test_aes_tables_never_outrank_aes_instructions() {
	case $(uname -m) in
	aarch64)
		refute modprobe lwcrypt_aes
		contains "$(dmesg)" 'lwcrypt_aes: not loaded: this CPU has AES instructions'
		;;
	x86_64)
		modprobe lwcrypt_aes
		same "$(new_key 'ccm(aes)')" ccm-aes-lwcrypt-aesni
		refute grep gcm-aes-lwcrypt /proc/crypto
		;;
	*) skip "this CPU has no AES instructions" ;;
	esac
}
