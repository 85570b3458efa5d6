# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# The times in meter logs: their spellings and units, rows that share one, and clocks that err.

test_times_in_their_usual_spellings() {
	local stamp

	for stamp in '2026/03/04 10:00:%02d' '2026-03-04T10:00:%02d.25+0530' '03/04/2026 10:00:%02d' \
		'4.3.26 10:00:%02d,5' '3/4/2026 1:00:%02d PM' '4 Mar 2026 10:00:%02d' '04-Mar-26 10:00:%02d' \
		'March 4, 2026 10:00:%02d' 'Wed Mar  4 10:00:%02d UTC 2026' '20260304 10:00:%02d' \
		'10:00:%02d 2026-03-04' '10:00:%02d:250' '100:00:%02d' '10:%02d.5' \
		'20260304T1000%02dZ' '202603041000%02d' 'Mar  4 10:00:%02d' \
		'2026-03-04_10-00-%02d.5' '2026-03-04 10:00:%02d +0100 CET' \
		'3/4/2026 1:00:%02d p.m.' $'3/4/26, 1:00:%02d\xe2\x80\xafPM'; do
		same "$stamp $(steady 'Time;W' "$stamp;1" | total)" "$stamp 10"
	done
	printf 'Time,W\n20260304105959,1\n20260304110001,1\n' >log
	same "$(total <log)" 2
	same "$(total --column time=1:ms <log)" 4.042
	same "$(printf '%s\n' Time,W 2026-03-04T{10:00:00Z,15:30:01+0530,09:00:02-01,09:30:03-00:30},1 | total)" 3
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

test_a_column_of_dates_is_read_under_any_title() {
	local title

	for title in Day Datum 'Sample date' ''; do
		same "$(rows "$title,Time,W" 10 '2026-03-%02d,10:00:%02d,1' 'n + 1' n | TZ=UTC total)" 864010
	done
	same "$(printf 'Version,Time,W\n1.2.3,23:59:59,1\n1.2.3,00:00:01,1\n' | total)" 2
}

test_of_two_clocks_the_finer_is_used() {
	same "$(rows 'Time,Elapsed (s),W' 100 10:00:%04.1f,%d,1 'n / 10' 'n / 10' | total)" 10
	same "$(rows 'Time,Elapsed (s),W' 100 10:00:%02d,%g,1 'n / 10' 'n / 10' | total)" 10
	rows Time,ms,W 100 10:00:%02d,%d,1 'n / 10' 'n % 10 * 100' | refused 'and column 1 10 s'
	same "$(rows 'Time (us),W' 100 %.1f,1 'n / 10' | total)" 1e-05
}

test_no_unit_comes_from_the_size_of_a_number() {
	local zeros

	for zeros in '' 000 000000 000000000; do
		steady timestamp,W "17726184%02d$zeros,1" | refused 'the time has no unit'
	done
	same "$(total --column time=timestamp:ns <log)" 10
	steady 'Time (s),Voltage,Current (A)' %d,5,1 | refused 'the voltage has no unit'
	# A counter of energy beside the power says how long the log is.
	steady timestamp,W,J %d,1,%d | noticed 10 'in seconds, by the energy in column 3'
	steady timestamp,W,J %d000,1,%d | refused 'the time has no unit'
	steady ms,W,J %d,1,%d | noticed 0.01 'column 3 counts 10 J'
	steady 'Time (min),W' 00:%02d,1 | refused 'for a time of two parts'
	same "$(total --column time=1:s <log) $(total --column time=1:min <log)" '10 600'
}

test_a_second_clock_that_disagrees_is_named() {
	steady 'Timestamp,Elapsed (ms),W' 10:00:%02d,%d,1 | refused 'column 2 has the log last 0.01 s'
	noticed 10 'and column 2 0.01 s' --column time=Timestamp <log
	steady 'Time,Uptime (min),W' 10:00:%02d,3,1 | refused 'column 2 has the log last 0 s'
	rows 'Time (s),Timestamp,Uptime (ms),W' 10 %d,10:00:%02d,%d,1 n n n | refused 'column 3 has the log last 0.01 s'
	steady 'Time (s),Logger (ms),W' %d,%d,1 | noticed 10 'and column 2 0.01 s'
	steady 'Time (ms),timestamp,W' %d000,17726184%02d0,1 | noticed 10 'and column 2 100;'
	same "$(steady 'Timestamp,Elapsed (ms),Latency (ms),W' 10:00:%02d,%d000,7,1 | total 2>&1)" 10
}

test_rows_that_share_a_time_are_averaged_only_within_two_percent() {
	local load='1 + 4 * (n % 7 == 0)'

	# Ten rows a second, which begin late in one second and end early in another.
	rows s,W 2000 %d,%d '(n + 9) / 10' "$load" >log
	near "$(total <log)" 314.3 2
	rows s,W 300 %d,1 '(n + 9) / 10' | refused 'could move the result by 4%'
	rows s,J 300 %d,%g '(n + 9) / 10' 'n / 10' | refused 'could move the result'
	# One second has two rows, as it does now and then with a meter of about one a second.
	same "$(rows s,W 21 %d,1 'n - (n > 10)' | total)" 20
	# Six rows in five seconds, of which a burst is always one of the two that share theirs.
	rows s,W 600 %d,%d 'n / 1.2 + 0.01' 'n % 6 == 1 ? 20 : 1' | refused 'could move the result'
	# A logger that writes one row a second, and twenty during a burst of unknown length.
	rows s,W 2099 %d,%d '2 * int(n / 21) + (n % 21 > 0)' 'n % 21 > 1 ? 5 : 1' |
		refused 'could move the result'
	# One that writes the old value and the new one at each change.
	{ rows s,W 60 %d,1 n; printf '%s\n' 65,1 65,9 66,9; } | refused 'could move the result'
}

test_rows_of_several_channels_are_never_averaged() {
	local apart='tells the rows apart' flicker='((seed = (seed * 16807 + 12345) % 2147483647) > 2 ^ 30)'
	local label rate

	rows s,id,W 299 %d,%d,1 'n / 3' '101 + n % 3' | refused "column 2 'id' $apart"
	rows s,W,name 299 %d,1,%s 'n / 2' 'n % 4 % 3 ? "gpu" : "cpu"' | refused "column 3 'name' $apart"
	rows s,id,W 999 %d,%d,1 'n / 10' 'n % 3' | refused "$apart"
	rows s,V,A 299 %d,%.3f,1 'n / 2' '(n % 2 ? 5 : 3.3) + n % 7 / 1000' | refused "column 2 'V' $apart"
	rows s,rail,W 299 %.3f,%s,1 'int(n / 2) + n % 2 / 1000' 'n % 2 ? "5.0" : "3.3"' | refused "$apart"
	for label in %d.0 1.%dV 10.0.0.%d 0x4%d; do
		rows s,x,W 299 "%d,$label,1" 'n / 3' 'n % 3' | refused "column 2 'x' $apart"
	done
	# These two labels have the same bit; the second rail may also come late, or at its own times.
	rows s,x,W 299 %d,%s,1 'n / 2' 'n % 2 ? "VDD_13" : "VDD_2"' | refused "$apart"
	rows s,x,W 999 %d,%s,1 'n < 800 ? n : 400 + n / 2' 'n > 800 && n % 2 ? "gpu" : "cpu"' | refused "$apart"
	rows s,x,W 999 %d,%s,1 'n / 10' "$flicker"' ? "gpu" : "cpu"' | refused "$apart"
	rows 's,Sensor ID,W' 299 %.3f,%d,1 'n / 3' 'n % 3' | refused "$apart"
	# An index, a fraction, other readings and one channel tell nothing apart.
	rows s,index,fraction,temperature,channel,V,mA 1009 %d,%d,.%d,%d,A,5.0%d,200 'n / 10' n 'n % 10' \
		"25 + $flicker" 'n % 2' >log
	near "$(total <log)" 100 0.2
	for rate in 2 3 5; do
		same "$(rows s,temperature,W $((300 * rate)) %d,%d,1 "n / $rate" "25 + $flicker" | total)" 300
	done
	same "$(rows s,fraction,W 1009 %d,%g,1 'n / 10' 'n % 10 / 10' | total)" 100
	# A Wi-Fi channel changes seldom.
	same "$(rows s,channel,W 100 %d,%d,1 n '1 + 5 * int(n / 34)' | total)" 100
	same "$(rows s,state,W 1009 %d,%s,1 'n / 10' 'n % 10 < 2 ? "sending" : "idle"' | total)" 100
}

test_a_clock_may_step_back_by_a_few_samples() {
	local back

	for back in 1 3 8; do
		rows s,W 1000 %.2f,%d "(n - $back * (n >= 500)) / 100" '1 + n % 2' >log
		near "$(total <log 2>messages)" 15 1
	done
	contains "$(<messages)" 'line 502: the clock steps back'
	rows s,W 1000 %.2f,1 '(n - 30 * (n >= 500)) / 100' | refused 'line 502: the time goes backwards'
	rows s,W 11 %d,1 'n % 6' | refused 'line 8: the time goes backwards'
	rows s,W 100 %d,1 '100 - n' | refused 'sort the log'
	rows s,W 100 %d,1 'n == 50 ? 500 : n' | refused 'the time goes backwards'
}
