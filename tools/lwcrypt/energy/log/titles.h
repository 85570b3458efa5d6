/* SPDX-License-Identifier: GPL-2.0-only */
/* What the title of a column says that it holds. */
#ifndef LWC_TITLES_H
#define LWC_TITLES_H

#include "values.h"

/* Where a column was measured: in or out, a part such as the GPU, and a channel.  0 if unsaid. */
struct place {
	const char *side, *part;
	char channel;
};

/**
 * struct title - the meaning of a title
 * @quantity: that it may be a sample of, or QUANTITIES; a minimum or a set point is none
 * @known: whether every word of it is known, so that it surely is
 * @named: whether a word names the quantity, and not the unit alone
 * @date: whether it names a date, and no time
 * @factor: whether it has a number that may scale its unit
 * @unit: that it gives, whatever else it says
 * @place: that it names
 */
struct title {
	enum quantity quantity;
	bool known, named, date, factor;
	struct unit unit;
	struct place place;
};

struct title title_read(const char *text);
bool title_places_differ(const struct title *one, const struct title *other);

#endif
