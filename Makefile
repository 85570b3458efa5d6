# SPDX-License-Identifier: GPL-2.0-only

KDIR ?= /lib/modules/$(shell uname -r)/build
RELEASE = $(shell cut -d'"' -f2 $(KDIR)/include/generated/utsrelease.h)
OUT ?= build/modules/$(RELEASE)
# For a recipe's shell: the compiler and linker that built the kernel, unless the user names any.
KERNEL_TOOLS = $(if $(LLVM)$(filter command,$(origin CC) $(origin LD)),,$$(tools/packaging/kernel-tools $(KDIR)))

.PHONY: modules modules_install mac80211 kdir tools daemons hostap-patch cross demo kunit test test-all
.PHONY: install install-mac80211 uninstall uninstall-mac80211 deb soak fuzz bench boards energy
.PHONY: analysis library firmware-library kernel-patch manual check lint clean help

# Linux 6.1 builds a module beside its sources, so give it a tree of links in OUT.
modules: kdir
	@mkdir -p $(OUT)
	@cp -rsf $(addprefix $(CURDIR)/,Kbuild crypto kunit tools) $(OUT)
	@tools=$(KERNEL_TOOLS) && $(MAKE) -C $(KDIR) M=$(abspath $(OUT)) $$tools modules

# Not the kernel's own rule, which skips depmod when it has only headers.
modules_install: modules
	install -Dm644 -t $(INSTALL_MOD_PATH)/lib/modules/$(RELEASE)/updates $(OUT)/lwcrypt_*.ko
	PATH=$$PATH:/sbin depmod -b $(abspath $(INSTALL_MOD_PATH)/) $(RELEASE)

mac80211: kdir
	+@source=$(if $(KSRC),"$(KSRC)",$$(net/mac80211/source $(KDIR) $(OUT))) && \
		tools=$(KERNEL_TOOLS) && net/mac80211/build $(KDIR) "$$source" $(OUT) $$tools

kdir:
	@case "$$PWD" in *[\ :,]*) \
		echo "lwcrypt: the kernel's build system cannot use a path with a space, colon or" \
			"comma; move the checkout" >&2; exit 1;; esac
	@test -f $(KDIR)/include/generated/utsrelease.h || { \
		echo "lwcrypt: no kernel headers in $(KDIR); install linux-headers-$$(uname -r)," \
			"or set KDIR to a built kernel. 'make demo' and 'make test' need neither." >&2; \
		exit 1; }

tools:
	@$(MAKE) --no-print-directory -f tools/programs.mk O=build/native tool

library:
	@$(MAKE) --no-print-directory -f tools/programs.mk O=build/library build/library/liblwcrypt.a

firmware-library:
	@tools/packaging/library/firmware-zip

daemons:
	@tools/packaging/daemons

hostap-patch:
	@tools/packaging/hostap-patch

# DESTDIR, PREFIX, KDIR and the like reach these through the environment.
install:
	@tools/packaging/install $(or $(PARTS),modules tool library daemons)

uninstall:
	@tools/packaging/uninstall $(or $(PARTS),mac80211 modules tool library daemons)

install-mac80211 uninstall-mac80211:
	@tools/packaging/$(@:-mac80211=) mac80211

kernel-patch:
	@tools/packaging/kernel-patch "$(KSRC)"

deb:
	@tools/packaging/deb

cross:
	@tools/vm/cross "$(TARGET)" "$(if $(filter file,$(origin KDIR)),,$(KDIR))" "$(KSRC)"

demo:
	@tools/vm/demo "$(TARGET)" "$(SUITE)"

kunit:
	@tools/testing/run "kunit $(or $(TARGET),debug)"

check:
	@tools/testing/run --check

test:
	@tools/testing/run

test-all:
	@tools/testing/run --all

soak:
	@tools/testing/run "soak $(or $(DURATION),600) $(or $(TARGET),debug)"

fuzz:
	@tools/testing/run "fuzz $(or $(DURATION),600)"

bench:
	@tools/bench/run $(or $(TARGET),native) $(PARTS)

boards:
	@tools/bench/boards $(TARGET)

energy:
	@tools/bench/energy "$(TARGET)" "$(MODEL)"

analysis:
	@tools/analysis/run $(PARTS)

lint:
	@tools/testing/lint $(PARTS)

manual:
	/usr/bin/python3 -B -m sphinx -q $(SPHINXOPTS) Documentation build/manual

clean:
	rm -rf build

help:
	@echo 'modules          the cipher modules, for KDIR (also ARCH, CROSS_COMPILE); the default'
	@echo 'modules_install  install them, so that they load on demand'
	@echo 'mac80211         mac80211.ko with our suites, for KDIR, from the source in KSRC'
	@echo 'kernel-patch     a patch in build/ that puts all that into KSRC, a kernel or backports (LWCRYPT_MODULES)'
	@echo 'tools            build/lwcrypt and its manual page; needs no kernel headers'
	@echo 'library          build/library/liblwcrypt.a; these two take CC, CFLAGS, LDFLAGS and V=1'
	@echo 'firmware-library build/lwcrypt-firmware.zip, for CMake and Arduino, under BSD-2-Clause'
	@echo 'daemons          hostapd and wpa_supplicant with our suites, in build/daemons (HOSTAP)'
	@echo 'hostap-patch     build/lwcrypt-hostap.patch, which adds those to hostap 2.10 to 2.12 (HOSTAP)'
	@echo 'install          modules, tool, library and daemons (DESTDIR, PREFIX, PARTS, KDIR)'
	@echo 'install-mac80211 put our mac80211 in the place of the stock one'
	@echo 'uninstall        undo both; uninstall-mac80211 undoes the second alone'
	@echo 'deb              Debian packages, in build/'
	@echo 'cross            all that a board needs, in build/cross/TARGET (also KDIR, KSRC)'
	@echo 'demo             a link in a guest (TARGET=x86_64; SUITE=HD-CCMP or CHACHA20-POLY1305)'
	@echo 'kunit            the KUnit suites in a guest (TARGET=debug)'
	@echo 'check            the quick tests, which need no guest and no kernel source'
	@echo 'test             host, KUnit, guest and link tests'
	@echo 'test-all         more of them, on every target; takes hours'
	@echo 'soak             a link under load (DURATION=600 seconds; TARGET=debug has every checker on)'
	@echo 'fuzz             the parsers under libFuzzer (DURATION=600 seconds)'
	@echo 'bench            speed, to build/bench (TARGET=native, avr, cortex-m, mavlink or a guest; PARTS)'
	@echo 'boards           count again, and rewrite the coefficients of lwcrypt energy --board (TARGET)'
	@echo 'energy           modelled energy, to build/energy (TARGET=cerfcube, pxa255, mipsel, armhf; or MODEL)'
	@echo 'analysis         the security claims put to the test, to build/analysis (PARTS)'
	@echo 'lint             checkpatch, python, pipes, shell, manual, programs and modules (PARTS)'
	@echo 'manual           the manual as HTML, in build/manual; needs Sphinx'
	@echo 'clean            remove build/; the cache stays'
	@echo
	@echo 'Targets: $(notdir $(wildcard tools/vm/targets/*))'
