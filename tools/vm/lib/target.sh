# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# The entry point for host scripts: loads the other parts, and reads a target.

# shellcheck source=tools/lib/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../lib/common.sh"
. "$TOP/tools/lib/debian.sh"
. "$TOP/tools/vm/lib/compiler.sh"
. "$TOP/tools/vm/lib/kernel.sh"
. "$TOP/tools/vm/lib/modules.sh"
. "$TOP/tools/vm/lib/userspace.sh"
. "$TOP/tools/vm/lib/image.sh"
. "$TOP/tools/vm/lib/bare.sh"

TARGETS=$TOP/tools/vm/targets

target_names() {
	(cd "$TARGETS" && echo *)
}

default_target() {
	if [[ $(host_arch) == arm64 ]]; then echo arm64; else echo x86_64; fi
}

# target_load [NAME]: set the variables that Documentation/guests.rst lists.
# shellcheck disable=SC2034 # The other parts read them.
target_load() {
	set -- "${1:-$(default_target)}"
	[[ $1 != */* && -f $TARGETS/$1 ]] ||
		die "there is no target '$1'; choose one of: $(target_names)"
	TARGET=$1 SERIES=6.1 STOCK='' STOCK_SUITE=bookworm CONFIGS=() CROSS='' PACKAGES=()
	DTB='' APPEND='' USERSPACE=debian BASELINES=() COUNT_LINK=() BOARD=''
	# The guest's clock follows its instructions.  On the host's clock, a busy host makes
	# hostapd miss the 100 ms that a station waits for it.
	LINK_OPTIONS=(--qemu -icount --qemu shift=2)
	# shellcheck source=tools/vm/targets/x86_64
	. "$TARGETS/$1"
	[[ $STOCK ]] || APPEND+=' cryptomgr.notests=1'
}
