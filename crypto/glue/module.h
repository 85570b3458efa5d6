/* SPDX-License-Identifier: GPL-2.0-only */
/* What every module of ours does as it loads. */
#ifndef LWC_MODULE_H
#define LWC_MODULE_H

#include <linux/fips.h>
#include <linux/module.h>

/* In FIPS mode the kernel panics when it meets an algorithm that it has not approved. */
static inline int lwc_refuse_fips(void)
{
	if (!fips_enabled)
		return 0;
	pr_err("not loaded: the kernel is in FIPS mode, and this code is not FIPS-approved; boot without fips=1 to use it\n");
	return -EPERM;
}

/*
 * Takes the place of module_init().  Built in, @init runs after the kernel's own
 * ciphers and templates have registered.
 */
#define lwc_module_init(init)				\
	static int __init init##_checked(void)	\
	{						\
		return lwc_refuse_fips() ?: init();	\
	}						\
	late_initcall(init##_checked)

#ifdef LWC_KUNIT
#define LWC_EXPORT_FOR_KUNIT(symbol) EXPORT_SYMBOL_GPL(symbol)
#else
#define LWC_EXPORT_FOR_KUNIT(symbol)
#endif

#endif
