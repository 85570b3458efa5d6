// SPDX-License-Identifier: GPL-2.0-only
/* lwcrypt list, and the algorithms' names. */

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
