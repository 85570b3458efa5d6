# SPDX-License-Identifier: GPL-2.0-only

PROGRAMS += avr-board
$(O)/avr-board: $(call objects,tools/testing/library/board.c)
$(O)/avr-board: LDLIBS += -lsimavr -lelf
