// SPDX-License-Identifier: GPL-2.0-only

#include "../util/proc_crypto.h"
#include "software.h"

static bool comes_from(const struct listed_driver *driver, const char *module)
{
	/* Where our code is built into the kernel, nothing but its name marks a driver. */
	if (!strcmp(driver->module, "kernel"))
		return driver_is_ours(driver->name);
	return !strcmp(driver->module, module);
}

struct software software_for(const char *algorithm)
{
	const struct lwc_algorithm *row = lwc_find_algorithm(algorithm);
	struct software software = { .module = row ? row->module : NULL };
	FILE *file = fopen(PROC_CRYPTO, "re");
	struct listed_driver driver;
	int best = -1;

	while (next_listed_driver(file, algorithm, &driver)) {
		bool ours = software.module && comes_from(&driver, software.module);

		if (driver.async)
			continue;
		software.registered |= ours;
		if (ours)
			software.our_users += driver.users;
		else
			software.kernel_users += driver.users;
		if (driver.priority > best) {
			best = driver.priority;
			memcpy(software.next, driver.name, sizeof(software.next));
			software.next_is_ours = ours;
		}
	}
	if (file)
		fclose(file);
	return software;
}
