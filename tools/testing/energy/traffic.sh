# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# What traffic costs.  No case depends on the values of the shipped counts.

STATION=02:00:00:00:00:01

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

test_memory_does_not_grow_with_the_capture() {
	local repeat

	for repeat in 1 1000; do
		capture plain $repeat | command time -f %M -o kib$repeat \
			"$BUILD/lwcrypt" energy --board mipsel --traffic - >out
		grep -q "Traffic: $((150 * repeat)) frames" out
	done
	(($(<kib1000) < $(<kib1) + 1024))
}

test_each_board_follows_its_counts_and_its_model() {
	local boards=$TOP/tools/lwcrypt/energy/boards board bytes instructions joules options

	for board in cerfcube pxa255 mipsel; do
		IFS=, read -r _ _ bytes instructions _ < <(grep '^ccm(hd),' "$boards/$board.csv" | tail -n 1)
		lwcrypt energy --json --model "$boards/$board.model" --counts "$boards/$board.csv" >model.json
		joules=$(jq '[.rows[] | select(.algorithm == "ccm(hd)")][-1].joules_per_frame' model.json)
		options=(--board "$board" --mix "$bytes:10")
		same "$(figure HD-CCMP lwcrypt instructions_per_frame "${options[@]}")" "$instructions"
		near "$(figure HD-CCMP lwcrypt watts "${options[@]}")" "10 * $joules" 0.01
		same "$(figure CCMP kernel basis "${options[@]}")" modelled
		exits 0 Assumptions: lwcrypt energy "${options[@]}"
	done
	near "$(figure HD-CCMP lwcrypt watts "${options[@]}" --megahertz 412)" "10 * $joules" 0.01
	near "$(figure CCMP kernel cpu_share "${options[@]}" --megahertz 412)" \
		"$(figure CCMP kernel cpu_share "${options[@]}") / 2" 0.01
	exits 0 'same energy at any clock' lwcrypt energy --csv "${options[@]}" --megahertz 412
	sed 's/^volts.*/volts = 3/' "$boards/$board.model" >model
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

	exits 2 'choose from cerfcube, mipsel, pxa255' lwcrypt energy --board z80 --mix 64:1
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
