// SPDX-License-Identifier: GPL-2.0-only
/*
 * The module lwcrypt_aes: ccm(aes), on the code that ccm(hd) uses.  It changes what
 * the whole system gets for that name, so it has no alias.
 */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include "glue/ccm.h"

/* The answers are OpenSSL's. */
static struct lwc_ccm_mode ccm = {
	&lwc_ccm_aes, lwc_aes_impls,
	{ 0x59085af81ba35d58ULL, 0x89797bb18b3eab6dULL, 0xc4db55b99ee0607fULL },
	"ccm-aes-lwcrypt"
};

/*
 * Each is just above the kernel's best of its kind, and so below anything better.  The
 * ccm template has the mean of its counter mode's priority and its MIC's.
 */
static const int priorities[LWC_NR_IMPLS] = {
	[LWC_GENERIC] = 105,	/* aes-generic has 100, and the AES library, with its assembly, 110 */
	[LWC_MIPS] = 115,
	[LWC_ARM] = 230,	/* aes-arm has 200, and 225 with NEON's counter mode */
	[LWC_AESNI] = 600,	/* the template has 350 over AES-NI, and more over AVX and VAES */
};

static bool __init cpu_has_aes(void)
{
#ifdef CONFIG_ARM
	return elf_hwcap2 & HWCAP2_AES;
#else
	return lwc_cpu_runs(LWC_AESNI) || lwc_cpu_runs(LWC_CE);
#endif
}

static int __init lwc_aes_init(void)
{
	int impl, err, limit;

	if (cpu_has_aes() && !lwc_impl_uses_simd(lwc_best_impl(lwc_aes_impls))) {
		pr_err("not loaded: the kernel's ccm(aes) can use this CPU's AES instructions, and needs no help\n");
		return -ENODEV;
	}
	err = lwc_ccm_prepare(&ccm);
	if (err)
		return err;
	limit = lwc_hardware_priority(ccm.cipher->name);
	for (impl = LWC_NR_IMPLS - 1; impl >= 0; impl--)
		ccm.drivers[impl].alg.base.cra_priority = min(priorities[impl], --limit);
	return lwc_aeads_register(ccm.drivers);
}
lwc_module_init(lwc_aes_init);

static void __exit lwc_aes_exit(void)
{
	lwc_aeads_unregister(ccm.drivers);
}
module_exit(lwc_aes_exit);

MODULE_DESCRIPTION("A faster ccm(aes), for CCMP in software");
MODULE_LICENSE("GPL");
