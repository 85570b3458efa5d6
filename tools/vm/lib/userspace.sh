# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# A target's user space: Debian's programs, and the daemons built against them.

# The -dev packages make the same tree the compiler's sysroot.
ROOT_PACKAGES=(bash dash busybox coreutils grep sed kmod iproute2 iputils-ping iw tcpdump
	kcapi-tools wpasupplicant
	libc6-dev libnl-genl-3-dev libnl-route-3-dev libpcap0.8-dev libssl-dev)

# unpack_root ARCH LISTS PACKAGE...: LISTS stands for the versions in the cache key.
unpack_root() {
	local name

	mkdir -p debs/partial static usr/{bin,sbin,lib/modules,lib64,local/bin}
	ln -s usr/{bin,sbin,lib,lib64} .
	deb_get "$1" install --download-only --no-install-recommends \
		-o "Dir::Cache::archives=$PWD/debs" "${@:3}"
	for name in debs/*.deb; do
		dpkg --fsys-tarfile "$name" | tar -x --keep-directory-symlink --no-same-owner
	done
	rm -r debs usr/share/{doc,locale,man}
	find usr/lib usr/lib64 -lname '/*' | while read -r name; do
		ln -sfnr "$PWD$(readlink "$name")" "$name"
	done
	(cd static && deb_unpack "$1" busybox-static)
	# Busybox fills the gaps alone: its ip has no netns, and its modprobe no aliases.
	for name in awk cmp cpio diff dmesg find gzip hexdump hostname kill killall less \
		mount nc pidof ps setsid sysctl tar umount vi which xargs xxd; do
		[[ -e usr/bin/$name ]] || ln -s busybox "usr/bin/$name"
	done
}

# with_sysroot ROOT CROSS COMMAND...: run a build for the guest's user space.
with_sysroot() {
	CC="${2}gcc --sysroot=$1" PKG_CONFIG_SYSROOT_DIR=$1 \
		PKG_CONFIG_LIBDIR=$(echo "$1"/usr/lib/*/pkgconfig) "${@:3}"
}

# build_daemons SOURCE ROOT CROSS INPUT...
build_daemons() {
	with_sysroot "$2" "$3" "$TOP/net/hostap/build" "$1" . "-j$JOBS"
}

# guest_daemons SOURCE: print the directory of the loaded target's daemons, from that tree.
guest_daemons() {
	local flags dir

	mapfile -t flags < <(env | grep -E '^(CPPFLAGS|CFLAGS|LDFLAGS|LIBS)=' | sort)
	dir=$(cached "daemons-$DEB_ARCH" build_daemons "$1" "$ROOT" "$CROSS" \
		"$TOP"/net/hostap/{apply,build,*.patch,src,wpa_supplicant} \
		"${HOSTAP_CONFIG:-$TOP/net/hostap/build.config}" "${flags[@]}")
	echo "$dir/bin"
}

# pair_daemons AP-DIR STATION-DIR
pair_daemons() {
	cp "$1"/hostapd{,_cli} "$2"/wpa_{supplicant,cli} .
}

# userspace_prepare: set ROOT and DAEMONS for the loaded target.  The daemons are built from
# Debian's source, or from the tree in HOSTAP; HOSTAP_ONLY may name the one daemon that is.
userspace_prepare() {
	local lists source own

	target_tools
	lists=$(deb_lists "$DEB_ARCH")
	ROOT=$(cached "root-$DEB_ARCH" unpack_root "$DEB_ARCH" "$lists" "${ROOT_PACKAGES[@]}")
	# The build runs in the cache, and its key must hold these files' contents.
	[[ ! ${HOSTAP_CONFIG:-} ]] || HOSTAP_CONFIG=$(realpath -m "$HOSTAP_CONFIG")
	[[ ! ${HOSTAP:-} ]] || own=$(guest_daemons "$(realpath -m "${HOSTAP/#\~\//$HOME/}")")
	if [[ ${HOSTAP:-} && ! ${HOSTAP_ONLY:-} ]]; then
		DAEMONS=$own
	else
		source=$(deb_source wpa hostapd)
		DAEMONS=$(guest_daemons "$source")
	fi
	case ${HOSTAP:+tree}:${HOSTAP_ONLY:-} in
	*:) ;;
	tree:hostapd) DAEMONS=$(cached daemons-paired pair_daemons "$own" "$DAEMONS") ;;
	tree:wpa_supplicant) DAEMONS=$(cached daemons-paired pair_daemons "$DAEMONS" "$own") ;;
	*) die "HOSTAP_ONLY must be hostapd or wpa_supplicant, and needs HOSTAP" ;;
	esac
	export DAEMONS
}

# guest_programs: build our own programs for that user space, in build/guest-ARCH.
guest_programs() {
	with_sysroot "$ROOT" "$CROSS" programs "$BUILD/guest-$DEB_ARCH" guest
}
