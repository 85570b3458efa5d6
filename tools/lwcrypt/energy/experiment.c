// SPDX-License-Identifier: GPL-2.0-only

#include <math.h>
#include <unistd.h>

#include "experiment.h"
#include "schedule.h"

/* The sensor updates at least this often within a slot. */
#define UPDATES_A_SLOT 20

static void progress(const char *text)
{
	if (isatty(STDERR_FILENO))
		fprintf(stderr, "\r\033[K%s", text);
}

/* Watch the sensor under a load that comes and goes, and take its quickest change. */
static bool find_period(struct meter *meter)
{
	const struct sensor *sensor = meter->sensor;
	double timeout = (sensor->battery ? 30 : 3) * (sensor->counter ? 4 : 1);
	double start = meter_clock(), last = 0, period = INFINITY, now;
	unsigned long seen = 0;

	progress("finding how often the sensor updates");
	while (seen < 6 && !interrupted && meter_sample(meter) && meter->sampled < start + timeout) {
		if (meter->changes > seen) {
			if (seen++)
				period = fmin(period, meter->sampled - last);
			last = meter->sampled;
		}
		now = meter_clock();
		if (fmod(now - start, 0.5) < 0.25)
			usleep(5000);
		while (meter_clock() < now + 0.005)
			;
	}
	progress("");
	if (interrupted || meter->fault)
		return false;
	if (isinf(period) && sensor->counter) {
		meter->fault = "is stuck, or slower than we waited; choose another with --source, or give --update";
		return false;
	}
	if (isinf(period)) {
		period = sensor->battery ? 1 : 0.1;
		notice("the reading holds still, so its update is taken to be every %g s; --update says otherwise",
		       period);
	}
	meter->period = period;
	return true;
}

static bool prepare(struct experiment *e)
{
	struct meter *meter = &e->meter;
	double least;

	if (meter->sensor && !meter->period)
		meter->period = meter->sensor->period;
	if (meter->sensor && !meter->period && !find_period(meter))
		return false;
	meter->interval = fmin(fmax(meter->period / 10, 0.01), 0.1);
	least = UPDATES_A_SLOT * meter->period;
	if (e->seconds && e->seconds < least)
		notice("the sensor updates every %.3g s, so a slot takes %.3g s, not %g", meter->period,
		       least, e->seconds);
	e->seconds = fmax(e->seconds ?: meter->sensor ? 1 : 5, least);
	meter->changes = 0;
	return meter_sample(meter);
}

/*
 * A sensor lags, and an outside meter's clock is a little off.  So an algorithm runs
 * for a margin on both sides of its slot, and a command has idle margins within it.
 */
static bool run_slot(struct experiment *e, const struct load *load, struct slot *slot)
{
	double margin = fmax(2 * e->meter.period, e->seconds / 10), began, span;
	struct meter *meter = &e->meter;
	struct slot spare = *slot;
	struct reading before;

	if (!load_prepare(load, meter) || !load_run(load->argv ? e->loads : load, meter, margin, &spare))
		return false;
	before = meter->total;
	began = meter->sampled;
	slot->start = clock_seconds(CLOCK_REALTIME);
	if ((load->argv && !load_run(e->loads, meter, margin, &spare)) ||
	    !load_run(load, meter, e->seconds, slot) ||
	    (load->argv && !load_run(e->loads, meter, margin, &spare)))
		return false;

	slot->seconds = meter->sampled - began;
	span = meter->total.time - before.time;
	if (span < slot->seconds / 2) {
		meter->fault = "is stuck; choose another with --source, or if it is only slow, give --update";
		return false;
	}
	slot->watts = (meter->total.joules - before.joules) / span;
	/* What a command adds to the idle power lies within the counter's own span. */
	if (load->argv)
		slot->seconds = span;
	return meter->sensor || load->argv || load_run(load, meter, margin, &spare);
}

/* The order turns by one each round, so that a drift favours no load. */
static bool run_round(struct experiment *e, unsigned int number)
{
	struct slot *slots = e->slots + e->slot_count;
	unsigned int length = e->lengths[number / e->rounds];
	size_t total = e->length_count * e->rounds * e->load_count, i;
	char line[120];

	for (i = 0; i < e->load_count; i++) {
		const struct load *load = &e->loads[(i + number % e->rounds) % e->load_count];

		snprintf(line, sizeof(line), "slot %zu of %zu: %.40s; about %.0f s left",
			 e->slot_count + i + 1, total, load->name,
			 (total - e->slot_count - i) * e->seconds * 1.15);
		progress(line);
		slots[i] = (struct slot){ .length = length, .round = number };
		snprintf(slots[i].name, sizeof(slots[i].name), "%s", load->name);
		strcpy(slots[i].code, load->code);
		if (!run_slot(e, load, &slots[i]))
			return false;
	}
	if (e->meter.sensor && !e->meter.changes) {
		e->meter.fault = "is stuck: it gave one value both idle and under load; choose another with --source";
		return false;
	}
	e->meter.changes = 0;
	e->slot_count += e->load_count;
	if (e->schedule)
		schedule_add(e->schedule, slots, e->load_count);
	return true;
}

static void on_signal(int number)
{
	interrupted = number;
}

bool experiment_run(struct experiment *e)
{
	unsigned int number = 0, total = e->length_count * e->rounds;

	signal(SIGINT, on_signal);
	signal(SIGTERM, on_signal);
	if (signal(SIGHUP, on_signal) == SIG_IGN)
		signal(SIGHUP, SIG_IGN);
	if (prepare(e))
		while (number < total && run_round(e, number))
			number++;
	progress("");

	if (e->meter.bridged)
		notice("the counter wrapped or restarted %lu times with no usable range; each such step counts at the power before it",
		       e->meter.bridged);
	if (e->meter.fault)
		notice("%s %s", e->meter.sensor ? e->meter.sensor->name : "the clock", e->meter.fault);
	if (number < total && (number || interrupted))
		notice("stopped after %u of %u rounds%s", number, total, number ? ", which are kept" : "");
	return number == total;
}
