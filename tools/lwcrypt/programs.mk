# SPDX-License-Identifier: GPL-2.0-only

include tools/lwcrypt/energy/sources.mk
include tools/lwcrypt/mavlink/sources.mk

GUEST_PROGRAMS += lwcrypt
$(O)/lwcrypt: $(call objects,$(CORES) $(wildcard tools/lwcrypt/*.c tools/lwcrypt/*/*.c) \
	$(ENERGY) $(addprefix tools/lib/,wifi_suite.c openssl.c ours.c))
$(O)/lwcrypt: LDLIBS += -lcrypto -lpcap -lm
