# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Paths, messages, host packages and the build cache, for every host script.

set -euo pipefail
shopt -s inherit_errexit
export LC_ALL=C PATH=$PATH:/usr/sbin:/sbin
# The variables of an outer "make TARGET=..." must not reach upstream builds.
unset MAKEFLAGS MAKELEVEL MFLAGS

TOP=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
export BUILD=$TOP/build
CACHE=$(realpath -m "${LWCRYPT_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/lwcrypt}")
export JOBS=${JOBS:-$(nproc)}
export SANITIZE='-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all'
PROGRAM_PACKAGES=(build-essential pkgconf libssl-dev libpcap-dev libnl-genl-3-dev)

say() {
	printf 'lwcrypt: %s\n' "$*" >&2
}

die() {
	say "$*"
	exit "${DIE_STATUS:-1}"
}

. "$TOP/tools/lib/host.sh"

# digest: a short hash of standard input.
digest() {
	sha256sum | cut -c1-12
}

# logged LOG COMMAND...: run COMMAND quietly; if it fails, show why and exit.
logged() {
	local log=$1

	shift
	# As a job, because bash ignores "set -e" in a command whose status is tested.
	(trap - INT QUIT; "$@") >"$log" 2>&1 </dev/null &
	wait $! && return
	tail -n 30 "$log" >&2
	die "$1 failed; the whole log is in $log"
}

# contents ARG: what an argument stands for in a cache key.  A path within the cache
# stands for itself, since its name holds a key already.
contents() {
	if [[ $1 == /* && -f $1 ]]; then
		cat "$1"
	elif [[ $1 == /* && -d $1 && $1 != "$CACHE"/* ]]; then
		(cd "$1" && find -L . -name .git -prune -o -type f -print0 | sort -z | xargs -0r sha256sum)
	else
		echo "$1"
	fi
}

# recipe_text FUNCTION: its text, and that of the functions that it names.
recipe_text() {
	local word

	for word in $(declare -f "$1" | grep -oE '\w+' | sort -u); do
		declare -f "$word" || true
	done
}

# cached NAME RECIPE ARG...: print the cache directory that the function RECIPE
# fills, running it there first if need be.  The directory is keyed by the
# recipe's text and the contents of its arguments, and not by where the checkout is.
cached() (
	local name=$1 recipe=$2 arg dir

	shift 2
	dir=$CACHE/$name-$({
		recipe_text "$recipe"
		for arg; do
			contents "$arg"
		done
	} | digest)

	mkdir -p "$CACHE"
	exec 9>"$dir.lock"
	flock 9
	if [[ ! -e $dir/.done ]]; then
		say "preparing $name, once (log: $dir.log)"
		rm -rf "$dir"
		mkdir "$dir"
		cd "$dir"
		logged "$dir.log" "$recipe" "$@"
		touch .done
	fi
	echo "$dir"
)

# programs DIR MAKE-ARG...: build programs for user space in DIR.
programs() (
	need "${PROGRAM_PACKAGES[@]}"
	mkdir -p "$1"
	exec 9>"$1/make.lock"
	flock 9
	# Make knows a file by its spelling, and cannot spell a space.
	set -- "${@#"$TOP/"}"
	cd "$TOP"
	logged "$1/make.log" make "-j$JOBS" -f tools/programs.mk "O=$1" "${@:2}"
)
