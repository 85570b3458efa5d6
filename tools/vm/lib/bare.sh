# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# The initramfs of a guest with no user space but guest/bare_init.c.

BARE_SHARE_KIB=8192

# bare_load insmod|optional INDEX NAME [PARAMETER...]: print the commands that load a module
# after those that it needs.  The guest has no modprobe, so ./loaded tracks what is loaded.
# An optional module may be absent, or decline the CPU.
bare_load() {
	local paths path file parameters

	paths=$(modprobe -C /dev/null -d "$2" -S "$KRELEASE" --show-depends "$3" 2>/dev/null |
		sed -n 's/^insmod //p') || [[ $1 == optional ]] || die "$TARGET has no module '$3'"
	for path in $paths; do
		file=${path##*/} parameters=''
		file=${file%.xz}
		[[ ! -e loaded/$file ]] || continue
		touch "loaded/$file"
		[[ -e modules/$file ]] || xzcat -f "$path" >"modules/$file"
		[[ $file != "${3//-/_}.ko" ]] || parameters=${*:4}
		printf '%s\0' "$1" "/modules/$file" "$parameters" ';'
	done
}

# bare_command INDEX WORD...: print one command as bare_init.c reads it.
bare_command() {
	case ${2:-} in
	true | false | cat | /share/*) printf '%s\0' "${@:2}" ';' ;;
	insmod) printf '%s\0' insmod "${3:-}" "${*:4}" ';' ;;
	rmmod) rm -f "loaded/${3:-}.ko" && printf '%s\0' rmmod "${3:-}" ';' ;;
	modprobe) bare_load insmod "$1" "${3:-}" "${@:4}" ;;
	optional) bare_load optional "$1" "${3:-}" ;;
	*)
		die "$TARGET has no shell and no programs; it runs modprobe, insmod, rmmod, cat," \
			"true, false, or a static program for its CPU in /share"
		;;
	esac
}

# image_bare RUN SHARE COMMAND [';' COMMAND]...: fill this directory with the initramfs.
image_bare() {
	local dir=$2 index module word words=() cpu

	shift 2
	(($# < 256 && $(wc -c <<<"$*") <= 8192)) ||
		die "a command for $TARGET has at most 255 words and 8192 bytes; shorten it"
	index=$(index_prepare)
	mkdir boot loaded modules proc sys
	cp "${MODULES[@]}" modules
	# Nothing loads on demand here, so load what would: those of ours that have an alias.
	for module in "${BASELINES[@]}" "${MODULES[@]}"; do
		[[ $module == /* && ! $(modinfo -F alias "$module") ]] ||
			bare_load insmod "$index" "$(basename "$module" .ko)"
	done >boot/setup
	for word in "$@" ';'; do
		if [[ $word == ';' ]]; then
			bare_command "$index" "${words[@]}"
			words=()
		else
			words+=("$word")
		fi
	done >boot/command

	if [[ $dir ]]; then
		(($(du -sk --apparent-size "$dir" | cut -f1) <= BARE_SHARE_KIB)) ||
			die "$TARGET takes a copy of the share, of $BARE_SHARE_KIB KiB at most; share less"
		cp -r "$dir" share
	fi
	case $KARCH in
	arm) cpu=(-march=armv4 -marm -mfloat-abi=soft) ;;
	mips) cpu=(-mno-abicalls -G0) ;;
	*) cpu=(-mgeneral-regs-only) ;;
	esac
	"${CROSS}gcc" "${cpu[@]}" -Os -Wall -Wextra -Werror -ffreestanding -nostdlib \
		-static -fno-pie -no-pie -e _start -o init "$TOP/tools/vm/guest/bare_init.c"
}

# output_bare CONSOLE: print what the command wrote.
output_bare() {
	sed -n 's/.*lwcrypt-guest: output \([0-9A-F]*\).*/\1/p' "$1" | basenc --base16 -d
}
