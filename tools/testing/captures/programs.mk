# SPDX-License-Identifier: GPL-2.0-only

PROGRAMS += reframe
$(O)/reframe: $(call objects,tools/testing/captures/reframe.c)
$(O)/reframe: LDLIBS += -lpcap -lz

PROGRAMS += seal-frame
$(O)/seal-frame: $(call objects,$(CORES) tools/lib/wifi_suite.c tools/testing/captures/seal_frame.c)
$(O)/seal-frame: LDLIBS += -lcrypto

FUZZERS += fuzz
$(O)/fuzz: $(call objects,$(CORES) tools/lib/wifi_suite.c tools/testing/captures/fuzz.c \
	tools/lwcrypt/util/radio.c \
	$(addprefix tools/lwcrypt/decrypt/,derive.c handshake.c packet.c state.c wifi.c))
$(O)/fuzz: LDLIBS += -lcrypto
