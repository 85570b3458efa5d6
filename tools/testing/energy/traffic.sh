# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# What traffic costs.  No case depends on the values of the shipped counts.

STATION=02:00:00:00:00:01 BOARDS=$TOP/tools/lwcrypt/energy/boards

capture() {
	"$TOP/tools/testing/energy/capture.py" "$@"
}

# figure SUITE CODE FIELD OPTION...
figure() {
	lwcrypt energy --json "${@:4}" 2>/dev/null |
		jq -r ".rows[] | select(.suite == \"$1\" and .code == \"$2\") | .$3"
}

# Stock CCMP takes 100 us for 64 bytes and 1 us for each byte more; the others take a part of that.
write_speed() {
	cat >speed <<-END
	suite,code,algorithm,driver,bytes,microseconds,mbit_per_s
	CHACHA20-POLY1305,lwcrypt,"rfc7539(chacha20,poly1305)",x,1500,384,1
	CHACHA20-POLY1305,lwcrypt,"rfc7539(chacha20,poly1305)",x,64,25,1
	CCMP,kernel,ccm(aes),x,64,100,1
	CCMP,kernel,ccm(aes),x,1500,1536,1
	CCMP,lwcrypt,ccm(aes),x,64,50,1
	CCMP,lwcrypt,ccm(aes),x,1500,768,1
	END
}

test_every_kind_of_capture_gives_what_its_mix_gives() {
	local run=(lwcrypt energy --board pxa255 --csv) kind

	"${run[@]}" --mix 64:90,1500:10 >station.csv
	"${run[@]}" --mix 64:90,1500:10,500:50 >all.csv
	for kind in plain radiotap ethernet; do
		capture $kind >in.pcap
		"${run[@]}" --traffic in.pcap --station $STATION | cmp - station.csv
		"${run[@]}" --traffic - <in.pcap 2>messages | cmp - all.csv
		grep -q 'several stations' messages
	done
	for kind in cooked cooked2; do
		capture $kind | "${run[@]}" --traffic - | cmp - station.csv
	done
	"${run[@]}" --mix 64:90,1508:10 >split.csv
	capture offloaded | "${run[@]}" --traffic - --station ${STATION//:/-} | cmp - split.csv
}

test_captures_that_give_no_rate_are_refused() {
	local run=(lwcrypt energy --board pxa255 --traffic in.pcap)

	capture plain >whole
	head -c -5 whole >in.pcap
	exits 0 'is cut after packet 1499' "${run[@]}"
	exits 1 'no data frames to or from' "${run[@]}" --station 02:00:00:00:00:07
	exits 2 'takes a MAC address' "${run[@]}" --station 10.0.0.1
	# One more packet, of one byte.
	{ cat whole; head -c 32 whole | tail -c 8; printf '\1\0\0\0\1\0\0\0\10'; } >in.pcap
	exits 0 '1 packets are damaged' "${run[@]}"
	exits 1 'no data frames to or from' "${run[@]}" --station 02:00:00:00:00:07
	head -c 64 whole >in.pcap
	exits 1 'all have one time' "${run[@]}"
	{ head -c 24 whole; printf '\0\0\0\0'; tail -c +29 whole; } >in.pcap
	exits 1 'the clock leaps' "${run[@]}"
	{ head -c 20 whole; printf '\177'; tail -c +22 whole; } >in.pcap
	exits 1 'snap length' "${run[@]}"
	gzip <whole >in.pcap
	exits 1 'not compressed' "${run[@]}"
	capture usb >in.pcap
	exits 1 'holds USB' "${run[@]}"
	capture cooked >in.pcap
	exits 1 'leave out --station' "${run[@]}" --station $STATION
}

# moved SECONDS FROM TO: the capture, with the packets FROM to TO that much later.
moved() {
	capture plain | perl -0777 -pe "for my \$n ($2 .. $3) {
		my \$time = \\substr(\$_, 24 + 40 * (\$n - 1), 4);
		\$\$time = pack('V', unpack('V', \$\$time) + $1) }"
}

