// SPDX-License-Identifier: GPL-2.0-only
/* The module lwcrypt_hd: ctr(hd) and ccm(hd). */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include "glue/ccm.h"
#include "glue/skcipher.h"
#include "lib/hd.h"

static struct lwc_mode ctr = { &lwc_ctr_hd, lwc_hd_impls, 0xaa5de10856262c79ULL };
static struct lwc_ccm_mode ccm = { &lwc_ccm_hd, lwc_hd_impls, { 0xac7359478c36517cULL } };

static int __init lwc_hd_init(void)
{
	int err;

	err = lwc_modes_prepare(&ctr, 1) ?: lwc_ccm_prepare(&ccm) ?: lwc_modes_register(&ctr, 1);
	if (err)
		return err;
	err = lwc_aeads_register(ccm.drivers);
	if (err)
		lwc_modes_unregister(&ctr, 1);
	return err;
}
lwc_module_init(lwc_hd_init);

static void __exit lwc_hd_exit(void)
{
	lwc_aeads_unregister(ccm.drivers);
	lwc_modes_unregister(&ctr, 1);
}
module_exit(lwc_hd_exit);

LWC_EXPORT_FOR_KUNIT(lwc_ccm_aad);
LWC_EXPORT_FOR_KUNIT(lwc_ccm_crypt);
LWC_EXPORT_FOR_KUNIT(lwc_ccm_finish);
LWC_EXPORT_FOR_KUNIT(lwc_ccm_start);
LWC_EXPORT_FOR_KUNIT(lwc_hd_impls);
LWC_EXPORT_FOR_KUNIT(lwc_hd_setkey);
LWC_EXPORT_FOR_KUNIT(lwc_hd_xor);

MODULE_DESCRIPTION("The HD research cipher: ctr(hd) and ccm(hd)");
MODULE_LICENSE("GPL");
MODULE_ALIAS_CRYPTO("ctr(hd)");
MODULE_ALIAS_CRYPTO("ccm(hd)");
