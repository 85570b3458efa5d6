// SPDX-License-Identifier: GPL-2.0-only
/* lwcrypt list, and the algorithms' names. */

#include <sys/utsname.h>

#include "tool.h"

const struct lwc_algorithm *algorithm_named(const char *name)
{
	const struct lwc_algorithm *algorithm = lwc_find_algorithm(name);

	if (!algorithm)
		usage_error("unknown algorithm '%s'; 'lwcrypt list' names them, as in 'ctr(speck64)'",
			    name);
	return algorithm;
}

const char *key_sizes_text(const struct lwc_algorithm *algorithm)
{
	const uint8_t *sizes = algorithm->key_sizes;
	static char text[20];

	snprintf(text, sizeof(text), sizes[2] ? "%u, %u or %u" : sizes[1] ? "%u or %u" : "%u",
		 sizes[0], sizes[1], sizes[2]);
	return text;
}

/* The registered driver of the highest priority. */
bool find_driver(const char *name, char driver[160])
{
	char line[256], listed[128] = "", candidate[128] = "";
	FILE *file = fopen("/proc/crypto", "re");
	int best = -1, priority;

	while (file && fgets(line, sizeof(line), file)) {
		if (sscanf(line, "name : %127s", listed) == 1 ||
		    sscanf(line, "driver : %127s", candidate) == 1)
			continue;
		if (sscanf(line, "priority : %d", &priority) == 1 && priority > best &&
		    !strcmp(listed, name)) {
			best = priority;
			snprintf(driver, 160, "%s", candidate);
		}
	}
	if (file)
		fclose(file);
	return best >= 0;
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

#define ROW "%-26s  %-12s  %-7s  %-28s  %s\n"
#define CSV_HEADER "kind,key_sizes,iv_size,tag_size,module,loads,code,algorithm,status\n"

static void print_row(const struct lwc_algorithm *algorithm)
{
	const char *name = algorithm->name;
	char driver[160], iv[12];

	snprintf(iv, sizeof(iv), algorithm->kind == LWC_CCM ? "7 to %u" : "%u", algorithm->iv_size);
	printf(ROW, name, key_sizes_text(algorithm), iv,
	       find_driver(name, driver) || find_module(name, driver) ? driver : "none",
	       algorithm->status);
}

/* The two fields that can hold a comma come last, so that a shell can read the others. */
static void print_csv_row(const struct lwc_algorithm *algorithm)
{
	static const char * const kinds[] = {
		[LWC_BLOCK] = "block", [LWC_STREAM] = "stream", [LWC_CCM] = "ccm",
		[LWC_AEAD] = "aead", [LWC_READINGS] = "readings",
	};
	size_t i;

	printf("%s,", kinds[algorithm->kind]);
	for (i = 0; i < ARRAY_SIZE(algorithm->key_sizes) && algorithm->key_sizes[i]; i++)
		printf(i ? " %u" : "%u", algorithm->key_sizes[i]);
	printf(",%u,%u,%s,%s,%s,\"%s\",\"%s\"\n", algorithm->iv_size, algorithm->tag_size,
	       algorithm->module ?: "",
	       !algorithm->module ? "" : algorithm->opt_in ? "by name" : "on demand",
	       lwc_has_code(algorithm) ? "yes" : "no", algorithm->name, algorithm->status);
}

static int list_main(int argc, char **argv)
{
	static const struct option options[] = {
		{ "csv", no_argument, NULL, 'c' }, HELP_OPTION, { 0 }
	};
	const struct lwc_algorithm *algorithm;
	bool csv = false;

	while (next_option(argc, argv, options) != -1)
		csv = true;
	if (optind < argc)
		usage_error("list takes no arguments");

	if (csv)
		printf(CSV_HEADER);
	else
		printf(ROW, "ALGORITHM", "KEY", "IV", "KERNEL DRIVER", "SECURITY");
	lwc_for_each_algorithm(algorithm)
		(csv ? print_csv_row : print_row)(algorithm);
	return 0;
}

const struct command list_command = {
	"list", "show the algorithms, their security and their kernel drivers",
	"usage: lwcrypt list [--csv]\n\n"
	"Shows each algorithm with its key and IV sizes in bytes, the driver that the\n"
	"running kernel has for it, and its security in one line.\n\n"
	"  --csv  for scripts: each one's kind, sizes and module, whatever kernel runs\n",
	list_main
};