test_a_silence_that_is_most_of_a_capture_is_named() {
	local run=(lwcrypt energy --board pxa255 --traffic in.pcap) jump format

	for jump in '21600 701 1500' '-21600 701 1500' '21600 701 701'; do
		# shellcheck disable=SC2086 # A list.
		moved $jump >in.pcap
		for format in '' --csv --json; do
			exits 0 'one silence of 6.0 hours, at packet 701' "${run[@]}" $format
			exits 0 'capture lasts 6.0 hours' eval "${run[*]} $format 2>&1 | xargs -d '\n' | tr -s ' '"
		done
	done
	# A shorter pause, and a capture whose second half was put first.
	for jump in '9 701 1500' '10 1 700' '0 1 1'; do
		# shellcheck disable=SC2086 # A list.
		moved $jump >in.pcap
		"${run[@]}" --csv &>out
		refute grep silence out
	done
	contains "$(<out)" 'capture lasts 10 seconds'
}

test_memory_does_not_grow_with_the_capture() {
	local repeat

	for repeat in 1 1000; do
		capture plain $repeat | command time -f %M -o kib$repeat \
			"$BUILD/lwcrypt" energy --board mipsel --traffic - >out
		grep -q "Traffic: $((150 * repeat)) frames" out
	done
	(($(<kib1000) < $(<kib1) + 1024))
}

# counts_at BOARD BYTES: the manual's formula for HD-CCMP, as "make bench" would write its counts.
counts_at() {
	echo algorithm,bytes,instructions,memory_instructions,accesses,warm_misses_8k,warm_misses_32k
	awk -F, -v "n=$2" -v OFS=, -v OFMT=%.4f '
		function begun(bytes, size) { return int((bytes + size - 1) / size) }
		function line(i) { return $i + $(i + 1) * n > 0 ? $i + $(i + 1) * n : 0 }
		$1 == "HD-CCMP" {
			steps = $5 * begun(n, 16) + $6 * begun(n + 16, 36) + $7 * begun(n, 64)
			steps += $8 * begun(n + 16, 144)
			print "x", n, $3 + $4 * n + steps, line(9), line(11), line(13), line(15)
		}' "$BOARDS/$1.csv"
}

test_each_board_follows_its_coefficients_and_its_model() {
	local board bytes joules options

	for board in armhf:1000 cerfcube:206 pxa255:400 mipsel:580; do
		exits 0 "The clock is ${board#*:} MHz" lwcrypt energy --board "${board%:*}" --mix 64:1
		board=${board%:*}
		for bytes in 20 21 129 1500; do
			counts_at "$board" $bytes >counts
			joules=$(lwcrypt energy --csv --model "$BOARDS/$board.model" --counts counts |
				column joules_per_frame -)
			options=(--board "$board" --mix "$bytes:10")
			near "$(figure HD-CCMP lwcrypt instructions_per_frame "${options[@]}")" \
				"$(column instructions counts)" 0.05
			near "$(figure HD-CCMP lwcrypt watts "${options[@]}")" "10 * $joules" 0.01
		done
		same "$(figure CCMP kernel basis "${options[@]}")" modelled
	done
	near "$(figure HD-CCMP lwcrypt watts "${options[@]}" --megahertz 1160)" "10 * $joules" 0.01
	near "$(figure CCMP kernel cpu_share "${options[@]}" --megahertz 1160)" \
		"$(figure CCMP kernel cpu_share "${options[@]}") / 2" 0.01
	exits 0 'same energy at any clock' lwcrypt energy --csv "${options[@]}" --megahertz 1160
	sed 's/^volts.*/volts = 3/' "$BOARDS/$board.model" >model
	near "$(figure HD-CCMP lwcrypt watts "${options[@]}" --model model)" "20 * $joules" 0.01
}

