# SPDX-License-Identifier: GPL-2.0-only

ENERGY := $(wildcard tools/lwcrypt/energy/*/*.c)
