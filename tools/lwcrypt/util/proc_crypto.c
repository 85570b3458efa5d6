// SPDX-License-Identifier: GPL-2.0-only

#include <string.h>

#include "proc_crypto.h"

static bool next_driver(FILE *file, struct listed_driver *driver)
{
	char line[256], async[4] = "";
	int references = 1;

	*driver = (struct listed_driver){ 0 };
	while (fgets(line, sizeof(line), file)) {
		if (sscanf(line, "name : %127s", driver->algorithm) == 1 ||
		    sscanf(line, "driver : %127s", driver->name) == 1 ||
		    sscanf(line, "module : %63s", driver->module) == 1 ||
		    sscanf(line, "priority : %d", &driver->priority) == 1 ||
		    sscanf(line, "refcnt : %d", &references) == 1 ||
		    sscanf(line, "async : %3s", async) == 1 || *line != '\n')
			continue;
		/* An empty line ends each driver.  The list itself holds one reference. */
		driver->users = references - 1;
		driver->async = !strcmp(async, "yes");
		return true;
	}
	return false;
}

bool next_listed_driver(FILE *file, const char *algorithm, struct listed_driver *driver)
{
	while (file && next_driver(file, driver))
		if (!strcmp(driver->algorithm, algorithm))
			return true;
	return false;
}
