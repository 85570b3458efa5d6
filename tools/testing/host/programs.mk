# SPDX-License-Identifier: GPL-2.0-only

PROGRAMS += suites
$(O)/suites: $(call objects,$(CORES) \
	$(addprefix kunit/,ccm_test.c cores_test.c hd_model.c hd_test.c skcipher_test.c support.c) \
	$(addprefix tools/testing/host/,job.c kunit.c sensor_test.c))

ifdef WITH_CRYPTOPP
$(O)/suites: $(call objects,tools/lib/cryptopp.cpp tools/testing/host/cryptopp_test.c)
$(O)/suites: LDLIBS += -lcryptopp -lstdc++
CPPFLAGS += -DWITH_CRYPTOPP
endif

$(O)/obj/kunit/support.c.o: $(O)/vectors.inc
$(O)/vectors.inc: kunit/vectors.awk $(wildcard kunit/vectors/*.txt)
	@mkdir -p $(@D)
	awk -f $^ >$@
