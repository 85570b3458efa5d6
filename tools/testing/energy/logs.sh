# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Meter logs whose answer is known.

# 4 V, and 100 mA rising to 300 mA in 10 s: 8 J.
ramp() {
	awk -v "header=$1" -v "row=$2" -v "t=${3:-1}" -v "i=${4:-1}" 'BEGIN {
		print header
		for (n = 0; n <= 100; n++)
			printf row "\n", n / 10 * t, (0.1 + n / 500) * i
	}'
}

clean() {
	ramp 'Time (s),Current (A),Voltage (V)' '%.1f,%.3f,4.0'
}

# total [OPTION...] <LOG
total() {
	lwcrypt energy --csv --log - "$@" | column joules -
}

test_logs_as_people_export_them() {
	same "$(clean | total)" 8
	same "$(clean | tr ,. ';,' | total)" 8
	same "$(clean | tr , '\t' | total)" 8
	same "$(clean | tr '\n' '\r' | total)" 8
	same "$(clean | sed 's/[^,]*/"&"/g; s/\./,/g' | total)" 8
	same "$(clean | sed '1s/^/\xef\xbb\xbf/; s/$/,\r/' | total)" 8
	same "$(clean | sed '1s/ /\xc2\xa0/g' | total)" 8
	same "$(clean | iconv -t UTF-16 | total)" 8
	same "$({ printf 'sep=,\nBench meter\n\nRate,10 Hz\n,,\n'; clean; } | total)" 8
	same "$(ramp 't_ms;Power [mW]' '%d;%.0f' 1000 4000 | total)" 8
	same "$(ramp 'time,current\nms,µA' '%.0f,-%.0f' 1000 1e6 | total --volts 4)" 8
	same "$(ramp 'Date,Time,P' '1.1.2026,23:59:%04.1f,%.1f mW' 1 4000 | total)" 8
	same "$(ramp 'Interval (ms),Current (mA) min,Time (s),Current [mA] Ch A,D+ (V),Voltage (V)' \
		'100,1,%.1f,%.0f,0.6,4' 1 1000 | total)" 8
	same "$(ramp 'Power log,Time of export: noon\nTime,Date,P (M W) avg' \
		'23:59:%04.1f,2026-01-01,%.1f' 1 4000 | total)" 8
	same "$(printf '%s\n' Time,W 12:00:0{0,1,2},{1,10,1} | total)" 8
	same "$(printf 'Time,W\n23:59:59,4\n00:00:01,4\n' | total)" 8
	same "$(printf 'Time,Energy (mWh)\n2026-01-01T00:00:00Z,5\n2026-01-01T01:00:09+01:00,15\n' | total)" 36
}

# refused TEXT [OPTION...] <LOG
refused() {
	cat >log
	exits 1 "$1" lwcrypt energy --log log "${@:2}"
}

test_doubtful_logs_are_refused_with_the_line() {
	clean | sed '7s/,0.*,/,OVLD,/' | refused "line 7: the current is 'OVLD'"
	clean | sed '7s/^0.5/0.1/' | refused 'line 7: the time goes backwards'
	clean | sed '7s/\./,/g' | refused 'line 7: it has 6 fields'
	clean | tr ,. ';,' | sed '7s/^/1.00/' | refused 'line 7: '\''1.000,5'\'' mixes'
	clean | sed 12,90d | refused 'line 12: 8 s pass without a sample'
	clean | sed '1s/ (A)//' | refused 'the current has no unit'
	clean | cut -d, -f1,2 | refused 'there is a current but no voltage'
	clean | sed '1s/Voltage (V)/Power (W),Power (mW)/' | refused 'not certain which column has the power'
	clean | sed '7s/,0.*,/,9.9E+37,/' | refused 'line 7: the current is '\''9.9E+37'
	clean | sed '7s|^0.5|#N/A|' | refused "line 7: the time is '#N/A'"
	clean | sed '50,$s/,0/,-0/' | refused 'flows both ways'
	printf '%s\n' s,mW 0,950 '1,"1,250"' | refused 'may be a thousand'
	printf '%s\n' 's;mW' '0;1.200' '1;1.250' | refused 'may be a thousand'
	printf '%s\n' s,P '0,950 mW' 1,1.2 | refused "line 3: the power '1.2' has no unit"
	printf '%s\n' s,J 0,5 1,5 | refused stuck
	printf '%s\n' Date,Time,W Mon,12:00:00,1 Tue,12:00:01,1 | refused 'line 3: the date changes'
	clean | sed 1d | refused 'not certain which column has the time'
	echo hello | refused 'no table of numbers'
	clean | sed -n 1,2p | refused 'no two samples'
	head -c 99 /dev/zero | refused 'not text'
}

