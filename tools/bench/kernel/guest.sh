# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Counting instructions in a guest of the loaded target.

HERE=$TOP/tools/bench
REPORT=$HERE/report.py
# One instruction a nanosecond, so that interrupts are rare.  With "sleep=off" as well, QEMU 7.2
# would spin for ever in the timer of a MIPS that idles.
ICOUNT=(--qemu -icount --qemu shift=0)
# 250 million instructions a second, so that timers and beacons weigh as on a small board.
LINK_SHIFT=2
LINK_ICOUNT=(--qemu -icount --qemu "shift=$LINK_SHIFT")
# What a kernel would load on demand for the baselines, which a bare guest cannot.
TEMPLATES=(aes_generic crypto-{ctr,ccm,gcm,ghash,chacha20,poly1305,rfc7539})

# build_plugin QEMU-MAJOR SOURCE INPUT...
build_plugin() {
	gcc -O2 -Wall -Wextra -Wno-unused-parameter -Wno-missing-field-initializers -shared -fPIC \
		"-DQEMU_MAJOR=$1" -o plugin.so "$2"
}

# plugin_prepare: print the path of the plugin, built for the target's QEMU.
plugin_prepare() {
	local major dir

	target_tools
	major=$("${QEMU[0]}" --version | grep -oE '[0-9]+' | sed -n 1p)
	dir=$(cached plugin build_plugin "$major" "$HERE"/kernel/{plugin.c,qemu.h} \
		"$TOP/crypto/arch/marks.h")
	echo "$dir/plugin.so"
}

# counted FILE ARG...: tools/vm/run with those arguments, while the plugin writes to FILE.
counted() {
	local plugin

	plugin=$(plugin_prepare)
	rm -f "$1"
	# Under -icount, a stock kernel's tests of its own ciphers would take most of the time.
	"$TOP/tools/vm/run" --target "$TARGET" --timeout 1800 --append cryptomgr.notests=1 \
		--qemu -plugin --qemu "$plugin${PROFILE:+,profile=on}" \
		--qemu -d --qemu plugin --qemu -D --qemu "$1" "${@:2}"
}

# algorithm_table: print the table of algorithms, as CSV.
algorithm_table() {
	programs "$BUILD/native" "$BUILD/native/lwcrypt"
	"$BUILD/native/lwcrypt" list --csv
}

# write_tables OUT: write the tables of algorithms and of Wi-Fi suites, for report.py.
write_tables() {
	programs "$BUILD/native" "$BUILD/native/wifi-suites"
	algorithm_table >"$1.algorithms"
	"$BUILD/native/wifi-suites" >"$1.suites"
}

# count_ciphers OUT CHOICES SIZES: print their counts as CSV, and write OUT-setup.csv.
# CHOICES are as tools/bench/count takes them, or one of all, all+softirq, wifi and wifi+softirq.
# With PROFILE set, it also writes OUT.symbols.
count_ciphers() {
	local commands words

	need python3
	write_tables "$1"
	commands=$(printf 'optional %s\n' "${TEMPLATES[@]}"
		"$REPORT" guest-commands "$@")
	# In place of the last rmmod, so that the module's own functions have names.
	[[ ! ${PROFILE:-} ]] || commands=${commands%$'\n'*}$'\ncat /proc/kallsyms'
	read -ra words <<<"${commands//$'\n'/ ; }"
	counted "$1.counts" "${ICOUNT[@]}" --bare --log "$1.log" -- "${words[@]}" >"$1.symbols" ||
		die "the guest could not count; see $1.log:" \
			"$(grep -ahs 'cannot count' "$1.log" || tail -n 1 "$1.symbols")"
	[[ ${PROFILE:-} ]] || rm "$1.symbols"
	"$REPORT" guest-counts "$@"
}

# count_suites OUT SIZES: print the counts of every Wi-Fi suite, as mac80211 runs them.
count_suites() {
	count_ciphers "$1" wifi+softirq "$2" >/dev/null
	"$REPORT" suite-counts "$1" wifi+softirq "$2"
}

# count_link OUT: write and print OUT.csv.
count_link() {
	local choices floods

	write_tables "$1"
	choices=$("$REPORT" link-choices "$1")
	# shellcheck disable=SC2086 # A list.
	floods=$(counted "$1.counts" "${LINK_ICOUNT[@]}" "${COUNT_LINK[@]}" -- \
		/lwcrypt/tools/bench/kernel/link $choices)
	"$REPORT" link "$1" - <<<"$floods"
}

# count_connection: print, as CSV, what each way of connecting costs a station.
count_connection() {
	"$TOP/tools/vm/run" --target "$TARGET" --append cryptomgr.notests=1 "${LINK_ICOUNT[@]}" \
		"${COUNT_LINK[@]}" -- /lwcrypt/tools/bench/kernel/connection $((1 << LINK_SHIFT))
}
