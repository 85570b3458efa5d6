# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# The variables and the parts that "install" and "uninstall" take.

# shellcheck source=tools/lib/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib/common.sh"
# shellcheck source=tools/packaging/files.sh
. "$TOP/tools/packaging/files.sh"

PREFIX=${PREFIX:-/usr/local}
[[ $PREFIX == /* ]] || die "PREFIX must begin with a slash, and is '$PREFIX'"
PREFIX=${PREFIX%/}
LIBDIR=${LIBDIR:-$PREFIX/lib}
UNITDIR=${UNITDIR:-$PREFIX/lib/systemd/system}
DESTDIR=${DESTDIR:+$(realpath -m "$DESTDIR")}
umask 022

for part; do
	case $part in
	tool | library | daemons) ;;
	modules | dkms | mac80211)
		[[ $DESTDIR ]] || ((!EUID)) ||
			die "only root can change the kernel's modules; use sudo, or set" \
				"PARTS='tool library daemons'"
		;;
	*) die "there is no part '$part'; choose from: modules mac80211 tool library daemons" ;;
	esac
done
for file in "$PREFIX"/{bin/lwcrypt,sbin/lwcrypt-hostapd,include/lwcrypt} \
	/usr/src/lwcrypt{,-mac80211}-"$VERSION"; do
	[[ $DESTDIR ]] || ! owner=$(dpkg-query -S "$file" 2>/dev/null) ||
		die "$file belongs to the package ${owner%%:*}; remove that with apt first"
done

run_depmod() {
	command -v depmod >/dev/null || need kmod
	depmod -b "$DESTDIR/" "$1" 2> >(grep -v 'could not open modules\.' >&2)
}

# unregister NAME: take every version of a module out of DKMS and the kernels, source and all.
unregister() {
	local versions each

	[[ ! $DESTDIR ]] && command -v dkms >/dev/null || return 0
	versions=$(dkms status "$1" | sed -n "s|^$1/\([^,:]*\).*|\1|p" | sort -u)
	[[ $1 != lwcrypt-mac80211 ]] || "$HERE/dkms/remove"
	for each in $versions; do
		[[ ! -d /var/lib/dkms/$1/$each ]] || dkms remove "$1/$each" --all
		rm -rf "/usr/src/$1-$each"
	done
}
