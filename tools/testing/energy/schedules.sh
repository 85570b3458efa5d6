# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# A schedule laid over a meter's log, and the statistics, on files whose answer is known.

# known IDLE A B...: three watts for each round, in slots of 10 s and 1000 frames of 100 bytes.
known() {
	local names=(idle a b) i=0 watts

	printf '%s\n' lwcrypt-schedule,1,1700000000 load,code,length,round,start,seconds,busy,frames,bytes >schedule
	echo 'Time (s),Power (W)' >log
	for watts; do
		echo "${names[i % 3]},x,100,$((i / 3)),$((1700000001 + 12 * i)),10,10,1000,100000" >>schedule
		seq -f "%.1f,$watts" $((12 * i + 5)) 0.5 $((12 * i + 16)).5 >>log
		((++i))
	done
	lwcrypt energy --csv --schedule schedule --log log --offset 0 >out.csv
}

test_idle_is_subtracted_and_the_interval_is_students() {
	known 1 2 3 2 4 5.1 3 6 6.9
	# That of a is not clear of zero, so it is left out.
	same "$(column joules_per_frame | paste -sd/)" /0.03
	# The three estimates for a have a deviation of 0.01, and t is 4.303.
	near "$(first ci95_joules)" '4.303 * 0.01 / sqrt(3)' 0.01
	same "$(first verdict)" 'within the noise of idle'
}

test_differences_are_told_from_noise() {
	known 1 2 3 2 3.1 4 1 1.9 3.1
	same "$(column verdict | paste -sd/)" 'above idle/more than the first'
	known 1 2 2.1 2 3.1 3 1 1.9 2
	same "$(column verdict | tail -n 1)" 'within the noise of the first'
	known 2 1 1 2 1 1
	same "$(column joules_per_frame | xargs)" ''
	contains "$(column verdict)" 'below idle'
}

test_a_log_must_cover_its_schedule() {
	local lost

	planned 5
	metered 0 0.02 10
	for lost in 2 4 20; do
		head -n $((4 * (100 - lost))) log >short
		exits 1 'ends before' lwcrypt energy --schedule schedule --log short
		sed "2,$((4 * (10 + lost)))d" log >late
		exits 1 'start the meter first' lwcrypt energy --schedule schedule --log late
	done
	known 1 2 3 1 2 3
	sed 33,34d log >holed
	exits 0 'gaps take 2.5%' lwcrypt energy --schedule schedule --log holed
	sed 30,35d log >holed
	exits 1 'without a sample' lwcrypt energy --schedule schedule --log holed --offset 0
	exits 1 'no schedule' lwcrypt energy --schedule log --log log
}

test_a_recorded_run_meets_its_log() {
	lwcrypt energy --record schedule --rounds 2 --seconds 0.2 --algorithms 'ctr(hd)'
	exits 1 'choose a new name' lwcrypt energy --record schedule
	# A meter that saw 1 W, and a microjoule more for each frame.
	awk -F, 'BEGIN { print "timestamp,power_w" } NR > 2 { for (n = -1; n <= 101; n++)
		printf "%.6f,%.6f\n", $5 + $6 * n / 100, 1 + $8 / 1e6 / $6 }' schedule >log
	# On a busy machine the steps are too ragged to place the run, so say where it starts.
	lwcrypt energy --csv --schedule schedule --log log \
		--offset "$(awk -F, 'NR == 3 { print $6 / 100 }' schedule)" >out.csv
	near "$(column joules_per_frame)" 1e-6 0.1
}

# planned ROUNDS [LOADS]: a schedule of idle, a, b..., in slots of 5 s and 100,000 frames.
planned() {
	awk -v "rounds=$1" -v "loads=${2:-3}" 'BEGIN {
		print "lwcrypt-schedule,1,1800000000\nload,code,length,round,start,seconds,busy,frames,bytes"
		for (n = 0; n < rounds * loads; n++) {
			load = (n + int(n / loads)) % loads
			printf "%s,x,100,%d,%.1f,5,5,%d,0\n", load ? sprintf("%c", 96 + load) : "idle",
				n / loads, 1800000000.5 + 6 * n, load ? 100000 : 0
		}
	}' >schedule
}

