# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# What "lwcrypt status" makes of each state that a machine can be in.

test_status_when_all_is_there() {
	exits 1 'radio     there is none' lwcrypt status
	radios ap
	exits 0 'advertises HD-CCMP and CHACHA20-POLY1305' on ap lwcrypt status
	exits 0 'ours is loaded' on ap lwcrypt status
	exits 0 '{"version": 1, "ready": true, "suites": {"HD-CCMP": true, "CHACHA20-POLY1305": true}' \
		on ap lwcrypt status --json
	exits 2 'takes one of' lwcrypt status --suite CCMP
	# Debian's own supplicant is in /usr/sbin.
	exits 1 '/usr/sbin/wpa_supplicant does not know' on ap env PATH=/usr/bin /usr/local/bin/lwcrypt status
}

test_status_judges_each_suite_by_itself() {
	radios ap
	mkdir old
	for daemon in hostapd wpa_supplicant; do
		echo HD-CCMP >old/lwcrypt-$daemon
	done
	chmod +x old/*
	exits 0 'CHACHA20-POLY1305 cannot work here yet' on ap env "PATH=$PWD/old:$PATH" lwcrypt status
	exits 1 'lwcrypt-hostapd does not know CHACHA20-POLY1305' \
		on ap env "PATH=$PWD/old:$PATH" lwcrypt status --suite CHACHA20-POLY1305
}

test_status_names_the_driver_of_ccmp() {
	radios ap
	SUITE=CCMP ap_start ap
	[[ $(on ap lwcrypt status) =~ gets\ ccm[^\ ]*,\ the\ kernel ]]
	modprobe lwcrypt_aes
	[[ $(on ap lwcrypt status) =~ gets\ ccm-aes-lwcrypt-[a-z]*,\ from\ lwcrypt_aes ]]
}

test_status_names_a_driver_with_its_own_list() {
	modprobe mac80211_hwsim radios=0
	plain-radio
	exits 1 'cipher list of its own' lwcrypt status
}

test_status_names_the_stock_mac80211() {
	modprobe mac80211
	hide mac80211
	insmod "/lib/modules/$(uname -r)"/kernel/net/mac80211/mac80211.ko*
	modprobe mac80211_hwsim
	exits 1 'the stock one is still loaded' lwcrypt status
	exits 1 'the stock mac80211 lacks the suite' lwcrypt status
}

test_status_names_an_old_mac80211_of_ours() {
	local -A fault=([1]="lets a radio's offload get round" [2]='loses management frames')

	radios ap
	for version in 1 2; do
		echo hd-ccmp-$version >version
		exits 0 "ours is an old one, which ${fault[$version]}" \
			on ap sh -c 'mount --bind version /sys/module/mac80211/version && lwcrypt status'
	done
}

# Enforcing signatures cannot be undone, so these are the firmware's words alone.
test_status_names_unsigned_modules_under_secure_boot() {
	hide lwcrypt_hd
	mkdir -p firmware/efi/efivars
	printf '\6\0\0\0\1' >firmware/efi/efivars/SecureBoot-8be4df61-93ca-11d2-aa0d-00e098032b8c
	exits 1 'lwcrypt_hd is unsigned, and Secure Boot refuses' \
		busybox unshare -m sh -c 'mount --bind firmware /sys/firmware && lwcrypt status'
}

# status_with_debugfs NODE [OPTION...]: a node has a /sys of its own, with nothing mounted in it.
status_with_debugfs() {
	on "$1" sh -c 'mount -t debugfs none /sys/kernel/debug && lwcrypt status "$@"' sh "${@:2}"
}

# says_of_key KEY FINDING ADVICE: in the file "status", of that key of the AP's.
says_of_key() {
	local said

	said=$(grep -FA1 "(wlan0), $1: " status) || fail "nothing of $1 in: $(<status)"
	contains "$said" "$1: $2"$'\n'
	contains "$said" "Advice: $3"
}

has_debugfs() {
	compgen -G '/sys/kernel/debug/ieee80211/*/keys' >/dev/null
}

