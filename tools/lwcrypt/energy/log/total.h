/* SPDX-License-Identifier: GPL-2.0-only */
/* A log's energy, summed by trapezoids in fixed memory, and the checks that it must pass. */
#ifndef LWC_TOTAL_H
#define LWC_TOTAL_H

#include "points.h"
#include "trace.h"

struct total {
	double began;		/* the seconds from the first row to the first sample */
	double seconds, joules;	/* @joules is negative if the log's values are */
};

/*
 * Reads all of @points, whose samples are open.  With a @trace, adds each to that, and leaves gaps to
 * be judged by the slots that they fall in.  Ends the program if the total cannot be trusted.
 */
struct total total_read(struct points *points, struct trace *trace);

#endif
