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
