// SPDX-License-Identifier: GPL-2.0-only
/*
 * The kernel's testmgr with its extra tests, which Debian's kernels leave out.
 * The module loads if the driver passes:
 *
 *	insmod extra_tests.ko algorithm=NAME driver=NAME
 */

#undef CONFIG_CRYPTO_MANAGER_DISABLE_TESTS
#define CONFIG_CRYPTO_MANAGER_EXTRA_TESTS 1

#include "testmgr.c"

/* The kernel has this only if it has the extra tests itself. */
DEFINE_PER_CPU(bool, crypto_simd_disabled_for_test);

static char *algorithm = "";
module_param(algorithm, charp, 0);

static char *driver = "";
module_param(driver, charp, 0);

static int __init extra_tests_init(void)
{
	/* alg_test() passes an algorithm for which it has no test. */
	if (alg_find_test(algorithm) < 0)
		return -ENOENT;
	return alg_test(driver, algorithm, 0, 0);
}
module_init(extra_tests_init);

static void __exit extra_tests_exit(void)
{
}
module_exit(extra_tests_exit);

MODULE_DESCRIPTION("The kernel's extra tests of one crypto driver");
MODULE_LICENSE("GPL");
