# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# tools/bench/report.py and the advice of "lwcrypt speed", on made-up figures.

need python3 gnuplot-nox
CHACHA='rfc7539(chacha20,poly1305)'

table() {
	cat <<-EOF
	kind,key_sizes,iv_size,tag_size,module,loads,code,algorithm,status
	ccm,16 24 32,13,16,lwcrypt_aes,by name,yes,"ccm(aes)",""
	block,12 20,0,0,lwcrypt_toy,on demand,yes,"ecb(toy)",""
	aead,32,12,16,,,no,"$CHACHA",""
	aead,16,16,16,,,yes,"acorn128",""
	EOF
}

# laps INSTRUCTIONS: two turns of a cold and a warm lap, and an interrupt in the second.
laps() {
	printf '%s\n' "$(($1 + 5)) 9 7 6 4" "$1 9 2 1 4" "$(($1 + 5)) 9 7 6 4" "$(($1 + 900)) 99 9 9 9"
}

tables() {
	table >g.algorithms
	printf '%s\n' suite,key_size,mic_size,algorithm 'CCMP,16,8,ccm(aes)' 'CCMP-256,32,16,ccm(aes)' \
		>g.suites
}

GUEST=(g "$CHACHA ccm(aes)=lean@key256@2@softirq ecb(toy)" '64 1500')

guest() {
	tables
	cat >g.log <<-EOF
	[ 1.0] lwcrypt_bench: counted $CHACHA rfc7539(a,b) chacha20poly1305 0 1 0 0 2
	[ 1.1] lwcrypt_bench: counted ccm(aes) lean lwcrypt_aes 64 1 2 1 2
	[ 1.2] lwcrypt_bench: counted ecb(toy) ecb-toy lwcrypt_toy 64 8 0 0 2
	EOF
	for count in 10 640 3000 11 320 1500 12 128; do
		laps $count
	done >g.counts
}

test_the_kernels_code_is_counted_before_ours_is_loaded() {
	tables
	same "$("$REPORT" guest-commands g 'ecb(toy) ccm(aes)@2@softirq' '64, 1500')" \
		"modprobe lwcrypt_bench sizes=64,1500 count=ccm(aes):16:8:2:1
rmmod lwcrypt_bench
optional lwcrypt_toy
optional lwcrypt_aes
modprobe lwcrypt_bench sizes=64,1500 count=ecb(toy):20:0:0:0+ccm(aes):16:8:2:1
rmmod lwcrypt_bench"
}

test_every_suite_in_the_table_is_counted_with_its_key_and_tag() {
	tables
	echo 'TOY,12,0,ecb(toy)' >>g.suites
	same "$("$REPORT" guest-commands g wifi 64 | sed -n 's/.*count=//p')" \
		'ccm(aes):16:8:0:0+ccm(aes):32:16:0:0
ccm(aes):16:8:0:0+ccm(aes):32:16:0:0+ecb(toy):12:0:0:0'
	same "$("$REPORT" link-choices g)" \
		'CCMP CCMP-256 CCMP=lwcrypt_aes CCMP-256=lwcrypt_aes TOY=lwcrypt_toy'
}

test_what_cannot_be_counted_is_refused() {
	tables
	exits 1 'with one of: ccm(aes) ecb(toy)' "$REPORT" guest-commands g acorn128 64
	exits 1 "cannot count 'ccm(aes)@odd'" "$REPORT" guest-commands g 'ccm(aes)@odd' 64
	exits 1 "cannot count 'ccm(aes)@2@4'" "$REPORT" guest-commands g 'ccm(aes)@2@4' 64
	exits 1 'have 128 or 192 or 256 bits' "$REPORT" guest-commands g 'ccm(aes)@key32' 64
	exits 1 '1 to 4000 bytes' "$REPORT" guest-commands g 'ccm(aes)' 4001
	exits 1 'No such file' "$REPORT" columns missing.csv
	exits 2 'usage: ' "$REPORT" columns
}

test_csv_version_1() {
	guest
	"$REPORT" guest-counts "${GUEST[@]}" >memory.csv
	same "$(sed -n 2p memory.csv)" "\"$CHACHA\",kernel,rfc7539(a;b),64,640,9,7,6,2,1,4"
	same "$("$REPORT" per-byte memory.csv)" "algorithm,origin,implementation,bytes,unit,per_byte
\"$CHACHA\",kernel,rfc7539(a;b),64,instructions,10.000
\"$CHACHA\",kernel,rfc7539(a;b),1500,instructions,2.000
ccm(aes),lwcrypt,lean@key256@offset2@softirq,64,instructions,5.000
ccm(aes),lwcrypt,lean@key256@offset2@softirq,1500,instructions,1.000
ecb(toy),lwcrypt,ecb-toy,64,instructions,2.000"
	same "$(sed 1d g-setup.csv)" "\"$CHACHA\",kernel,rfc7539(a;b),instructions,10,
ecb(toy),lwcrypt,ecb-toy,instructions,12,64"
}

