# SPDX-License-Identifier: GPL-2.0-only

FUZZERS += fuzz-mavlink
$(O)/fuzz-mavlink: $(call objects,$(CORES) $(MAVLINK) tools/testing/mavlink/fuzz.c)
$(O)/fuzz-mavlink: LDLIBS += -lcrypto -lm

PROGRAMS += mavlink-simulate
$(O)/mavlink-simulate: $(call objects,$(CORES) $(MAVLINK) tools/testing/mavlink/simulate.c)
$(O)/mavlink-simulate: LDLIBS += -lcrypto -lm
