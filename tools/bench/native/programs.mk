# SPDX-License-Identifier: GPL-2.0-only

PROGRAMS += bench keystream-calls
$(O)/bench: $(call objects,$(CORES) $(addprefix tools/lib/,cryptopp.cpp openssl.c ours.c) \
	$(addprefix tools/bench/native/,cryptopp.c native.c))
$(O)/bench: LDLIBS += -lcrypto -lcryptopp -lstdc++
$(O)/keystream-calls: $(call objects,$(CORES) tools/bench/native/keystream_calls.c)
$(O)/keystream-calls: LDLIBS += -lcrypto
