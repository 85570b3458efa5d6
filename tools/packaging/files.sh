# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Which file goes where.  Installing and uninstalling walk these same lists, with
# their own "put MODE SOURCE DESTINATION" and "fill", which also expands @NAMES@.

HERE=$TOP/tools/packaging
VERSION=$(sed -n 's/^#define LWC_VERSION "\(.*\)"/\1/p' "$TOP/crypto/lib/version.h")

# module_names: as LWCRYPT_MODULES spells them, on one line.
module_names() {
	# shellcheck disable=SC2016 # This is make's syntax.
	sed -n 's/^$(call lwc-module,\([^,]*\),.*/\1/p' "$TOP/Kbuild" | xargs
}

files_tool() {
	put 755 "$BUILD/native/lwcrypt" "$PREFIX/bin/lwcrypt"
	put 644 "$TOP/tools/lwcrypt/lwcrypt.1" "$PREFIX/share/man/man1/lwcrypt.1"
	put 644 "$HERE/completion.bash" "$PREFIX/share/bash-completion/completions/lwcrypt"
	fill 644 "$HERE/systemd/lwcrypt-mavlink@.service" "$UNITDIR/lwcrypt-mavlink@.service"
}

files_library() {
	local header example

	put 644 "$BUILD/library/liblwcrypt.a" "$LIBDIR/liblwcrypt.a"
	fill 644 "$HERE/library/lwcrypt.pc" "$LIBDIR/pkgconfig/lwcrypt.pc"
	for header in "$TOP"/crypto/lib/*.h; do
		[[ $header == */@(speck_lanes|hight_round|stretch).h ]] ||
			put 644 "$header" "$PREFIX/include/lwcrypt/${header##*/}"
	done
	for example in "$HERE"/library/{example.c,sensor/*}; do
		put 644 "$example" "$PREFIX/share/doc/liblwcrypt-dev/examples/${example#"$HERE"/library/}"
	done
}

files_daemons() {
	local name

	for name in hostapd hostapd_cli wpa_supplicant wpa_cli; do
		put 755 "$BUILD/daemons/$name" "$PREFIX/sbin/lwcrypt-$name"
		put 644 "$HERE/lwcrypt-hostapd.8" "$PREFIX/share/man/man8/lwcrypt-$name.8"
	done
	for name in hostapd wpa_supplicant; do
		fill 644 "$HERE/systemd/lwcrypt-$name@.service" "$UNITDIR/lwcrypt-$name@.service"
		put 644 "$TOP/net/hostap/$name.conf" "$PREFIX/share/doc/lwcrypt-wifi/examples/$name.conf"
	done
}

# DKMS and the kernel's hooks have fixed places, whatever PREFIX is.
files_dkms() {
	local tree=/usr/src/lwcrypt-$VERSION file

	fill 644 "$HERE/dkms/lwcrypt.conf" "$tree/dkms.conf"
	while read -r file; do
		put 644 "$TOP/$file" "$tree/$file"
	done < <(cd "$TOP" && find Kbuild crypto -name Kbuild -o -name '*.[chS]' -o -name '*.inc')
}

files_mac80211() {
	local tree=/usr/src/lwcrypt-mac80211-$VERSION file

	fill 644 "$HERE/dkms/lwcrypt-mac80211.conf" "$tree/dkms.conf"
	fill 755 "$HERE/dkms/update" "$tree/update"
	for file in "$HERE"/dkms/{dkms-build,remove} "$TOP"/net/mac80211/*; do
		put "$([[ -x $file ]] && echo 755 || echo 644)" "$file" "$tree/${file##*/}"
	done
	for file in postinst header_postinst prerm; do
		put 755 "$HERE/dkms/kernel-hook" "/etc/kernel/$file.d/lwcrypt-mac80211"
	done
}
