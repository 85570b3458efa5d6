/* SPDX-License-Identifier: GPL-2.0-only */
/* Finds the table in a meter's log: its delimiter, its titles and its rows. */
#ifndef LWC_TABLE_H
#define LWC_TABLE_H

#include "../../util/csv.h"

#define TABLE_HEAD_LINES 1024

/* How spaces part fields: any but those within a date and its time; any at all; two or more. */
enum spacing { NOT_IN_STAMPS, EVERY_SPACE, WIDE_SPACES };

/**
 * struct table - a log being read
 * @csv: has the current row
 * @delimiter: between fields
 * @spacing: of the rows, if that is a space
 * @count: of the columns
 * @titles: of each, with the unit from a row below it; empty if the log has no header
 * @examples: the first value in each
 * @header: the line of titles, which a log may repeat
 * @units: likewise
 * @head: the file's first lines, which are searched for the header
 * @head_count: how many
 * @head_is_cut: whether the last of them has no end
 * @next: the one to read
 */
struct table {
	struct csv csv;
	char delimiter;
	enum spacing spacing;
	size_t count;
	char *titles[CSV_MAX_FIELDS], *examples[CSV_MAX_FIELDS];
	const char *header, *units;
	char *head[TABLE_HEAD_LINES];
	size_t head_count, next;
	bool head_is_cut;
};

/* @table is zeroed.  Ends the program unless the file has a table of numbers. */
void table_open(struct table *table, const char *path);
/* Splits the next line that is not empty, a ruler, a comment or the header again. */
bool table_row(struct table *table);
/* Leaves @table zeroed, however far it had come. */
void table_close(struct table *table);
/* Whether @text is a number, with or without a unit, or a time. */
bool table_is_value(const char *text);

#endif
