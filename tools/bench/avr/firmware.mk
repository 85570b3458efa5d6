# SPDX-License-Identifier: GPL-2.0-only
# Run from the top: make -f tools/bench/avr/firmware.mk O=DIR MCU=atmega8 LEVEL=Os DIR/SCHEME.STEPS.elf

# Debian's avr-gcc is too old for "#pragma GCC unroll".
COMPILE := avr-gcc -mmcu=$(MCU) -$(LEVEL) -std=gnu11 -ffunction-sections -fdata-sections \
	-Wall -Wextra -Wno-unused-parameter -Wno-missing-field-initializers -Wno-unknown-pragmas
HEADERS := $(wildcard crypto/lib/*.h crypto/lib/*.inc crypto/arch/avr/*.h crypto/arch/avr/*.inc tools/bench/avr/*.h) \
	tools/bench/avr/firmware.mk
SOURCES := $(filter-out %/ccmp.c %/rabbit.c,$(wildcard crypto/lib/*.c crypto/arch/avr/*.S))

$(O)/%.elf: tools/bench/avr/firmware.c $(O)/cores.a
	$(COMPILE) -DSCHEME=$(basename $*) -DSTEPS=$(subst .,,$(suffix $*)) -Wl,--gc-sections -o $@ $^

$(O)/cores.a: $(SOURCES:%=$(O)/%.o)
	rm -f $@
	avr-ar rcs $@ $^

$(O)/%.o: % $(HEADERS)
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<

.DELETE_ON_ERROR:
MAKEFLAGS += --no-builtin-rules
