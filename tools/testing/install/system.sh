# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# One system's life, by packages or by "make install".  Each step builds on the last.

MAC80211=/usr/src/lwcrypt-mac80211-$VERSION
# The series that the system begins with, the one it is upgraded to, and apt's words for that.
if [[ $KIND == deb-13 ]]; then
	OLD=6.12 NEW=$(DEB_SUITE=trixie-backports deb_field amd64 linux-image-amd64 Version |
		grep -oE '^[0-9]+\.[0-9]+')
	UPGRADE=(-t trixie-backports linux-{image,headers}-amd64)
else
	OLD=6.1 NEW=6.12 UPGRADE=(linux-{image,headers}-6.12-amd64)
fi

# ours SERIES: whether modprobe would load our mac80211 there.
ours() {
	[[ $(inside modinfo -k "$(release_of "$1")" -F version mac80211) ]]
}

# Both DKMS and the daemons must leave the distribution's files as they are.
stock_files_are_whole() {
	(cd "$ROOT" && grep -hE '/kernel/net/mac80211/| usr/s?bin/(hostapd|wpa_)' \
		var/lib/dpkg/info/*.md5sums | md5sum --check)
}

packages_build_and_are_lintian_clean() {
	inside make -C /root/tree deb
	inside apt-get -qy install lintian
	inside sh -c 'lintian --fail-on error,warning --allow-root /root/tree/build/*.deb'
}

deb_install() {
	inside sh -c "apt-get -qy install linux-source-$OLD /root/tree/build/*.deb"
	ours "$OLD"
	stock_files_are_whole
}

git_install() {
	inside apt-get -qy install linux-source-6.1
	git clone -q --bare "$TOP" "$ROOT/root/origin.git"
	inside git clone -q file:///root/origin.git /root/lwcrypt
	inside make -C /root/lwcrypt install install-mac80211
	ours 6.1
}

link_on_the_old_kernel() {
	boot_system "$OLD" hd_link opt_in_modules_are_off
}

a_kernel_without_its_source_installs_and_keeps_stock() {
	exits 0 'keeps its stock mac80211, without HD-CCMP: the kernel is version' \
		inside apt-get -qy install linux-{image,headers}-6.12-amd64
	refute ours 6.12
	boot_system 6.12 stock_link no_source unknown_key
}

# refused CAUSE [VARIABLE=VALUE]: the kernel's hook must succeed, say why, and change nothing.
refused() {
	exits 0 "keeps its stock mac80211, without HD-CCMP: $1" inside env "${@:2}" \
		/etc/kernel/postinst.d/lwcrypt-mac80211 "$(release_of 6.12)"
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
	inside env LWCRYPT_NEWER_KERNEL=yes apt-get -qy install "${UPGRADE[@]}" "linux-source-$NEW"
	ours "$NEW"
	stock_files_are_whole
}

# To dpkg's scripts, this is the same as an update that keeps the kernel's name.
reinstalling_a_kernel_keeps_both_modules() {
	inside apt-get -qy install --reinstall "linux-image-$(release_of "$OLD")"
	ours "$OLD"
	stock_files_are_whole
}

link_on_the_new_kernel_then_purge() {
	boot_system "$NEW" hd_link purge
	inside dpkg --purge lwcrypt lwcrypt-{dkms,mac80211-dkms} liblwcrypt-dev
}

git_link_on_6_12_then_uninstall() {
	boot_system 6.12 hd_link uninstall
	inside make -C /root/lwcrypt uninstall
}

nothing_is_left_and_ccmp_works() {
	same "$(cd "$ROOT" && find etc usr var/lib/dkms -path etc/lwcrypt -prune -o \
		\( -name '*lwcrypt*' -o -path '*/updates/*.ko*' \) -print)" ''
	stock_files_are_whole
	boot_system "$OLD" stock_link
}

make_demo_works_on_a_fresh_host() {
	exits 0 'pairwise HD-CCMP' inside make -C /root/tree demo
}

make_test_passes_there() {
	exits 0 ' passed, 0 failed' inside make -C /root/tree test
}

# shellcheck disable=SC2034 # For the suite.
declare -A STEPS=(
	[deb]='packages_build_and_are_lintian_clean deb_install link_on_the_old_kernel
		reinstalling_a_kernel_keeps_both_modules dkms_builds_for_a_new_kernel
		link_on_the_new_kernel_then_purge nothing_is_left_and_ccmp_works'
	[git]='git_install link_on_the_old_kernel
		a_kernel_without_its_source_installs_and_keeps_stock
		other_failures_keep_stock dkms_builds_once_the_source_is_there
		git_link_on_6_12_then_uninstall nothing_is_left_and_ccmp_works'
	[host]='make_demo_works_on_a_fresh_host make_test_passes_there'
)
