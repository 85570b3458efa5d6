# SPDX-License-Identifier: GPL-2.0-only
# Just enough of a build system to run the feed's recipes, in TOPDIR/build.

INCLUDE_DIR := $(TOPDIR)
PKG_BUILD_DIR := $(TOPDIR)/build
INSTALL_DIR := install -d
INSTALL_BIN := install
KERNEL_MAKE = $(MAKE) -C $(KDIR) ARCH=$(KARCH) CROSS_COMPILE=$(CROSS) CONFIG_DEBUG_INFO_BTF_MODULES=
Build/Compile/Default = $(MAKE) -C $(PKG_BUILD_DIR) CFLAGS=-O0 $1
AutoLoad = $2

# A chosen module goes to TOPDIR/root, and the name that it loads at boot to TOPDIR/boot.
define KernelPackage
AUTOLOAD :=
$(KernelPackage/$1)
ifdef CONFIG_PACKAGE_kmod-$1
files := $$(files) $$(FILES)
boot := $$(boot) $$(AUTOLOAD)
endif
endef

.PHONY: compile
compile:
	mkdir -p $(PKG_BUILD_DIR) $(TOPDIR)/root
	$(Build/Prepare)
	$(Build/Compile)
	$(call Package/$(PKG_NAME)/install,$(TOPDIR)/root)
	$(if $(files),cp $(files) $(TOPDIR)/root && echo $(boot) >$(TOPDIR)/boot)
	echo $(PKG_VERSION) >$(TOPDIR)/version
