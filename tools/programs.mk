# SPDX-License-Identifier: GPL-2.0-only
# Programs for user space, from the very sources that the modules use.
# Run from the top: make -f tools/programs.mk O=DIR [CC=...] DIR/PROGRAM
# Each folder's programs.mk adds its own to PROGRAMS, GUEST_PROGRAMS or FUZZERS.

O ?= build/native
CFLAGS ?= -O2 -g
# As in the kernel: callbacks ignore arguments, and initialisers leave zeros unsaid.
WARNINGS := -Wall -Wextra -Wshadow -Wno-unused-parameter -Wno-missing-field-initializers

PKG_CONFIG ?= pkg-config
# The tool's libraries, each as pkg-config's name and Debian's.
LIBRARIES := libcrypto:libssl-dev libpcap:libpcap-dev libnl-genl-3.0:libnl-genl-3-dev
ask = $(shell $(PKG_CONFIG) $1 $(foreach each,$(LIBRARIES),$(word 1,$(subst :, ,$(each)))) 2>/dev/null)
# The user's CPPFLAGS, CFLAGS and LDFLAGS add to these.
OUR_FLAGS := -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 $(patsubst -I%,-isystem %,$(call ask,--cflags))
TOOL_LIBS := $(call ask,--libs $(if $(filter -static,$(LDFLAGS)),--static))
SETTINGS := $(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(OUR_FLAGS)

# $(call brief,WORD[,FILE]) before a command prints a short line in its place, unless V=1.
ifneq ($(V),1)
brief = @$(if $(findstring s,$(firstword -$(MAKEFLAGS))),,printf '  %-7s %s\n' $1 $(or $2,$@);)
endif

objects = $(patsubst %,$(O)/obj/%.o,$1)

include crypto/arch/sources.mk
CORES := $(CIPHER_SOURCES) tools/lib/algorithms.c
include tools/lwcrypt/programs.mk
include $(wildcard tools/analysis/programs.mk tools/*/*/programs.mk)

$(addprefix $(O)/,$(PROGRAMS) $(GUEST_PROGRAMS) $(FUZZERS)):
	$(call brief,LD)$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) $(LDLIBS)
$(addprefix $(O)/,$(FUZZERS)): LDLIBS += -fsanitize=fuzzer

.PHONY: all guest tool libraries FORCE
all: $(addprefix $(O)/,$(PROGRAMS) $(GUEST_PROGRAMS))
# Those on the PATH of a guest.
guest: $(addprefix $(O)/,$(GUEST_PROGRAMS))

tool: build/lwcrypt build/lwcrypt.1
build/lwcrypt: $(O)/lwcrypt FORCE
	@cmp -s $< $@ || install $< $@
build/lwcrypt.1: tools/lwcrypt/lwcrypt.1
	$(call brief,INSTALL)install -Dm644 $< $@

$(O)/lwcrypt: LIBS := $(TOOL_LIBS) -lm
# Before anything is compiled for it.
$(O)/settings: $(if $(filter tool,$(MAKECMDGOALS)),libraries)
libraries:
	@command -v $(PKG_CONFIG) >/dev/null || \
		{ echo 'lwcrypt: $(PKG_CONFIG) is missing; install pkgconf' >&2; exit 1; }
	@status=0; for each in $(LIBRARIES); do \
		$(PKG_CONFIG) --exists $${each%:*} || { status=1; \
			echo "lwcrypt: the library $${each%:*} is missing; install its development" \
				"package, on Debian $${each#*:}, or set PKG_CONFIG_PATH" >&2; }; \
	done; exit $$status

# Another compiler or other flags rebuild everything.
$(O)/settings: export SETTINGS := $(SETTINGS)
$(O)/settings: FORCE
	@mkdir -p $(@D)
	@echo "$$SETTINGS" | cmp -s - $@ || echo "$$SETTINGS" >$@

$(O)/obj/%.o: % tools/programs.mk $(O)/settings
	@mkdir -p $(@D)
	$(call brief,CC,$<)$(CC) $(WARNINGS) $(if $(filter %.c,$<),-Wmissing-prototypes) \
		$(OUR_FLAGS) $(CPPFLAGS) $(CFLAGS) $(if $(filter %.S,$<),$(ASFLAGS)) -I$(O) -MMD -MP -c -o $@ $<
# The KUnit suites alone get the stand-in for KUnit's header.
$(O)/obj/kunit/%.o $(O)/obj/tools/testing/host/%.o: OUR_FLAGS += -Itools/testing/host

.DELETE_ON_ERROR:
MAKEFLAGS += --no-builtin-rules
-include $(shell find $(O)/obj -name '*.d' 2>/dev/null)