test_times_give_the_share_the_rate_and_the_hours() {
	local options=(--speed speed --mix '64:1000,764:250' --cpu-watts 2 --base-watts 0.4 --battery)

	write_speed
	lwcrypt energy --csv "${options[@]}" 2000mAh@3.7V | sed 's/"[^"]*"/x/' >out.csv
	same "$(column code | xargs)" 'kernel lwcrypt lwcrypt'
	same "$(column cpu_share | xargs)" '0.3 0.15 0.075'
	same "$(column watts | xargs)" '0.6 0.3 0.15'
	same "$(column max_mbit_per_s | xargs)" '6.8 13.6 27.2'
	same "$(column hours | xargs)" '7.4 10.5714 13.4545'
	same "$(column gain | xargs)" '0 0.428571 0.818182'
	same "$(figure CCMP kernel hours "${options[@]}" '7.4 Wh')" 7.4
	exits 0 'saves 450 mW over stock CCMP: 81.8% more battery life, or 6.05 hours' \
		lwcrypt energy "${options[@]}" 2Ah@3700mV
	exits 0 'give --cpu-watts' lwcrypt energy --speed speed --mix 64:1
}

# resaved DELIMITER MARK QUOTING <FILE: as a spreadsheet saves it, with a title and empty rows.
resaved() {
	python3 -c 'import csv, re, sys
delimiter, mark, quoting = sys.argv[1:]
rows = [[cell.replace(".", mark).upper() if re.fullmatch(r"[-\d.e]+", cell) else cell
         for cell in row] for row in csv.reader(sys.stdin)]
rows = [["\ufeffMy board, 2 May"], [], [title.title() for title in rows[0]], *rows[1:], [], []]
csv.writer(sys.stdout, delimiter=delimiter, quoting=getattr(csv, quoting)).writerows(
    row + [""] * (20 - len(row)) for row in rows)' "$@"
}

write_run() {
	cat >run <<-END
	algorithm,implementation,bytes,source,joules_per_frame,seconds_per_frame
	ccm(aes),kernel ccm_base(x),64,"a, b; c",2.5e-05,0.0001
	ccm(aes),kernel ccm_base(x),1500,x,0.0002,0.00125
	gcm(aes),kernel gcm-aes-lwcrypt,1500,x,0.0001,0.000625
	gcm(aes),kernel gcm-aes-lwcrypt,64,x,1.25e-05,5e-05
	END
}

test_files_that_a_spreadsheet_saved_again_give_the_same() {
	local input run form

	write_speed
	sed -i 's/,384,/,384.125,/; s/,25,/,25.0625,/' speed
	write_run
	for input in '--speed speed' '--measured run'; do
		run=(lwcrypt energy --csv --mix '64:100,1500:10' "${input% *}")
		"${run[@]}" "${input#* }" >want
		for form in ';|,|QUOTE_MINIMAL' ';|.|QUOTE_MINIMAL' ',|,|QUOTE_MINIMAL' $'\t|,|QUOTE_MINIMAL' \
			',|.|QUOTE_ALL'; do
			IFS='|' read -ra form <<<"$form"
			resaved "${form[@]}" <"${input#* }" >saved
			"${run[@]}" saved | cmp - want
		done
	done
}

test_a_mark_that_may_separate_thousands_is_refused() {
	local run=(lwcrypt energy --mix 64:1 --speed -)

	write_speed
	sed 's/,1536,/,"1,536",/' speed | exits 1 'may be a decimal mark or separate' "${run[@]}"
	sed 's/,1536,/,"1,536",/; s/,25,/,25.5,/' speed | exits 1 'without separators' "${run[@]}"
	sed 's/,1500,/,1.500,/' speed | exits 1 "bytes is '1.500'" "${run[@]}"
	sed 's/,1536,/,"1,536.5",/' speed | exits 1 "microseconds is '1,536.5'" "${run[@]}"
	# Only the rate, which is not used, shows that this comma is no decimal mark.
	printf '%s\n' 'suite;code;bytes;microseconds;mbit_per_s' 'CCMP;kernel;64;98;5.2' \
		'ccmp;kernel;1500;1,234;9.7' >sheet
	exits 1 'without separators' "${run[@]}" <sheet
	tr -d , <sheet | exits 0 CCMP "${run[@]}"
	sed 's/,1536,/,1 536,/' speed | exits 1 'must be a plain number' "${run[@]}"
}

