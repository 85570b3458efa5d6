/* SPDX-License-Identifier: GPL-2.0-only */
/* From stretches of known power to figures with their uncertainty. */
#ifndef LWC_REPORT_H
#define LWC_REPORT_H

#include "rows.h"

#define MAX_ALGORITHMS	16
#define MAX_LENGTHS	16
#define MAX_ROUNDS	100
#define MAX_SLOTS	((MAX_ALGORITHMS + 1) * MAX_LENGTHS * MAX_ROUNDS)
#define MAX_LABEL	47
#define IDLE		"idle"

/**
 * struct slot - one stretch of one load.  A round is one of each load, and one idle.
 * @name: the algorithm, the label of a command, or IDLE
 * @code: whose code ran, or where
 * @length: the frame length of its round, or 0
 * @round: counts through all the lengths
 * @start: on the wall clock, in seconds
 * @seconds: its length
 * @busy: how much of that the load ran for
 * @frames: how many it handled; for a command without frames, how often it ran
 * @bytes: in those frames, or 0 if unknown
 * @watts: the mean power
 */
struct slot {
	char name[MAX_LABEL + 1], code[48];
	unsigned int length, round;
	double start, seconds, busy, frames, bytes, watts;
};

/**
 * struct source - what measured the power
 * @name: of the sensor, or "meter log"
 * @columns: of the log that were used, or NULL
 * @offset: the seconds from the log's first sample to the start of the run, or NAN
 */
struct source {
	const char *name, *columns;
	double offset;
};

/* Print a row for each load and length in @slots, which hold whole rounds. */
void report(const struct slot *slots, size_t count, const struct source *source, enum format format);

#endif
