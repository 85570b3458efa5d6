// SPDX-License-Identifier: GPL-2.0-only

#include <math.h>

#include "../../util/sheet.h"
#include "costs.h"

static const struct board boards[] = {
#include "boards.inc"
};

/*
 * Instructions rise with each block that a frame begins: each byte, and those of AES, HD, ChaCha
 * and a stretch with interrupts off.  The tag's mask takes the first 16 bytes of our keystream.
 * The coefficients come from tools/bench/reports/boards.py, which has the same list.
 */
static const struct { unsigned int size, lead; } blocks[BLOCK_SIZES] = {
	{ 1 }, { 16 }, { 36, 16 }, { 64 }, { 144, 16 }
};

static struct sheet sheet;

const struct board *costs_board(const char *name)
{
	char names[ARRAY_SIZE(boards) * 32] = "";
	size_t i, len = 0;

	for (i = 0; i < ARRAY_SIZE(boards); i++) {
		if (!strcmp(boards[i].name, name))
			return &boards[i];
		len += sprintf(names + len, "%s%.29s", i ? ", " : "", boards[i].name);
	}
	usage_error("there are no counts for the board '%s'; choose from %s, or time your own with 'lwcrypt speed --csv' and give --speed",
		    name, names);
}

static struct curve *curve_for(struct costs *costs, const struct lwc_wifi_suite *suite, bool ours)
{
	struct curve *curve = costs->curves, *end = curve + costs->count;

	while (curve < end && (curve->suite < suite || (curve->suite == suite && curve->ours < ours)))
		curve++;
	if (curve < end && curve->suite == suite && curve->ours == ours)
		return curve;
	if (costs->count++ == MAX_CURVES)
		csv_fail(&sheet.csv, "there are over %d suites and codes; leave some out", MAX_CURVES);
	memmove(curve + 1, curve, (end - curve) * sizeof(*curve));
	*curve = (struct curve){ suite, ours };
	return curve;
}

static void add_point(struct curve *curve, struct point point)
{
	const struct lwc_wifi_suite *suite = curve->suite;
	size_t i;

	if (curve->count == MAX_POINTS)
		csv_fail(&sheet.csv, "%s has over %d lengths; leave some out", suite->name, MAX_POINTS);
	for (i = curve->count++; i && curve->points[i - 1].bytes >= point.bytes; i--) {
		if (curve->points[i - 1].bytes == point.bytes)
			csv_fail(&sheet.csv, "%s has a second row for %g bytes; keep one", suite->name,
				 point.bytes);
		curve->points[i] = curve->points[i - 1];
	}
	curve->points[i] = point;
}

/* The curve of a row that names a suite and a code. */
static struct curve *curve_named(struct costs *costs, const char *name, const char *code)
{
	const struct lwc_wifi_suite *suite = lwc_wifi_suite_named(name);

	if (!suite)
		csv_fail(&sheet.csv, "'%.40s' is no suite that this lwcrypt knows; delete that line", name);
	if (strcasecmp(code, "kernel") && strcasecmp(code, "lwcrypt"))
		csv_fail(&sheet.csv, "the code is '%.40s', and must be kernel or lwcrypt", code);
	return curve_for(costs, suite, !strcasecmp(code, "lwcrypt"));
}

void costs_from_board(struct costs *costs, const struct board *board)
{
	union { struct fit fit; double columns[sizeof(struct fit) / sizeof(double)]; } row;
	struct csv *csv = &sheet.csv;
	size_t i;

	csv_open_text(csv, board->name, board->fits);
	/* Past the titles.  A coefficient may be negative. */
	csv_row(csv, ',');
	while (csv_row(csv, ',')) {
		for (i = 0; i < ARRAY_SIZE(row.columns); i++)
			row.columns[i] = strtod(csv->fields[2 + i], NULL);
		curve_named(costs, csv->fields[0], csv->fields[1])->fit = row.fit;
	}
}

/* A mean length may have decimals, but a frame of 1.500 bytes is one of 1500. */
static double read_length(int column)
{
	const char *text = sheet_text(&sheet, column), *mark = strpbrk(text, ".,");
	double bytes = sheet_amount(&sheet, column);

	if (mark && strlen(mark + 1) == 3 && 1000 * bytes <= FRAMES_MAX_BYTES)
		csv_fail(&sheet.csv, "bytes is '%s'; save the numbers without separators of thousands", text);
	return bytes;
}

static void finish(const struct costs *costs, const char *cure)
{
	if (!costs->count)
		fail("%s has no figure for a Wi-Fi suite; %s", sheet.csv.path, cure);
	csv_close(&sheet.csv);
}

void costs_from_speed(struct costs *costs, const char *path)
{
	enum { SUITE, CODE, BYTES, MICROSECONDS };
	static const char * const titles[] = { "suite", "code", "bytes", "microseconds", NULL };
	struct curve *curve;

	sheet_open(&sheet, path, titles, "lwcrypt speed --csv");
	while (sheet_row(&sheet)) {
		curve = curve_named(costs, sheet_text(&sheet, SUITE), sheet_text(&sheet, CODE));
		add_point(curve, (struct point){
			read_length(BYTES), { NAN, sheet_amount(&sheet, MICROSECONDS) * 1e-6, NAN }
		});
	}
	finish(costs, "run 'lwcrypt speed --csv' again");
}

