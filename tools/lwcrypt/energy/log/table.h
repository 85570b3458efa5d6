/* SPDX-License-Identifier: GPL-2.0-only */
/* Finds the table in a meter's log: its delimiter, its titles and its rows. */
#ifndef LWC_TABLE_H
#define LWC_TABLE_H

#include "../../util/csv.h"
#include "titles.h"

#define TABLE_HEAD_LINES	1024
#define TABLE_MAX_TITLE		200
#define TABLE_MAX_EXAMPLE	64
#define TABLE_EXAMPLES		3

/* How spaces part fields: any but those within a date and its time; any at all; two or more. */
enum spacing { NOT_IN_STAMPS, EVERY_SPACE, WIDE_SPACES };

struct separation {
	char delimiter;
	enum spacing titles, rows;
};

/* @header, and the row of @units below it, are lines of the head, or -1. */
struct layout {
	const struct separation *by;
	int header, units;
};

/* One column.  @name includes any unit from the row below; @examples are its first distinct values. */
struct field {
	char name[TABLE_MAX_TITLE + 32], examples[TABLE_EXAMPLES][TABLE_MAX_EXAMPLE];
	size_t example_count;
	struct title title;
};

/* A log being read. */
struct table {
	struct csv csv;				/* has the current row */
	struct layout layout;
	struct field fields[CSV_MAX_FIELDS];
	size_t count;				/* of the fields */
	char *head[TABLE_HEAD_LINES];		/* the first lines, among which is the header */
	size_t head_count, next;		/* how many there are, and the one to read */
	bool head_is_cut;			/* whether the last of them has no end */
};

/* @table is zeroed.  Ends the program unless the file has a table of numbers. */
void table_open(struct table *table, const char *path);
/* Splits the next line that is not empty, a ruler, a comment or the header again. */
bool table_row(struct table *table);
/* @table may be zeroed, or left by a failure. */
void table_close(struct table *table);
/* Whether @text is a number, with or without a unit, or a time. */
bool table_is_value(const char *text);

#endif
