# SPDX-License-Identifier: GPL-2.0-only
# The ciphers' sources for user space, with the tuned code of the CPU that CC builds for.

CPU := $(firstword $(subst -, ,$(shell $(CC) -dumpmachine)))
TUNED_x86_64 := x86
TUNED_arm := arm
TUNED_aarch64 := arm64
CIPHER_SOURCES := $(wildcard crypto/lib/*.c crypto/arch/*.c $(TUNED_$(CPU):%=crypto/arch/%/*.S))