test_status_says_who_works_for_each_key() {
	local group='CCMP group key 1' pairwise cpu='the CPU does its work'

	spy_radios ap sta
	has_debugfs || skip "this kernel's mac80211 has no debugfs"
	pairwise="CCMP key 0 for ${MAC[sta]}"
	exits 0 "$(phy ap) has no key in use" status_with_debugfs ap

	# The radio refuses the group key, and takes the pairwise one.
	SUITE=CCMP ap_start ap
	echo 1 >"$SPIED/takes_keys"
	SUITE=CCMP sta_start sta
	await "the AP to let the station in" logged ap AP-STA-CONNECTED
	echo 0 >"$SPIED/takes_keys"
	status_with_debugfs ap >status
	says_of_key "$pairwise" 'the radio does its work' 'it costs the CPU nothing'
	says_of_key "$group" "$cpu, with the kernel's code" "run 'modprobe lwcrypt_aes'"
	same "$(grep -c Advice: status)" 2

	load_or_skip lwcrypt_aes
	status_with_debugfs ap >status
	says_of_key "$group" "$cpu, with the kernel's code" 'restart the daemon'

	same "$(SUITE=CCMP install_key ap 0 "$(SUITE=CCMP some_key)" "mac=${MAC[sta]}")" ok
	status_with_debugfs ap >status
	for key in "$pairwise" "$group"; do
		says_of_key "$key" \
			"$cpu; cannot tell with whose code, since ours and the kernel's are both in use" \
			'restart the daemon'
	done

	stop_daemons
	SUITE=CCMP ap_start ap
	# A key is freed some time after it goes.
	await "the old keys to be freed" eval 'status_with_debugfs ap | grep "code of lwcrypt_aes"'
	status_with_debugfs ap >status
	says_of_key "$group" "$cpu, with the code of lwcrypt_aes" 'it has our code already'
	contains "$(status_with_debugfs ap --json)" "\"cure\": null, \"key\": {\"index\": 1, \
\"radio\": \"$(phy ap)\", \"interface\": \"wlan0\", \"peer\": null, \"suite\": \"CCMP\", \
\"done_by\": \"cpu\", \"code\": \"lwcrypt_aes\", \"advice\": \"it has our code already"
}

# No radio gets a key of our suites, however willing it is.
test_status_gives_each_key_of_our_suites_to_the_cpu() {
	SPY_FLAGS=takes_keys=1 spy_radios ap
	has_debugfs || skip "this kernel's mac80211 has no debugfs"
	ap_start ap ieee80211w=2
	status_with_debugfs ap >status
	says_of_key 'HD-CCMP group key 1' 'the CPU does its work, with the code of lwcrypt_hd' \
		'it has our code already'
	says_of_key 'BIP-CMAC-128 group key 4' 'the radio does its work' 'it signs only'
}

test_status_says_why_it_cannot_tell_of_keys() {
	local cannot='cannot tell whether the radio or the CPU encrypts, since'

	radios ap
	exits 0 "$cannot debugfs is not mounted" on ap lwcrypt status
	exits 0 "$cannot only root can read debugfs" on ap sh -c \
		'mount -t debugfs none /sys/kernel/debug && chroot --userspec=65534:65534 / lwcrypt status'
	has_debugfs || exits 0 "$cannot this kernel's mac80211 has no debugfs" status_with_debugfs ap
}

# mock_key NUMBER SELECTOR FLAGS: in ./debug, whose NUMBER is its index too.  Whoever opens
# the file of its bytes waits for ever.
mock_key() {
	local dir

	dir=debug/ieee80211/$(phy ap)/keys/$1
	mkdir -p "$dir"
	mkfifo "$dir/key"
	echo "$1" >"$dir/keyidx"
	echo "$2" >"$dir/algorithm"
	echo "$3" >"$dir/flags"
	echo wlan0 >"$dir/ifindex"
}

status_with_mock_keys() {
	on ap sh -c 'mount --bind debug /sys/kernel/debug && timeout 60 lwcrypt status' >status
}

test_status_reads_no_key_and_names_rare_ones() {
	radios ap
	mock_key 1 00-0f-ac:2 0x0
	mock_key 2 00-14-72:1 0x1
	mock_key 3 '' 0x0
	status_with_mock_keys
	says_of_key 'TKIP group key 1' "the CPU does its work, with the kernel's code" 'this cipher is broken'
	says_of_key 'vendor-specific group key 2' 'the radio does its work' 'it costs the CPU nothing'
	contains "$(<status)" 'debugfs does not describe one of its keys'
}

# The kernel takes a template's instance off its list when a better AES comes, keys or no keys.
test_status_claims_no_more_keys_than_our_code_has_users() {
	radios ap
	load_or_skip lwcrypt_aes
	SUITE=CCMP ap_start ap
	mock_key 1 00-0f-ac:4 0x0
	status_with_mock_keys
	contains "$(<status)" 'with the code of lwcrypt_aes'
	mock_key 2 00-0f-ac:4 0x0
	status_with_mock_keys
	same "$(grep -c 'cannot tell with whose code' status)" 2
}
