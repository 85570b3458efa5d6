# SPDX-License-Identifier: GPL-2.0-only

PROGRAMS += mavlink-load
GUEST_PROGRAMS += mavlink-cost
$(O)/mavlink-cost: $(call objects,$(CORES) $(MAVLINK) tools/bench/mavlink/cost.c)
$(O)/mavlink-load: $(call objects,$(CORES) $(MAVLINK) tools/bench/mavlink/load.c)
$(O)/mavlink-cost $(O)/mavlink-load: LDLIBS += -lcrypto -lm