# noticed JOULES TEXT [OPTION...] <LOG
noticed() {
	same "$(total "${@:3}" 2>messages)" "$1"
	contains "$(<messages)" "$2"
}

# steady HEADER ROW: eleven rows, with the seconds 0 to 10 for any %d in ROW.
steady() {
	awk -v "header=$1" -v "row=$2" 'BEGIN {
		print header
		for (n = 0; n <= 10; n++)
			printf row "\n", n, n
	}'
}

test_a_column_that_only_looks_right_is_never_taken() {
	local title

	for title in Vshunt_mV 'shuntvoltage (mV)' 'Set Current (A)' 'Iset [A]' power_min_W 'Pmax (W)' \
		'Voltage limit (V)' 'Sample time (ms)' 'Accumulated time (seconds)' 'D+ (V)' \
		'Apparent power (VA)' 'Current (mAh)'; do
		same "$(steady "$title,Time (s),Voltage (V),Current (A)" 7,%d,5,0.1 | total)" 5
	done
	steady 'Time (s),Power (W),GPU Power (W)' %d,1,2 | refused 'not certain which column has the power'
	steady 'Time (s),Fan power (W)' %d,1 | refused 'not certain which column has the power'
	steady 'Time (s),Vin,Vout,Current (A)' %d,12,5,1 | refused 'not certain which column has the voltage'
	steady 'Time,Set point\ns,W' %d,1 | refused 'not certain which column'
	steady 'Time (s),Voltage,Current (A)' %d,5000,1 | refused 'the voltage has no unit'
	steady 'Timestamp,Elapsed (ms),W' 10:00:%02d,%d,1 | refused 'column 2 has the log last 0.01 s'
	steady 'Time,Uptime (min),W' 10:00:%02d,3,1 | refused 'column 2 has the log last 0 s'
	same "$(steady 'Timestamp,Elapsed (ms),W' 10:00:%02d,%d000,1 | total)" 10
	steady 'Time(ms),Main(mA),Main Voltage(V),' 0.0%02d,1,4 | refused 'writes seconds'
	same "$(steady '#time,current,voltage,power,charge,energy' %d,0.1,5,0.5,0,0 | total)" 5
}

test_a_factor_in_a_title_is_asked_about() {
	local title

	for title in 'Power (0.1 W)' 'Power [100mW]' power_100mW 'Power [W*10]' 'Power (W) / 10' \
		'Power (x100 mW)'; do
		steady "Time (s),$title" %d,5 | refused 'may scale its unit'
		exits 1 'may scale its unit' lwcrypt energy --log log --column power=2
		same "$(total --column power=2:0.1W <log)" 5
	done
	steady 'Time (100ms),W' %d0,1 | refused 'may scale its unit'
	exits 0 "10 J in 10 s" lwcrypt energy --log log --column time=1:100ms
	exits 2 'no unit of time' lwcrypt energy --log log --column time=1:0ms
	for title in 'Power/mW' 'P1 mW' 'Channel 1 mW' ch2_mW 'Power 1 (mW)' ina219_power_mW; do
		same "$(steady "Time (s),$title" %d,500 | total)" 5
	done
}

