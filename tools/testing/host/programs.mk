# SPDX-License-Identifier: GPL-2.0-only

PROGRAMS += suites
$(O)/suites: $(call objects,$(CORES) \
	$(addprefix kunit/,aead_test.c ccm_test.c cores_test.c hd_model.c hd_test.c skcipher_test.c) \
	kunit/stretch_test.c kunit/support.c \
	$(addprefix tools/testing/host/,job.c kunit.c sensor_test.c table_test.c))

PROGRAMS += constant-time
$(O)/constant-time: $(call objects,$(CORES) tools/testing/host/constant_time.c)

ifdef WITH_PEERS
$(O)/suites: $(call objects,tools/lib/cryptopp.cpp \
	$(addprefix tools/testing/host/,cryptopp_test.c openssl_test.c))
$(O)/suites: LDLIBS += -lcrypto -lcryptopp -lstdc++
CPPFLAGS += -DWITH_PEERS
endif

$(O)/obj/kunit/support.c.o: $(O)/vectors.inc
$(O)/vectors.inc: kunit/vectors.awk $(wildcard kunit/vectors/*.txt)
	@mkdir -p $(@D)
	awk -f $^ >$@
