/* SPDX-License-Identifier: GPL-2.0-only */
/* Numbers and units, as meters write them. */
#ifndef LWC_VALUES_H
#define LWC_VALUES_H

#include "../../tool.h"

enum quantity { TIME, POWER, CURRENT, VOLTAGE, ENERGY, QUANTITIES };

struct quantity_names {
	const char *name, *unit;
};

extern const struct quantity_names quantity_names[QUANTITIES];

/* @scale is the factor to seconds, watts, amperes, volts or joules, or 0 for no unit. */
struct unit {
	enum quantity quantity;
	double scale;
	char name[16];
};

/* The unit that the @len bytes at @word spell, whatever spaces are in them. */
struct unit unit_named(const char *word, size_t len);

/**
 * struct notation - how one file writes its numbers
 * @delimiter: between its fields
 * @decimal: the decimal mark, once one has been seen
 * @surely_decimal: whether some number rules out that the mark separates thousands
 */
struct notation {
	char delimiter, decimal;
	bool surely_decimal;
};

enum value_kind { VALUE_NUMBER, VALUE_MIXED_MARKS, VALUE_TEXT };

/* Reads a cell.  A unit after the number replaces @unit. */
enum value_kind value_read(struct notation *notation, const char *text, double *value,
			   struct unit *unit);

#endif
