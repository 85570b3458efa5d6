# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Our modules and the patched mac80211, built for a target's kernel.

# build_mac80211 KDIR SOURCE ARCH CROSS INPUT...
build_mac80211() {
	"$TOP/net/mac80211/build" "$1" "$2" . "-j$JOBS" "ARCH=$3" "CROSS_COMPILE=$4"
}

# mac80211_prepare: print the path of the patched module.
mac80211_prepare() {
	local source dir

	source=$(kernel_source "$SERIES" "$KVERSION")
	dir=$(cached "mac80211-$TARGET" build_mac80211 "$KDIR" "$source" "$KARCH" "$CROSS" \
		"$TOP/net/mac80211")
	echo "$dir/mac80211.ko"
}

# modules_make ARG...: the project's own make, for the target's kernel.
modules_make() {
	make -C "$TOP" "-j$JOBS" "KDIR=$KDIR" "ARCH=$KARCH" "CROSS_COMPILE=$CROSS" \
		CONFIG_DEBUG_INFO= CONFIG_DEBUG_INFO_BTF_MODULES= "$@"
}

# modules_in OUT: the paths of the modules that were last built there.  Newer kernels list
# objects and not modules, and the newest leave out the directory.
modules_in() {
	sed "s|.*/||; s|\.k\?o$|.ko|; s:^:$1/:" "$1/modules.order"
}

# build_kunit KDIR SOURCE ARCH CROSS: KUnit and its headers, as a module for a kernel that was
# built without it, and so lacks its fields in tasks and modules.  SOURCE is 6.1 for any
# kernel: before it, KUnit cannot run our suites, and after it, it reaches into more of the kernel.
build_kunit() {
	mkdir include
	cp -r "$2"/include/kunit include
	cp "$2"/lib/kunit/{assert.c,debugfs.h,resource.c,string-stream.[ch],test.c,try-catch*} .
	sed -i 's/current->kunit_test/running_test/; s/^#ifdef CONFIG_MODULES/#if 0/
		/TAINT_TEST\|linux.\(container_of\|panic\|stdarg\).h/d' ./*.[ch] include/kunit/*.h
	grep -qw kthread_complete_and_exit "$1/Module.symvers" ||
		sed -i 's/kthread_complete_and_exit/complete_and_exit/' try-catch.c
	sed -i '1a static struct kunit *running_test;' test.c
	cat >Kbuild <<-'EOF'
	obj-m := kunit.o
	kunit-y := assert.o resource.o string-stream.o test.o try-catch.o
	NOSTDINC_FLAGS += -I$(src)/include
	ccflags-y := -include linux/kernel.h -DCONFIG_KUNIT_DEFAULT_ENABLED
	EOF
	make -C "$1" "-j$JOBS" "M=$PWD" "ARCH=$3" "CROSS_COMPILE=$4" \
		CONFIG_DEBUG_INFO_BTF_MODULES= modules
}

# modules_prepare: set MODULES to the files of all our modules.  A stock kernel
# gets the KUnit suites only if LWCRYPT_KUNIT is set.
modules_prepare() {
	local out=$BUILD/$TARGET/modules source kunit='' extra=()

	if [[ $STOCK && ${LWCRYPT_KUNIT:-} ]]; then
		source=$(kernel_source 6.1)
		kunit=$(cached "kunit-$TARGET" build_kunit "$KDIR" "$source" "$KARCH" "$CROSS")
		out+=-kunit extra=("LWCRYPT_KUNIT=$kunit" "KBUILD_EXTRA_SYMBOLS=$kunit/Module.symvers")
	fi
	mkdir -p "$out"
	(
		flock 9
		logged "$out.log" modules_make "OUT=$out" "${extra[@]}" modules
	) 9>"$out.lock"
	mapfile -t MODULES < <(modules_in "$out")
	[[ ! $kunit ]] || MODULES+=("$kunit/kunit.ko")
	if [[ $USERSPACE != bare ]] && grep -qx CONFIG_MAC80211=m "$KDIR/.config"; then
		MODULES+=("$(mac80211_prepare)")
	fi
}

# build_index KERNEL RELEASE SUMMARY
build_index() {
	local dir=lib/modules/$2

	mkdir -p "$dir/updates"
	ln -s "$1"/modules/kernel "$dir"
	cp "$1"/modules/modules.{order,builtin*} "$dir"
	cp "${MODULES[@]}" "$dir/updates"
	echo 'search updates built-in' >depmod.conf
	depmod -C "$PWD/depmod.conf" -b "$PWD" "$2"
}

# index_prepare: print a root in which modprobe finds the kernel's modules and
# ours.  depmod is slow, so it runs again only when names or dependencies change.
index_prepare() {
	cached "index-$TARGET" build_index "$KERNEL" "$KRELEASE" \
		"$(modinfo "${MODULES[@]}" | grep -E '^(name|alias|depends|softdep):')"
}
