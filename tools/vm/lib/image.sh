# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# The initramfs of a guest that runs Debian's programs from shared directories.

# share TAG DIR [OPTION]: offer a host directory to the guest over 9p.
share() {
	QEMU+=(-fsdev "local,id=$1,path=${2//,/,,},security_model=none,multidevs=remap${3:+,$3}"
		-device "virtio-9p-pci,fsdev=$1,mount_tag=$1")
}

# add_boot_modules INDEX: the modules that 9p needs, named in their load order.
add_boot_modules() {
	local path n=10

	modprobe -C /dev/null -d "$1" -S "$KRELEASE" --show-depends -a virtio_pci 9pnet_virtio 9p |
		awk '$1 == "insmod" && !seen[$2]++ { print $2 }' |
		while read -r path; do
			xzcat -f "$path" >"boot/$n.ko"
			((++n))
		done
}

# image_debian RUN SHARE COMMAND...: fill this directory with the initramfs.
image_debian() {
	local run=$1 dir=$2 index regdb

	shift 2
	userspace_prepare
	index=$(index_prepare)
	guest_programs
	regdb=$(cached regdb deb_unpack amd64 "wireless-regdb=$(deb_field amd64 wireless-regdb Version)")

	mkdir boot updates
	# Without the regulatory database, 5 GHz is closed.
	APPEND+=' firmware_class.path=/boot'
	cp "$regdb/lib/firmware/regulatory.db-debian" boot/regulatory.db
	cp "$regdb/lib/firmware/regulatory.db.p7s-debian" boot/regulatory.db.p7s
	cp "$ROOT/static/bin/busybox" "$TOP/tools/vm/guest/start" boot
	cp "$TOP/tools/vm/guest/init" init
	head -c 32 /dev/urandom >boot/seed
	cp "${MODULES[@]}" updates
	add_boot_modules "$index"
	{
		printf 'root=%q\n' "/cache${ROOT#"$CACHE"}"
		printf 'kernel=%q\n' "/cache${KERNEL#"$CACHE"}"
		printf 'index=%q\n' "/cache${index#"$CACHE"}"
		printf 'daemons=%q\n' "/cache${DAEMONS#"$CACHE"}"
		printf 'programs=%q\n' "/lwcrypt/build/guest-$DEB_ARCH"
		printf 'baselines=%q\n' "${BASELINES[*]}"
		printf 'export LWCRYPT_TARGET=%q\n' "$TARGET"
	} >boot/paths
	((!$#)) || printf '%s\0' "$@" >boot/command

	share cache "$CACHE" readonly=on
	share lwcrypt "$TOP" readonly=on
	share io "$run/io"
	if [[ $dir ]]; then
		mkdir share
		share share "$dir"
	fi
}
