# SPDX-License-Identifier: GPL-2.0-only

PROGRAMS += speed-advice
$(O)/speed-advice: $(call objects,tools/testing/bench/advice.c tools/lwcrypt/speed/advice.c)
