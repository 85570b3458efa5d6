/* SPDX-License-Identifier: GPL-2.0-only */
/* What the title of a column says that it holds. */
#ifndef LWC_TITLES_H
#define LWC_TITLES_H

#include "values.h"

/**
 * struct title - the meaning of a title
 * @quantity: that it may be a sample of, or QUANTITIES; a minimum or a set point is none
 * @known: whether every word of it is known, so that it surely is
 * @named: whether a word names the quantity, and not the unit alone
 * @date: whether it names a date, and no time
 * @factor: whether it has a number that may scale its unit
 * @unit: that it gives, whatever else it says
 */
struct title {
	enum quantity quantity;
	bool known, named, date, factor;
	struct unit unit;
};

struct title title_read(const char *text);

#endif
