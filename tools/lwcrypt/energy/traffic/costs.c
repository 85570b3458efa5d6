// SPDX-License-Identifier: GPL-2.0-only

#include <math.h>

#include "costs.h"

static const struct board boards[] = {
#include "boards.inc"
};

static struct csv csv;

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

/* Ciphers are counted and measured with their shortest keys, as in a suite's first row. */
static const struct lwc_wifi_suite *suite_of(const char *algorithm)
{
	const struct lwc_wifi_suite *suite;

	for (suite = lwc_wifi_suites; suite->name; suite++)
		if (!strcmp(suite->algorithm, algorithm))
			return suite;
	return NULL;
}

static struct curve *curve_for(struct costs *costs, const struct lwc_wifi_suite *suite, bool ours)
{
	struct curve *curve = costs->curves, *end = curve + costs->count;

	while (curve < end && (curve->suite < suite || (curve->suite == suite && curve->ours < ours)))
		curve++;
	if (curve < end && curve->suite == suite && curve->ours == ours)
		return curve;
	if (costs->count++ == MAX_CURVES)
		csv_fail(&csv, "there are over %d suites and codes; leave some out", MAX_CURVES);
	memmove(curve + 1, curve, (end - curve) * sizeof(*curve));
	*curve = (struct curve){ suite, ours };
	return curve;
}

static void add_point(struct costs *costs, const struct lwc_wifi_suite *suite, bool ours,
		      struct point point)
{
	struct curve *curve = curve_for(costs, suite, ours);
	size_t i;

	if (curve->count == MAX_POINTS)
		csv_fail(&csv, "%s has over %d lengths; leave some out", suite->name, MAX_POINTS);
	for (i = curve->count++; i && curve->points[i - 1].bytes >= point.bytes; i--) {
		if (curve->points[i - 1].bytes == point.bytes)
			csv_fail(&csv, "%s has a second row for %g bytes; keep one", suite->name,
				 point.bytes);
		curve->points[i] = curve->points[i - 1];
	}
	curve->points[i] = point;
}

static bool is_ours(const char *code)
{
	if (strcmp(code, "kernel") && strcmp(code, "lwcrypt"))
		csv_fail(&csv, "the code is '%.40s', and must be kernel or lwcrypt", code);
	return !strcmp(code, "lwcrypt");
}

void costs_from_counts(struct costs *costs, const struct board *board, const struct model *model)
{
	const struct lwc_wifi_suite *suite;
	struct count_fields fields;

	csv_open_text(&csv, board->name, board->counts);
	model_find_fields(model, &csv, &fields);
	while (csv_row(&csv, ',')) {
		suite = suite_of(csv.fields[0]);
		if (suite)
			add_point(costs, suite, is_ours(csv.fields[fields.origin]), (struct point){
				csv_amount(&csv, fields.bytes), model_cost(model, &csv, &fields, fields.warm)
			});
	}
}

/* Finds the columns @names in a file that @command wrote. */
static void open_output_of(const char *command, const char *path, const char * const *names,
			   int *fields, size_t count)
{
	size_t i;

	csv_open(&csv, path);
	if (!csv_row(&csv, ','))
		fail("%s is empty; give the output of '%s'", csv.path, command);
	for (i = 0; i < count; i++) {
		fields[i] = csv_column(&csv, names[i]);
		if (fields[i] < 0)
			csv_fail(&csv, "there is no column %s; give the output of '%s', unchanged",
				 names[i], command);
	}
}

static void finish(const struct costs *costs, const char *cure)
{
	if (!costs->count)
		fail("%s has no figure for a Wi-Fi suite; %s", csv.path, cure);
	csv_close(&csv);
}

void costs_from_speed(struct costs *costs, const char *path)
{
	enum { SUITE, CODE, BYTES, MICROSECONDS, FIELDS };
	static const char * const names[FIELDS] = { "suite", "code", "bytes", "microseconds" };
	const struct lwc_wifi_suite *suite;
	int at[FIELDS];

	open_output_of("lwcrypt speed --csv", path, names, at, FIELDS);
	while (csv_row(&csv, ',')) {
		suite = lwc_wifi_suite_named(csv.fields[at[SUITE]]);
		if (!suite)
			csv_fail(&csv, "'%.40s' is no suite that this lwcrypt knows; delete that line",
				 csv.fields[at[SUITE]]);
		add_point(costs, suite, is_ours(csv.fields[at[CODE]]), (struct point){
			csv_amount(&csv, at[BYTES]), { NAN, csv_amount(&csv, at[MICROSECONDS]) * 1e-6, NAN }
		});
	}
	finish(costs, "run 'lwcrypt speed --csv' again");
}

/* A run records where its code came from: "lwcrypt", "OpenSSL", or "kernel" and the driver. */
static bool ran_ours(const struct lwc_wifi_suite *suite, const char *implementation)
{
	return suite->module || strstr(implementation, "lwcrypt");
}

void costs_from_run(struct costs *costs, const char *path)
{
	enum { LOAD, CODE, BYTES, JOULES, SECONDS, FIELDS };
	static const char * const names[FIELDS] = {
		"algorithm", "implementation", "bytes", "joules_per_frame", "seconds_per_frame"
	};
	const struct lwc_wifi_suite *suite, *label;
	const char *load, *code;
	int at[FIELDS];

	open_output_of("lwcrypt energy --csv", path, names, at, FIELDS);
	while (csv_row(&csv, ',')) {
		load = csv.fields[at[LOAD]];
		code = csv.fields[at[CODE]];
		label = lwc_wifi_suite_named(load);
		suite = label ?: suite_of(load);
		if (!suite)
			continue;
		if (!*csv.fields[at[JOULES]] || !*csv.fields[at[BYTES]])
			csv_fail(&csv, "%s has no energy for a known length; measure with more --seconds, and for a command with --interface",
				 load);
		if (!label && strncmp(code, "kernel", strlen("kernel")) && !ran_ours(suite, code))
			notice("%s, line %lu: %.40s stands in for the kernel's code; measure with --kernel for that",
			       csv.path, csv.line, code);
		/* A command also waits for the link, so its time is not the CPU's. */
		add_point(costs, suite, ran_ours(suite, code), (struct point){
			csv_amount(&csv, at[BYTES]),
			{ NAN, label ? NAN : csv_amount(&csv, at[SECONDS]), csv_amount(&csv, at[JOULES]) }
		});
	}
	finish(costs, "measure algorithms such as ccm(aes), or label each command with its suite");
}

/* Past the last length, the steps of the cipher's blocks average out to the overall slope. */
static struct cost cost_at(const struct curve *curve, double bytes)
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

struct cost costs_of_traffic(const struct curve *curve, const struct frames *frames)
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
		cost = cost_at(curve, len);
		sum.instructions += rate * cost.instructions;
		sum.seconds += rate * cost.seconds;
		sum.joules += rate * cost.joules;
	}
	if (sum.seconds <= 0 || sum.joules <= 0)
		fail("the figures for %s give frames of %.0f bytes no cost; measure nearer to that length",
		     curve->suite->name, mean);
	return sum;
}
