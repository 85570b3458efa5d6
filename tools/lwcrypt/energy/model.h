/* SPDX-License-Identifier: GPL-2.0-only */
/* Energy modelled from counted instructions, as Documentation/energy.rst describes. */
#ifndef LWC_MODEL_H
#define LWC_MODEL_H

#include "../util/csv.h"
#include "rows.h"

struct model {
	double megahertz, volts, alu_amps, memory_amps, stall_amps, miss_cycles, cache_kib;
};

/* The fields of a file of counts, each -1 if it has none such. */
struct count_fields {
	int origin, code, bytes, instructions, loads_and_stores, accesses, warm, cold, nanoseconds;
};

/* Of one frame; each is NAN where it is not known. */
struct cost {
	double instructions, seconds, joules;
};

/* Reads the constants from @csv, and closes it. */
void model_read(struct model *model, struct csv *csv);
/* Reads the header of a file of counts. */
void model_find_fields(const struct model *model, struct csv *csv, struct count_fields *fields);
/* The current row's cost, with the cache misses in the field @misses. */
struct cost model_cost(const struct model *model, const struct csv *csv,
		       const struct count_fields *fields, int misses);

/* Prints a row for each of the file @counts, with the constants in the file @constants. */
void model_report(const char *constants, const char *counts, enum format format);

#endif
