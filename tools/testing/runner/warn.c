// SPDX-License-Identifier: GPL-2.0-only
/* A module that raises a real kernel warning, for the runner to notice. */

#include <linux/module.h>

static int __init warn_init(void)
{
	WARN_ON(1);
	return 0;
}
module_init(warn_init);

MODULE_DESCRIPTION("Raises a warning");
MODULE_LICENSE("GPL");
