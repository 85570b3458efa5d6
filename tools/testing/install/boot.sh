# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# ROOT as a whole system, which boots as a guest from its own kernel and initramfs.  Steps that
# compile or run depmod enter it by chroot instead, because mac80211 alone takes a quarter of
# an hour under emulation.

# system_create SUITE
system_create() {
	need qemu-system-x86 git
	root_create "$1" \
		--include=systemd-sysv,udev,kmod,initramfs-tools,iw,iproute2,iputils-ping,git,make,dkms \
		--include=openssl,pahole,hostapd,wpasupplicant,linux-{image,headers}-amd64 \
		--essential-hook="cd \"\$1/etc\" && mkdir -p initramfs-tools/conf.d &&
			printf '%s\\n' MODULES=list COMPRESS=gzip >initramfs-tools/conf.d/small &&
			mkdir -p ../usr/share/initramfs-tools/modules.d &&
			printf '%s\\n' virtio_pci 9pnet_virtio 9p >../usr/share/initramfs-tools/modules.d/9p"
	inside sh -ec 'apt-get -qq update
		systemctl disable hostapd wpa_supplicant; systemctl mask getty.target'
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

# release_of SERIES
release_of() {
	(cd "$ROOT/lib/modules" && echo "$1"[.+-]*)
}

# boot_system SERIES STEP...: run these functions of install/guest under that kernel.
boot_system() {
	local release

	release=$(release_of "$1")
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
	refute grep -aE '\] (BUG:|WARNING:.* CPU|Oops)' console
}
