/* SPDX-License-Identifier: GPL-2.0-only */
/* What a frame of any length costs under each suite, from a board's counts, times or a measured run. */
#ifndef LWC_COSTS_H
#define LWC_COSTS_H

#include "../../../lib/wifi_suite.h"
#include "../model.h"
#include "frames.h"

#define MAX_CURVES	32
#define MAX_POINTS	512
#define BLOCK_SIZES	5

/* A count that is so much for a frame, and so much more for each of its bytes. */
struct line {
	double per_frame, per_byte;
};

/* A board's coefficients for one curve, in the order of the columns of boards/NAME.csv. */
struct fit {
	double per_frame, per_block[BLOCK_SIZES];
	struct line memory_instructions, accesses, misses_8k, misses_32k;
};

/* The costs of one suite under the kernel's code or @ours: @points by rising length, or a @fit. */
struct curve {
	const struct lwc_wifi_suite *suite;
	bool ours;
	struct point { double bytes; struct cost cost; } points[MAX_POINTS];
	size_t count;
	struct fit fit;
};

/* The curves are in the order of the table of suites.  Only a fit needs the @model. */
struct costs {
	struct curve curves[MAX_CURVES];
	size_t count;
	struct model model;
};

/* The files of boards/NAME.*, which are built into the program. */
struct board {
	const char *name, *model, *fits;
};

/* Ends the program if there is none such. */
const struct board *costs_board(const char *name);

/* Each adds the curves to a @costs that has none. */
void costs_from_board(struct costs *costs, const struct board *board);
/* @path has the output of "lwcrypt speed --csv", which says nothing of joules. */
void costs_from_speed(struct costs *costs, const char *path);
/* @path has that of "lwcrypt energy --csv". */
void costs_from_run(struct costs *costs, const char *path);

/* What one second of @frames costs. */
struct cost costs_of_traffic(const struct costs *costs, const struct curve *curve,
			     const struct frames *frames);

#endif
