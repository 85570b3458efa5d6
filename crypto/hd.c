// SPDX-License-Identifier: GPL-2.0-only
/* The module lwcrypt_hd: ctr(hd) and ccm(hd). */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <crypto/aes.h>

#include "glue/hd_ccm.h"
#include "lib/aes.h"
#include "glue/skcipher.h"

static struct lwc_mode ctr = { &lwc_ctr_hd, lwc_hd_impls, 0xaa5de10856262c79ULL };
static struct lwc_ccm_driver ccm[LWC_NR_IMPLS];
static unsigned int ccm_count;

void lwc_aes_expand_key(u32 keys[LWC_AES_KEY_WORDS], const u8 key[16])
{
	struct crypto_aes_ctx aes;

	aes_expandkey(&aes, key, AES_KEYSIZE_128);
	memcpy(keys, aes.key_enc, LWC_AES_KEY_WORDS * sizeof(*keys));
	memzero_explicit(&aes, sizeof(aes));
}

static void unregister_all(unsigned int ccm_registered)
{
	while (ccm_registered--)
		crypto_unregister_aead(&ccm[ccm_registered].alg);
	lwc_modes_unregister(&ctr, 1);
}

static int __init lwc_hd_init(void)
{
	unsigned int i;
	int impl, err;

	err = lwc_modes_prepare(&ctr, 1);
	for (impl = LWC_NR_IMPLS - 1; impl >= 0 && !err; impl--) {
		if (!lwc_impl_available(lwc_hd_impls, impl))
			continue;
		lwc_ccm_describe(&ccm[ccm_count], "ccm(hd)", lwc_hd_impls, impl);
		err = lwc_ccm_selftest(&ccm[ccm_count++], 0xac7359478c36517cULL);
	}

	err = err ?: lwc_modes_register(&ctr, 1);
	for (i = 0; i < ccm_count && !err; i++) {
		err = crypto_register_aead(&ccm[i].alg);
		if (err)
			unregister_all(i);
	}
	return err;
}
module_init(lwc_hd_init);

static void __exit lwc_hd_exit(void)
{
	unregister_all(ccm_count);
}
module_exit(lwc_hd_exit);

/* For the KUnit suites. */
EXPORT_SYMBOL_GPL(lwc_hd_impls);
EXPORT_SYMBOL_GPL(lwc_hd_setkey);

MODULE_DESCRIPTION("The HD research cipher: ctr(hd) and ccm(hd)");
MODULE_LICENSE("GPL");
MODULE_ALIAS_CRYPTO("ctr(hd)");
MODULE_ALIAS_CRYPTO("ccm(hd)");