test_gcmp_with_our_code_is_a_choice_that_needs_no_patch() {
	local run=(lwcrypt energy --speed speed --cpu-watts 1 --mix 1500:100)

	write_speed
	printf '%s\n' 'GCMP,lwcrypt,gcm(aes),x,'{64,1500}',536,1' >>speed
	exits 0 'GCMP with our code saves 100 mW over stock CCMP' "${run[@]}"
	exits 0 'CCMP with our code saves 76.8 mW over stock CCMP' "${run[@]}"
	write_run
	same "$(figure GCMP lwcrypt watts --measured run --mix 1500:100)" 0.01
	sed -i 's/kernel ccm_base(x)/openssl EVP/; s/kernel gcm-aes-lwcrypt/kernel gcm_base(x)/' run
	same "$(figure GCMP kernel watts --measured run --mix 1500:100)" 0.01
	exits 0 "openssl EVP stands in for the kernel's code" lwcrypt energy --measured run --mix 64:1
}

test_a_trivial_gain_and_an_overload_are_said_plainly() {
	local run=(lwcrypt energy --speed speed --cpu-watts 1 --base-watts 1 --battery 1Wh --mix)

	write_speed
	exits 0 'That gain is trivial' "${run[@]}" 64:100
	"${run[@]}" 64:200 | refute grep trivial
	exits 0 "cannot carry this traffic under CCMP with the kernel's code" "${run[@]}" 1500:1000
	exits 0 'CHACHA20-POLY1305 with our code carries it on the least power, 384 mW' "${run[@]}" 1500:1000
	"${run[@]}" 1500:1000 | refute grep saves
	same "$(figure CCMP kernel hours "${run[@]:2}" 1500:1000)" null
}

test_a_measured_run_stands_in_for_the_model() {
	known 1 2 3 1 2 3
	sed -i 's/^a,x/CCMP,x/; s/^b,x/ccm(hd),lwcrypt generic/' schedule
	lwcrypt energy --csv --schedule schedule --log log --offset 0 >run.csv
	same "$(figure CCMP kernel watts --measured run.csv --mix 100:20)" 0.2
	same "$(figure HD-CCMP lwcrypt watts,.cpu_share,.basis --measured run.csv --mix 100:20 | xargs)" \
		'0.4 0.2 measured'
	exits 1 'known at 100 bytes alone' lwcrypt energy --measured run.csv --mix 1500:1
	exits 1 'no column suite' lwcrypt energy --speed run.csv --mix 1500:1
}

test_the_plot_has_a_bar_for_each_row_and_replaces_no_input() {
	local run=(lwcrypt energy --speed speed --cpu-watts 1 --traffic in.pcap) file

	write_speed
	capture plain >in.pcap
	"${run[@]}" --plot plot.svg
	same "$(python3 -c 'import sys, xml.dom.minidom as xml
print(*(bar.getAttribute("width") for bar in xml.parse(sys.stdin).getElementsByTagName("rect")))' \
		<plot.svg)" '100% 360.0 180.0 90.0'
	cat speed in.pcap >before
	ln -s in.pcap link
	for file in speed in.pcap link; do
		exits 2 'same file' "${run[@]}" --plot $file
		exits 2 'same file' sh -c "${run[*]} >>$file"
	done
	cat speed in.pcap | cmp - before
}

test_bad_options_for_traffic_are_refused() {
	local run=(lwcrypt energy --board pxa255) battery

	exits 2 'choose from armhf, cerfcube, mipsel, pxa255' lwcrypt energy --board z80 --mix 64:1
	exits 2 'give --board' lwcrypt energy --mix 64:1
	exits 2 'give the traffic' "${run[@]}"
	exits 2 'no colon' "${run[@]}" --mix 64:0,5
	exits 2 '1 to 11454' "${run[@]}" --mix 11455:1
	exits 2 'no frames' "${run[@]}" --mix 64:0
	exits 2 'needs --base-watts' "${run[@]}" --mix 64:1 --battery 1Wh
	for battery in 2000mAh 2000 2000mAh@3,7V -1Wh; do
		exits 2 'such as 2000mAh@3.7V' "${run[@]}" --mix 64:1 --base-watts 1 --battery $battery
	done
	exits 2 'makes no sense' "${run[@]}" --mix 64:1 --rounds 3
	exits 2 'may be given once' "${run[@]}" --mix 64:900 --mix 1500:100
	exits 2 'may be given once' "${run[@]}" --traffic a.pcap --traffic b.pcap
}
