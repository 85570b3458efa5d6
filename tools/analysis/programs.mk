# SPDX-License-Identifier: GPL-2.0-only

PROGRAMS += analysis
$(O)/analysis: $(call objects,$(CORES) kunit/hd_model.c $(wildcard tools/analysis/*.c))
$(O)/analysis: LDLIBS += -lcrypto -lm
