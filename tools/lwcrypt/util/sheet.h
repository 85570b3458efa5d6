/* SPDX-License-Identifier: GPL-2.0-only */
/* A CSV file that lwcrypt wrote, and that a spreadsheet may have saved again. */
#ifndef LWC_SHEET_H
#define LWC_SHEET_H

#include "csv.h"
#include "decimal.h"

#define SHEET_MAX_COLUMNS 16

/**
 * struct sheet - a file being read
 * @csv: has the current row; the caller closes it
 * @titles: of the columns that are wanted
 * @fields: where each of those is
 * @notation: of its fields and numbers
 */
struct sheet {
	struct csv csv;
	const char * const *titles;
	int fields[SHEET_MAX_COLUMNS];
	struct notation notation;
};

/* Reads up to the row that has all of @titles, which end in NULL.  @command writes such a file. */
void sheet_open(struct sheet *sheet, const char *path, const char * const *titles,
		const char *command);
/*
 * Moves to the next row that is not empty, a comment or the titles again.  Read to the end
 * before trusting a number: only then is a file refused in which 1,500 could mean 1500.
 */
bool sheet_row(struct sheet *sheet);

/* @column is an index into the titles. */
static inline const char *sheet_text(const struct sheet *sheet, int column)
{
	return sheet->csv.fields[sheet->fields[column]];
}

/* A cell that must be a number, zero or more, with a decimal point or comma. */
double sheet_amount(struct sheet *sheet, int column);

#endif
