/* SPDX-License-Identifier: GPL-2.0-only */
/* The columns of a meter's log that are used, and how they are shown to the user. */
#ifndef LWC_COLUMNS_H
#define LWC_COLUMNS_H

#include "log.h"
#include "table.h"

/* In the place of a field's index: no column has the quantity, or it is not certain which. */
enum { ABSENT = -1, UNCERTAIN = -2 };

struct column {
	int field;		/* its index, ABSENT or UNCERTAIN */
	int units;		/* the index of the column that has its units, or ABSENT */
	struct unit unit;	/* that its title or the user gives */
	unsigned int ruled_out;	/* a bit for each order of day and month but the user's */
	bool in_cells;		/* whether its values have units of their own */
	bool stamps;		/* whether it has times of day, and not numbers */
	bool given;		/* whether the user named it */
	bool used;		/* whether the result comes from it; any other only checks that */
};

struct columns {
	const struct log_request *request;
	const struct table *table;
	struct column of[QUANTITIES];
	struct column clocks[CSV_MAX_FIELDS];	/* the other columns that may be times */
	size_t clock_count;
	int date;		/* the field that has the dates for the times of day, or ABSENT */
	enum quantity basis;	/* POWER, CURRENT or ENERGY: what the result comes from */
	bool trial_seconds;	/* a time without a unit, which the energy has to confirm */
};

/*
 * Ends the program with the cause, the log's columns, and a command that has a blank for all that
 * is not known, and for the column of @open unless that is QUANTITIES.
 */
void columns_ask(const struct columns *columns, enum quantity open, const char *format, ...)
	__attribute__((__format__(printf, 3, 4))) LWC_NORETURN;
/* Such as "time: column 1 'Time' in s; power: column 2 'P' in mW"; valid until the next call. */
const char *columns_describe(const struct columns *columns);

static inline bool column_has_unit(const struct column *column)
{
	return column->unit.scale || column->in_cells || column->units >= 0 || column->stamps;
}

static inline bool columns_have(const struct columns *columns, int field)
{
	enum quantity q = 0;

	while (q < QUANTITIES && columns->of[q].field != field)
		q++;
	return q < QUANTITIES || field == columns->date;
}

#endif
