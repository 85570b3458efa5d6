/* SPDX-License-Identifier: GPL-2.0-only */
/* Which load runs when, and for how long. */
#ifndef LWC_EXPERIMENT_H
#define LWC_EXPERIMENT_H

#include "load.h"

/* The plan, and what has come of it. */
struct experiment {
	struct load loads[1 + MAX_ALGORITHMS];	/* the first is idling */
	size_t load_count;			/* with that */
	unsigned int lengths[MAX_LENGTHS];	/* of frames */
	size_t length_count;			/* at least 1 */
	unsigned int rounds;			/* for each length */
	double seconds;				/* for each slot, or 0 to suit the sensor */
	struct meter meter;			/* with a period of 0 to find it out */
	FILE *schedule;				/* if set, gets each round as it ends */
	struct slot *slots;			/* room for MAX_SLOTS */
	size_t slot_count;			/* those of whole rounds */
};

/* Returns false, having said why, if it ended early. */
bool experiment_run(struct experiment *experiment);

#endif
