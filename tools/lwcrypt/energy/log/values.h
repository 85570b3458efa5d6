/* SPDX-License-Identifier: GPL-2.0-only */
/* Numbers and units, as meters write them. */
#ifndef LWC_VALUES_H
#define LWC_VALUES_H

#include "../../util/decimal.h"

enum quantity { TIME, POWER, CURRENT, VOLTAGE, ENERGY, QUANTITIES };

extern const char * const quantity_names[QUANTITIES];

/* @scale is the factor to seconds, watts, amperes, volts or joules, or 0 for no unit. */
struct unit {
	enum quantity quantity;
	double scale;
	char name[16];
};

/* Whether @word is, in any case, one of @words, which have spaces between them. */
bool is_one_of(const char *word, const char *words);
/* The unit that the @len bytes at @word spell, whatever spaces are in them. */
struct unit unit_named(const char *word, size_t len);
/* The unit in a cell that has nothing else, such as "mA", "[V]" or "Amp DC". */
struct unit unit_alone(const char *text);
/* Reads a cell, and returns whether it is a number.  A unit after the number replaces @unit. */
bool value_read(struct notation *notation, const char *text, double *value, struct unit *unit);
/* Whether a cell is empty, or says that it has no value. */
bool value_is_blank(const char *text);

#endif
