# SPDX-License-Identifier: GPL-2.0-only
# The tool.  It is apart from the modules, so that they build without its libraries.

include $(TOPDIR)/rules.mk

PKG_NAME := lwcrypt
LWCRYPT_SOURCES := Makefile crypto tools/programs.mk tools/lib tools/lwcrypt
include ../checkout.mk

# The tuned code is MIPS32 assembly, and the portable ciphers need all the registers.
PKG_BUILD_FLAGS := no-mips16

include $(INCLUDE_DIR)/package.mk

define Package/lwcrypt
  SECTION := utils
  CATEGORY := Utilities
  SUBMENU := Encryption
  TITLE := Lightweight ciphers for Wi-Fi and telemetry
  DEPENDS := +libopenssl +libpcap +libnl-genl
endef

define Package/lwcrypt/description
  Checks and times the kernel's Wi-Fi ciphers, encrypts MAVLink, opens sensor
  payloads and captures, and measures energy. Its command "speed" needs
  kmod-lwcrypt-bench.
endef

Build/Prepare = $(lwcrypt-copy)

define Build/Compile
	$(call Build/Compile/Default,tools)
endef

define Package/lwcrypt/install
	$(INSTALL_DIR) $(1)/usr/bin
	$(INSTALL_BIN) $(PKG_BUILD_DIR)/build/lwcrypt $(1)/usr/bin
endef

$(eval $(call BuildPackage,lwcrypt))
