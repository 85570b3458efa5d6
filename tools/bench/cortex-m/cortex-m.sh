# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Building the firmware library and running it on a Cortex-M in QEMU, for the benchmark and the
# tests.  Everything is made in the directory FIRMWARE, from the zip that users get.

. "$TOP/tools/testing/vectors.sh"

# shellcheck disable=SC2034 # for the callers
CORES=(cortex-m0plus cortex-m4)
# QEMU has no M0+, and the micro:bit's M0 has the same instructions.
declare -A MACHINES=([cortex-m0plus]=microbit [cortex-m4]=mps2-an386)
declare -A BUILD_TYPES=([Os]=MinSizeRel [O2]=RelWithDebInfo)
# As AAD:LENGTH; a reading, and then the messages of every benchmark.
MESSAGES=(0:4 22:64 22:256 22:1500 22:2304)

# firmware_prepare DIR
firmware_prepare() {
	need cmake gcc-arm-none-eabi qemu-system-arm zip unzip
	programs "$BUILD/native" "$BUILD/native/lwcrypt"
	FIRMWARE=$1 NODE=$1/lwcrypt/extras/node
	exec 8>"$FIRMWARE.lock"
	flock 8
	rm -rf "$FIRMWARE"
	mkdir "$FIRMWARE"
	logged "$FIRMWARE/log" "$TOP/tools/packaging/library/firmware-zip" "$FIRMWARE/library.zip"
	unzip -q "$FIRMWARE/library.zip" -d "$FIRMWARE"
}

# cmake_build NAME SOURCE CMAKE-ARG...: build in FIRMWARE/NAME, once, and with no warning.
cmake_build() {
	local dir=$FIRMWARE/$1

	[[ ! -e $dir/built ]] || return 0
	logged "$dir.log" env 'CFLAGS=-Wall -Wextra -Werror' cmake -B "$dir" -S "${@:2}"
	logged "$dir.log" cmake --build "$dir" --parallel "$JOBS"
	touch "$dir/built"
}

# build_node CORE LEVEL: the node and the library, in FIRMWARE/CORE-LEVEL.
build_node() {
	cmake_build "$1-$2" "$NODE" -DCMAKE_TOOLCHAIN_FILE=cortex-m.cmake "-DCPU=$1" \
		"-DCMAKE_BUILD_TYPE=${BUILD_TYPES[$2]}"
}

# link_program CORE LEVEL GCC-ARG...: another program on the node's board and library.
link_program() {
	build_node "$1" "$2"
	arm-none-eabi-gcc "-mcpu=$1" -mthumb "-$2" -ffreestanding -Wall -Wextra -Werror -nostdlib \
		"-I$FIRMWARE/lwcrypt/src" "-I$NODE" "-T$NODE/cortex_m.ld" -Wl,--gc-sections "${@:3}" \
		"$NODE"/{board,start}_cortex_m.c "$FIRMWARE/$1-$2/lwcrypt/liblwcrypt.a" -lgcc
}

# emulate CORE PROGRAM QEMU-ARG...: it needs a file eeprom.bin in the current directory.
emulate() {
	{
		timeout 300 qemu-system-arm -M "${MACHINES[$1]}" -display none -nic none -semihosting \
			-kernel "${@:2}" 2>&1 >&3 </dev/null | sed '/nic .* has no peer/d' >&2
	} 3>&1
}

# flash_of PROGRAM
flash_of() {
	arm-none-eabi-size "$1" | awk 'NR == 2 { print $1 + $2 }'
}

# count_instructions CORE PROGRAM OUTPUT: a line for each span between two calls of stopwatch().
count_instructions() {
	local singly=(-singlestep)

	[[ $(qemu-system-arm -help) != *one-insn-per-tb* ]] || singly=(-accel 'tcg,one-insn-per-tb=on')
	# QEMU logs a line for each instruction, which ends in its function's name.
	emulate "$1" "$2" "${singly[@]}" -d exec,nochain -D /dev/fd/4 4>&1 >"$3" | awk '
		$NF != "stopwatch" { count++; next }
		running { print count }
		{ running = !running; count = 0 }'
}

# measure CORE LEVEL SCHEME ALGORITHM IV-SIZE TAG-SIZE: check one seal of each message against the
# tool, and print "BYTES,INSTRUCTIONS,FLASH,STACK" for it.  It works in the current directory.
measure() {
	local flags counts flash i=0 stack tag aad len wanted

	flags=("$TOP/tools/bench/cortex-m/firmware.c" "-DMESSAGES=$(printf '{%s},' "${MESSAGES[@]/:/,}")")
	link_program "$1" "$2" "${flags[@]}" -DSCHEME=nothing -o nothing.elf
	link_program "$1" "$2" "${flags[@]}" "-DSCHEME=$3" -o scheme.elf
	flash=$(($(flash_of scheme.elf) - $(flash_of nothing.elf)))
	touch eeprom.bin
	count_instructions "$1" scheme.elf results >counts
	mapfile -t counts <counts
	((${#counts[@]} == ${#MESSAGES[@]})) || die "$3 did not seal every message on the $1"

	(umask 077 && printf %02x {0..15} >key)
	while read -r stack tag; do
		aad=${MESSAGES[i]%:*} len=${MESSAGES[i]#*:}
		wanted=$(head -c "$len" /dev/zero | "$BUILD/native/lwcrypt" crypt --cipher "$4" --key key \
			--iv "$(head -c "$5" /dev/zero | hex)" --aad "$(head -c "$aad" /dev/zero | hex)" \
			--tag-size "$6" | tail -c 8 | hex)
		[[ $tag == "$wanted" ]] || die "$3 is wrong on the $1 at -$2, for $len bytes"
		echo "$len,${counts[i++]},$flash,$((16#$stack))"
	done <results
}
