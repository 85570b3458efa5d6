# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# The host's tools for a target.  A Debian kernel wants the compiler of its own suite, and a
# newer cross compiler would tie the guest's programs to a newer C library.  So where the host
# is another suite, the right compiler is unpacked in the cache and runs from there.

BUILD_PACKAGES=("${PROGRAM_PACKAGES[@]}" bc bison cpio flex kmod libelf-dev pahole xz-utils)

# compiler_packages: Debian's compiler for the loaded target.
compiler_packages() {
	local triplet=${CROSS%-}

	if [[ $DEB_ARCH == "$(host_arch)" ]]; then
		echo gcc
	else
		echo "gcc-${triplet//_/-} linux-libc-dev-$DEB_ARCH-cross"
	fi
}

# relocate ROOT DIR...: have the programs in DIR run on the C library, and the rest, in ROOT.
relocate() {
	local root=$1 triplet file loader

	triplet=$(gcc -print-multiarch)
	loader=$(find "$root/" -path "*/lib/$triplet/ld-linux*")
	# shellcheck disable=SC2044 # No path of a kernel's build has a space.
	for file in $(find "${@:2}" -type f -perm -100 ! -name '*.so*'); do
		[[ $(readelf -l "$file" 2>/dev/null) == *interpreter* ]] || continue
		# Debian's modpost and objtool only start NAME.real-*, which they find by their own name.
		! compgen -G "$file.real-*" >/dev/null || continue
		mv "$file" "$file.elf"
		printf '#!/bin/sh\nexec %q --library-path %q %q "$@"\n' "$loader" \
			"${loader%/*}:$root/usr/lib/$triplet" "$PWD/$file.elf" >"$file"
		chmod +x "$file"
	done
}

# unpack_compiler ARCH CROSS PACKAGE=VERSION...: "versioned" has names like gcc-12 and
# "plain" has CROSSgcc, so that neither hides the host's own gcc on the PATH.
unpack_compiler() {
	deb_unpack "$1" "${@:3}"
	rm -r usr/share
	relocate "$PWD" usr/bin usr/lib*/gcc*
	mkdir versioned plain
	ln -sr usr/bin/*gcc-[0-9][0-9] versioned
	[[ ! $2 ]] || ln -sr "usr/bin/${2}gcc" plain
}

# compiler_unpacked: print the directory of DEB_SUITE's compiler for the loaded target.
compiler_unpacked() {
	local packages

	# shellcheck disable=SC2046 # One package a word.
	packages=$(deb_closure "$(host_arch)" $(compiler_packages) libelf1)
	# shellcheck disable=SC2086
	cached "gcc-$DEB_SUITE-$DEB_ARCH" unpack_compiler "$(host_arch)" "$CROSS" $packages
}

# target_tools [PACKAGE...]: check the host, and only then install what the loaded target needs,
# and these.  Afterwards "${CROSS}gcc" is the compiler of the guests' suite.
target_tools() {
	local packages=("${BUILD_PACKAGES[@]}" "${PACKAGES[@]}" "$@") triplet=${CROSS%-} compiler

	host_check
	[[ $(host_arch) == @(amd64|arm64) ]] ||
		die "guests need an x86-64 or arm64 host, and this one is $(host_arch)"
	[[ $TOP$CACHE != *[[:space:]:,]* ]] ||
		die "the kernel's build system cannot use a path with a space, colon or comma;" \
			"move the checkout ($TOP) or set LWCRYPT_CACHE (now $CACHE)"
	[[ ${LWCRYPT_INSTALL:-} == no ]] || deb_ready "$(host_arch)"

	if host_is "$DEB_SUITE"; then
		# shellcheck disable=SC2046 # One package a word.
		need "${packages[@]}" $(compiler_packages)
	else
		need "${packages[@]}" "binutils-${triplet//_/-}"
		compiler=$(compiler_unpacked)
		PATH=$compiler/plain:$compiler/versioned:$PATH
	fi
}
