/* SPDX-License-Identifier: GPL-2.0-only */
/* The samples of a meter's log, one a row, less what is no sample. */
#ifndef LWC_SAMPLES_H
#define LWC_SAMPLES_H

#include "../../util/stamps.h"
#include "columns.h"

struct sample {
	double of[QUANTITIES];	/* or NAN; the time is in seconds since the first row */
	double value;		/* in watts, or joules if the basis is ENERGY */
	unsigned long line;
};

/* One column of times, in seconds. */
struct timeline {
	struct stamps stamps;
	bool started;
	double first, last;	/* @last counts from @first */
	double tick;		/* the least by which they have risen, or 0 */
	double trend;		/* how often they have risen, less three for each fall */
};

/* A log being read. */
struct samples {
	struct table table;
	struct columns columns;
	struct notation notation;
	struct timeline time, clocks[CSV_MAX_FIELDS];
	double count, largest;		/* of the samples so far */
	struct sample latest;
	size_t fields, width;		/* of the latest row, and of its last field */
	unsigned long left_out;		/* rows without a value or a time */
	unsigned long first_left_out;	/* the line of the first */
	unsigned long summary;		/* those without a time */
	char why[300];			/* what is wrong with the current row */
	char timeless[330];		/* and with the first that had no time, with its line */
};

/* @samples is zeroed.  @started is when the schedule's run began, in seconds since 1970, or NAN. */
void samples_open(struct samples *samples, const struct log_request *request, double started);
/* Its row stays the table's current one until the next call.  The last says what was left out. */
bool samples_next(struct samples *samples, struct sample *sample);
/* When the first sample was, in seconds since 1970, or NAN if the log has no dates. */
double samples_epoch(const struct samples *samples, double started);

#endif
