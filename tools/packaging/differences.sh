# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# The body of a patch.

# differences OLD NEW: what the files in NEW change in OLD, or add to it.  There are no time
# stamps, so that the same sources give the same patch.
differences() {
	local file old label

	find "$2" -type f -printf '%P\n' | sort | while read -r file; do
		old=$1/$file label=a/$file
		[[ -e $old ]] || old=/dev/null label=/dev/null
		diff -u --label "$label" --label "b/$file" "$old" "$2/$file" || (($? == 1))
	done
}
