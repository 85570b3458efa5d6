# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Building the cores for the AVR and checking them in simavr, for the benchmark and the tests.

. "$TOP/tools/testing/vectors.sh"

AVR=$BUILD/avr OUT_OF_RAM=3

# schemes: its name in schemes.h, its algorithm, its key size, and the bytes to measure.
schemes() {
	cat <<-EOF
	hight ecb(hight) 16 8
	hight_avr ecb(hight) 16 8
	modified_hight ecb(modified-hight) 16 8
	speck64 ecb(speck64) 16 8
	speck64_avr ecb(speck64) 16 8
	mavshield ecb(mavshield) 24 16
	hd ctr(hd) 16 36
	chaosfortress chaosfortress-reconstruction 4 4
	ascon ascon-aead128 16 4
	ascon_avr ascon-aead128 16 4
	acorn acorn128 16 4
	EOF
}

avr_prepare() {
	need build-essential gcc-avr avr-libc libsimavr-dev libelf-dev
	programs "$BUILD/native" "$BUILD/native/simulate"
	mkdir -p "$AVR"
	exec 8>"$AVR/lock"
	flock 8
}

# firmware MCU LEVEL SCHEME STEPS: print its path; the status is OUT_OF_RAM if it does not fit.
firmware() {
	local dir=$AVR/$1-$2

	if make -C "$TOP" -f tools/bench/avr/firmware.mk "O=$dir" "MCU=$1" "LEVEL=$2" "$dir/$3.$4.elf" \
		&>"$AVR/make.log" </dev/null; then
		echo "$dir/$3.$4.elf"
	elif grep -qE 'will not fit in region|is not within region' "$AVR/make.log"; then
		return $OUT_OF_RAM
	else
		tail -n 30 "$AVR/make.log" >&2
		die "cannot build $3 for the $1"
	fi
}

# check_on MCU LEVEL SCHEME ALGORITHM KEY-SIZE: every vector, both ways.
check_on() {
	local elf name key iv aad plain cipher result count=0

	elf=$(firmware "$1" "$2" "$3" 7) || return
	while IFS='|' read -r name key iv aad plain cipher; do
		[[ $name == "$4" && ${#key} == $((2 * $5)) ]] || continue
		result=$("$BUILD/native/simulate" "$1" "$elf" "$key" "$iv" "$aad" "$plain") || return
		[[ $result == *",$cipher,$plain" ]] ||
			die "$3 is wrong on the $1 at -$2: $result does not end in $cipher,$plain"
		((++count))
	done < <(vectors)
	((count)) || die "there is no vector for $4"
}

# smallest_mcu LEVEL SCHEME ALGORITHM KEY-SIZE: print the MCU on which it passed its vectors.
smallest_mcu() {
	local mcu status

	for mcu in atmega8 atmega128; do
		status=0
		check_on $mcu "$@" || status=$?
		((status)) || { echo $mcu && return; }
		((status == OUT_OF_RAM)) || exit "$status"
	done
	die "$2 does not fit the ATmega128 at -$1"
}
