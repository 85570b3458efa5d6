/* SPDX-License-Identifier: GPL-2.0-only */
/* Turns any sensor's samples into a total of joules that only grows. */
#ifndef LWC_METER_H
#define LWC_METER_H

#include <time.h>

#include "sensor.h"

/* @joules had been spent by @time.  For a counter, that is when it last moved. */
struct reading {
	double joules, time;
};

/* A sensor in use. */
struct meter {
	const struct sensor *sensor;	/* or NULL, while an outside meter does the measuring */
	double period, interval;	/* seconds between the sensor's updates, and our samples */
	struct reading total;		/* so far */
	double sampled, value, watts;	/* when it was last read, what it gave, its latest power */
	unsigned long changes;		/* how often its value has changed */
	unsigned long bridged;		/* unknown steps of a counter, taken at the power before */
	const char *fault;		/* why it cannot go on, or NULL */
};

static inline double clock_seconds(clockid_t clock)
{
	struct timespec now;

	clock_gettime(clock, &now);
	return now.tv_sec + now.tv_nsec * 1e-9;
}

/* This clock never steps, and counts through a suspend. */
#define meter_clock() clock_seconds(CLOCK_BOOTTIME)

/* Returns false once there is a fault. */
bool meter_sample(struct meter *meter);

#endif
