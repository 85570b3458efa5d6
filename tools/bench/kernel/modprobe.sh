# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# For the benchmark's guests: a module may decline a CPU on which the kernel's code is better.
# That is no failure, and the module gets no rows.

modprobe() {
	local error

	error=$(command modprobe "$@" 2>&1) && return
	echo "$error" >&2
	[[ $error == *'No such device' ]]
}
