/* SPDX-License-Identifier: GPL-2.0-only */
/* Dates and times of day, in their usual spellings. */
#ifndef LWC_STAMPS_H
#define LWC_STAMPS_H

#include <time.h>

#include "../../tool.h"

enum date_order { DMY, MDY, YMD, DATE_ORDERS };

extern const char * const date_order_names[DATE_ORDERS];

/**
 * struct stamps - one column of time stamps, read in order
 * @ruled_out: a bit for each order that its dates cannot have
 * @inferred: whether an order was ruled out only because the log would leap by weeks
 * @started: whether one has been read
 * @dated: whether they have dates
 * @mark: before a fraction of a second, if there was one
 * @first: the first stamp under each order, in seconds since 1970 or since midnight
 * @last: the latest, in seconds since the first
 * @date: the latest date, with dashes between its parts
 * @valid: a bit for each order in which that is a date
 * @days: what it is in each
 */
struct stamps {
	unsigned int ruled_out;
	bool inferred, started, dated;
	char mark;
	double first[DATE_ORDERS], last;
	char date[64];
	unsigned int valid;
	struct tm days[DATE_ORDERS];
};

enum stamp_kind { STAMP_READ, STAMP_NEEDS_ORDER, STAMP_NONE };

/*
 * Reads the next stamp into @stamps->last.  @scale, unless 0, is the seconds in the last
 * part of a time such as 10:30.  Without a zone, a date is in local time.
 */
enum stamp_kind stamp_read(struct stamps *stamps, const char *text, double scale);
/* Whether @text could be the first of a column. */
bool stamp_valid(const char *text);
/* When the first one was, in seconds since 1970, or NAN if that is not known. */
double stamp_epoch(const struct stamps *stamps);

#endif
