/* SPDX-License-Identifier: GPL-2.0-only */
/* Which columns of a meter's log to use, and in which units. */
#ifndef LWC_COLUMNS_H
#define LWC_COLUMNS_H

#include "request.h"
#include "table.h"

/**
 * struct column - one that is used
 * @field: its index, or -1 for none
 * @unit: of values that have none of their own
 * @in_cells: whether that is only the first value's own, so that each needs one
 * @order: of the parts of its dates, if the user gave one
 * @stamps: whether it has times of day, and not numbers
 * @given: whether the user named it
 */
struct column {
	int field;
	struct unit unit;
	const char *order;
	bool in_cells, stamps, given;
};

/**
 * struct columns - the choice for one log
 * @request: that it was made for
 * @table: likewise
 * @of: each quantity; beside a power, current and voltage only check it
 * @other_time: a second time, which must agree with the first
 * @date: the field that has the dates for the times of day, or -1
 * @basis: POWER, CURRENT or ENERGY: what the result comes from
 */
struct columns {
	const struct log_request *request;
	const struct table *table;
	struct column of[QUANTITIES], other_time;
	int date;
	enum quantity basis;
};

/* Ends the program, as columns_ask() does, unless the choice is beyond doubt. */
void columns_choose(struct columns *columns, const struct table *table,
		    const struct log_request *request);
/* Whether the result is computed from @quantity's column. */
bool columns_use(const struct columns *columns, enum quantity quantity);
/* Ends the program with the cause, the log's columns, and the command that names @guess. */
void columns_ask(const struct columns *guess, const char *format, ...)
	__attribute__((__format__(printf, 2, 3))) LWC_NORETURN;
/* Such as "time: 'Time' in s; power: 'P' in mW"; valid until the next call. */
const char *columns_describe(const struct columns *columns);

#endif
