# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# The initramfs of a guest with no user space but guest/bare_init.c.

BARE_SHARE_KIB=8192

# image_bare RUN SHARE COMMAND...: fill this directory with the initramfs.
image_bare() {
	local dir=$2 module name n=0 cpu=(-march=armv4)

	shift 2
	mkdir boot modules proc sys
	for module in "${MODULES[@]}"; do
		case $module in
		*/lwcrypt_kunit.ko | */lwcrypt_bench.ko) cp "$module" modules ;;
		*) cp "$module" "boot/$n.ko" && ((++n)) ;;
		esac
	done

	case ${1:-} in
	true | false | cat | /share/*) ;;
	insmod) set -- insmod "${2:-}" "${*:3}" ;;
	modprobe)
		name=${2:-}
		name=${name//-/_}.ko
		if [[ -e modules/$name ]]; then
			set -- insmod "/modules/$name" "${*:3}"
		elif [[ "${MODULES[*]} " == *"/$name "* ]]; then
			set -- true
		else
			die "$TARGET has no module '${2:-}'; it has only ours"
		fi
		;;
	*)
		die "$TARGET has no shell and no programs; it runs modprobe, insmod, cat, true," \
			"false, or a static program for its CPU in /share"
		;;
	esac
	printf '%s\0' "$@" >boot/command
	(($# < 64 && $(wc -c <boot/command) <= 4096)) ||
		die "a command for $TARGET has at most 63 words and 4096 bytes; shorten it"

	if [[ $dir ]]; then
		(($(du -sk --apparent-size "$dir" | cut -f1) <= BARE_SHARE_KIB)) ||
			die "$TARGET takes a copy of the share, of $BARE_SHARE_KIB KiB at most; share less"
		cp -r "$dir" share
	fi
	[[ $KARCH != mips ]] || cpu=(-mno-abicalls -G0)
	"${CROSS}gcc" "${cpu[@]}" -Os -Wall -Wextra -Werror -ffreestanding -nostdlib \
		-static -fno-pie -no-pie -e _start -o init "$TOP/tools/vm/guest/bare_init.c"
}

# output_bare CONSOLE: print what the command wrote.
output_bare() {
	sed -n 's/.*lwcrypt-guest: output \([0-9A-F]*\).*/\1/p' "$1" | basenc --base16 -d
}
