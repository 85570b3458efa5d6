# SPDX-License-Identifier: GPL-2.0-only
# The ciphers' sources for user space, with the tuned code of the CPU that CC builds for.

TUNED := $(shell $(CC) $(CPPFLAGS) $(CFLAGS) -E -dM crypto/arch/arch.h | \
	sed -n 's/.*LWC_HAVE_//p' | tr A-Z a-z)
CIPHER_SOURCES := $(wildcard crypto/lib/*.c crypto/arch/*.c $(TUNED:%=crypto/arch/%/*.S))
