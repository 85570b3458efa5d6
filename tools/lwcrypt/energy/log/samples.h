/* SPDX-License-Identifier: GPL-2.0-only */
/* The samples of a meter's log, one at a time, less what is no sample. */
#ifndef LWC_SAMPLES_H
#define LWC_SAMPLES_H

#include "columns.h"
#include "stamps.h"

/* Boards that would use these ciphers stay far below it. */
#define SMALL_BOARD_WATTS 100

/**
 * struct sample - one row
 * @time: in seconds since the first
 * @value: in watts, or joules if the basis is ENERGY
 * @power: from the power's own column, or NAN
 * @current: likewise
 * @voltage: likewise
 * @line: of the file
 */
struct sample {
	double time, value, power, current, voltage;
	unsigned long line;
};

/* One column of times: stamps, or numbers of which @first is the first. */
struct timeline {
	struct stamps stamps;
	double first;
};

/* Rows of one kind that were left out, and the line of the first. */
struct omission {
	unsigned long count, line;
};

/**
 * struct samples - a log being read
 * @table: its rows
 * @columns: the choice among them
 * @notation: of its numbers
 * @times: the column of times
 * @other_times: the one that checks it
 * @other_time: the latest of those, since their first
 * @other_step: the least by which they have risen
 * @date: the latest, where it is in a column of its own that cannot be read
 * @rows: how many samples have been read
 * @ahead: the last of them, which is yet to be returned
 * @more: whether there is such a one
 * @before: the size of the last value returned, or NAN
 * @largest: of all values read
 * @narrowest: of the last field that is used, so far
 * @widest: likewise
 * @blanks: rows without a value
 * @glitches: lone samples that no small board could draw
 * @trailer: rows without a time, which only the end of a log may have
 * @why: what is wrong with the current row
 * @trailer_why: and with the first of the trailer
 */
struct samples {
	struct table table;
	struct columns columns;
	struct notation notation;
	struct timeline times, other_times;
	double other_time, other_step;
	char date[32];
	double rows;
	struct sample ahead;
	bool more;
	double before, largest;
	size_t narrowest, widest;
	struct omission blanks, glitches, trailer;
	char why[300], trailer_why[300];
};

/* @samples is zeroed. */
void samples_open(struct samples *samples, const struct log_request *request);
bool samples_next(struct samples *samples, struct sample *sample);
/* Says what was left out, and checks what only the whole log can show. */
void samples_finish(const struct samples *samples);
/* When the first sample was, in seconds since 1970, or NAN. */
double samples_epoch(const struct samples *samples);

#endif
