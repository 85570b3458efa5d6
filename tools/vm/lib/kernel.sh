# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# A target's kernel: Debian's stock one, or a small one built from its source.
# Either way the result is a directory with "vmlinuz", "build" (the KDIR) and
# "modules" (what would be /lib/modules/RELEASE).

unpack_linux() {
	deb_unpack amd64 "$1"
	tar -xf usr/src/linux-source-*.tar.xz --strip-components=1
	rm -r usr/src usr/share
}

# kernel_source SERIES [VERSION]: print the tree of Debian's linux-source.
kernel_source() {
	local version=${2:-} DEB_SUITE=$DEB_SUITE

	[[ $1 != "${SERIES:-}" ]] || DEB_SUITE=$STOCK_SUITE
	need xz-utils
	[[ $version ]] || version=$(deb_field amd64 "linux-source-$1" Version)
	cached "linux-$1-source" unpack_linux "linux-source-$1=$version"
}

# unpack_stock ARCH RELEASE VERSION
unpack_stock() {
	local depends common kbuild

	depends=$(deb_field "$1" "linux-headers-$2" Depends)
	common=$(grep -o 'linux-headers-[^ ]*-common' <<<"$depends")
	kbuild=$(grep -o 'linux-kbuild-[^ ,]*' <<<"$depends")
	deb_unpack "$1" "linux-image-$2=$3" "linux-headers-$2=$3" "$common=$3"
	deb_unpack "$(dpkg --print-architecture)" "$kbuild"
	sed -i "s| /usr/src/| $PWD/usr/src/|" "usr/src/linux-headers-$2/Makefile"
	ln -s "boot/vmlinuz-$2" vmlinuz
	ln -s "usr/src/linux-headers-$2" build
	ln -s "$(find . -type d -path "*lib/modules/$2" -exec test -d {}/kernel \; -print)" modules
}

# unpack_foreign_stock ARCH RELEASE VERSION COMPILER: the same for a kernel from another suite
# than the guests'.  Its build tools run on the libraries that came with its compiler.
unpack_foreign_stock() {
	local part

	# Newer suites split the image's package in three.
	for part in $(deb_field "$1" "linux-image-$2" Depends |
		grep -oE 'linux-(base|binary|modules)-[0-9][^ ,]*'); do
		deb_unpack "$1" "$part=$3"
	done
	unpack_stock "$1" "$2" "$3"
	[[ -e vmlinuz ]] || ln -sf modules/vmlinuz .
	sed -i "s|=/usr/src/|=$PWD/usr/src/|" build/Makefile
	relocate "$4" usr/lib/linux-kbuild-*
}

# stock_prepare: set KVERSION, SERIES, KRELEASE and KERNEL from the metapackage STOCK.
stock_prepare() {
	local DEB_SUITE=$STOCK_SUITE compiler

	KVERSION=$(deb_field "$DEB_ARCH" "$STOCK" Version)
	SERIES=$(grep -oE '^[0-9]+\.[0-9]+' <<<"$KVERSION")
	KRELEASE=$(deb_field "$DEB_ARCH" "$STOCK" Depends | grep -oP 'linux-image-\K[^ ,]+')
	if [[ $STOCK_SUITE == bookworm ]]; then
		KERNEL=$(cached "kernel-$KRELEASE" unpack_stock "$DEB_ARCH" "$KRELEASE" "$KVERSION")
	else
		compiler=$(compiler_unpacked)
		# The headers ask for their compiler by its version, as in gcc-14.
		PATH=$compiler/versioned:$PATH
		KERNEL=$(cached "kernel-$KRELEASE" unpack_foreign_stock "$DEB_ARCH" "$KRELEASE" \
			"$KVERSION" "$compiler")
	fi
}

# configure_kernel SOURCE ARCH CROSS_COMPILE BASE FRAGMENT...: make ./build/.config.
configure_kernel() {
	local make=(make -C "$1" "O=$PWD/build" "ARCH=$2" "CROSS_COMPILE=$3") lost

	"${make[@]}" "$4"
	cat "${@:5}" >>build/.config
	"${make[@]}" olddefconfig
	# Kconfig drops an option with unmet dependencies and says nothing.
	lost=$(grep -h '^CONFIG_' "${@:5}" | grep -vxFf build/.config) || return 0
	die "the kernel did not take these options; add what they depend on: $lost"
}

# build_kernel SOURCE ARCH CROSS_COMPILE BASE FRAGMENT...
build_kernel() {
	local make=(make -C build "-j$JOBS" "ARCH=$2" "CROSS_COMPILE=$3")

	configure_kernel "$@"
	"${make[@]}"
	"${make[@]}" modules_install "INSTALL_MOD_PATH=$PWD"
	ln -s "build/$("${make[@]}" -s image_name)" vmlinuz
	ln -s lib/modules/* modules
}

# kernel_built NAME BASE FRAGMENT...: print the directory of such a kernel for the loaded target.
kernel_built() {
	local source fragments=("${@:3}")

	source=$(kernel_source "$SERIES" "$KVERSION")
	cached "kernel-$1-gcc$("${CROSS}gcc" -dumpfullversion)" build_kernel "$source" "$KARCH" \
		"$CROSS" "$2" "${fragments[@]/#/$TOP/tools/vm/config/}"
}

# kernel_prepare: set KERNEL, KDIR, KRELEASE, KVERSION and SERIES for the loaded target.
kernel_prepare() {
	target_tools
	# These would change what is built without changing its key in the cache.
	unset KAFLAGS KCFLAGS KCPPFLAGS KBUILD_OUTPUT LLVM LOCALVERSION
	if [[ $STOCK ]]; then
		stock_prepare
	else
		KVERSION=$(deb_field amd64 "linux-source-$SERIES" Version)
		KERNEL=$(kernel_built "$TARGET" tinyconfig "${CONFIGS[@]}")
		KRELEASE=$(<"$KERNEL/build/include/config/kernel.release")
	fi
	export KDIR=$KERNEL/build
}
