# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Made-up logs in the layouts of real meters.  Each gives its right figure, or is refused.

# rows HEADER COUNT FORMAT [EXPRESSION...]: awk's expressions in n, which runs from 0 to COUNT.
rows() {
	local IFS=,

	awk -v "header=$1" -v "format=$3" "BEGIN {
		print header
		for (n = 0; n <= $2; n++)
			printf(format \"\\n\", ${*:4})
	}"
}

write_examples() {
	local keithley='Style,Standard\nCapacity,50000\nIndex,Reading,Unit,Date,Time,Fractional Seconds'
	local reading='%d,0.1,Amp DC,03/04/2026,10:20:%02d,.%02d0000000' day='2026-03-04 10:00:%02d'
	local channel='Active Instrument A Channel 1'

	rows timestamp,voltage_v,current_a 100 %.0f,12,2 '1.2e9 + 1e5 * n' >us-since-boot.csv
	rows timestamp,power_mW 100 %.0f,500 '2e12 + 1e8 * n' >ns-since-boot.csv
	rows 'time (s),channel,voltage (V),current (mA)' 302 %d,%d,5.0,%d 'n / 3' 'n % 3 + 1' \
		'100 * (2 - n % 3) ^ 2' >row-a-channel.csv
	rows 'Time,Power (W)' 80 '03/04/2026 10:%02d,2' '(n + 50) / 60' >no-seconds.csv
	rows "$keithley" 120 "$reading" 'n + 1' '(590 + n) / 100' '(590 + n) % 100' >keithley-fraction.csv
	rows "$keithley" 181 "$reading" 'n + 1' '5 + (n + 139 * (n > 100)) / 20' \
		'5 * ((n - (n > 100)) % 20)' >keithley-gap.csv
	rows 'Time (s),Mode,Current,Unit' 20 %d,DC,%s n 'n < 10 ? "900.0,uA" : "100.0,mA"' >unit-column.csv
	rows 'Time (s),Current (uA),Voltage (V)' 100 %d,%g,3.0 n \
		'substr("3   -1  2   4   -0.5", 1 + n % 5 * 4, 4)' >sleep-noise.csv
	rows '\ntimestamp sample_in_packet voltage_V current_A dp_V dn_V energy_Ws capacity_As' 199 \
		'%.3f %d 5.00000 0.10000 0.000 0.000 %.6f %.6f' '1750000000 + n / 100 + (n % 20 > 7 && n % 20 < 12) * 0.03' \
		'n % 4' '(n + 1) / 200' '(n + 1) / 1000' >fnirsi-jitter.txt
	rows 'Time (us),Voltage (V),Current (mA)' 40 %.0f,5.0,100 '(2 ^ 32 - 5e6 + 25e4 * n) % 2 ^ 32' \
		>micros-wrap.csv

	rows time_ms,Vbus,Vshunt_mV,current_mA 20 %d,5.00,10.00,100.00 '100 * n' >ina219-vshunt.csv
	sed '1c time_ms,busvoltage_V,shuntvoltage_mV,current_mA' ina219-vshunt.csv >ina219-nopower.csv
	rows 'Time (s),Set Current (A),Iout (A),Vout (V)' 20 %d,2.0,0.1,5 n >setcur.csv
	rows time_s,power_min_W,current_A,voltage_V 20 %d,0.01,0.1,5 n >power_min.csv
	rows 'Time (s),Main Avg Power (mW),USB Avg Power (mW),Aux Avg Power (mW)' 20 %g,500.00,0,0 \
		'n / 5000' >monsoon-usb.csv
	rows "Time,$channel Voltage Avg,$channel Current Avg" 20 %g,5,0.1 'n / 1000' >keysight-14585.csv
	rows 'Timestamp,Sample time (ms),Power (W)' 20 "$day,%d,0.5" n '100 + n' >sample-time.csv
	rows 'Time,Voltage (V),Current (A),Power (W),Accumulated time (seconds)' 20 "$day,5.0,0.1,0.5,%d" \
		n 'n < 10 ? n : 10' >rdusb-acc.csv
	rows 'Time,Power (W)' 20 '2026/03/04 10:00:%02d,0.5' n >ymd-slash.csv
	rows 'Time,DC Current (A)' 20 '03/04/2026 10:00:%02d.000,+1.00000000E-01' n >benchvue-date.csv
	{ rows 'Time (s),Current (A)' 20 %g,1.000000e-04 'n / 10'; printf 2.1,1.000000; } >cut-exp.csv
	rows 'Time (s),Voltage (V),Current (mA),Power (mW)' 100 %d,4.0,%.1f,400.0 n 'n < 50 ? 100 : -100' \
		>unsigned-power.csv
	rows 'Time (s),Power (W)' 99 %d,1 'n % 10 + 100 * int(n / 10)' >gaps.csv
	rows 'Timestamp(ms),Current(uA)' 1000 %d,%.1f '10 * n' 'n == 500 ? 9e11 : 1e4' >glitch.csv
	rows 'Time(ms),Main(mA),Main Voltage(V),' 1004 %.4f,100.0,4.0, 'int(n / 5) / 20' \
		>pymonsoon-seconds-as-ms.csv
	rows 'Time (s),Power (W)' 3000 %.2f,%.2f 'n / 100' '5 + n % 2 / 10' | sed 1503,1526d >small-gap.csv
	rows '#time,current,voltage,power,charge,energy' 20 %.1f,0.1,5,0.5,%g,%g 'n / 2' 'n / 20' 'n / 4' \
		>joulescope-stats.csv
	rows '  Time    User  Idle Ctxt/s  IRQ/s  Watts' 10 '10:00:%02d   1.0  98.5    200    100   7.10' n \
		>powerstat.txt
	rows '"Timestamp","Value"' 400 %f,1.0e-02 'n / 4000' >otii-current.csv

	planned 5
	mv schedule schedule.csv
	cp schedule.csv two-runs-schedule.csv
	simulated 1799999988 0.02 12 <schedule.csv >clock-right.csv
	simulated 1799999990 0.02 12 <schedule.csv >clock-2s-off.csv
	simulated 0 0.14 12.5:0.05 122.5:0.5 <schedule.csv >two-runs.csv
}