test_a_suite_gets_the_counts_of_its_key_size() {
	guest
	same "$("$REPORT" suite-counts "${GUEST[@]}" | cut -d, -f1,3,5,6 | xargs)" \
		'suite,origin,bytes,instructions CCMP-256,lwcrypt,64,320 CCMP-256,lwcrypt,1500,1500'
}

test_a_driver_is_ours_if_it_is_from_the_tables_module() {
	guest
	sed -i 's/lean lwcrypt_aes/lean lwcrypt_lookalike/' g.log
	same "$("$REPORT" guest-counts "${GUEST[@]}" | grep -c '^ccm(aes),kernel,lean')" 2
}

test_counts_out_of_step_are_refused() {
	guest
	laps 1 >>g.counts
	exits 1 'more counts' "$REPORT" guest-counts "${GUEST[@]}"
	sed -i '30,$d' g.counts
	exits 1 'fewer counts' "$REPORT" guest-counts "${GUEST[@]}"
	sed -i 1d g.log
	exits 1 'counted 2 jobs of 3' "$REPORT" guest-counts "${GUEST[@]}"
}

test_ratios_take_the_best_of_each_side() {
	cat >b.csv <<-EOF
	algorithm,origin,implementation,bytes,unit,per_byte
	ccm(aes),lwcrypt,generic,1500,ns,9
	ccm(aes),lwcrypt,aesni,1500,ns,3
	ccm(aes),lwcrypt,aesni@offset2,1500,ns,1
	ccm(aes),openssl,slow,1500,ns,10
	ccm(aes),openssl,fast,1500,ns,4
	ccm(aes),openssl,fast@offset2,1500,ns,5
	EOF
	printf 'algorithm,origin\nccm(aes),lwcrypt\nccm(aes),openssl\n' >b-setup.csv
	"$REPORT" summary b title <(table) - <<<$'module,bytes\nlwcrypt_aes,77' >out
	grep -E '^lwcrypt ccm\(aes\) +openssl ccm\(aes\) +0.750$' out
	grep -E '^lwcrypt ccm\(aes\) +openssl ccm\(aes\) +offset2 +0.200$' out
	same "$(sed 1d b-setup.csv | xargs)" 'ccm(aes),lwcrypt,77 ccm(aes),openssl,'
	grep -q 'AES-CCM, openssl' b.svg
}

test_profile() {
	tables
	echo 'lwcrypt_bench: counted ecb(toy) ecb-toy lwcrypt_toy 64 1 0 0 1' >g.log
	printf '%s\n' '1 0 0 0 0'{,,} '40 0 0 0 0 ffffffffc0000104:10 c0000108:20 c0000200:10' >g.counts
	printf '%s\n' 'c0000100 t rounds [lwcrypt_toy]' "c0000104 t \$a" 'c0000200 T memcpy' >g.symbols
	"$REPORT" profile g 'ecb(toy)' 64 | grep -E '^ +30 +75.0% +rounds$'
}

test_a_frame_is_the_difference_of_two_floods() {
	printf '%s\n' '1500 30 20 10 40' '9500 110 20 10 80' >l.counts
	"$REPORT" link l - <<<$'suite,origin,bytes,frames\nCCMP,kernel,64,40'
	same "$(sed 1d l.csv)" CCMP,kernel,64,200,2,0,0,1
}

# staircase EXPRESSION: counts whose instructions are that, of "size".
staircase() {
	local size

	echo suite,origin,bytes,instructions,memory_instructions,accesses,warm_misses_8k,warm_misses_32k
	for size in $("$REPORT" board-lengths); do
		echo "CCMP,kernel,$size,$(($1)),$((7 + size)),$((9 + 2 * size)),48,0"
	done
}

test_the_fit_finds_the_cost_of_each_block() {
	local steps='500 * ((size + 15) / 16) + 700 * ((size + 51) / 36) + 90 * ((size + 159) / 144)'

	same "$(staircase "1000 + 3 * size + $steps" | "$REPORT" board - | sed 1d)" \
		CCMP,kernel,1000,3,500,700,0,90,7,1,9,2,48,0,0,0,0.000
	staircase '1000 + 900 * (size / 50)' >counts.csv
	exits 1 'blocks of a new size' "$REPORT" board counts.csv
}

# drifts STATUS TEXT CODE ESTIMATE: against 20000 instructions and 1 J.
drifts() {
	exits "$1" "$2" "$REPORT" drift <(printf 'suite,origin,bytes,instructions\nCCMP,%s,1,20000' "$3") \
		<(printf 'joules_per_frame\n1') \
		<(printf 'suite,code,bytes,instructions_per_frame,watts\n%s' "$4")
}

test_drift_past_the_promise_fails() {
	drifts 0 'instructions are 3.5% off' lwcrypt CCMP,lwcrypt,1,20700,1
	drifts 1 'instructions are 4.5% off' lwcrypt CCMP,lwcrypt,1,19100,1
	drifts 0 'instructions are 4.5% off' kernel CCMP,kernel,1,19100,1
	drifts 1 'instructions are 10.0% off' kernel CCMP,kernel,1,22000,1
	drifts 1 'joules are 20.0% off' lwcrypt CCMP,lwcrypt,1,20000,1.2
	drifts 1 'has no coefficients' lwcrypt CCMP,kernel,1,20000,1
}