test_columns_of_different_places_are_not_mixed() {
	local pair other

	for pair in 'Vout (V),Iin (A)' 'Battery voltage (V),USB current (A)' 'V1 (V),I2 (A)' \
		'Voltage (V) Ch A,Current (A) Ch B'; do
		steady "Time (s),$pair" %d,5,0.1 | refused 'in different places'
		same "$(total --column voltage=2 <log)" 5
	done
	for pair in 'Vout (V),Iout (A)' 'Bus voltage (V),Load current (A)' \
		'Ch1 Voltage (V),Current (A)' 'Bat voltage (V),Battery current (A)'; do
		same "$(steady "Time (s),$pair" %d,5,0.1 | total)" 5
	done
	for other in 'POM_5V_IN (mW)' 'Platform power' 'Foo (W)'; do
		steady "Time (s),GPU Power (W),$other" %d,1,5 | refused 'not certain which column has the power'
	done
	steady 'Time (s),V (mV),Current (A)' %d,10,0.1 | refused "like a shunt's"
	same "$(total --column current=3 --volts 5 <log)" 5
	same "$(total --column voltage=2 <log)" 0.01
}

test_columns_that_cannot_be_meant_raise_no_question() {
	same "$(steady 'Time (s),Power source,Power (W),Power supply' %d,battery,1,AC | total)" 10
	same "$(steady 'time_ms,power_mW\nms,mW' %d000,500 | total)" 5
	same "$(steady 'i,Time (s),Voltage (V),Current (A)' %d,%d,5,0.1 | total)" 5
	same "$(steady 'Time (s),USB voltage (V),D+ (V),D- (V),Current (A)' %d,5,0.6,0.6,0.1 | total)" 5
}

test_the_command_that_is_suggested_runs() {
	steady "t,\$(touch hit) it's,Value" %d,0.5,2 >"a b's"
	exits 1 "  2  \$(touch hit) it's" lwcrypt energy --log "a b's"
	same "$(lwcrypt energy --csv --log "a b's" 2>&1 | grep '^  lwcrypt' | sh | column joules -)" 5
	refute test -e hit
}

test_columns_can_be_named() {
	steady 'When,a:b,Main (mW),Main (mW),Set Current (A)' %d,2,500,100,3 >log
	same "$(total --column time=when:s --column power=a:b:W <log)" 20
	same "$(total --column time=1:min --column power=3 <log)" 300
	same "$(total --column time=1:s --column power=4:uW <log)" 0.001
	same "$(total --column time=1:s --column 'current=Set Current' --column voltage=a:b:V <log)" 60
	same "$(sed 1d log | total --column time=1:s --column current=2:mA --volts 5)" 0.1
	exits 0 "time: column 1 'When' in s; power: column 3 'Main (mW)' in mW" \
		lwcrypt energy --log log --column time=1:s --column power=3
	exits 1 "no one column is 'Main'" lwcrypt energy --log log --column power=Main
	exits 1 "no one column is '6'" lwcrypt energy --log log --column power=6
	exits 2 "'V' is no unit of power" lwcrypt energy --log log --column power=3:V
	exits 2 'QUANTITY=TITLE' lwcrypt energy --log log --column watts=3
	exits 2 twice lwcrypt energy --log log --column power=3 --column power=4
}

test_power_current_and_voltage_must_agree() {
	local header='Time (s),Voltage (V),Current (mA),Power (mW)'

	steady "$header" %d,4,100,800 | refused '0.8 W and current times voltage 0.4 W'
	noticed 8 disagree --column power=4 <log
	noticed 4 disagree --column current=3 <log
	steady "$header" %d,4,100,400 | sed '7,$s/,100/,-100/' | refused 'flows both ways'
	steady "$header" %d,4,100,400 | sed '7s/,100,400/,-40,160/' | noticed 3.76 'flows the other way'
	same "$(steady "$header" %d,4,100,400 | sed '7s/,100,400/,-40,-160/' | total 2>&1)" 3.44
	steady "$header" %d,4,-100,400 | noticed 4 'opposite signs'
	same "$(steady "$header" %d,230,100,12000 | total)" 120
	same "$(steady "$header" %d,4,100,400 | sed '5s/,100/,OVLD/' | total)" 4
}

