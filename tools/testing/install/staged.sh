# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# "make install" into a directory, which needs no root and no guest.

staged() {
	make -sC "$TOP" "DESTDIR=$PWD/a stage" PREFIX=/opt/lw "$@"
}

test_install_and_uninstall_leave_only_what_was_there() {
	target_load x86_64
	kernel_prepare
	install -D /dev/null 'a stage/opt/lw/bin/other'
	staged install "KDIR=$KDIR"
	grep -q 'crypto-ccm(hd) lwcrypt_hd' "a stage/lib/modules/$KRELEASE/modules.alias"
	ls "a stage/lib/modules/$KRELEASE"/updates/lwcrypt_{aes,chacha,bench}.ko
	refute grep -E 'lwcrypt_(aes|chacha|bench)' "a stage/lib/modules/$KRELEASE/modules.alias"
	contains "$('a stage/opt/lw/bin/lwcrypt' --version)" "$VERSION"
	grep -q HD-CCMP 'a stage/opt/lw/sbin/lwcrypt-hostapd'
	grep -q '^ExecStart=/opt/lw/sbin/' 'a stage/opt/lw/lib/systemd/system/lwcrypt-hostapd@.service'
	refute grep -rlI @PREFIX@ 'a stage'
	same "$(find . -name mac80211.ko -o -name hostapd)" ''
	staged uninstall
	same "$(find . -type f -o -name '*lwcrypt*')" './a stage/opt/lw/bin/other'
}

test_the_example_builds_against_the_installed_library() {
	local header flags

	make -sC "$TOP" install "PREFIX=$PWD" PARTS='library tool'
	read -ra flags < <(PKG_CONFIG_PATH=lib/pkgconfig pkg-config --cflags --libs lwcrypt)
	gcc -Wall -Wextra -Werror share/doc/liblwcrypt-dev/examples/example.c "${flags[@]}"
	printf 'a 16-byte secret' | od -An -tx1 >key
	cmp <(./a.out) <(printf 'lwcrypt!' | bin/lwcrypt crypt --cipher 'ecb(hight)' --key key)
	for header in include/lwcrypt/*.h; do
		gcc -fsyntax-only -Wall -Wextra -Werror "$header"
	done
}

test_bad_settings_install_nothing() {
	exits 2 'begin with a slash' staged install PREFIX=relative
	exits 2 'there is no part' staged install PARTS='tool tools'
	exits 2 'no kernel headers' staged install KDIR=/nonexistent
	test ! -e 'a stage'
}

test_mac80211_needs_the_kernels_own_source() {
	target_load x86_64
	kernel_prepare
	exits 2 'set KSRC' staged install-mac80211 "KDIR=$KDIR"
	exits 2 'source of the same kernel' staged install-mac80211 "KDIR=$KDIR" "KSRC=$(kernel_source 6.12)"
	test ! -e 'a stage'
}

# completes WORD...: what the last word may become.
completes() {
	COMP_WORDS=(lwcrypt "$@") COMP_CWORD=$#
	set +e
	_lwcrypt "$BUILD/lwcrypt"
	echo "${COMPREPLY[*]}"
}

test_completion() {
	make -sC "$TOP" tools
	. "$TOP/tools/packaging/completion.bash"
	same "$(completes st)" status
	same "$(completes decrypt --p)" '--passphrase-file --pmk-file'
	same "$(completes crypt --cipher cc)" 'ccm(aes) ccm(hd)'
}
