/* SPDX-License-Identifier: GPL-2.0-only */
/* The command line of lwcrypt energy. */
#ifndef LWC_ENERGY_OPTIONS_H
#define LWC_ENERGY_OPTIONS_H

#include "report.h"

/* Those of one job stand together. */
enum energy_option {
	OPT_CSV, OPT_JSON, OPT_LIST, OPT_SYSFS, OPT_SOURCE, OPT_UPDATE, OPT_RECORD, OPT_BYTES,
	OPT_ROUNDS, OPT_SECONDS, OPT_ALGORITHMS, OPT_KERNEL, OPT_FRAMES, OPT_INTERFACE, OPT_COMMAND,
	OPT_PREPARE, OPT_LOG, OPT_SCHEDULE, OPT_OFFSET, OPT_VOLTS, OPT_COLUMN, OPT_COUNTS, OPT_MODEL,
	OPT_BOARD, OPT_SPEED, OPT_MEASURED, OPT_TRAFFIC, OPT_MIX, OPT_STATION, OPT_BASE_WATTS,
	OPT_BATTERY, OPT_CPU_WATTS, OPT_MEGAHERTZ, OPT_PLOT, OPTIONS
};

#define OPT_BIT(option)		(1ULL << (option))
#define OPT_SPAN(from, to)	(2 * OPT_BIT(to) - OPT_BIT(from))

/**
 * struct energy_options - what was given
 * @value: of each option, the last if there were several; NULL if there was none
 * @values: of each, in order
 * @count: how often each was given
 * @given: the bit of each that was
 * @argv: the command after --, or NULL
 * @format: of the output
 */
struct energy_options {
	char *value[OPTIONS], *values[OPTIONS][MAX_ALGORITHMS];
	size_t count[OPTIONS];
	uint64_t given;
	char **argv;
	enum format format;
};

void energy_read_options(struct energy_options *options, int argc, char **argv);
/* Ends the program if an option whose bit is in @set was given. */
void energy_refuse(const struct energy_options *options, uint64_t set, const char *when);
/* The value of an option that takes a number, or NAN. */
double energy_number(const struct energy_options *options, enum energy_option option, double least,
		     double most);

#endif
