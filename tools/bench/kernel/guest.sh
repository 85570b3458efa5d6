# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# The measurements that tools/bench/run makes in a guest.

HERE=$TOP/tools/bench

# build_plugin QEMU-SOURCE INPUT...
build_plugin() {
	gcc -O2 -Wall -Wextra -Werror -Wno-unused-parameter -Wno-missing-field-initializers \
		-shared -fPIC -isystem "$1/include/qemu" -o plugin.so "$2"
}

# plugin_prepare: print the directory of the plugin.  Its header is only in QEMU's source.
plugin_prepare() {
	local source

	source=$(deb_source qemu qemu-system-arm)
	cached plugin build_plugin "$source" "$HERE"/{kernel/plugin.c,marks.h}
}

# counted FILE OPTION... -- COMMAND...: run COMMAND with the kernel's fastest ciphers
# loaded.  On ARM, the plugin writes its counts to FILE.
counted() {
	local options=() plugin

	if [[ $KARCH == arm* ]]; then
		plugin=$(plugin_prepare)
		options+=(--qemu -plugin --qemu "$plugin/plugin.so" --qemu -d --qemu plugin
			--qemu -D --qemu "$1")
	fi
	shift
	while [[ $1 != -- ]]; do
		options+=("$1")
		shift
	done
	shift
	((!${#BASELINES[@]})) || set -- sh -ec "modprobe -a ${BASELINES[*]}; exec \"\$@\"" sh "$@"
	"$TOP/tools/vm/run" --target "$TARGET" --timeout 1800 "${options[@]}" -- "$@" >&2
}

# Prints the rows of the main CSV.  A plain name comes before its drivers, to load the module.
measure_guest() {
	local names=('ccm(hd)' 'ccm(hd)@2' ccm-hd-generic 'ccm(aes)' 'ccm(aes)@2') list

	names+=('rfc7539(chacha20,poly1305)' 'ctr(hd)' ctr-hd-generic 'ctr(aes)' chacha20
		'ctr(speck64)' 'ctr(speck128)' 'ctr(mavshield)' 'splitctr(mavshield)' 'ctr(hight)' rabbit
		ascon-aead128)
	printf -v list '%s+' "${names[@]}"

	say "counting instructions in the emulated guest $TARGET"
	rm -f "$OUT.counts"
	# One instruction a nanosecond, and no waiting in real time.
	counted "$OUT.counts" --qemu -icount --qemu shift=0,sleep=off --log "$OUT.log" -- \
		modprobe lwcrypt_bench "algorithms=${list%+}"
	awk -v "counts=$OUT.counts" -v "memory=$OUT-memory.csv" -f "$HERE/log.awk" "$OUT.log"
}

# Each line of counts is one flood of pings.  The short flood has the same cost of
# starting and stopping as the long one, so the difference is frames alone.
measure_link() {
	local suites=(HD-CCMP CCMP none) sizes=(64 1500) short=50 long=550

	say "counting whole frames over the link"
	# 250 million instructions a second, so that timers and beacons weigh as on a small board.
	counted "$OUT-link.counts" --qemu -icount --qemu shift=2 "${COUNT_LINK[@]}" -- \
		/lwcrypt/tools/bench/kernel/link "${suites[*]}" "${sizes[*]}" "$short $long"
	awk -v "suites=${suites[*]}" -v "sizes=${sizes[*]}" -v "frames=$((2 * (long - short)))" \
		-f "$HERE/link.awk" "$OUT-link.counts" >"$OUT-link.csv"
}
