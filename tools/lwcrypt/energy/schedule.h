/* SPDX-License-Identifier: GPL-2.0-only */
/* The file that says which load ran when, to lay over an outside meter's log. */
#ifndef LWC_SCHEDULE_H
#define LWC_SCHEDULE_H

#include "report.h"

/* @started is in seconds since 1970, and the slots' starts count from it. */
struct schedule {
	double started;
	struct slot slots[MAX_SLOTS];
	size_t count;
};

/* Notes the time as the start of the run.  Never overwrites. */
FILE *schedule_create(const char *path);
void schedule_add(FILE *file, const struct slot *slots, size_t count);
void schedule_read(const char *path, struct schedule *schedule);

#endif
