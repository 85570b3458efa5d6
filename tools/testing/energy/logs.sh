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
	same "$(ramp 'Interval (ms),Current (mA) min,Time (s),Current [mA] avg,D+ (V),Voltage (V)' \
		'100,1,%.1f,%.0f,0.6,4' 1 1000 | total)" 8
	same "$(ramp 'Power log,Time of export: noon\nTime,Date,P (M W) avg' \
		'23:59:%04.1f,2026-01-01,%.1f' 1 4000 | total)" 8
	same "$(printf 'Time,W\n23:59:59,4\n00:00:01,4\n' | total)" 8
	same "$(printf 'Time,Energy (mWh)\n2026-01-01T00:00:00Z,5\n2026-01-01T01:00:09+01:00,15\n' | total)" 36
}

test_plain_titles_with_a_unit_need_no_option() {
	local titles

	for titles in 'TIME [S],POWER [W]' t/s,P/W Seconds,Watts ElapsedTime_s,AvgPower_W \
		'Time of day (s),Active power (W)' 'Uptime (s),Instantaneous power (W)' \
		'Wall time {s},Sensor power {W}' 't (s),Pout (W)' 'Time（s）,Power（W）'; do
		same "$titles $(steady "$titles" %d,1 | total)" "$titles 10"
	done
	for titles in loadvoltage_V,current_A 'Vbus (V),Ibus (A)' 'U [V],Shunt current [A]'; do
		same "$titles $(steady "s,$titles" %d,5,0.2 | total)" "$titles 10"
	done
	same "$(steady 's,Accumulated energy (J)' %d,%d | total)" 10
	steady 'Zeit (s),Leistung (W)' %d,1 | refused 'not certain which column has the time'
}

# refused TEXT [OPTION...] <LOG
refused() {
	cat >log
	exits 1 "$1" lwcrypt energy --log log "${@:2}"
}

test_faulty_logs_are_refused_with_the_line() {
	clean | sed '7s/,0.*,/,OVLD,/' | refused "line 7: the current is 'OVLD'"
	clean | sed '70s/^6.8/0.1/' | refused 'line 70: the time goes backwards'
	clean | sed '7s/\./,/g' | refused 'line 7: it has 6 fields'
	clean | tr ,. ';,' | sed '7s/^/1.00/' | refused 'line 7: '\''1.000,5'\'' mixes'
	clean | sed 12,90d | refused 'line 12: 8 s pass without a sample'
	clean | sed '1s/ (A)//' | refused 'the current has no unit'
	clean | cut -d, -f1,2 | refused 'there is a current but no voltage'
	clean | sed '1s/Voltage (V)/Power (W),Power (mW)/' | refused 'not certain which column has the power'
	clean | sed '7s/,0.*,/,9.9E+37,/' | refused 'line 7: the current is '\''9.9E+37'
	clean | sed '7s|^0.5|#N/A|' | refused "line 7: the time is '#N/A'"
	clean | sed '50,$s/,0/,-0/' | refused 'flows both ways'
	printf '%s\n' s,mW 0,950 '1,"1,250"' | refused 'or separate thousands'
	printf '%s\n' 's;mW' '0;1.200' '1;1.250' | refused 'or separate thousands'
	printf '%s\n' s,P '0,950 mW' 1,1.2 | refused "line 3: the power '1.2' has no unit"
	printf '%s\n' s,J 0,5 1,5 | refused stuck
	printf '%s\n' Date,Time,W Mon,12:00:00,1 Tue,12:00:01,1 | refused "line 3: the time 'Tue 12:00:01' cannot be read"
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
}

test_a_factor_in_a_title_is_asked_about() {
	local title

	for title in 'Power (0.1 W)' 'Power [100mW]' power_100mW 'Power [W*10]' 'Power (W) / 10' \
		'Power (x100 mW)'; do
		steady "Time (s),$title" %d,5 | refused 'complete the command'
		exits 1 'the power has no unit' lwcrypt energy --log log --column power=2
		same "$(total --column power=2:0.1W <log)" 5
	done
	steady 'Time (100ms),W' %d0,1 | refused 'complete the command'
	exits 0 "10 J in 10 s" lwcrypt energy --log log --column time=1:100ms
	exits 2 'no unit of time' lwcrypt energy --log log --column time=1:0ms
	for title in 'Power/mW' 'P1 mW' ch2_mW ina219_power_mW; do
		same "$(steady "Time (s),$title" %d,500 | total --column power=2)" 5
	done
}

