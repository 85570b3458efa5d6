// SPDX-License-Identifier: GPL-2.0-only
/* The module lwcrypt_mavshield. */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include "glue/block.h"
#include "lib/mavshield.h"

static struct lwc_mode modes[] = {
	{ &lwc_ecb_mavshield, NULL, 0xb9c15d6b62c58c6bULL },
	{ &lwc_ctr_mavshield, lwc_mavshield_impls, 0x02dcf2b1b1d31521ULL },
	{ &lwc_splitctr_mavshield, lwc_mavshield_impls, 0x2be4a7d3de35c5e9ULL },
};

static struct lwc_block blocks[] = {
	{ "mavshield", &lwc_ecb_mavshield },
};

static int __init lwc_mavshield_init(void)
{
	return lwc_blocks_register(blocks, ARRAY_SIZE(blocks), modes, ARRAY_SIZE(modes));
}
lwc_module_init(lwc_mavshield_init);

static void __exit lwc_mavshield_exit(void)
{
	lwc_blocks_unregister(blocks, ARRAY_SIZE(blocks), modes, ARRAY_SIZE(modes));
}
module_exit(lwc_mavshield_exit);

LWC_EXPORT_FOR_KUNIT(lwc_mavshield_setkey);

MODULE_DESCRIPTION("The MAVShield research cipher");
MODULE_LICENSE("GPL");
MODULE_ALIAS_CRYPTO("mavshield");
MODULE_ALIAS_CRYPTO("ecb(mavshield)");
MODULE_ALIAS_CRYPTO("ctr(mavshield)");
MODULE_ALIAS_CRYPTO("splitctr(mavshield)");
