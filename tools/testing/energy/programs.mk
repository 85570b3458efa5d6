# SPDX-License-Identifier: GPL-2.0-only

GUEST_PROGRAMS += fake-sensor
$(O)/fake-sensor: $(call objects,tools/testing/energy/fake_sensor.c)

FUZZERS += fuzz-meter-log
$(O)/fuzz-meter-log: $(call objects,tools/testing/energy/fuzz.c \
	$(wildcard tools/lwcrypt/energy/log/*.c) \
	$(addprefix tools/lwcrypt/,energy/report.c energy/rows.c energy/schedule.c util/csv.c \
		util/decimal.c util/quote.c util/sheet.c util/stamps.c util/text.c))
$(O)/fuzz-meter-log: LDLIBS += -lm