# simulated FIRST-TIME NOISE START[:SCALE]... <SCHEDULE: a log with runs so many seconds in.
# Above 1 W of idling, a takes 50 uJ a frame and the others 30, times the scale.
simulated() {
	awk -F, -v "first=$1" -v "noise=$2" -v "runs=${*:3}" '
		NR > 2 { extra[slots++] = $1 == "idle" ? 0 : $1 == "a" ? 1 : 0.6 }
		END {
			count = split(runs, run, " ")
			print "Time (s),Power (W)"
			for (t = 0.125; t < run[count] + 6 * slots + 40; t += 0.25) {
				# The same noise under every awk.
				seed = (seed * 16807 + 12345) % 2147483647
				watts = 1 + noise * seed / 2147483647
				for (r = 1; r <= count; r++)
					if (split(run[r] ":1", part, ":") && t > part[1])
						watts += part[2] * extra[int((t - part[1]) / 6)]
				printf "%.3f,%.4f\n", first + t - 0.125, watts
			}
		}'
}

metered() {
	simulated "$@" <schedule >log
}

# placed OFFSET [OPTION...]: the run must be found there, and give its true figure.
placed() {
	lwcrypt energy --csv --schedule schedule --log log "${@:2}" >out.csv
	near "$(first offset_seconds) - $1 + 1" 1 26
	near "$(first joules_per_frame)" 50e-6 1
}

test_the_offset_is_found_from_the_steps() {
	local ahead shape

	planned 5
	# The last clock counts from the meter's start, and so gives no dates.
	for ahead in 0 2 -2 0.6 -13 -1799999000; do
		metered "$(awk "BEGIN { printf \"%.3f\", 1799999930.125 + $ahead }")" 0.02 70
		placed 69.875
	done
	exits 0 "starts 69.8" lwcrypt energy --schedule schedule --log log
	placed 69.875 --offset 68
	metered 1799999932.125 0.02 70
	exits 0 "move it +2.00 s from the log's dates" lwcrypt energy --schedule schedule --log log
	sed -i 's/,1/,-1/; s/,2/,-2/; s/,0/,-0/' log
	placed 69.875
	for shape in '2 2' '40 2' '3 9'; do
		# shellcheck disable=SC2086
		planned $shape
		metered 0 0.02 30
		placed 29.875
	done
}

test_a_schedule_that_a_spreadsheet_saved_again_reads_alike() {
	local edit run=(lwcrypt energy --csv --log log --schedule)

	planned 5
	metered 1799999990 0.02 10
	"${run[@]}" schedule >out.csv
	for edit in 'y/,./;,/' 'y/,/;/' 'y/,/\t/' 'y/,./;,/; 1s/$/;;;;;;/; 1s/^/sep=;\n;;\n/' \
		's/[^,]*/"&"/g; y/./,/'; do
		sed "$edit" schedule >saved
		"${run[@]}" saved | cmp - out.csv
	done
	sed 's/,100000,/,"100,000",/' schedule >saved
	exits 1 'separators of thousands' "${run[@]}" saved
	# Slots of 1.01 s, which began 1.2 s apart.
	awk -F, -v OFS=, 'NR > 2 { $5 = sprintf("%.0f", 1800000000 + 1.2 * NR); $6 = 1.01 } 1' schedule >saved
	exits 1 'rounds their starts' "${run[@]}" saved
}

test_a_run_that_cannot_be_placed_is_refused() {
	local run=(lwcrypt energy --schedule schedule --log log)

	planned 5
	metered 1799999990 30 10
	exits 1 'the run starts 10.000 s into log' "${run[@]}"
	exits 0 'do not confirm it' "${run[@]}" --offset 10
	metered 0 0.02 10 150
	exits 1 'do not show where the run lies' "${run[@]}"
	placed 149.875 --offset 140
	planned 8 2
	metered 1799999990 0.02 10
	planned 5
	exits 1 'do not confirm it' "${run[@]}"
}