test_the_shipped_coefficients_have_every_suite_and_their_source() {
	local file suite

	write_tables t
	for file in "$TOP"/tools/lwcrypt/energy/boards/*.csv; do
		grep -E '^# .*Linux [0-9].*gcc [0-9].* commit [0-9a-f]{7}' "$file"
		sed 1d t.suites | while IFS=, read -r suite _; do
			grep "^$suite," "$file" || fail "$file lacks $suite; run 'make boards'"
		done
	done
}

test_the_plot_of_choices() {
	cat >m.csv <<-EOF
	algorithm,origin,implementation,bytes,instructions
	ccm(aes),kernel,a,1500,1000
	ccm(aes),lwcrypt,a,1500,700
	ccm(hd),lwcrypt,a,1500,600
	gcm(aes),lwcrypt,a,1500,500
	gcm(aes),lwcrypt,a@key256,1500,400
	EOF
	exits 1 'lack a suite' "$REPORT" choice c.svg ARM m.csv
	echo "\"$CHACHA\",lwcrypt,a,1500,250" >>m.csv
	"$REPORT" choice c.svg ARM m.csv MIPS m.csv
	same "$(grep -c 'CHACHA20-POLY1305: 0.25' c.svg)" 2
	same "$(grep -c 'GCMP with lwcrypt_aes: 0.50' c.svg)" 2
	same "$(grep -c 'CCMP in software: 1.00' c.svg)" 2
}

test_the_saving_is_split_between_tuning_and_cipher() {
	cat >e.csv <<-EOF
	algorithm,origin,implementation,bytes,joules_per_frame,joules_per_byte
	ccm(aes),kernel,a,1500,200,1
	ccm(aes),lwcrypt,a,1500,150,1
	ccm(hd),lwcrypt,a,1500,120,1
	ctr(aes),kernel,a,1500,100,1
	ctr(hd),lwcrypt,a,1500,50,1
	EOF
	"$REPORT" modelled-energy e title >out
	grep -E '^Inside CCMP +1500 +40% +25% +20%$' out
	grep -E '^Keystream alone +1500 +50% +20% +38%$' out
}

test_one_mavlink_frame() {
	printf '%s\n' cipher,frames,air_bytes,ns,peak_kib,peak_kib_at_10x hd,10,519,25000,7,8 >costs
	"$REPORT" mavlink-counts costs <(echo 154450 50 40 30 20) >counts
	same "$(sed 1d counts)" hd,51.9,15445,5,4,3,2
	same "$("$REPORT" mavlink-costs costs counts - <<<$'joules_per_frame\n2.69e-5' | sed 1d)" \
		hd,51.9,2500,15445,26.9,7,8
}

# For two P-values whose product is x, Fisher's method gives x (1 - ln x).
test_fishers_method() {
	same "$(printf 'diehard_craps|%s\n' 0.5 0 0.2 0.0001 | "$REPORT" fisher 2 | xargs)" \
		'craps,0.33025851,,PASSED craps,0.00000000,,FAILED'
	exits 1 '0 P-values' "$REPORT" fisher 2
}

test_controls_and_stated_weaknesses_must_show() {
	local tally=("$REPORT" tally /dev/stdin 'counter flawed')

	printf '%s\n' cipher,input,suite,verdict {aes,sound},{keystream,pairs},{nist,diehard},PASSED \
		{counter,flawed},{keystream,pairs},{nist,diehard},FAILED >s.csv
	"${tally[@]}" <s.csv | grep -E '^counter +pairs +0/1 +0/1 +0 +1$'
	sed '/^aes,pairs,nist/s/PASSED/FAILED/' s.csv | exits 1 'aes should pass nist on pairs' "${tally[@]}"
	sed '/^sound/s/PASSED/FAILED/' s.csv | exits 1 'sound should pass' "${tally[@]}"
	sed '$s/FAILED/WEAK/' s.csv | exits 1 'flawed should fail diehard on pairs' "${tally[@]}"
	sed '/^flawed/d' s.csv | exits 1 'flawed should fail' "${tally[@]}"
}

test_advice() {
	local advice=$BUILD/native/speed-advice

	programs "${advice%/*}" "$advice"
	exits 0 'keep lwcrypt_aes loaded: with it CCMP takes 0.60' "$advice" 1000 600 0
	exits 0 'unload lwcrypt_aes: with it CCMP takes 1.10' "$advice" 1000 1100 0
	exits 0 'load lwcrypt_aes and run this again' "$advice" 1000 0 900
	exits 0 "CHACHA20-POLY1305 takes 0.40 of CCMP's" "$advice" 1000 600 240
	exits 0 "GCMP with lwcrypt_aes takes 0.75 of CCMP's" "$advice" 1000 600 0 450
	refute grep GCMP <<<"$("$advice" 1000 600 0 590)"
	same "$("$advice" 4 0 1)" 'Advice: keep stock CCMP, which already runs at 3000 Mbit/s.'
	exits 0 'has no ccm(aes)' "$advice" 0 0 100
}
