# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# One system's life, by packages or by "make install".  Each step builds on the last.

MAC80211=/usr/src/lwcrypt-mac80211-$VERSION

# ours SERIES: whether modprobe would load our mac80211 there.
ours() {
	[[ $(inside modinfo -k "$(cd "$ROOT/lib/modules" && echo "$1".*)" -F version mac80211) ]]
}

deb_packages_are_lintian_clean() {
	need lintian
	make -sC "$TOP" deb
	lintian --fail-on error,warning --allow-root "$BUILD"/*lwcrypt*.deb
}

deb_install() {
	cp "$BUILD"/*lwcrypt*.deb "$ROOT/root"
	inside sh -c 'apt-get -qy install linux-source-6.1 /root/*.deb'
	ours 6.1
	inside dpkg --verify hostapd wpasupplicant | refute grep bin/
}

git_install() {
	inside apt-get -qy install linux-source-6.1
	git clone -q --bare "$TOP" "$ROOT/root/origin.git"
	inside git clone -q file:///root/origin.git /root/lwcrypt
	inside make -C /root/lwcrypt install install-mac80211
	ours 6.1
}

link_on_6_1() {
	boot 6.1 hd_link
}

a_kernel_without_its_source_installs_and_keeps_stock() {
	exits 0 'keeps its stock mac80211, without HD-CCMP: the kernel is version' \
		inside apt-get -qy install linux-{image,headers}-6.12-amd64
	refute ours 6.12
	boot 6.12 stock_link no_source unknown_key
}

# refused CAUSE [VARIABLE=VALUE]: the kernel's hook must succeed, say why, and change nothing.
refused() {
	exits 0 "keeps its stock mac80211, without HD-CCMP: $1" inside env "${@:2}" \
		/etc/kernel/postinst.d/lwcrypt-mac80211 "$(cd "$ROOT/lib/modules" && echo 6.12.*)"
	refute ours 6.12
}

other_failures_keep_stock() {
	local source

	source=$(kernel_source 6.12)
	mkdir -p "$ROOT/root/source/net"
	cp "$source/Makefile" "$ROOT/root/source"
	cp -r "$source/net/mac80211" "$ROOT/root/source/net"
	cd "$ROOT/root/source" || return

	sed -i '1i #error broken' net/mac80211/{main,status}.c
	refused 'the build failed' KSRC=/root/source
	# One small file stands for the whole, so that nearly all symbols are missing.
	echo 'obj-m := mac80211.o' >net/mac80211/Makefile
	echo 'mac80211-y := michael.o' >>net/mac80211/Makefile
	printf '%s\n' '#include <linux/module.h>' 'MODULE_LICENSE("GPL");' >>net/mac80211/michael.c
	refused 'these symbols differ' KSRC=/root/source
	sed -i s/conf.cipher/conf.renamed/ net/mac80211/key.c
	refused 'the patch does not fit' KSRC=/root/source
	sed -i 's/^SUBLEVEL = .*/SUBLEVEL = 0/' Makefile
	refused 'KSRC is Linux 6.12.0' KSRC=/root/source
}

dkms_builds_once_the_source_is_there() {
	inside apt-get -qy install linux-source-6.12
	inside "$MAC80211/update"
	ours 6.12
}

dkms_builds_for_a_new_kernel() {
	inside apt-get -qy install linux-{image,headers}-6.12-amd64 linux-source-6.12
	ours 6.12
}

# Debian may update a kernel under its old name.  One more byte stands for the fixes.
dkms_builds_again_for_a_changed_kernel_alone() {
	local release stock built

	release=$(cd "$ROOT/lib/modules" && echo 6.1.*)
	stock=$ROOT/lib/modules/$release/kernel/net/mac80211/mac80211.ko
	built=$ROOT/lib/modules/$release/updates/dkms/mac80211.ko
	touch before
	inside /etc/kernel/postinst.d/lwcrypt-mac80211 "$release"
	test "$built" -ot before -a -e "$built"
	echo >>"$stock"
	inside /etc/kernel/postinst.d/lwcrypt-mac80211 "$release"
	test "$built" -nt before
	ours 6.1
	truncate -s -1 "$stock"
}

deb_link_on_6_12_then_purge() {
	boot 6.12 hd_link purge
	inside dpkg --purge lwcrypt lwcrypt-{dkms,mac80211-dkms} liblwcrypt-dev
}

git_link_on_6_12_then_uninstall() {
	boot 6.12 hd_link uninstall
	inside make -C /root/lwcrypt uninstall
}

nothing_is_left_and_ccmp_works() {
	same "$(cd "$ROOT" && find etc usr var/lib/dkms -path etc/lwcrypt -prune -o \
		\( -name '*lwcrypt*' -o -path '*/updates/*.ko*' \) -print)" ''
	boot 6.1 stock_link
}

# shellcheck disable=SC2034 # For the suite.
declare -A STEPS=(
	[deb]='deb_packages_are_lintian_clean deb_install link_on_6_1 dkms_builds_for_a_new_kernel
		dkms_builds_again_for_a_changed_kernel_alone deb_link_on_6_12_then_purge
		nothing_is_left_and_ccmp_works'
	[git]='git_install link_on_6_1 a_kernel_without_its_source_installs_and_keeps_stock
		other_failures_keep_stock dkms_builds_once_the_source_is_there
		git_link_on_6_12_then_uninstall nothing_is_left_and_ccmp_works'
)
