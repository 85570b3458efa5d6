# SPDX-License-Identifier: GPL-2.0-only
# Programs for user space, from the very sources that the modules use.
# Run from the top: make -f tools/programs.mk O=DIR [CC=...] DIR/PROGRAM
# Each folder's programs.mk adds its own to PROGRAMS, GUEST_PROGRAMS or FUZZERS.

O ?= build/native
CFLAGS ?= -O2 -g
# As in the kernel: callbacks ignore arguments, and initialisers leave zeros unsaid.
WARNINGS := -Wall -Wextra -Werror -Wshadow \
	-Wno-unused-parameter -Wno-missing-field-initializers

objects = $(patsubst %,$(O)/obj/%.o,$1)

include crypto/arch/sources.mk
CORES := $(CIPHER_SOURCES) tools/lib/algorithms.c
include tools/lwcrypt/programs.mk
include $(wildcard tools/analysis/programs.mk tools/*/*/programs.mk)

$(addprefix $(O)/,$(PROGRAMS) $(GUEST_PROGRAMS) $(FUZZERS)):
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)
$(addprefix $(O)/,$(FUZZERS)): LDLIBS += -fsanitize=fuzzer

.PHONY: all guest
all: $(addprefix $(O)/,$(PROGRAMS) $(GUEST_PROGRAMS))
# Those on the PATH of a guest.
guest: $(addprefix $(O)/,$(GUEST_PROGRAMS))

$(O)/obj/%.o: % tools/programs.mk
	@mkdir -p $(@D)
	$(CC) $(CPPFLAGS) $(CFLAGS) $(WARNINGS) $(if $(filter %.c,$<),-Wmissing-prototypes) \
		$(if $(filter %.S,$<),$(ASFLAGS)) \
		-D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -Itools/testing/host -I$(O) -MMD -MP -c -o $@ $<

.DELETE_ON_ERROR:
MAKEFLAGS += --no-builtin-rules
-include $(shell find $(O)/obj -name '*.d' 2>/dev/null)
