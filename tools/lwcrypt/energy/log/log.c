// SPDX-License-Identifier: GPL-2.0-only
/* Prints a log's total, or lays a schedule over it. */

#include <math.h>

#include "../schedule.h"
#include "log.h"
#include "steps.h"
#include "total.h"

/* The shares of one slot, and of all, that may be without samples. */
#define MAX_SLOT_GAPS	0.25
#define MAX_RUN_GAPS	0.05
/* Offsets that differ by this part of a slot are as good as each other: half of its margin. */
#define CLOSE		20
#define UNCONFIRMED	"by %s; the steps in power do not confirm it"
#define OFFSET		"--offset, the seconds from the log's first sample to the run's start"

struct log {
	struct points points;
	struct trace trace;	/* only with a schedule */
	struct total total;
};

static void print_total(const struct log *log, enum format format)
{
	const char *columns = columns_describe(&log->points.samples.columns);
	double joules = fabs(log->total.joules), seconds = log->total.seconds;

	if (format == TABLE) {
		printf("Measured by the meter, idle included: %.6g J in %.6g s, a mean of %.6g W, from %.0f samples\n"
		       "Columns used: %s\n", joules, seconds, joules / seconds, log->points.samples.count, columns);
		return;
	}
	rows_begin(format, "basis,source,samples,seconds,joules,mean_watts,columns");
	rows_add((struct cell []){
		{ "measured" }, { "meter log" }, { NULL, log->points.samples.count }, { NULL, seconds },
		{ NULL, joules }, { NULL, joules / seconds }, { columns }
	});
	rows_end();
}

static bool begins_late(const struct log *log, const struct schedule *schedule, double offset)
{
	return schedule->slots->start + offset < -log->trace.slot / CLOSE;
}

static bool ends_early(const struct log *log, const struct schedule *schedule, double offset)
{
	const struct slot *last = &schedule->slots[schedule->count - 1];

	return last->start + last->seconds + offset > log->total.seconds + log->trace.slot / CLOSE;
}

/* The seconds from the log's first sample to the start of the run.  Says @how that is known. */
static double find_offset(const struct log *log, const struct schedule *schedule, double given,
			  char *how, size_t size)
{
	double by_dates = schedule->started - log->total.began -
			  samples_epoch(&log->points.samples, schedule->started);
	double hint = isnan(given) ? by_dates : given, second, elsewhere;
	double found = steps_find(&log->trace, schedule->slots, schedule->count, hint, &second);
	const char *path = log->points.samples.table.csv.path;
	const char *by = isnan(given) ? "the log's dates" : "--offset";

	if (isnan(hint) && (isnan(found) || !isnan(second))) {
		snprintf(how, size, ": runs seem to start at both %.1f and %.1f s", found, second);
		fail("the steps in power in %s do not show where the run lies%s; give " OFFSET ", or record with more --seconds",
		     path, isnan(found) ? "" : how);
	}
	/* A place that the log has only part of does not overrule the user. */
	if (!isnan(given) && (begins_late(log, schedule, found) || ends_early(log, schedule, found)))
		found = NAN;
	if (isnan(found)) {
		elsewhere = steps_find(&log->trace, schedule->slots, schedule->count, NAN, &second);
		snprintf(how, size, isnan(elsewhere) ? UNCONFIRMED : UNCONFIRMED ", and fit at %.2f s",
			 by, elsewhere);
		if (isnan(given))
			fail("the run starts %.3f s into %s %s; if this is the log of that run, give " OFFSET,
			     hint, path, how);
		return given;
	}
	if (isnan(hint))
		snprintf(how, size, "by the steps in power");
	else if (fabs(found - hint) <= log->trace.slot / CLOSE)
		snprintf(how, size, "by %s, and the steps in power agree", by);
	else
		snprintf(how, size, "by the steps in power, which move it %+.2f s from %s", found - hint, by);
	return fabs(found - hint) <= log->trace.slot / CLOSE ? hint : found;
}

static void measure_slots(const struct log *log, struct schedule *schedule, double offset)
{
	struct slot *slot, *last = &schedule->slots[schedule->count - 1];
	const char *path = log->points.samples.table.csv.path;
	double from, missing, all_missing = 0, all = 0;
	const struct trace *trace = &log->trace;

	if (begins_late(log, schedule, offset))
		fail("%s begins after the run does; start the meter first", path);
	if (ends_early(log, schedule, offset))
		fail("%s ends before the run does; stop the meter last", path);
	for (slot = schedule->slots; slot <= last; slot++) {
		from = fmin(fmax(slot->start + offset, 0), log->total.seconds - slot->seconds);
		missing = trace_missing(trace, from, slot->seconds);
		if (missing > MAX_SLOT_GAPS * slot->seconds)
			fail("%s, %.1f s in: %.3g s pass without a sample, in a slot of %.3g s that needs %d samples; log faster, or record with more --seconds",
			     path, from, missing, slot->seconds, SLOT_SAMPLES);
		all_missing += missing;
		all += slot->seconds;
		slot->watts = (trace_joules(trace, from + slot->seconds) - trace_joules(trace, from)) /
			      copysign(slot->seconds, log->total.joules);
	}
	if (all_missing > MAX_RUN_GAPS * all)
		fail("%s: %.0f%% of the run passes without a sample, where %.0f%% is the limit; log faster, or record with more --seconds",
		     path, 100 * all_missing / all, 100 * MAX_RUN_GAPS);
	if (all_missing)
		notice("%s: gaps take %.2g%% of the run, and count at the power on either side", path,
		       100 * all_missing / all);
}

static void print_loads(const struct log *log, const struct log_request *request,
			struct schedule *schedule)
{
	struct source source = { "meter log", columns_describe(&log->points.samples.columns) };
	char how[160];

	source.offset = find_offset(log, schedule, request->offset, how, sizeof(how));
	measure_slots(log, schedule, source.offset);
	report(schedule->slots, schedule->count, &source, request->format);
	if (request->format == TABLE)
		printf("Columns used: %s\nOffset: the run starts %.2f s into the log, %s\n", source.columns,
		       source.offset, how);
	else
		notice("the run starts %.2f s into the log, %s", source.offset, how);
}

void log_report(const struct log_request *request)
{
	static struct schedule schedule;
	static struct log log;
	double shortest = INFINITY;
	size_t i;

	/* The fuzzer comes back after a failure. */
	table_close(&log.points.samples.table);
	memset(&log, 0, sizeof(log));
	if (request->schedule) {
		schedule_read(request->schedule, &schedule);
		for (i = 0; i < schedule.count; i++)
			shortest = fmin(shortest, schedule.slots[i].seconds);
		trace_begin(&log.trace, shortest);
	}
	samples_open(&log.points.samples, request, request->schedule ? schedule.started : NAN);
	log.total = total_read(&log.points, request->schedule ? &log.trace : NULL);
	if (request->schedule)
		print_loads(&log, request, &schedule);
	else
		print_total(&log, request->format);
}
