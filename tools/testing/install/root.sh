# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# A real Debian 12 system in the directory ROOT, which boots as a guest from its own
# kernel and initramfs.  Steps that compile or run depmod enter it by chroot instead,
# because mac80211 alone takes a quarter of an hour under emulation.

# bootstrap LISTS: LISTS stands for the versions in the cache key.
bootstrap() {
	grep '^deb ' "$(deb_dir amd64)/sources.list" >sources.list
	# In namespaces, so that no mount outlives it and no package's script sees the host's init.
	unshare --mount --pid --fork --mount-proc mmdebstrap --variant=apt \
		--setup-hook="cp /etc/apt/apt.conf.d/* \"\$1/etc/apt/apt.conf.d\"" \
		--include=systemd-sysv,udev,kmod,initramfs-tools,iw,iproute2,iputils-ping,git,make,dkms \
		--include=openssl,pahole,hostapd,wpasupplicant,linux-{image,headers}-amd64 \
		--dpkgopt=force-unsafe-io --aptopt='APT::Install-Recommends "false"' \
		--essential-hook="mkdir -p \"\$1/etc/initramfs-tools/conf.d\"
			printf '%s\\n' MODULES=list COMPRESS=gzip >\"\$1/etc/initramfs-tools/conf.d/small\"" \
		bookworm root sources.list
	printf '%s\n' virtio_pci 9pnet_virtio 9p >>root/etc/initramfs-tools/modules
	ROOT=$PWD/root inside sh -ec 'update-initramfs -u; apt-get update
		systemctl disable hostapd wpa_supplicant; systemctl mask getty.target'
}

# inside COMMAND...: nothing that runs this way loads a module.
inside() {
	# shellcheck disable=SC2016 # For the inner shell.
	unshare --mount --pid --fork sh -ec 'mount -t proc proc "$0/proc"
		exec chroot "$0" env -i HOME=/root DEBIAN_FRONTEND=noninteractive \
			PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin "$@"' "$ROOT" "$@"
}

root_create() {
	local base

	need mmdebstrap qemu-system-x86 git
	deb_ready amd64
	base=$(cached debian-system bootstrap "$(deb_lists amd64)")
	rm -rf "$ROOT"
	mkdir -p "${ROOT%/*}"
	cp -a "$base/root" "$ROOT"
	cp /etc/{hosts,resolv.conf} "$ROOT/etc"
	install -D -t "$ROOT/test" "$TOP"/tools/testing/{cases.sh,install/guest}
	cat >"$ROOT/etc/systemd/system/test.service" <<-'END'
	[Unit]
	After=multi-user.target
	SuccessAction=reboot-force
	FailureAction=reboot-force

	[Service]
	Type=oneshot
	ExecStart=/bin/sh -c '/test/guest $(cat /test/steps) >/test/output 2>&1 && touch /test/passed'
	END
}

# boot SERIES STEP...: run these functions of install/guest under that kernel.
boot() {
	local release

	release=$(cd "$ROOT/lib/modules" && echo "$1".*)
	rm -f "$ROOT"/test/{output,passed}
	echo "${*:2}" >"$ROOT/test/steps"
	timeout 900 qemu-system-x86_64 -accel tcg -cpu max,-vaes,-la57 -m 1024 -nodefaults -nic none \
		-display none -no-reboot -serial file:console \
		-kernel "$ROOT/boot/vmlinuz-$release" -initrd "$ROOT/boot/initrd.img-$release" \
		-fsdev "local,id=root,path=$ROOT,security_model=passthrough,multidevs=remap" \
		-device virtio-9p-pci,fsdev=root,mount_tag=system -append "console=ttyS0 panic=-1 \
		oops=panic norandmaps rw root=system rootfstype=9p noresume \
		rootflags=trans=virtio,cache=loose,msize=262144 systemd.wants=test.service" ||
		echo "QEMU ended with status $?"
	cat "$ROOT/test/output" || tail -n 40 console
	test -e "$ROOT/test/passed"
	refute grep -aE '\] (BUG:|WARNING: CPU|Oops)' console
}