test_dates_or_an_offset_choose_the_run_and_the_steps_correct_it_only_nearby() {
	local run=(lwcrypt energy --csv --schedule schedule --log log) ahead

	planned 5
	# 54 s is the period of the loads' order, and 3600 a wrong time zone.
	for ahead in 54 -54 3600; do
		metered $((1799999930 + ahead)) 0.02 70
		exits 1 'do not confirm it, and fit at 69.8' "${run[@]}"
	done
	placed 69.875 --offset 69.9
	metered 0 0.02 10 110:10
	exits 1 'runs seem to start at both' "${run[@]}"
	placed 9.875 --offset 14
	exits 0 'do not confirm it' "${run[@]}" --offset 60

	# A faint run, and a strong one later, under dates in each spelling.
	metered 1799999990 0.14 10:0.05 120
	"${run[@]}" >out.csv
	near "$(first joules_per_frame)" 2.5e-6 15
	mv log seconds
	awk -F, 'NR == 1 { print "timestamp,W" } NR > 1 { printf "%.0f,%s\n", 1000 * $1, $2 }' seconds >log
	"${run[@]}" | cut -d, -f7 | cmp - <(cut -d, -f7 out.csv)
	sed -i 's/^1[0-9]/16/' log
	exits 1 'the time has no unit' "${run[@]}"
	awk -F, 'NR == 1 { print "Time,Elapsed (s),W" } NR > 1 { t = $1 - 1799999940
		printf "15/01/2027 %02d:%02d:%05.2fZ,%s,%s\n", 7 + (t >= 60), (59 + int(t / 60)) % 60, t % 60, t, $2
	}' seconds >log
	"${run[@]}" | cut -d, -f7 | cmp - <(cut -d, -f7 out.csv)
}

test_labelled_commands_are_paired_and_prepared() {
	lwcrypt energy --record schedule --rounds 3 --seconds 0.2 --frames 10 \
		--command 'CCMP=echo a >>order; sleep 0.3' --prepare 'CCMP=echo A >>order' \
		--command 'HD-CCMP=echo b >>order; sleep 0.3' --prepare 'HD-CCMP=echo B >>order; sleep 0.2'
	same "$(tr -d '\n' <order)" AaBbAaBbBbAa
	# A meter with no date, that saw 2 J in each run of the one and 1 J in each of the other.
	awk -F, 'BEGIN { print "s,J\n0,0" } NR == 1 { zero = $3 - 5 } NR > 2 && $8 {
		from = $5 + ($6 - $7) / 2 - zero
		while (t + 0.002 < from + $7) {
			t += 0.002
			spent += t < from ? 0 : ($1 ~ /HD/ ? 1 : 2) * 0.002 / $7
			printf "%.3f,%.6f\n", t, t + spent
		}
	} END { for (end = t + 4; t < end; t += 0.002) printf "%.3f,%.6f\n", t, t + spent }' schedule >log
	lwcrypt energy --csv --schedule schedule --log log >out.csv
	same "$(column algorithm | xargs)" 'CCMP HD-CCMP'
	near "$(first joules_per_frame)" 0.2 3
	near "$(column ratio_to_first | tail -n 1)" 0.5 3
	same "$(column verdict | tail -n 1)" 'less than the first'

	exits 1 'the preparation of a failed with status 4' \
		lwcrypt energy --record failed --seconds 0.1 --command a=true --prepare 'a=exit 4'
	exits 2 "'a' is taken" lwcrypt energy --command a=true --command a=false
	exits 2 "'idle' is taken" lwcrypt energy --command idle=true
	exits 2 'LABEL=COMMAND' lwcrypt energy --command '+1=true'
	exits 2 "not so with 'b'" lwcrypt energy --command a=true --prepare b=true
}

test_no_output_is_an_input() {
	local file

	known 1 2 3 1 2 3
	cp "$TOP/tools/bench/models/cerfcube" model
	echo name,bytes,instructions,memory_instructions,accesses,misses_8k >counts
	cat log schedule model counts >before
	for file in log schedule; do
		exits 2 'same file' sh -c "lwcrypt energy --log log --schedule schedule >>$file"
	done
	exits 2 'same file' sh -c 'lwcrypt energy --log - <log >>log'
	for file in model counts; do
		exits 2 'same file' sh -c "lwcrypt energy --model model --counts counts >>$file"
	done
	cat log schedule model counts | cmp - before
}
