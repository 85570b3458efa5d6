# SPDX-License-Identifier: GPL-2.0-only

PROGRAMS += wifi-suites
$(O)/wifi-suites: $(call objects,$(CORES) tools/lib/wifi_suite.c tools/bench/kernel/suites.c)
$(O)/wifi-suites: LDLIBS += -lcrypto

GUEST_PROGRAMS += cputime
$(O)/cputime: $(call objects,tools/bench/kernel/cputime.c)
