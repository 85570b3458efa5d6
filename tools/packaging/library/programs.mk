# SPDX-License-Identifier: GPL-2.0-only

# Position-independent, so that it links into shared objects too.
$(O)/liblwcrypt.a: CFLAGS += -fPIC
$(O)/liblwcrypt.a: $(call objects,$(wildcard crypto/lib/*.c))
	rm -f $@
	$(AR) rcsD $@ $^
