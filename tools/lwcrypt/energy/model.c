// SPDX-License-Identifier: GPL-2.0-only

#include <math.h>

#include "model.h"

#define HEADER "algorithm,origin,implementation,bytes,basis,joules_per_frame," \
	"joules_per_byte,cold_joules_per_frame"

/* The fields of a file of counts, each -1 if it has none such. */
struct count_fields {
	int origin, code, bytes, instructions, loads_and_stores, accesses, warm, cold, nanoseconds;
};

void model_read(struct model *model, struct csv *csv)
{
	const struct { const char *name; double *value; bool may_be_zero; } constants[] = {
		{ "megahertz", &model->megahertz }, { "volts", &model->volts },
		{ "alu_amps", &model->alu_amps }, { "memory_amps", &model->memory_amps },
		{ "stall_amps", &model->stall_amps, true }, { "miss_cycles", &model->miss_cycles, true },
		{ "cache_kib", &model->cache_kib },
	};
	size_t count = ARRAY_SIZE(constants), i;

	for (i = 0; i < count; i++)
		*constants[i].value = NAN;
	while (csv_line(csv)) {
		csv->text[strcspn(csv->text, "#")] = 0;
		csv_split(csv, '=');
		if (!csv->count)
			continue;
		for (i = 0; i < count && strcmp(csv->fields[0], constants[i].name); i++)
			;
		if (i == count || csv->count != 2)
			csv_fail(csv, "this is not NAME = NUMBER for a known constant; start from a shipped model");
		if (!isnan(*constants[i].value))
			csv_fail(csv, "%s is given twice; keep one", constants[i].name);
		*constants[i].value = csv_amount(csv, 1);
	}
	for (i = 0; i < count; i++)
		if (isnan(*constants[i].value) || !(*constants[i].value || constants[i].may_be_zero))
			fail("%s gives no %s; start from a shipped model", csv->path, constants[i].name);
	if (model->cache_kib != 8 && model->cache_kib != 32)
		fail("%s: cache_kib must be 8 or 32, the sizes whose misses are counted", csv->path);
	csv_close(csv);
}

struct cost model_cost(const struct model *model, struct counts counts)
{
	double others = counts.instructions - counts.memory_instructions;
	double stalls = counts.misses * model->miss_cycles, cycle = 1e-6 / model->megahertz;

	return (struct cost){
		counts.instructions, (others + counts.accesses + stalls) * cycle,
		(others * model->alu_amps + counts.accesses * model->memory_amps +
		 stalls * model->stall_amps) * model->volts * cycle
	};
}

/* Counts over a whole link have one kind of miss. */
static int find_misses(const struct model *model, const struct csv *csv, const char *kind)
{
	char name[32];
	int field;

	snprintf(name, sizeof(name), "%s_misses_%.0fk", kind, model->cache_kib);
	field = csv_column(csv, name);
	return field >= 0 ? field : csv_column(csv, strchr(name, '_') + 1);
}

static void find_fields(const struct model *model, struct csv *csv, struct count_fields *fields)
{
	if (!csv_row(csv, ','))
		fail("%s is empty; give a -memory.csv of 'make bench'", csv->path);
	*fields = (struct count_fields){
		csv_column(csv, "origin"), csv_column(csv, "implementation"), csv_column(csv, "bytes"),
		csv_column(csv, "instructions"), csv_column(csv, "memory_instructions"),
		csv_column(csv, "accesses"), find_misses(model, csv, "warm"),
		find_misses(model, csv, "cold"), csv_column(csv, "per_byte")
	};
	if (fields->bytes < 0 || (fields->nanoseconds < 1 && (fields->instructions < 0 ||
	    fields->loads_and_stores < 0 || fields->accesses < 0 || fields->warm < 0)))
		csv_fail(csv, "it needs bytes, instructions, memory_instructions, accesses and misses for %.0f KiB; give a -memory.csv or -link.csv of 'make bench'",
			 model->cache_kib);
}

/* Some targets have their instructions counted, and not their use of memory. */
static double count_or_zero(const struct csv *csv, int field)
{
	return field >= 0 && *csv->fields[field] ? csv_amount(csv, field) : 0;
}

/* Of the current row, with the cache misses in the field @misses. */
static double row_joules(const struct model *model, const struct csv *csv,
			 const struct count_fields *fields, int misses)
{
	struct counts counts;

	/* The native benchmark has times, in the unit that stands before them. */
	if (fields->instructions < 0) {
		if (strcmp(csv->fields[fields->nanoseconds - 1], "ns"))
			csv_fail(csv, "these are no times; give the -memory.csv of 'make bench'");
		return csv_amount(csv, fields->nanoseconds) * csv_amount(csv, fields->bytes) * 1e-9 *
		       model->volts * model->alu_amps;
	}
	counts = (struct counts){
		csv_amount(csv, fields->instructions), count_or_zero(csv, fields->loads_and_stores),
		count_or_zero(csv, fields->accesses), count_or_zero(csv, misses)
	};
	if (counts.memory_instructions > counts.instructions)
		csv_fail(csv, "memory_instructions exceeds instructions; count again");
	return model_cost(model, counts).joules;
}

static void print_row(const struct model *model, const struct csv *csv,
		      const struct count_fields *fields, enum format format)
{
	const char *origin = fields->origin < 0 ? "" : csv->fields[fields->origin];
	const char *code = fields->code < 0 ? "" : csv->fields[fields->code];
	double warm = row_joules(model, csv, fields, fields->warm), cold = NAN;
	double bytes = csv_amount(csv, fields->bytes);

	if (fields->cold >= 0 && fields->cold != fields->warm && *csv->fields[fields->cold])
		cold = row_joules(model, csv, fields, fields->cold);
	if (format == TABLE)
		printf("%-26s %-7s %5.0f %10s %10s %11s  %s\n", csv->fields[0], origin, bytes,
		       rows_amount(warm, "J"), rows_amount(warm / bytes, "J"), rows_amount(cold, "J"),
		       code);
	else
		rows_add((struct cell []){
			{ csv->fields[0] }, { origin }, { code }, { NULL, bytes }, { "modelled" },
			{ NULL, warm }, { NULL, warm / bytes }, { NULL, cold }
		});
}

void model_report(const char *constants, const char *counts, enum format format)
{
	struct count_fields fields;
	static struct csv csv;
	struct model model;

	csv_open(&csv, constants);
	model_read(&model, &csv);
	csv_open(&csv, counts);
	find_fields(&model, &csv, &fields);

	if (format == TABLE)
		printf("MODELLED energy of the CPU core, not measured; constants from %s\n"
		       "%-26s %-7s %5s %10s %10s %11s  %s\n", constants, "ALGORITHM", "ORIGIN", "BYTES",
		       "A FRAME", "A BYTE", "CACHE COLD", "IMPLEMENTATION");
	else
		rows_begin(format, HEADER);
	while (csv_row(&csv, ','))
		print_row(&model, &csv, &fields, format);
	if (format != TABLE)
		rows_end();
	csv_close(&csv);
}
