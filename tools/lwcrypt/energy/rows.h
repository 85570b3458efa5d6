/* SPDX-License-Identifier: GPL-2.0-only */
/* Figures as CSV, as JSON and for people. */
#ifndef LWC_ROWS_H
#define LWC_ROWS_H

#include "../tool.h"

enum format { TABLE, CSV, JSON };

/* A cell without text shows its number, or nothing if that is NAN. */
struct cell {
	const char *text;
	double number;
};

/* Output for programs.  @columns are names with commas between; @format is not TABLE. */
void rows_begin(enum format format, const char *columns);
void rows_add(const struct cell *cells);
void rows_end(void);

/* Such as "12.3 uJ"; the last eight results stay valid. */
const char *rows_amount(double value, const char *unit);

#endif