/* A run measures an algorithm with its shortest key. */
static const struct lwc_wifi_suite *suite_of_algorithm(const char *name)
{
	const struct lwc_algorithm *algorithm = lwc_find_algorithm(name);
	const struct lwc_wifi_suite *suite;

	for (suite = lwc_wifi_suites; algorithm && suite->name; suite++)
		if (!strcmp(suite->algorithm, name) && suite->key_size == algorithm->key_sizes[0])
			return suite;
	return NULL;
}

/* A run records an algorithm's code as two fields in a cell: its origin, and its driver or loops. */
static bool ran_our_code(const char *implementation)
{
	char origin[16], driver[64] = "";
	bool has_origin = sscanf(implementation, "%15s %63s", origin, driver) > 0;

	if (has_origin && !strcmp(origin, "kernel"))
		return driver_is_ours(driver);
	if (has_origin && !strcmp(origin, "lwcrypt"))
		return true;
	notice("%s, line %lu: %.40s stands in for the kernel's code; measure with --kernel for that",
	       sheet.csv.path, sheet.csv.line, implementation);
	return false;
}

void costs_from_run(struct costs *costs, const char *path)
{
	enum { LOAD, CODE, BYTES, JOULES, SECONDS };
	static const char * const titles[] = {
		"algorithm", "implementation", "bytes", "joules_per_frame", "seconds_per_frame", NULL
	};
	const struct lwc_wifi_suite *suite, *label;
	const char *load;
	bool ours;

	sheet_open(&sheet, path, titles, "lwcrypt energy --csv");
	while (sheet_row(&sheet)) {
		load = sheet_text(&sheet, LOAD);
		label = lwc_wifi_suite_named(load);
		suite = label ?: suite_of_algorithm(load);
		if (!suite)
			continue;
		if (!*sheet_text(&sheet, JOULES) || !*sheet_text(&sheet, BYTES))
			csv_fail(&sheet.csv, "%s has no energy for a known length; measure with more --seconds, and for a command with --interface",
				 load);
		ours = suite->module || (!label && ran_our_code(sheet_text(&sheet, CODE)));
		/* A command also waits for the link, so its time is not the CPU's. */
		add_point(curve_for(costs, suite, ours), (struct point){
			read_length(BYTES),
			{ NAN, label ? NAN : sheet_amount(&sheet, SECONDS), sheet_amount(&sheet, JOULES) }
		});
	}
	finish(costs, "measure algorithms such as ccm(aes), or label each command with its suite");
}

static double line_at(struct line line, size_t bytes)
{
	return fmax(line.per_frame + line.per_byte * bytes, 0);
}

static struct cost fitted_cost(const struct fit *fit, const struct model *model, size_t bytes)
{
	struct counts counts = {
		fit->per_frame, line_at(fit->memory_instructions, bytes), line_at(fit->accesses, bytes),
		line_at(model->cache_kib == 8 ? fit->misses_8k : fit->misses_32k, bytes)
	};
	size_t i;

	for (i = 0; i < BLOCK_SIZES; i++)
		counts.instructions += fit->per_block[i] *
				       ceil((double)(bytes + blocks[i].lead) / blocks[i].size);
	return model_cost(model, counts);
}

/* Past the last length, the steps of the cipher's blocks average out to the overall slope. */
static struct cost interpolated_cost(const struct curve *curve, double bytes)
{
	static const struct point nothing;
	const struct point *from = curve->points, *last = from + curve->count - 1, *to = last;
	double part;

	if (bytes <= last->bytes) {
		while (from + 1 < last && from[1].bytes < bytes)
			from++;
		to = from + (from < last);
	}
	/* With one length, cost is in proportion to it. */
	if (from == to)
		from = &nothing;
	part = (bytes - from->bytes) / (to->bytes - from->bytes);
	return (struct cost){
		from->cost.instructions + part * (to->cost.instructions - from->cost.instructions),
		from->cost.seconds + part * (to->cost.seconds - from->cost.seconds),
		from->cost.joules + part * (to->cost.joules - from->cost.joules),
	};
}

struct cost costs_of_traffic(const struct costs *costs, const struct curve *curve,
			     const struct frames *frames)
{
	double mean = frames->bytes / frames->count, rate;
	struct cost sum = { 0 }, cost;
	size_t len;

	if (curve->count == 1 && !(fabs(mean - curve->points->bytes) <= mean / 10))
		fail("%s is known at %.0f bytes alone, and the traffic's frames average %.0f; measure at that length, or at two, as with --bytes 64,1500",
		     curve->suite->name, curve->points->bytes, mean);
	for (len = 1; len <= FRAMES_MAX_BYTES; len++) {
		if (!frames->counts[len])
			continue;
		rate = frames->counts[len] / frames->seconds;
		cost = curve->count ? interpolated_cost(curve, len) :
				      fitted_cost(&curve->fit, &costs->model, len);
		sum.instructions += rate * cost.instructions;
		sum.seconds += rate * cost.seconds;
		sum.joules += rate * cost.joules;
	}
	if (sum.seconds <= 0 || sum.joules <= 0)
		fail("the figures for %s give frames of %.0f bytes no cost; measure nearer to that length",
		     curve->suite->name, mean);
	return sum;
}
