# SPDX-License-Identifier: GPL-2.0-only
# Serves out of tree, and as crypto/lwcrypt/Kbuild in a kernel's tree, with crypto/Kconfig.

lwc-top := $(dir $(lastword $(MAKEFILE_LIST)))

# $(call lwc-probe,NAME,HEADER), for crypto/compat.h.
lwc-probe = $(shell grep -sqw $1 $(srctree)/$2 && echo -DLWC_HAVE_$1)
ccflags-y := $(call lwc-probe,kmap_local_page,include/linux/highmem.h) \
	$(call lwc-probe,ghash_preparekey,include/crypto/gf128hash.h) \
	$(call lwc-probe,chacha_state,include/crypto/chacha.h) \
	$(call lwc-probe,user_fpsimd_state,arch/$(SRCARCH)/include/asm/neon.h)
asflags-y := $(call lwc-probe,SYM_TYPED_FUNC_START,include/linux/cfi_types.h)

# The architectures with tuned code, as crypto/arch/arch.h has them.
tuned-x86 := $(if $(CONFIG_UML),,$(CONFIG_X86_64))
tuned-mips := $(CONFIG_CPU_MIPS32_R2)$(CONFIG_CPU_MIPS32_R5)
ifndef CONFIG_CPU_BIG_ENDIAN
tuned-arm := $(if $(CONFIG_CPU_THUMBONLY),,$(CONFIG_ARM))
tuned-arm64 := $(CONFIG_ARM64)
endif

# $(call lwc-module,name,NAME) builds lwcrypt_name: in a kernel's tree as CONFIG_LWCRYPT_NAME
# says, and out of tree unless LWCRYPT_MODULES lists others alone.
lwc-choice = $(if $(KBUILD_EXTMOD),$(if $(filter $1,$(or $(LWCRYPT_MODULES),$1)),m),$(CONFIG_LWCRYPT_$2))
lwc-module = $(eval lwc-known += $1)$(eval obj-$(lwc-choice) += lwcrypt_$1.o)

# What AES and HD share.
ccm-y := $(addprefix crypto/lib/,aes.o aes_key.o ccm.o ccm_loops.o)
ccm-$(tuned-x86) += crypto/arch/x86/mic_aesni.o
ccm-$(tuned-arm) += crypto/arch/arm/mic_arm.o
ccm-$(tuned-mips) += crypto/arch/mips/mic_mips.o

$(call lwc-module,hd,HD)
lwcrypt_hd-y := $(addprefix crypto/,hd.o arch/hd_impls.o lib/hd.o) $(ccm-y)
lwcrypt_hd-$(tuned-x86) += crypto/arch/x86/hd_aesni.o crypto/arch/x86/hd_vaes.o
lwcrypt_hd-$(tuned-arm) += crypto/arch/arm/hd_arm.o
lwcrypt_hd-$(tuned-arm64) += crypto/arch/arm64/hd_ce.o
lwcrypt_hd-$(tuned-mips) += crypto/arch/mips/hd_mips.o

$(call lwc-module,aes,AES)
lwcrypt_aes-y := $(addprefix crypto/,aes.o arch/aes_impls.o arch/gcm_impls.o lib/ccm_aes.o lib/gcm.o)
lwcrypt_aes-$(tuned-x86) += crypto/arch/x86/aes_aesni.o
lwcrypt_aes-$(tuned-arm) += crypto/arch/arm/aes_arm.o crypto/arch/arm/ghash_arm.o
lwcrypt_aes-$(tuned-mips) += crypto/arch/mips/aes_mips.o crypto/arch/mips/ghash_mips.o

# An object belongs to one module, so AES compiles its own, unless both are built in.
ifneq ($(filter lwcrypt_hd.o lwcrypt_aes.o,$(obj-y)),lwcrypt_hd.o lwcrypt_aes.o)
lwcrypt_aes-y += $(ccm-y:.o=.copy.o)
endif
$(obj)/%.copy.o: $(src)/%.c FORCE
	$(call if_changed_rule,cc_o_c)
