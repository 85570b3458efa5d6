// SPDX-License-Identifier: GPL-2.0-only

#include <math.h>

#include "options.h"

#define VALUE(option, name)	{ name, required_argument, NULL, option }
#define FLAG(option, name)	{ name, no_argument, NULL, option }

/* A second of these would seem to add to the first. */
#define INPUTS (OPT_BIT(OPT_LOG) | OPT_SPAN(OPT_SPEED, OPT_STATION))

/* In the order of the enum. */
static const struct option names[] = {
	FLAG(OPT_CSV, "csv"), FLAG(OPT_JSON, "json"), FLAG(OPT_LIST, "list"),
	VALUE(OPT_SYSFS, "sysfs"), VALUE(OPT_SOURCE, "source"), VALUE(OPT_UPDATE, "update"),
	VALUE(OPT_RECORD, "record"), VALUE(OPT_BYTES, "bytes"), VALUE(OPT_ROUNDS, "rounds"),
	VALUE(OPT_SECONDS, "seconds"), VALUE(OPT_ALGORITHMS, "algorithms"), FLAG(OPT_KERNEL, "kernel"),
	VALUE(OPT_FRAMES, "frames"), VALUE(OPT_INTERFACE, "interface"), VALUE(OPT_COMMAND, "command"),
	VALUE(OPT_PREPARE, "prepare"), VALUE(OPT_LOG, "log"), VALUE(OPT_SCHEDULE, "schedule"),
	VALUE(OPT_OFFSET, "offset"), VALUE(OPT_VOLTS, "volts"), VALUE(OPT_COLUMN, "column"),
	VALUE(OPT_COUNTS, "counts"), VALUE(OPT_MODEL, "model"), VALUE(OPT_BOARD, "board"),
	VALUE(OPT_SPEED, "speed"), VALUE(OPT_MEASURED, "measured"), VALUE(OPT_TRAFFIC, "traffic"),
	VALUE(OPT_MIX, "mix"), VALUE(OPT_STATION, "station"), VALUE(OPT_BASE_WATTS, "base-watts"),
	VALUE(OPT_BATTERY, "battery"), VALUE(OPT_CPU_WATTS, "cpu-watts"),
	VALUE(OPT_MEGAHERTZ, "megahertz"), VALUE(OPT_PLOT, "plot"),
	HELP_OPTION, { 0 }
};

void energy_read_options(struct energy_options *options, int argc, char **argv)
{
	int option, own = 1;

	while (own < argc && strcmp(argv[own], "--"))
		own++;
	while ((option = next_option(own, argv, names)) != -1) {
		if (options->count[option] == MAX_ALGORITHMS)
			usage_error("--%s may be given up to %d times", names[option].name,
				    MAX_ALGORITHMS);
		if (options->given & OPT_BIT(option) & INPUTS)
			usage_error("--%s may be given once; join the two, or run the tool for each",
				    names[option].name);
		options->given |= OPT_BIT(option);
		options->value[option] = optarg ?: "";
		options->values[option][options->count[option]++] = optarg;
	}
	if (optind < own || own == argc - 1)
		usage_error("a command goes after --, and algorithms after --algorithms");
	options->argv = own < argc ? argv + own + 1 : NULL;
	if (options->value[OPT_CSV])
		energy_refuse(options, OPT_BIT(OPT_JSON), "with --csv");
	options->format = options->value[OPT_CSV] ? CSV : options->value[OPT_JSON] ? JSON : TABLE;
}

void energy_refuse(const struct energy_options *options, uint64_t set, const char *when)
{
	enum energy_option option;

	for (option = 0; option < OPTIONS; option++)
		if (options->given & set & OPT_BIT(option))
			usage_error("--%s makes no sense %s", names[option].name, when);
}

double energy_number(const struct energy_options *options, enum energy_option option, double least,
		     double most)
{
	char name[24];

	snprintf(name, sizeof(name), "--%s", names[option].name);
	return options->value[option] ? number_option(name, options->value[option], least, most) : NAN;
}
