# SPDX-License-Identifier: GPL-2.0-only

GUEST_PROGRAMS += seed-random
$(O)/seed-random: $(call objects,tools/vm/guest/seed_random.c)
