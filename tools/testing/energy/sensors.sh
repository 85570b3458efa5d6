# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Sensors in a made-up sysfs tree.

ZONE=sys/class/powercap/intel-rapl:0

# counter FILE RANGE WATTS: it runs at the power in the file "watts", until that is gone.
counter() {
	echo "$3" >watts
	fake-sensor count "$1" "$2" "$PWD/watts" &>/dev/null &
	trap 'rm -f watts; wait' EXIT
	until [[ -e $1 ]]; do sleep 0.1; done
}

# rapl RANGE
rapl() {
	mkdir -p $ZONE
	echo package-0 >$ZONE/name
	echo "$1" >$ZONE/max_energy_range_uj
	counter $ZONE/energy_uj "$1" 2
}

# Ten watts more while it runs.  It adds its own length to the file "seconds".
write_burst() {
	cat >burst <<-'END'
	#!/bin/bash
	echo 12 >watts; start=$EPOCHREALTIME
	sleep 2
	echo 2 >watts; echo "$EPOCHREALTIME - $start" >>seconds
	END
	chmod +x burst
}

measures_the_burst() {
	write_burst
	lwcrypt energy --sysfs sys --csv --rounds 3 --frames 100 --bytes 50 -- ./burst >out.csv 2>messages
	near "$(column joules_per_frame)" "10 * ($(paste -sd+ seconds)) / 3 / 100" 2
	near "$(column joules_per_byte)" "$(column joules_per_frame) / 50" 0.01
	same "$(column basis),$(column source)" measured,powercap/intel-rapl:0/energy_uj
}

test_rapl_that_wraps() {
	rapl 6999999
	measures_the_burst
	refute grep wrapped messages
}

test_rapl_that_wraps_without_a_range_file() {
	rapl 6999999
	rm $ZONE/max_energy_range_uj
	measures_the_burst
	grep -q wrapped messages
}

test_algorithms_that_cost_nothing_get_no_negative_figure() {
	rapl 999999999
	lwcrypt energy --sysfs sys --json --rounds 3 --seconds 0.2 --bytes 64,1500 \
		--algorithms 'gcm(aes),rfc7539(chacha20,poly1305)' >out.json
	same "$(jq -c '[.rows[] | [.bytes, .rounds]]' out.json)" '[[64,3],[64,3],[1500,3],[1500,3]]'
	same "$(jq '[.rows[][] | numbers | select(. < 0)] | length' out.json)" 0
}

test_interrupting_keeps_the_finished_rounds() {
	local status=0

	rapl 999999999
	# The third run of the command is the one to interrupt.
	# shellcheck disable=SC2016
	lwcrypt energy --sysfs sys --csv --seconds 0.2 --update 0.01 -- sh -c 'echo >>runs
		[ "$(wc -l <runs)" -lt 3 ] || kill -INT $PPID; sleep 0.3' >out.csv || status=$?
	same "$status $(column rounds)" '130 2'
}

test_progress_shows_on_a_terminal_alone() {
	local run='lwcrypt energy --sysfs sys --rounds 2 --seconds 0.2'

	rapl 999999999
	exits 0 'slot 1 of 6' script -qec "$run" /dev/null
	$run 2>&1 | refute grep 'slot 1'
}

test_faults_are_named() {
	exits 1 'no sensor' lwcrypt energy --sysfs sys
	rapl 999999999
	exits 1 'no source' lwcrypt energy --sysfs sys --source hwmon
	exits 1 'failed with status 3' lwcrypt energy --sysfs sys -- sh -c 'exit 3'
	exits 1 'is stuck' lwcrypt energy --sysfs sys -- sh -c 'rm -f watts; sleep 1'
	rapl 999999999
	exits 1 'has vanished' lwcrypt energy --sysfs sys --update 0.01 -- mv $ZONE gone
	# A counter that ran on would put a readable file in the place of the next one.
	rm watts
	wait
	mkdir $ZONE
	echo 1 >$ZONE/energy_uj
	chmod 0 $ZONE/energy_uj
	if ((EUID)); then
		exits 1 'needs root' lwcrypt energy --sysfs sys
	else
		exits 1 'needs root' setpriv --bounding-set -dac_override,-dac_read_search \
			lwcrypt energy --sysfs sys
	fi
}

test_a_battery_counter_must_run_down() {
	local dir=sys/class/power_supply/BAT0

	mkdir -p $dir
	echo Battery >$dir/type
	# A thousand microwatt-hours a second are 3.6 W.
	counter $dir/energy_now 999999999 -0.001
	lwcrypt energy --sysfs sys --csv --update 0.01 --rounds 2 --seconds 2 -- sleep 1 >out.csv
	near "$(column idle_watts)" 3.6 2
	exits 1 'battery is charging' lwcrypt energy --sysfs sys --update 0.01 -- sh -c 'echo 1 >watts'
}

# attributes DIR NAME=VALUE...
attributes() {
	local pair

	mkdir -p "$1"
	for pair in "${@:2}"; do
		echo "${pair#*=}" >"$1/${pair%%=*}"
	done
}

test_hwmon_devices_with_layouts_of_their_own() {
	attributes sys/class/hwmon/hwmon0 name=ina3221 {in{1..7},curr{1..4}}_input=5
	attributes sys/class/hwmon/hwmon1/device name=power_meter power1_average=9000000
	lwcrypt energy --sysfs sys --list --csv >out.csv
	same "$(column source | xargs)" "$(echo hwmon/hwmon0/curr{1,2,3}_input hwmon/hwmon1/power1_average)"
	same "$(tail -n 1 out.csv | cut -d, -f2-)" power_meter,power,readable
}

test_a_label_stays_text() {
	attributes sys/class/hwmon/hwmon0 $'name==1+"\xff\t' power1_input=1
	same "$(lwcrypt energy --sysfs sys --list --json | iconv -f UTF-8 | jq -a '.rows[0].label')" \
		'"=1+\"\ufffd\t"'
	contains "$(lwcrypt energy --sysfs sys --list --csv)" ",\"'=1+\"\""
}

test_bad_options_are_refused() {
	exits 2 'unknown algorithm' lwcrypt energy --algorithms 'ctr(des)'
	exits 2 'whole blocks' lwcrypt energy --algorithms 'ecb(hight)' --bytes 9
	exits 2 '1 to 65535' lwcrypt energy --bytes 64,65536
	exits 2 'twice' lwcrypt energy --bytes 64,64
	exits 2 'after --' lwcrypt energy sleep 1
	exits 2 'makes no sense with a command' lwcrypt energy --kernel -- true
	exits 2 'run the load first' lwcrypt energy --log x --bytes 64
}
