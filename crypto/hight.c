// SPDX-License-Identifier: GPL-2.0-only
/* The module lwcrypt_hight. */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include "glue/block.h"
#include "lib/hight.h"

static struct lwc_mode modes[] = {
	{ &lwc_ecb_hight, NULL, 0x4387a289f4328961ULL },
	{ &lwc_ctr_hight, NULL, 0xafe128081efce30eULL },
};

static struct lwc_block blocks[] = {
	{ "hight", &lwc_ecb_hight },
};

static int __init lwc_hight_init(void)
{
	return lwc_blocks_register(blocks, ARRAY_SIZE(blocks), modes, ARRAY_SIZE(modes));
}
lwc_module_init(lwc_hight_init);

static void __exit lwc_hight_exit(void)
{
	lwc_blocks_unregister(blocks, ARRAY_SIZE(blocks), modes, ARRAY_SIZE(modes));
}
module_exit(lwc_hight_exit);

MODULE_DESCRIPTION("The HIGHT block cipher");
MODULE_LICENSE("GPL");
MODULE_ALIAS_CRYPTO("hight");
MODULE_ALIAS_CRYPTO("ecb(hight)");
MODULE_ALIAS_CRYPTO("ctr(hight)");
