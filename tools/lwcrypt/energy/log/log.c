// SPDX-License-Identifier: GPL-2.0-only
/* Integrates a log in one pass, by trapezoids, and lays a schedule over it. */

#include <math.h>

#include "../schedule.h"
#include "doubts.h"
#include "log.h"
#include "steps.h"

/* The shares of one slot, and of all, that may be without samples. */
#define MAX_SLOT_GAPS	0.25
#define MAX_RUN_GAPS	0.05
/* Offsets that differ by this part of a slot are as good as each other: half of its margin. */
#define CLOSE		20

/**
 * struct log - one being integrated
 * @samples: its reader
 * @next: the first sample of the next point
 * @more: whether there is one
 * @doubts: about it
 * @trace: if a schedule is to be laid over it
 * @began: the time of its first point
 * @seconds: from there to the last
 * @count: of its samples
 * @joules: in all
 * @unsigned_joules: the same, whichever way they flowed
 * @varies: whether it has two different values
 */
struct log {
	struct samples samples;
	struct sample next;
	bool more;
	struct doubts doubts;
	struct trace trace;
	double began, seconds, count, joules, unsigned_joules;
	bool varies;
};

/* A meter may sample faster than its clock ticks.  Of an energy, the first sample is the tick's. */
static struct sample next_point(struct log *log)
{
	struct sample point = log->next;
	double sum = 0, count = 0;

	while (log->more && log->next.time == point.time) {
		doubts_add_sample(&log->doubts, &log->next);
		sum += log->next.value;
		count++;
		log->more = samples_next(&log->samples, &log->next);
		log->varies |= log->more && log->next.value != point.value;
	}
	log->count += count;
	if (log->samples.columns.basis != ENERGY)
		point.value = sum / count;
	return point;
}

static void add_step(struct log *log, const struct sample *from, const struct sample *to)
{
	double seconds = to->time - from->time, joules, bend = 0;

	if (log->samples.columns.basis == ENERGY) {
		joules = to->value - from->value;
		doubts_add_watts(&log->doubts, joules / seconds, to->line);
	} else {
		joules = (from->value + to->value) / 2 * seconds;
		bend = (from->value - to->value) / 2 * seconds;
	}
	doubts_add_step(&log->doubts, seconds, to->line);
	log->joules += joules;
	log->unsigned_joules += fabs(joules);
	log->seconds = to->time - log->began;
	if (log->trace.knots)
		trace_add(&log->trace, (struct knot){ log->seconds, log->joules, bend });
}

static void integrate(struct log *log)
{
	struct sample last, point;

	log->more = samples_next(&log->samples, &log->next);
	log->began = log->next.time;
	for (last = log->next; log->more; last = point) {
		point = next_point(log);
		if (log->samples.columns.basis != ENERGY)
			doubts_add_watts(&log->doubts, fabs(point.value), point.line);
		if (point.time > log->began)
			add_step(log, &last, &point);
	}
}

/* What only the whole log can show. */
static void check_whole(const struct log *log)
{
	const char *path = log->samples.table.csv.path;

	samples_finish(&log->samples);
	if (!log->seconds)
		fail("%s has no two samples at different times; export a longer log", path);
	if (log->samples.columns.basis == ENERGY && !log->varies)
		fail("the meter was stuck: the energy in %s never rises", path);
	doubts_check_peak(&log->doubts, path, fabs(log->joules));
	if (fabs(log->joules) < 0.9 * log->unsigned_joules)
		fail("the power in %s flows both ways; unplug any charger, and zero the meter", path);
	doubts_check_agreement(&log->doubts, &log->samples.columns);
	if (log->joules < 0)
		notice("the log's values are negative, which is taken to mean drawn from the supply");
}

