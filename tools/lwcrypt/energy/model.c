// SPDX-License-Identifier: GPL-2.0-only

#include <math.h>

#include "../util/csv.h"
#include "model.h"

#define HEADER "algorithm,origin,implementation,bytes,basis,joules_per_frame," \
	"joules_per_byte,cold_joules_per_frame"

enum { MEGAHERTZ, VOLTS, ALU_AMPS, MEMORY_AMPS, STALL_AMPS, MISS_CYCLES, CACHE_KIB, CONSTANTS };
enum { NAME, ORIGIN, CODE, BYTES, INSTRUCTIONS, LOADS_AND_STORES, ACCESSES, WARM, COLD, COLUMNS };

static void read_constants(const char *path, double k[CONSTANTS])
{
	static const char * const names[CONSTANTS] = {
		"megahertz", "volts", "alu_amps", "memory_amps", "stall_amps", "miss_cycles", "cache_kib"
	};
	static struct csv csv;
	int i;

	for (i = 0; i < CONSTANTS; i++)
		k[i] = NAN;
	csv_open(&csv, path);
	while (csv_line(&csv)) {
		csv.text[strcspn(csv.text, "#")] = 0;
		csv_split(&csv, '=');
		for (i = 0; i < CONSTANTS && strcmp(csv.fields[0], names[i]); i++)
			;
		if (i < CONSTANTS && !isnan(k[i]))
			csv_fail(&csv, "%s is given twice; keep one", names[i]);
		if (i < CONSTANTS && csv.count == 2)
			k[i] = csv_amount(&csv, 1);
		else if (csv.count)
			csv_fail(&csv, "this is not NAME = NUMBER for a known constant; start from a shipped model");
	}
	for (i = 0; i < CONSTANTS; i++)
		if (isnan(k[i]) || (i <= MEMORY_AMPS && !k[i]))
			fail("%s gives no %s; start from a shipped model", path, names[i]);
	if (k[CACHE_KIB] != 8 && k[CACHE_KIB] != 32)
		fail("%s: cache_kib must be 8 or 32, the sizes whose misses are counted", path);
}

/* Counts over a whole link have one kind of miss, and name a suite. */
static void find_columns(const struct csv *csv, int cache_kib, int at[COLUMNS])
{
	char warm[32], cold[32];
	const char *names[COLUMNS] = {
		"algorithm", "origin", "implementation", "bytes", "instructions", "memory_instructions",
		"accesses", warm, cold
	};
	int i;

	snprintf(warm, sizeof(warm), "warm_misses_%dk", cache_kib);
	snprintf(cold, sizeof(cold), "cold_misses_%dk", cache_kib);
	for (i = 0; i < COLUMNS; i++) {
		at[i] = i == NAME ? 0 : csv_column(csv, names[i]);
		if (at[i] < 0 && i >= WARM)
			at[i] = csv_column(csv, names[i] + strlen("warm_"));
		if (at[i] < 0 && i >= BYTES)
			csv_fail(csv, "there is no column %s; give a -memory.csv or -link.csv of 'make bench'",
				 names[i]);
	}
}

static double joules(const double k[CONSTANTS], const double n[COLUMNS], double misses)
{
	double amp_cycles = (n[INSTRUCTIONS] - n[LOADS_AND_STORES]) * k[ALU_AMPS] +
			    n[ACCESSES] * k[MEMORY_AMPS] + misses * k[MISS_CYCLES] * k[STALL_AMPS];

	return amp_cycles * k[VOLTS] / (k[MEGAHERTZ] * 1e6);
}

void model_report(const char *model, const char *counts, enum format format)
{
	double k[CONSTANTS], n[COLUMNS], warm, cold;
	const char *origin, *code;
	static struct csv csv;
	int at[COLUMNS], i;

	read_constants(model, k);
	csv_open(&csv, counts);
	if (!csv_row(&csv, ','))
		fail("%s is empty; give a -memory.csv of 'make bench'", counts);
	find_columns(&csv, k[CACHE_KIB], at);

	if (format == TABLE)
		printf("MODELLED energy of the CPU core, not measured; constants from %s\n"
		       "%-26s %-7s %5s %10s %10s %11s  %s\n", model, "ALGORITHM", "ORIGIN", "BYTES",
		       "A FRAME", "A BYTE", "CACHE COLD", "IMPLEMENTATION");
	else
		rows_begin(format, HEADER);
	while (csv_row(&csv, ',')) {
		for (i = BYTES; i < COLUMNS; i++)
			n[i] = csv_amount(&csv, at[i]);
		if (n[LOADS_AND_STORES] > n[INSTRUCTIONS])
			csv_fail(&csv, "memory_instructions exceeds instructions; count again");
		origin = at[ORIGIN] < 0 ? "" : csv.fields[at[ORIGIN]];
		code = at[CODE] < 0 ? "" : csv.fields[at[CODE]];
		warm = joules(k, n, n[WARM]);
		cold = at[COLD] == at[WARM] ? NAN : joules(k, n, n[COLD]);
		if (format == TABLE)
			printf("%-26s %-7s %5.0f %10s %10s %11s  %s\n", csv.fields[0], origin, n[BYTES],
			       rows_amount(warm, "J"), rows_amount(warm / n[BYTES], "J"),
			       rows_amount(cold, "J"), code);
		else
			rows_add((struct cell []){
				{ csv.fields[0] }, { origin }, { code }, { NULL, n[BYTES] }, { "modelled" },
				{ NULL, warm }, { NULL, warm / n[BYTES] }, { NULL, cold }
			});
	}
	if (format != TABLE)
		rows_end();
}
