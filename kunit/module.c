// SPDX-License-Identifier: GPL-2.0-only
/* The module lwcrypt_kunit: runs the suites as it loads. */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include "../crypto/glue/module.h"
#include "support.h"

#if !IS_ENABLED(CONFIG_KUNIT)
/* A stock kernel does not look for suites in a module; tools/vm adds KUnit to it. */
#undef kunit_test_suites
#define kunit_test_suites(...) static struct kunit_suite *suites[] = { __VA_ARGS__ }
#endif

kunit_test_suites(&lwc_hd_suite, &lwc_ccm_suite, &lwc_skcipher_suite, &lwc_cores_suite,
		  &lwc_api_suite, &lwc_templates_suite, &lwc_aead_suite, &lwc_stretch_suite);

static int __init lwc_kunit_init(void)
{
#if !IS_ENABLED(CONFIG_KUNIT)
	return __kunit_test_suites_init(suites, ARRAY_SIZE(suites));
#else
	return 0;
#endif
}
lwc_module_init(lwc_kunit_init);

static void __exit lwc_kunit_exit(void)
{
}
module_exit(lwc_kunit_exit);

MODULE_DESCRIPTION("KUnit suites for lwcrypt's ciphers");
MODULE_LICENSE("GPL");
