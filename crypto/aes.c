// SPDX-License-Identifier: GPL-2.0-only
/*
 * The module lwcrypt_aes: ccm(aes) and gcm(aes), on the code that ccm(hd) uses.  It changes what
 * the whole system gets for those names, so it has no alias.
 */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include "glue/ccm.h"
#include "glue/ranking.h"

/* The template has 350 over AES-NI, and more over AVX and VAES. */
#define AESNI_PRIORITY		600
/* The portable code is there for the tests, which ask for it by its driver's name. */
#define PORTABLE_PRIORITY	1

#define CTR_ON_TABLES \
	"ctr(aes-generic)", "ctr(aes-fixed-time)", "ctr(aes-arm)", "ctr(aes-lib)", "ctr-aes-lib"

/* NEON's counter mode has no tables, but CCM's MIC beside it looks the same key up in them. */
static const struct lwc_ranking ccm_ranking = {
	"ccm(aes)", "cbcmac(aes)", (const char * const []){
		CTR_ON_TABLES, "ctr-aes-neonbs-sync", "ctr-aes-neonbs",
		"cbcmac(aes-generic)", "cbcmac(aes-fixed-time)", "cbcmac(aes-arm)", "cbcmac(aes-lib)",
		"cbcmac-aes-lib", "ccm-aes-lib", NULL
	}
};

static const struct lwc_ranking gcm_ranking = {
	"gcm(aes)", "ghash", (const char * const []){ CTR_ON_TABLES, "ghash-generic", NULL }
};

static int ccm_admit(struct crypto_aead *tfm)
{
	return lwc_cpu_runs(LWC_AESNI) ? 0 : lwc_check_new_key(&ccm_ranking, tfm);
}

static int gcm_admit(struct crypto_aead *tfm)
{
	return lwc_check_new_key(&gcm_ranking, tfm);
}

/* The answers are OpenSSL's. */
static struct lwc_ccm_mode ccm = {
	&lwc_ccm_aes, lwc_aes_impls,
	{ 0x59085af81ba35d58ULL, 0x89797bb18b3eab6dULL, 0xc4db55b99ee0607fULL },
	"ccm-aes-lwcrypt", ccm_admit
};

static struct lwc_ccm_mode gcm = {
	&lwc_gcm_aes, lwc_gcm_impls,
	{ 0xedc607a3152ab8e1ULL, 0x2d94985f3c3ec54dULL, 0x7370948df423ea51ULL },
	"gcm-aes-lwcrypt", gcm_admit
};

static bool __init kernel_has_aes_instructions(void)
{
#ifdef CONFIG_ARM
	return elf_hwcap2 & HWCAP2_AES;
#else
	return lwc_cpu_runs(LWC_CE);
#endif
}

/* Returns 1 if it registered @mode, 0 if the name is left to the kernel, or an error. */
static int __init offer(struct lwc_ccm_mode *mode, const struct lwc_ranking *ranking)
{
	enum lwc_impl best = lwc_best_impl(mode->impls);
	int limit, priority, err;

	if (best == LWC_GENERIC)
		return 0;
	limit = lwc_hardware_priority(ranking->name);
	priority = best == LWC_AESNI ? AESNI_PRIORITY : lwc_table_priority(ranking);
	if (priority < 0)
		return priority == -EAGAIN ? 0 : priority;
	err = lwc_ccm_prepare(mode);
	if (err)
		return err;
	mode->drivers[best].alg.base.cra_priority = min(priority, limit - 1);
	mode->drivers[LWC_GENERIC].alg.base.cra_priority = PORTABLE_PRIORITY;
	return lwc_aeads_register(mode->drivers) ?: 1;
}

static int __init refuse(const char *reason)
{
	pr_err("not loaded: %s, so the kernel's own AES stays in use\n", reason);
	return -ENODEV;
}

static int __init lwc_aes_init(void)
{
	int has_ccm, has_gcm = 0;

	if (kernel_has_aes_instructions())
		return refuse("this CPU has AES instructions that our code does not use");
	if (lwc_best_impl(lwc_aes_impls) == LWC_GENERIC)
		return refuse("our tuned code needs little-endian 32-bit ARM, MIPS32r2, or x86-64 with AES-NI and SSE4.1");

	has_ccm = offer(&ccm, &ccm_ranking);
	if (has_ccm < 0)
		return has_ccm;
	if (LWC_KERNEL_GHASH_HAS_TABLE)
		has_gcm = offer(&gcm, &gcm_ranking);
	else
		pr_info("leaving gcm(aes) to the kernel, whose GHASH has no table\n");
	if (has_gcm < 0) {
		lwc_aeads_unregister(ccm.drivers);
		return has_gcm;
	}
	return has_ccm || has_gcm ? 0 : refuse("this machine has something better than tables");
}
lwc_module_init(lwc_aes_init);

static void __exit lwc_aes_exit(void)
{
	lwc_aeads_unregister(gcm.drivers);
	lwc_aeads_unregister(ccm.drivers);
}
module_exit(lwc_aes_exit);

MODULE_DESCRIPTION("A faster ccm(aes) and gcm(aes), for CCMP and GCMP in software");
MODULE_LICENSE("GPL");
