# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# A real Debian system in the directory ROOT, entered by chroot.

# bootstrap SUITE SOURCES LISTS OPTION...: LISTS stands for the versions in the cache key.
bootstrap() {
	echo "$2" >sources.list
	# In namespaces, so that no mount outlives it and no package's script sees the host's init.
	unshare --mount --pid --fork --mount-proc mmdebstrap --variant=apt \
		--setup-hook="cp /etc/apt/apt.conf.d/* \"\$1/etc/apt/apt.conf.d\"" \
		--dpkgopt=force-{unsafe-io,confold} --aptopt='APT::Install-Recommends "false"' \
		"${@:4}" "$1" root sources.list
}

# inside COMMAND...: nothing that runs this way loads a module.  ROOT becomes the root of
# the namespace, because a mere chroot may not make user namespaces.
inside() {
	# shellcheck disable=SC2016 # For the inner shell.
	unshare --mount --pid --fork sh -ec 'mount --bind "$0" "$0"; cd "$0"
		mount -t proc proc proc; mount -t devpts -o ptmxmode=666 pts dev/pts
		mount --move . /
		exec chroot . env -i HOME=/root DEBIAN_FRONTEND=noninteractive "JOBS=$JOBS" \
			PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin "$@"' "$ROOT" "$@"
}

# root_create SUITE OPTION...: with these options of mmdebstrap, and our checkout in /root/tree.
root_create() {
	# shellcheck disable=SC2034 # For debian.sh.
	local DEB_SUITE=$1 lists base

	need mmdebstrap mount
	lists=$(deb_lists amd64)
	base=$(cached "debian-$1" bootstrap "${1%-backports}" \
		"$(grep '^deb ' "$(deb_dir amd64)/sources.list")" "$lists" "${@:2}")
	rm -rf "$ROOT"
	mkdir -p "${ROOT%/*}"
	cp -a "$base/root" "$ROOT"
	cp /etc/{hosts,resolv.conf} "$ROOT/etc"
	# Behind a proxy with its own authority, npm needs what the host trusts.
	[[ ! -d /usr/local/share/ca-certificates ]] ||
		cp -rL /usr/local/share/ca-certificates "$ROOT/usr/local/share"
	mkdir "$ROOT/root/tree"
	tar -C "$TOP" -c --anchored --exclude ./build --exclude ./.git . | tar -C "$ROOT/root/tree" -x
}
