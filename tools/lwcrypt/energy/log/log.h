/* SPDX-License-Identifier: GPL-2.0-only */
/* The log of an outside meter. */
#ifndef LWC_LOG_H
#define LWC_LOG_H

#include "../rows.h"
#include "values.h"

struct log_request {
	const char *path;
	const char *schedule;			/* what --record wrote, or NULL */
	const char *columns[QUANTITIES];	/* each TITLE[:UNIT], or NULL */
	double volts;				/* for a log of current alone, or NAN */
	double offset;				/* from the first sample to the run, or NAN */
	enum format format;
};

/* Prints the figures for the loads in the schedule or, without one, the log's total. */
void log_report(const struct log_request *request);

#endif
