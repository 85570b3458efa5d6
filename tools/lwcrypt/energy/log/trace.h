/* SPDX-License-Identifier: GPL-2.0-only */
/* The energy that a log has seen by each moment, kept in bounded memory. */
#ifndef LWC_TRACE_H
#define LWC_TRACE_H

#include "../../tool.h"

/* A slot needs this many samples. */
#define SLOT_SAMPLES 10

/* @bend is how far the energy of a linear change in power lies off a straight line, times 4. */
struct knot {
	double time, joules, bend;
};

struct trace {
	struct knot *knots;	/* in order of time */
	size_t count;
	double spacing;		/* steps that fit in this many seconds become one */
	double slot;		/* the seconds of the shortest slot that is to be measured */
};

/* There is one trace at a time, and it begins with no energy at the time 0. */
void trace_begin(struct trace *trace, double slot);
void trace_add(struct trace *trace, struct knot knot);
/* The last knot up to @time that has another after it. */
const struct knot *trace_find(const struct trace *trace, double time);
double trace_joules(const struct trace *trace, double time);
/* How many of the @seconds from @from lie in steps too long for a slot of that length. */
double trace_missing(const struct trace *trace, double from, double seconds);

#endif
