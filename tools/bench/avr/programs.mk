# SPDX-License-Identifier: GPL-2.0-only

PROGRAMS += simulate
$(O)/simulate: $(call objects,tools/bench/avr/simulate.c)
$(O)/simulate: LDLIBS += -lsimavr -lelf
