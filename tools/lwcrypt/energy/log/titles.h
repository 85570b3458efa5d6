/* SPDX-License-Identifier: GPL-2.0-only */
/* What the title of a column says that it holds. */
#ifndef LWC_TITLES_H
#define LWC_TITLES_H

#include "values.h"

struct title {
	enum quantity quantity;	/* that it may be a sample of, or QUANTITIES */
	bool plain;		/* whether every word of it is known, so that it surely is */
	bool named;		/* whether a word names the quantity, and not the unit alone */
	bool channel;		/* whether it is such as "channel" or "sensor id" */
	struct unit unit;	/* that it gives, unless it has a number that may scale that */
	size_t place;		/* of measuring, such as the input or the battery; or 0 */
};

struct title title_read(const char *text);

#endif
