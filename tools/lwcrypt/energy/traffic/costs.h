/* SPDX-License-Identifier: GPL-2.0-only */
/* What a frame of any length costs under each suite, from counts, times or a measured run. */
#ifndef LWC_COSTS_H
#define LWC_COSTS_H

#include "../../../lib/wifi_suite.h"
#include "../model.h"
#include "frames.h"

#define MAX_CURVES	16
#define MAX_POINTS	512

/* The costs of one suite under the kernel's code or @ours, by rising length. */
struct curve {
	const struct lwc_wifi_suite *suite;
	bool ours;
	struct point { double bytes; struct cost cost; } points[MAX_POINTS];
	size_t count;
};

struct costs {
	struct curve curves[MAX_CURVES];
	size_t count;
};

/* The files of boards/NAME.*, which are built into the program. */
struct board {
	const char *name, *model, *counts;
};

/* Ends the program if there is none such. */
const struct board *costs_board(const char *name);

/* Each fills a zeroed @costs, in the order of the table of suites. */
void costs_from_counts(struct costs *costs, const struct board *board, const struct model *model);
/* @path has the output of "lwcrypt speed --csv", which says nothing of joules. */
void costs_from_speed(struct costs *costs, const char *path);
/* @path has that of "lwcrypt energy --csv". */
void costs_from_run(struct costs *costs, const char *path);

/* What one second of @frames costs. */
struct cost costs_of_traffic(const struct curve *curve, const struct frames *frames);

#endif