$(obj)/%.copy.o: $(src)/%.S FORCE
	$(call if_changed_rule,as_o_S)

ifneq ($(and $(CONFIG_CRYPTO_LIB_CHACHA),$(CONFIG_CRYPTO_LIB_POLY1305)),)
$(call lwc-module,chacha,CHACHA)
lwcrypt_chacha-y := crypto/chacha.o
else ifneq ($(filter chacha,$(LWCRYPT_MODULES)),)
$(error lwcrypt_chacha needs a kernel with CRYPTO_LIB_CHACHA and CRYPTO_LIB_POLY1305)
endif

$(call lwc-module,speck,SPECK)
lwcrypt_speck-y := $(addprefix crypto/,speck.o arch/speck_impls.o lib/speck.o)
lwcrypt_speck-$(tuned-x86) += crypto/arch/x86/speck_avx2.o
lwcrypt_speck-$(tuned-arm) += crypto/arch/arm/speck_arm.o
lwcrypt_speck-$(tuned-arm64) += crypto/arch/arm64/speck_neon.o

$(call lwc-module,mavshield,MAVSHIELD)
lwcrypt_mavshield-y := $(addprefix crypto/,mavshield.o arch/mavshield_impls.o lib/mavshield.o)
lwcrypt_mavshield-$(tuned-x86) += crypto/arch/x86/mavshield_avx2.o
lwcrypt_mavshield-$(tuned-arm) += crypto/arch/arm/mavshield_arm.o
lwcrypt_mavshield-$(tuned-arm64) += crypto/arch/arm64/mavshield_neon.o

$(call lwc-module,hight,HIGHT)
lwcrypt_hight-y := crypto/hight.o crypto/lib/hight.o

$(call lwc-module,rabbit,RABBIT)
lwcrypt_rabbit-y := crypto/rabbit.o crypto/lib/rabbit.o

$(call lwc-module,ascon,ASCON)
lwcrypt_ascon-y := $(addprefix crypto/,ascon.o arch/ascon_impls.o lib/ascon.o)
lwcrypt_ascon-$(tuned-arm) += crypto/arch/arm/ascon_arm.o

$(call lwc-module,bench,BENCH)
lwcrypt_bench-y := crypto/bench.o

ifneq ($(filter-out $(lwc-known),$(LWCRYPT_MODULES)),)
$(error LWCRYPT_MODULES takes some of "$(strip $(lwc-known))", not "$(LWCRYPT_MODULES)")
endif

# The suites need every cipher.  Out of tree they are built for a kernel that has KUnit.
ifdef KBUILD_EXTMOD
lwc-kunit := $(if $(LWCRYPT_MODULES),,$(if $(CONFIG_KUNIT)$(LWCRYPT_KUNIT),m))
else
lwc-kunit := $(CONFIG_LWCRYPT_KUNIT_TEST)
endif
# For one that has none, tools/vm builds KUnit in the directory LWCRYPT_KUNIT.
NOSTDINC_FLAGS += $(if $(CONFIG_KUNIT),,$(LWCRYPT_KUNIT:%=-I%/include))
ccflags-y += $(if $(lwc-kunit),-DLWC_KUNIT)
obj-$(lwc-kunit) += lwcrypt_kunit.o
lwcrypt_kunit-y := crypto/lib/ccmp.o $(addprefix kunit/,aead_test.o api_test.o ccm_test.o \
	cores_test.o hd_model.o hd_test.o job_kernel.o module.o skcipher_test.o stretch_test.o \
	support.o templates_test.o)

CFLAGS_kunit/support.o := -I$(obj)
$(obj)/kunit/support.o: $(obj)/vectors.inc
$(obj)/vectors.inc: $(lwc-top)kunit/vectors.awk $(wildcard $(lwc-top)kunit/vectors/*.txt)
	$(Q)$(AWK) -f $^ >$@
clean-files += vectors.inc
