# SPDX-License-Identifier: GPL-2.0-only
# What the feed's packages share.  They build from the checkout that holds the feed, so nothing
# is downloaded.  Each sets LWCRYPT_SOURCES to the paths that it needs, and then includes this.

# OpenWrt reaches a package through links, but make's CURDIR is the real directory.
LWCRYPT_TOP := $(abspath $(CURDIR)/../../../..)
ifeq ($(wildcard $(LWCRYPT_TOP)/crypto/lib/version.h),)
$(error lwcrypt: this feed works only inside its checkout; add it with src-link, and do not copy it)
endif

PKG_VERSION := $(shell sed -n 's/.*define LWC_VERSION "\(.*\)"/\1/p' $(LWCRYPT_TOP)/crypto/lib/version.h)
PKG_RELEASE := 1
PKG_LICENSE := GPL-2.0-only
PKG_BUILD_PARALLEL := 1
PKG_FILE_DEPENDS := $(addprefix $(LWCRYPT_TOP)/,$(LWCRYPT_SOURCES))

# For Build/Prepare, which a package can set only after it includes package.mk.
define lwcrypt-copy
	tar -C $(LWCRYPT_TOP) -cf - $(LWCRYPT_SOURCES) | tar -C $(PKG_BUILD_DIR) -xf -
endef
