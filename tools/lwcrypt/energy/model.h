/* SPDX-License-Identifier: GPL-2.0-only */
/* Energy modelled from counted instructions, as Documentation/energy.rst describes. */
#ifndef LWC_MODEL_H
#define LWC_MODEL_H

#include "../util/csv.h"
#include "rows.h"

struct model {
	double megahertz, volts, alu_amps, memory_amps, stall_amps, miss_cycles, cache_kib;
};

/* What was counted for one frame; the @misses are those of the model's cache. */
struct counts {
	double instructions, memory_instructions, accesses, misses;
};

/* Of one frame; each is NAN where it is not known. */
struct cost {
	double instructions, seconds, joules;
};

/* Reads the constants from @csv, and closes it. */
void model_read(struct model *model, struct csv *csv);
struct cost model_cost(const struct model *model, struct counts counts);

/* Prints a row for each of the file @counts, with the constants in the file @constants. */
void model_report(const char *constants, const char *counts, enum format format);

#endif
