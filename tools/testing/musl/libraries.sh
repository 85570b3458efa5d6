# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# The tool's three libraries for musl, from Debian's sources.  Debian's binaries need glibc.

# link_kernel_headers DIR: musl-gcc sees none of the host's headers, and musl has none of Linux's.
link_kernel_headers() {
	mkdir -p "$1"
	ln -sf /usr/include/{linux,asm-generic,"$(gcc -print-multiarch)/asm"} "$1"
}

# The recipes install in the current directory, and their speed does not matter to a test.
musl_environment() {
	link_kernel_headers include
	export CC=musl-gcc CFLAGS=-O0 CPPFLAGS="-isystem $PWD/include" PKG_CONFIG_LIBDIR=$PWD/lib/pkgconfig
}

# keep NAME: a library from ./objects.  The projects' own installs would build far more.
keep() {
	install -Dm644 -t lib "objects/$1.a"
	install -Dm644 -t lib/pkgconfig "objects/$1.pc"
	rm -r objects
}

# build_libcrypto SOURCE
build_libcrypto() {
	musl_environment
	mkdir objects
	(cd objects && "$1/Configure" "--prefix=$OLDPWD" --libdir=lib no-asm no-shared no-module \
		no-engine no-legacy no-tests no-cms no-cmp no-ct no-ocsp no-ts)
	make -C objects "-j$JOBS" build_generated
	make -C objects "-j$JOBS" LIBS= libcrypto.a libcrypto.pc
	install -Dm644 -t include/openssl {"$1",objects}/include/openssl/*.h
	keep libcrypto
}

# build_libpcap SOURCE
build_libpcap() {
	musl_environment
	cp -r "$1" objects
	(cd objects && ./configure "--prefix=$OLDPWD" --disable-shared --disable-dbus --without-libnl)
	make -C objects "-j$JOBS" libpcap.a libpcap.pc
	install -Dm644 -t include/pcap objects/pcap/*.h
	keep libpcap
}

# build_libnl SOURCE: without its makefile, which Debian's patches leave in need of automake.
build_libnl() {
	musl_environment
	cp -r "$1" objects
	cd objects || return
	./configure "--prefix=$OLDPWD" --disable-cli --disable-dependency-tracking
	"$CC" -c -D_GNU_SOURCE '-DSYSCONFDIR="/etc/libnl"' -Iinclude/linux-private -Iinclude -Ilib \
		-I../include lib/*.c lib/genl/*.c
	# Linking asks for both names, and the first may as well hold everything.
	ar rcs libnl-3.a ./*.o
	ar rcs libnl-genl-3.a
	install -Dm644 -t ../lib ./*.a
	install -Dm644 -t ../lib/pkgconfig libnl{,-genl}-3.0.pc
	mkdir ../include/libnl3
	cp -r include/netlink ../include/libnl3
	cd .. && rm -r objects
}

# libraries_prepare: print their directories as pkg-config's path.
libraries_prepare() {
	local row name source binary dir

	need bison flex perl
	for row in 'libcrypto openssl libssl-dev' 'libpcap libpcap libpcap0.8-dev' \
		'libnl libnl3 libnl-3-dev'; do
		read -r name source binary <<<"$row"
		source=$(deb_source "$source" "$binary")
		dir=$(cached "musl-$name" "build_$name" "$source")
		printf %s: "$dir/lib/pkgconfig"
	done
}
