// SPDX-License-Identifier: GPL-2.0-only

#include <math.h>

#include "trace.h"

#define MAX_KNOTS (1 << 20)

void trace_begin(struct trace *trace, double slot)
{
	static struct knot *knots;

	knots = knots ?: calloc(MAX_KNOTS, sizeof(*knots));
	if (!knots)
		fail("out of memory");
	*trace = (struct trace){ knots, 1, slot / 1000, slot };
}

/* The energy at the knots that stay is exact, so merging steps only blurs a slot's edges. */
static void append(struct trace *trace, struct knot knot)
{
	if (trace->count > 1 && knot.time - trace->knots[trace->count - 2].time <= trace->spacing) {
		knot.bend = 0;
		trace->count--;
	}
	trace->knots[trace->count++] = knot;
}

void trace_add(struct trace *trace, struct knot knot)
{
	size_t i;

	while (trace->count == MAX_KNOTS) {
		trace->spacing *= 2;
		if (trace->spacing > trace->slot / SLOT_SAMPLES)
			fail("the log is over %.0f s long, which is too long to search for slots of %.3g s; export the part around the run",
			     knot.time, trace->slot);
		trace->count = 1;
		for (i = 1; i < MAX_KNOTS; i++)
			append(trace, trace->knots[i]);
	}
	append(trace, knot);
}

const struct knot *trace_find(const struct trace *trace, double time)
{
	size_t low = 0, high = trace->count - 1, middle;

	while (high - low > 1) {
		middle = (low + high) / 2;
		if (trace->knots[middle].time <= time)
			low = middle;
		else
			high = middle;
	}
	return &trace->knots[low];
}

double trace_joules(const struct trace *trace, double time)
{
	const struct knot *from = trace_find(trace, time), *to = from + 1;
	double part = (time - from->time) / (to->time - from->time);

	return from->joules + part * (to->joules - from->joules) + part * (1 - part) * to->bend;
}

double trace_missing(const struct trace *trace, double from, double seconds)
{
	const struct knot *knot = trace_find(trace, from), *last = trace_find(trace, from + seconds);
	double missing = 0;

	/* The margin is for the rounding of large times. */
	for (; knot <= last; knot++)
		if (knot[1].time - knot->time > 1.001 * seconds / SLOT_SAMPLES)
			missing += fmin(knot[1].time, from + seconds) - fmax(knot->time, from);
	return missing;
}
