// SPDX-License-Identifier: GPL-2.0-only
/* The module lwcrypt_speck. */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include "glue/block.h"
#include "lib/speck.h"

static struct lwc_mode modes[] = {
	{ &lwc_ecb_speck64, NULL, 0x82df1581098e167fULL },
	{ &lwc_ctr_speck64, lwc_speck64_impls, 0x0f67b56c9bf37e94ULL },
	{ &lwc_ecb_speck128, NULL, 0xa540e59cef276eb3ULL },
	{ &lwc_ctr_speck128, lwc_speck128_impls, 0xcdf1dc0f5127aac7ULL },
};

static struct lwc_block blocks[] = {
	{ "speck64", &lwc_ecb_speck64 },
	{ "speck128", &lwc_ecb_speck128 },
};

static int __init lwc_speck_init(void)
{
	return lwc_blocks_register(blocks, ARRAY_SIZE(blocks), modes, ARRAY_SIZE(modes));
}
lwc_module_init(lwc_speck_init);

static void __exit lwc_speck_exit(void)
{
	lwc_blocks_unregister(blocks, ARRAY_SIZE(blocks), modes, ARRAY_SIZE(modes));
}
module_exit(lwc_speck_exit);

LWC_EXPORT_FOR_KUNIT(lwc_speck_setkey);
LWC_EXPORT_FOR_KUNIT(lwc_speck_encrypt);
LWC_EXPORT_FOR_KUNIT(lwc_speck_decrypt);

MODULE_DESCRIPTION("The Speck64 and Speck128 block ciphers");
MODULE_LICENSE("GPL");
MODULE_ALIAS_CRYPTO("speck64");
MODULE_ALIAS_CRYPTO("ecb(speck64)");
MODULE_ALIAS_CRYPTO("ctr(speck64)");
MODULE_ALIAS_CRYPTO("speck128");
MODULE_ALIAS_CRYPTO("ecb(speck128)");
MODULE_ALIAS_CRYPTO("ctr(speck128)");
