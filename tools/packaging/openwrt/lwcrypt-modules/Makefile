# SPDX-License-Identifier: GPL-2.0-only
# The cipher modules.  They are built outside the kernel's tree and ask for no option of their
# own, so they load into the kernel of a released image.

include $(TOPDIR)/rules.mk
include $(INCLUDE_DIR)/kernel.mk

PKG_NAME := lwcrypt-modules
LWCRYPT_SOURCES := Kbuild crypto
include ../checkout.mk

LWCRYPT_OFFERED := aes hd chacha bench
LWCRYPT_CHOSEN := $(foreach name,$(LWCRYPT_OFFERED),$(if $(CONFIG_PACKAGE_kmod-lwcrypt-$(name)),$(name)))
PKG_CONFIG_DEPENDS := $(LWCRYPT_OFFERED:%=CONFIG_PACKAGE_kmod-lwcrypt-%)

include $(INCLUDE_DIR)/package.mk

# $(call lwcrypt-module,NAME)
define lwcrypt-module
  SUBMENU := Cryptographic API modules
  DEPENDS := +kmod-crypto-aead
  FILES := $(PKG_BUILD_DIR)/lwcrypt_$(1).ko
endef

# With the kernel's own ciphers, and so before any Wi-Fi driver.  A key keeps the driver that it
# began with, and OpenWrt's kernel does not load a cipher on demand.
lwcrypt-early = $(call AutoLoad,09,lwcrypt_$(1))

# Only for the CPUs with tuned code.  OpenWrt's CPU type "mips32" is MIPS32 release 1.
define KernelPackage/lwcrypt-aes
  $(call lwcrypt-module,aes)
  TITLE := Faster standard Wi-Fi encryption in software
  DEPENDS += +kmod-crypto-hash @(x86_64||arm||mips||mipsel) @(CPU_TYPE!="mips32")
  AUTOLOAD := $(call lwcrypt-early,aes)
endef

define KernelPackage/lwcrypt-aes/description
  Speeds up standard WPA2 and WPA3 where the radio leaves encryption to the
  CPU. It needs no configuration, and no change to any other device.
endef

define KernelPackage/lwcrypt-hd
  $(call lwcrypt-module,hd)
  TITLE := HD, the research cipher of HD-CCMP
  AUTOLOAD := $(call lwcrypt-early,hd)
endef

define KernelPackage/lwcrypt-hd/description
  No cryptographer has reviewed HD. A link under HD-CCMP also needs lwcrypt's
  patches to mac80211 and hostapd, at both ends.
endef

define KernelPackage/lwcrypt-chacha
  $(call lwcrypt-module,chacha)
  TITLE := A lean ChaCha20-Poly1305, for short frames
  DEPENDS += +kmod-crypto-lib-chacha20 +kmod-crypto-lib-poly1305
  AUTOLOAD := $(call lwcrypt-early,chacha)
endef

define KernelPackage/lwcrypt-chacha/description
  Takes the place of the kernel's own. A link under CHACHA20-POLY1305 also
  needs lwcrypt's patches to mac80211 and hostapd, at both ends.
endef

define KernelPackage/lwcrypt-bench
  $(call lwcrypt-module,bench)
  TITLE := The benchmark behind lwcrypt speed
endef

define KernelPackage/lwcrypt-bench/description
  Times the kernel's ciphers. The tool loads it, and unloads it afterwards.
endef

Build/Prepare = $(lwcrypt-copy)

define Build/Compile
	+$(KERNEL_MAKE) $(PKG_JOBS) M=$(PKG_BUILD_DIR) CONFIG_KUNIT= \
		LWCRYPT_MODULES="$(strip $(LWCRYPT_CHOSEN))" modules
endef

$(foreach name,$(LWCRYPT_OFFERED),$(eval $(call KernelPackage,lwcrypt-$(name))))
