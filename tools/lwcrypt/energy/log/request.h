/* SPDX-License-Identifier: GPL-2.0-only */
/* What the user asks of a meter's log. */
#ifndef LWC_REQUEST_H
#define LWC_REQUEST_H

#include "../rows.h"
#include "values.h"

/**
 * struct log_request - the options
 * @path: of the log
 * @schedule: the file that --record wrote, or NULL for the log's total
 * @columns: for each quantity, TITLE[:UNIT] or NULL
 * @volts: for a log of current alone, or NAN
 * @offset: about how many seconds after the log's first sample the run started, or NAN
 * @format: of the output
 */
struct log_request {
	const char *path, *schedule, *columns[QUANTITIES];
	double volts, offset;
	enum format format;
};

#endif
