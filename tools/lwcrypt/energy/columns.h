/* SPDX-License-Identifier: GPL-2.0-only */
/* What the columns of a meter's log hold, and in which units. */
#ifndef LWC_COLUMNS_H
#define LWC_COLUMNS_H

#include "../util/csv.h"

enum quantity { TIME, POWER, CURRENT, VOLTAGE, ENERGY, QUANTITIES };

/**
 * struct columns - the layout of a log
 * @delimiter: between fields
 * @count: of the header's fields
 * @of: for each quantity: its field or -1, a second field that claims it or 0, and
 *	the factor to seconds, watts, amperes, volts or joules, or 0 if none is named
 * @date_field: one that has a date alone, or -1
 * @decimal: the decimal mark, once one has been seen
 * @surely_decimal: whether some number rules out that it separates thousands
 * @dated: whether times have a date
 * @clock: whether they are times of day alone
 */
struct columns {
	char delimiter;
	size_t count;
	struct column { int field, rival; double scale; } of[QUANTITIES];
	int date_field;
	char decimal;
	bool surely_decimal, dated, clock;
};

/* Whether the current line is a header; if so, fills in @columns. */
bool columns_from_header(struct columns *columns, struct csv *csv);
/* Whether the current row gives units alone; if so, takes them. */
bool columns_take_units(struct columns *columns, const struct csv *csv);
/* The current row's value of @quantity, in base units.  Ends the program if it has none. */
double columns_value(struct columns *columns, const struct csv *csv, enum quantity quantity);

#endif