test_gaps_are_judged_by_their_share() {
	seq -f %.2f,1 0 0.01 30 | sed '1i s,W' >whole
	sed 100,128d whole | noticed 30 'gaps take 1% of the time'
	sed '/^[0-9]*\.[2-9]/d' whole | refused 'gaps take 81% of the time'
	# A slower rate is no gap, and a counter counts through one.
	same "$(sed '/^[12][0-9]\.[0-9][1-9]/d; /^[12][0-9]\.[13579]/d' whole | total)" 30
	same "$(seq 0 30 | sed 's/.*/&,&/; 5,25d; 1i s,J' | total)" 30
}

test_a_cut_line_or_a_spike_is_announced() {
	local line

	steady s,W %d,1.000e-01 >whole
	{ cat whole; printf 11,1.00; } | noticed 1 'line 13: this last line is cut'
	{ cat whole; printf 11,1.000e-; } | noticed 1 'last line is cut'
	{ cat whole; printf 1; } | noticed 1 'last line is cut'
	{ steady s,mW %d,500; printf 11,50; } | noticed 5 'last line is cut'
	printf 's,W\n0,10.25\n1,9.5\n2,10' | noticed 19.625 'may be cut'
	{ steady s,mW %d,980; printf 11,102; } | noticed 10.341 'may be cut'
	{ steady s,W %d,0.1; printf 11,5.5; } | noticed 3.8 'may be cut'
	same "$(head -c -1 whole | total 2>&1)" 1
	for line in 2 7; do
		sed "${line}s/,.*/,9e5/" whole | total 2>messages >joules
		near "$(<joules)" 0.95 6
		grep -q "line $line: left out 1 line with a lone spike" messages
	done
	sed '6,7s/,.*/,9e5/' whole | refused 'line 6: no small board draws'
	steady s,mW %d,0.01 | sed '7s/,.*/,50/' | noticed 0.05009 'line 7: one sample of 0.05 W'
	steady s,W %d,250 | noticed 2500 'more than a small board draws'
	sed '7s/,.*/,NaN/' whole | noticed 1 'line 7: left out 1 line without a value'
	steady s,Vbus,A %d,5,0.1 | sed '2s/,5/,NaN/' | noticed 4.5 'line 2: left out 1 line'
}

test_times_in_their_usual_spellings() {
	local stamp

	for stamp in '2026/03/04 10:00:%02d' '2026-03-04T10:00:%02d.25+0530' '03/04/2026 10:00:%02d' \
		'4.3.26 10:00:%02d,5' '3/4/2026 1:00:%02d PM' '4 Mar 2026 10:00:%02d' '04-Mar-26 10:00:%02d' \
		'March 4, 2026 10:00:%02d' 'Wed Mar  4 10:00:%02d UTC 2026' '20260304 10:00:%02d' \
		'10:00:%02d 2026-03-04' '10:00:%02d:250' '100:00:%02d' '10:%02d.5' \
		'17726184%02d000' '20260304T1000%02dZ' '202603041000%02d' 'Mar  4 10:00:%02d' \
		'2026-03-04_10-00-%02d.5' '2026-03-04 10:00:%02d +0100 CET' \
		'3/4/2026 1:00:%02d p.m.' $'3/4/26, 1:00:%02d\xe2\x80\xafPM'; do
		same "$stamp $(steady 'Time;W' "$stamp;1" | total)" "$stamp 10"
	done
	printf 'Time,W\n20260304105959,1\n20260304110001,1\n' >log
	same "$(total <log)" 2
	same "$(total --column time=1:ms <log)" 4.042
	same "$(printf 'Time,W\n11:59:59 AM,1\n12:00:01 PM,1\n' | total)" 2
}