# Each row has a file; its joules, or "no" and the cause of its refusal; and any options.
check_examples() {
	local file want options status

	while IFS='|' read -r file want options; do
		read -ra options <<<"$options"
		if [[ $want == no* ]]; then
			exits 1 "${want#no }" lwcrypt energy --log "$1/$file" "${options[@]}"
			continue
		fi
		status=0
		lwcrypt energy --csv --log "$1/$file" "${options[@]}" >out.csv 2>messages || status=$?
		same "$file $status $(column joules) J in $(column seconds) s" "$file 0 ${want%%;*}"
		[[ $want != *\;* ]] || contains "$(<messages)" "${want#*; }"
	done <<-END
	us-since-boot.csv|no the time has no unit
	us-since-boot.csv|240 J in 10 s|--column time=timestamp:us
	ns-since-boot.csv|no the time has no unit
	ns-since-boot.csv|5 J in 10 s|--column time=timestamp:ns
	row-a-channel.csv|no column 2 'channel' tells the rows apart
	no-seconds.csv|no export the time with its seconds
	keithley-fraction.csv|no their fraction in one column|--column time=Time --column current=Reading:A --volts 3.3
	keithley-gap.csv|no gaps take 44% of the time|--column time=Time --column current=Reading:A --volts 3.3
	unit-column.csv|5.29275 J in 20 s|--volts 5
	unit-column.csv|no column 4 gives the current the unit 'uA'|--column current=Current:A --volts 5
	sleep-noise.csv|0.00045 J in 100 s
	fnirsi-jitter.txt|0.995 J in 1.99 s; the clock steps back
	micros-wrap.csv|no a 32-bit clock, which wraps
	ina219-vshunt.csv|no the voltage has no unit
	ina219-vshunt.csv|1 J in 2 s|--column voltage=Vbus:V
	ina219-nopower.csv|1 J in 2 s
	setcur.csv|10 J in 20 s
	power_min.csv|10 J in 20 s
	monsoon-usb.csv|no not certain which column has the power
	monsoon-usb.csv|0.002 J in 0.004 s|--column power=2
	keysight-14585.csv|no the time has no unit
	keysight-14585.csv|0.01 J in 0.02 s|--column time=1:s --column current=3:A --column voltage=2:V
	sample-time.csv|10 J in 20 s
	rdusb-acc.csv|10 J in 20 s; and column 5 10 s
	ymd-slash.csv|10 J in 20 s
	benchvue-date.csv|10 J in 20 s|--volts 5
	cut-exp.csv|0.001 J in 2 s; this last line is cut|--volts 5
	unsigned-power.csv|no flows both ways
	gaps.csv|no gaps take 90% of the time
	glitch.csv|no line 502: no small board draws|--volts 3
	pymonsoon-seconds-as-ms.csv|no write seconds under such a title
	pymonsoon-seconds-as-ms.csv|no write seconds under such a title|--column time=1
	pymonsoon-seconds-as-ms.csv|4 J in 10 s|--column time=1:s
	small-gap.csv|151.5 J in 30 s; gaps take 0.83%
	joulescope-stats.csv|no the time has no unit
	joulescope-stats.csv|5 J in 10 s|--column time=time:s --column power=power:W
	powerstat.txt|71 J in 10 s
	otii-current.csv|no the time has no unit|--volts 3
	otii-current.csv|0.003 J in 0.1 s|--column time=1:s --column current=Value:A --volts 3
	END
	for file in clock-right clock-2s-off; do
		lwcrypt energy --csv --schedule "$1/schedule.csv" --log "$1/$file.csv" >out.csv
		near "$(first joules_per_frame)" 50e-6 0.2
		near "$(column joules_per_frame | tail -n 1)" 30e-6 0.3
	done
	options=(--csv --schedule "$1/two-runs-schedule.csv" --log "$1/two-runs.csv")
	exits 1 'runs seem to start at both' lwcrypt energy "${options[@]}"
	lwcrypt energy "${options[@]}" --offset 12.5 >out.csv
	near "$(first joules_per_frame)" 2.5e-6 15
	near "$(column joules_per_frame | tail -n 1)" 1.5e-6 30
}

test_made_up_logs_of_real_meters() {
	write_examples
	check_examples .
}

test_collected_logs_of_real_meters() {
	local dir=$TOP/../shared/samples/meters

	[[ -d $dir ]] || skip "there is no ../shared/samples"
	check_examples "$dir"
	same "$(total <"$dir/e2fl_jetson.csv")" 154.269
	same "$(total <"$dir/e2fl_rpi5.csv")" 0.140219
}
