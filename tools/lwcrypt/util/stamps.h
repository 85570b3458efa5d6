/* SPDX-License-Identifier: GPL-2.0-only */
/* Dates and times of day, in their usual spellings. */
#ifndef LWC_STAMPS_H
#define LWC_STAMPS_H

#include "../tool.h"

enum date_order { DMY, MDY, YMD, DATE_ORDERS };

extern const char * const date_order_names[DATE_ORDERS];

/* One column of time stamps, read in order. */
struct stamps {
	unsigned int ruled_out;		/* a bit for each order that its dates cannot have */
	bool started, dated;
	char mark;			/* before a fraction of a second, if there was one */
	double first[DATE_ORDERS];	/* under each order, in seconds since 1970 or midnight */
	double last;			/* in seconds since the first */
};

enum stamp_kind { STAMP_READ, STAMP_NEEDS_ORDER, STAMP_NONE };

/*
 * Reads the next stamp into @stamps->last.  @scale, unless 0, is the seconds in the last
 * part of a time such as 10:30.  Without a zone, a date is in local time.
 */
enum stamp_kind stamp_read(struct stamps *stamps, const char *text, double scale);
/* Whether @text could be the first of a column. */
bool stamp_valid(const char *text);
/* When the first one was, in seconds since 1970, or NAN.  Of several readings, that nearest @near. */
double stamp_epoch(const struct stamps *stamps, double near);

#endif