static void print_total(const struct log *log, enum format format)
{
	const char *columns = columns_describe(&log->samples.columns);
	double joules = fabs(log->joules), watts = joules / log->seconds;

	/* A counter goes on counting through a gap. */
	if (log->samples.columns.basis != ENERGY)
		doubts_check_gaps(&log->doubts, log->samples.table.csv.path, log->seconds);
	if (format == TABLE) {
		printf("Measured by the meter, idle included: %.6g J in %.6g s, a mean of %.6g W, from %.0f samples\n"
		       "Columns used: %s\n", joules, log->seconds, watts, log->count, columns);
		return;
	}
	rows_begin(format, "basis,source,samples,seconds,joules,mean_watts,columns");
	rows_add((struct cell []){
		{ "measured" }, { "meter log" }, { NULL, log->count }, { NULL, log->seconds },
		{ NULL, joules }, { NULL, watts }, { columns }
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

	return last->start + last->seconds + offset > log->seconds + log->trace.slot / CLOSE;
}

/* The seconds from the log's first sample to the start of the run.  Says @how that is known. */
static double find_offset(const struct log *log, const struct log_request *request,
			  const struct schedule *schedule, char *how, size_t size)
{
	double by_clocks = schedule->started - samples_epoch(&log->samples) - log->began;
	bool given = !isnan(request->offset);
	double hint = given ? request->offset : by_clocks;
	double found = steps_find(&log->trace, schedule->slots, schedule->count, hint);

	/* A place that the log has only part of does not overrule the user. */
	if (given && (begins_late(log, schedule, found) || ends_early(log, schedule, found)))
		found = NAN;
	if (isnan(found) && !given) {
		snprintf(how, size, ", which is %.3f if both clocks are right", by_clocks);
		fail("the steps in power in %s do not show where the run lies; give the whole log of this run, or record it with more --seconds, or give --offset, the seconds from the log's first sample to the run's start%s",
		     log->samples.table.csv.path, by_clocks >= 0 ? how : "");
	}
	if (isnan(found))
		snprintf(how, size, "as --offset says; the steps in power do not confirm it");
	else if (isnan(hint))
		snprintf(how, size, "by the steps in power");
	else if (fabs(found - hint) <= log->trace.slot / CLOSE)
		snprintf(how, size, "by %s, and the steps in power agree",
			 given ? "--offset" : "the clocks");
	else
		snprintf(how, size, "by the steps in power; %s is %.2f s %s",
			 given ? "--offset" : "the log's clock", fabs(found - hint),
			 found > hint ? (given ? "too small" : "ahead") : (given ? "too large" : "behind"));
	return isnan(found) || fabs(found - hint) <= log->trace.slot / CLOSE ? hint : found;
}

static void measure_slots(const struct log *log, struct schedule *schedule, double offset)
{
	struct slot *slot, *last = &schedule->slots[schedule->count - 1];
	const char *path = log->samples.table.csv.path;
	double from, missing, all_missing = 0, all = 0;
	const struct trace *trace = &log->trace;

	if (begins_late(log, schedule, offset))
		fail("%s begins after the run does; start the meter first", path);
	if (ends_early(log, schedule, offset))
		fail("%s ends before the run does; stop the meter last", path);
	for (slot = schedule->slots; slot <= last; slot++) {
		from = fmin(fmax(slot->start + offset, 0), log->seconds - slot->seconds);
		missing = trace_missing(trace, from, slot->seconds);
		if (missing > MAX_SLOT_GAPS * slot->seconds)
			fail("%s, %.1f s in: %.3g s pass without a sample, in a slot of %.3g s that needs %d samples; log faster, or record with more --seconds",
			     path, from, missing, slot->seconds, SLOT_SAMPLES);
		all_missing += missing;
		all += slot->seconds;
		slot->watts = (trace_joules(trace, from + slot->seconds) - trace_joules(trace, from)) /
			      copysign(slot->seconds, log->joules);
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
	struct source source = { "meter log", columns_describe(&log->samples.columns) };
	char how[120], line[200];

	if (!log->varies)
		fail("the meter was stuck: %s has one value throughout", log->samples.table.csv.path);
	source.offset = find_offset(log, request, schedule, how, sizeof(how));
	snprintf(line, sizeof(line), "the run starts %.2f s into the log, %s", source.offset, how);
	measure_slots(log, schedule, source.offset);
	report(schedule->slots, schedule->count, &source, request->format);
	if (request->format == TABLE)
		printf("Columns used: %s\nOffset: %s\n", source.columns, line);
	else
		notice("%s", line);
}

void log_report(const struct log_request *request)
{
	static struct schedule schedule;
	static struct log log;
	double shortest = INFINITY;
	size_t i;

	/* The fuzzer comes back after a failure. */
	table_close(&log.samples.table);
	memset(&log, 0, sizeof(log));
	if (request->schedule) {
		schedule_read(request->schedule, &schedule);
		for (i = 0; i < schedule.count; i++)
			shortest = fmin(shortest, schedule.slots[i].seconds);
		trace_begin(&log.trace, shortest);
	}
	samples_open(&log.samples, request);
	integrate(&log);
	check_whole(&log);
	if (request->schedule)
		print_loads(&log, request, &schedule);
	else
		print_total(&log, request->format);
}