test_day_and_month_are_asked_about_only_where_they_matter() {
	printf 'Date,Time,W\n03/04/2026,23:59:59,1\n04/04/2026,00:00:01,1\n' | noticed 2 'read as dmy'
	printf 'Time,W\n03/04/2026 23:59:59,1\n03/05/2026 00:00:01,1\n' | noticed 2 'read as mdy'
	same "$(printf 'Time,W\n12/04/2026 00:00,1\n13/04/2026 00:00,1\n' | TZ=UTC total)" 86400
	printf 'Time,W\n01/02/2026 00:00,1\n01/03/2026 00:00,1\n' | refused 'order of day and month'
	same "$(TZ=UTC total --column time=Time:mdy <log)" 86400
	same "$(TZ=UTC total --column time=Time:dmy <log)" 2419200
}

test_tables_set_out_with_spaces() {
	same "$(steady 'timestamp n voltage_V current_A' '17000000%02d 0 5.0 0.2' | total)" 10
	same "$(steady '# Time (s)   Power (mW)' '  %4d     1000' | total)" 10
	same "$(steady 'Time                 Avg Power' '2026-03-04 10:00:%02d  1.0 W' | total)" 10
	same "$(steady 'Date Time Watts' '2026-03-04 10:00:%02d 1,0' | total)" 10
	same "$(steady '| Time (s) | W |\n|---|---|' '| %d | 1 |' | total)" 10
	{
		steady 'Running for 10 seconds.\n\n  Time   IRQ/s  Watts' '10:00:%02d   7   1.00' |
			sed '3h; 8G'
		printf -- '-------- ----- -----\n Average   7.0   1.00\nSystem: 1.00 Watts on average\n'
	} | noticed 10 'left out 2 lines'
	steady 'Time IRQ Watts' '10:00:%02d 7 1' | sed '5s/ 7//' | refused 'line 5: it has 2 fields'
}

test_counts_print_as_integers() {
	seq -f %.0f,1 1234567 | sed '1i s,W' >log
	"$BUILD/lwcrypt" energy --json --log log >out.json
	grep -q '"samples": 1234567,' out.json
}

test_logs_of_real_meters() {
	local dir=$TOP/../shared/samples/meters file want options

	[[ -d $dir ]] || skip "there is no ../shared/samples"
	while read -r file want options; do
		# shellcheck disable=SC2086
		total $options <"$dir/$file" >joules
		same "$file $(<joules)" "$file $want"
	done <<-END
	ina219-vshunt.csv 1
	ina219-nopower.csv 1
	setcur.csv 10
	power_min.csv 10
	sample-time.csv 10
	rdusb-acc.csv 10
	cut-exp.csv 0.001 --volts 5
	glitch.csv 0.3 --volts 3
	pymonsoon-seconds-as-ms.csv 4 --column time=1:s
	small-gap.csv 151.5
	e2fl_jetson.csv 154.269
	e2fl_rpi5.csv 0.140219
	joulescope-stats.csv 5
	ymd-slash.csv 10
	benchvue-date.csv 10 --volts 5
	powerstat.txt 71
	monsoon-usb.csv 0.002 --column power=2
	keysight-14585.csv 0.01 --column time=1:s --column current=3:A --column voltage=2:V
	otii-current.csv 0.003 --column time=1:s --column current=Value:A --volts 3
	END
	refused 'flows both ways' <"$dir/unsigned-power.csv"
	refused 'writes seconds' <"$dir/pymonsoon-seconds-as-ms.csv"
	refused 'without a sample' <"$dir/gaps.csv"
	for file in clock-right clock-2s-off; do
		lwcrypt energy --csv --schedule "$dir/schedule.csv" --log "$dir/$file.csv" >out.csv
		near "$(first joules_per_frame)" 50e-6 0.2
		near "$(column joules_per_frame | tail -n 1)" 30e-6 0.2
	done
}

test_memory_does_not_grow_with_the_log() {
	local rows

	for rows in 1000 2000000; do
		seq -f %.0f,1 0 $rows | sed '1i s,W' |
			command time -f %M -o kib$rows "$BUILD/lwcrypt" energy --log - >out
		grep -q ' 1 W' out
	done
	(($(<kib2000000) < $(<kib1000) + 1024))
}
