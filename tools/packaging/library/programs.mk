# SPDX-License-Identifier: GPL-2.0-only

# Position-independent, so that it links into shared objects too.  Give it an O of its own.
$(O)/liblwcrypt.a: OUR_FLAGS += -fPIC -fno-semantic-interposition
# So that a program linked with --gc-sections keeps only what it calls.
$(O)/liblwcrypt.a: OUR_FLAGS += -ffunction-sections -fdata-sections
$(O)/liblwcrypt.a: $(call objects,$(CIPHER_SOURCES))
	@rm -f $@
	$(call brief,AR)$(AR) rcsD $@ $^
