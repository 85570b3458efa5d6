// SPDX-License-Identifier: GPL-2.0-only
/* What the running kernel has for an algorithm. */

#include <sys/utsname.h>

#include "../tool.h"
#include "proc_crypto.h"

/* Built into a kernel they have no module, so these drivers carry our name. */
bool driver_is_ours(const char *driver)
{
	return strstr(driver, "lwcrypt");
}

static bool driver_fits(const char *driver, bool async, unsigned int wanted)
{
	return !(wanted & DRIVER_SYNC && async) &&
	       !(wanted & (driver_is_ours(driver) ? DRIVER_KERNELS : DRIVER_OURS));
}

bool find_driver_of(const char *name, unsigned int wanted, char driver[160])
{
	FILE *file = fopen(PROC_CRYPTO, "re");
	struct listed_driver listed;
	int best = -1;

	while (next_listed_driver(file, name, &listed)) {
		if (listed.priority > best && driver_fits(listed.name, listed.async, wanted)) {
			best = listed.priority;
			snprintf(driver, 160, "%s", listed.name);
		}
	}
	if (file)
		fclose(file);
	return best >= 0;
}

bool find_driver(const char *name, char driver[160])
{
	return find_driver_of(name, 0, driver);
}

/* The module that the kernel would load for it.  Listing loads nothing. */
bool find_module(const char *name, char driver[160])
{
	char line[512], alias[128], module[128];
	struct utsname system;
	bool found = false;
	FILE *file;

	uname(&system);
	snprintf(line, sizeof(line), "/lib/modules/%s/modules.alias", system.release);
	file = fopen(line, "re");
	if (!file)
		return false;
	while (!found && fgets(line, sizeof(line), file))
		found = !strncmp(line, "alias crypto-", 13) &&
			sscanf(line + 13, "%127s %127s", alias, module) == 2 && !strcmp(alias, name);
	if (found)
		snprintf(driver, 160, "on demand: %s", module);
	fclose(file);
	return found;
}