test_columns_of_different_places_are_not_mixed() {
	local pair other

	for pair in 'Vout (V),Iin (A)' 'Battery voltage (V),USB current (A)'; do
		steady "Time (s),$pair" %d,5,0.1 | refused 'in different places'
		same "$(total --column voltage=2 <log)" 5
	done
	for pair in 'Vout (V),Iout (A)' 'Bus voltage (V),Load current (A)' \
		'Main Voltage (V),Current (A)' 'Battery voltage (V),Battery current (A)'; do
		same "$(steady "Time (s),$pair" %d,5,0.1 | total)" 5
	done
	steady 'Time (s),V1 (V),I2 (A)' %d,5,0.1 | refused 'not certain which column'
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

test_a_refusal_shows_the_columns_and_a_command_with_blanks() {
	local command

	steady "t,\$(touch hit) it's,Index" %d,0.5,%d >"a b's"
	exits 1 '0 | 1 | 2' lwcrypt energy --log "a b's"
	lwcrypt energy --csv --log "a b's" 2>messages || same $? 1
	command=$(grep '^  lwcrypt' messages)
	contains "$command" '--csv --column time=1:UNIT --column power=COLUMN:UNIT'
	exits 2 "'UNIT' is no unit" sh -c "$command"
	command=${command/UNIT/s}
	same "$(sh -c "${command/COLUMN:UNIT/2:W}" | column joules -)" 5

	# What the user has given stays in the command, as text.
	lwcrypt energy --csv --log "a b's" --column "current=\$(touch hit) it's:A" --column time=t:s \
		2>messages || same $? 1
	same "$(sed -n '/^  lwcrypt/s/VOLTS/4/p' messages | sh | column joules -)" 20
	refute test -e hit
}

test_a_column_of_units_is_never_passed_over() {
	local unit

	rows 'Time (s),Voltage,Unit,Current,Unit' 10 %d,5000,mV,%s n 'n < 5 ? "100,mA DC" : "0.1,ADC"' >log
	same "$(total <log)" 5
	# The range changes long after the first rows.
	rows s,Unit,Reading 2000 %d,%s n 'n < 1500 ? "mW,1000" : "W,1"' >log
	same "$(total --column power=Reading <log)" 2000
	exits 1 "line 1502: column 2 gives the power the unit 'W'" lwcrypt energy --log log --column power=3:mW
	steady 's,Power (W),Unit' %d,1,mW | refused "column 3 gives the power the unit 'mW'"
	rows s,Value,Unit 10 %d,1,%s n 'n % 2 ? "V" : "A"' | refused "the unit 'V'" --column current=2 --volts 5
	steady s,Power,Other,Unit %d,1,2,mW | refused 'column 4 may give the units of the power'
	same "$(total --column power=2 <log)" 0.01
	steady s,Reading,Unit %d,1,W | sed '2s/W/?/' | refused "the unit '?'" --column power=2:W
	steady 's,Reading,Unit' '%d,0.01,Volt DC' |
		noticed 5 'column 3 holds units' --column current=2:10A --volts 5
	for unit in 'DC mA' 'mA AC' '[mA]'; do
		steady s,Reading,Mode "%d,100,$unit" | refused "the unit '$unit'" --column current=2:A --volts 5
		same "$(total --column current=2 --volts 5 <log)" 5
	done
	rows s,Reading,Range 10 %d,1,%s n 'n ? "mA" : "auto"' | refused "the unit 'auto'" --column current=2:A --volts 5
	rows s,A,Range 300 %d,1,%s n 'n < 200 ? "" : "mA"' | refused "the unit 'mA'" --volts 5
	steady s,Phase,mA,V %d,A,100,5 | noticed 5 'column 2 holds units'
}

test_noise_about_zero_is_subtracted() {
	# Hum that is five times the mean, and a power without a sign beside it.
	rows s,uA,V 10000 %.4f,%.3f,3 'n / 1000' '1 + 5 * sin(n / 8)' >log
	near "$(total <log 2>messages)" 30e-6 1
	contains "$(<messages)" 'flows back for moments'
	awk -F, '{ print $0 "," (NR > 1 ? 3 * sqrt($2 * $2) : "uW") }' log >unsigned
	near "$(total <unsigned)" 30e-6 1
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
	steady "$header" %d,4,100,400 | sed '7s/,100,400/,-40,160/' >log
	same "$(total <log)" 3.44
	same "$(steady "$header" %d,4,100,400 | sed '7s/,100,400/,-40,-160/' | total 2>&1)" 3.44
	steady "$header" %d,4,-100,400 | noticed 4 'values are negative'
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
	printf 's,J\n0,10.25\n1,10.75\n2,10' | noticed 0.5 'last line is cut'
	printf 'W,s\n1,10.25\n1,10.75\n1,10' | noticed 0.5 'last line is cut'
	{ steady s,mW %d,980; printf 11,102; } | noticed 10.341 'may be cut'
	{ steady s,W %d,0.1; printf 11,5.5; } | noticed 1 'last line is cut'
	steady timestamp,W,J %d,1,%d | head -c -1 | noticed 10 'may be cut'
	head -c -1 whole | noticed 1 'may be cut'
	for line in 2 7; do
		sed "${line}s/,.*/,9e5/" whole | refused "line $line: no small board draws"
	done
	sed '6,7s/,.*/,9e5/' whole | refused 'line 6: no small board draws'
	steady s,mW %d,0.01 | sed '7s/,.*/,50/' | noticed 0.05009 'line 7: a sample of 0.05 W'
	steady s,mW %d,100 | sed '7s/,.*/,65535/' | noticed 66.435 'line 7: a sample of 65.5'
	steady s,W %d,250 | noticed 2500 'a sample of 250 W'
	sed '7s/,.*/,NaN/' whole | noticed 1 'line 7: left out 1 line without a value'
	steady s,V,A %d,5,0.1 | sed '2s/,5/,NaN/' | noticed 4.5 'line 2: left out 1 line'
}

test_tables_set_out_with_spaces() {
	same "$(steady 'timestamp n voltage_V current_A' '17000000%02d 0 5.0 0.2' |
		total --column time=1:s)" 10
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

test_memory_does_not_grow_with_the_log() {
	local rows

	for rows in 1000 2000000; do
		seq -f %.0f,1 0 $rows | sed '1i s,W' |
			command time -f %M -o kib$rows "$BUILD/lwcrypt" energy --log - >out
		grep -q ' 1 W' out
	done
	(($(<kib2000000) < $(<kib1000) + 1024))
}
