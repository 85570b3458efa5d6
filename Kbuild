# SPDX-License-Identifier: GPL-2.0-only

# $(call lwc-probe,NAME,HEADER), for crypto/compat.h.
lwc-probe = $(shell grep -sqw $1 $(srctree)/include/$2 && echo -DLWC_HAVE_$1)
ccflags-y := $(call lwc-probe,kmap_local_page,linux/highmem.h)
asflags-y := $(call lwc-probe,SYM_TYPED_FUNC_START,linux/cfi_types.h)

# The architectures with tuned code, as crypto/arch/impl.h has them.
ifndef CONFIG_CPU_BIG_ENDIAN
tuned-arm := $(if $(CONFIG_CPU_THUMBONLY),,$(CONFIG_ARM))
tuned-arm64 := $(CONFIG_ARM64)
endif

obj-m += lwcrypt_hd.o
lwcrypt_hd-y := $(addprefix crypto/,hd.o glue/hd_ccm.o arch/hd_impls.o lib/aes.o lib/hd.o \
	lib/hd_modes.o)
lwcrypt_hd-$(CONFIG_X86_64) += crypto/arch/x86/hd_aesni.o
lwcrypt_hd-$(tuned-arm) += crypto/arch/arm/hd_arm.o crypto/arch/arm/mic_arm.o
lwcrypt_hd-$(tuned-arm64) += crypto/arch/arm64/hd_ce.o

obj-m += lwcrypt_speck.o
lwcrypt_speck-y := $(addprefix crypto/,speck.o arch/speck_impls.o lib/speck.o)
lwcrypt_speck-$(CONFIG_X86_64) += crypto/arch/x86/speck_avx2.o
lwcrypt_speck-$(tuned-arm) += crypto/arch/arm/speck_arm.o
lwcrypt_speck-$(tuned-arm64) += crypto/arch/arm64/speck_neon.o

obj-m += lwcrypt_mavshield.o
lwcrypt_mavshield-y := $(addprefix crypto/,mavshield.o arch/mavshield_impls.o lib/mavshield.o)
lwcrypt_mavshield-$(CONFIG_X86_64) += crypto/arch/x86/mavshield_avx2.o
lwcrypt_mavshield-$(tuned-arm) += crypto/arch/arm/mavshield_arm.o
lwcrypt_mavshield-$(tuned-arm64) += crypto/arch/arm64/mavshield_neon.o

obj-m += lwcrypt_hight.o
lwcrypt_hight-y := crypto/hight.o crypto/lib/hight.o

obj-m += lwcrypt_rabbit.o
lwcrypt_rabbit-y := crypto/rabbit.o crypto/lib/rabbit.o

obj-m += lwcrypt_ascon.o
lwcrypt_ascon-y := crypto/ascon.o crypto/lib/ascon.o

obj-$(LWCRYPT_BENCH) += lwcrypt_bench.o
lwcrypt_bench-y := tools/bench/kernel/module.o
lwcrypt_bench-$(tuned-arm) += tools/bench/kernel/aes_arm.o tools/bench/kernel/tuned_aes.o

ifneq ($(CONFIG_KUNIT)$(LWCRYPT_KUNIT),)
obj-m += lwcrypt_kunit.o
lwcrypt_kunit-y := crypto/lib/ccmp.o $(addprefix kunit/,api_test.o ascon_test.o ccm_test.o \
	cores_test.o hd_model.o hd_test.o job_kernel.o module.o skcipher_test.o support.o \
	templates_test.o)

CFLAGS_kunit/support.o := -I$(obj)
$(obj)/kunit/support.o: $(obj)/vectors.inc
$(obj)/vectors.inc: $(src)/kunit/vectors.awk $(wildcard $(src)/kunit/vectors/*.txt)
	$(Q)$(AWK) -f $^ >$@
clean-files += vectors.inc
endif
