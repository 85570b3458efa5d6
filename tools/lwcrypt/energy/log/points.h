/* SPDX-License-Identifier: GPL-2.0-only */
/* Joins the samples that share a time into one point, and judges whether that is harmless. */
#ifndef LWC_POINTS_H
#define LWC_POINTS_H

#include "samples.h"

struct points {
	struct samples samples;
	struct sample next;		/* the first of the next point */
	bool more;			/* whether there is one */
	double count;			/* of the points so far */
	double rows, watts, step;	/* of the latest, and the seconds from it to the next */
	double extra_rows;		/* how many samples have had the time of the one before */
	double uneven_joules;		/* how far averaging may be off where rows came unevenly */
	double bias;			/* and how far it is off where they came evenly */
	double back;			/* the most seconds by which the clock has stepped back */
	unsigned long back_line;
	double shared, other_rails;	/* how many points have several rows; of unlike voltages */
	struct {
		uint64_t all, values;	/* a bit for each value so far, and in the latest point */
		uint64_t latest;	/* the hash of the latest row's value */
		double changes;		/* how often that has changed */
		double like_channels;	/* how many points have values like labels of channels */
	} of[CSV_MAX_FIELDS];
};

/* The caller has opened the samples, and read the first into @points->next. */
bool points_next(struct points *points, struct sample *point);

/* Each of these may end the program.  @step is the usual one, and @seconds the log's length. */
void points_check_channels(const struct points *points);
void points_check_order(const struct points *points, double step, double seconds);
/* @at_ends is the share of the result that a tick more or less of the log would make. */
void points_check_sharing(const struct points *points, double joules, double at_ends);

#endif
