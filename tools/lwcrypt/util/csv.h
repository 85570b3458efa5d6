/* SPDX-License-Identifier: GPL-2.0-only */
/* Rows of delimited text as people save it, in fixed memory. */
#ifndef LWC_CSV_H
#define LWC_CSV_H

#include "text.h"

#define CSV_MAX_LINE	8192
#define CSV_MAX_FIELDS	256

/**
 * struct csv - a file being read
 * @file: open, unless the text is in memory
 * @rest: of such a text, or NULL
 * @path: for messages
 * @line: the number of the line in @text
 * @text: without its end
 * @lenient: whether a zero byte, or the rest of a long line, reads as "?" and is no error
 * @ended: whether it had an end; if not, the file may be cut
 * @pieces: what @fields point into
 * @fields: without outer spaces, or quotes around the whole; those past @count are empty
 * @count: up to the last that is not empty
 */
struct csv {
	struct text file;
	const char *rest, *path;
	unsigned long line;
	char text[CSV_MAX_LINE + 1];
	bool lenient, ended;
	char pieces[CSV_MAX_LINE + 1];
	const char *fields[CSV_MAX_FIELDS];
	size_t count;
};

/* "-" is standard input. */
void csv_open(struct csv *csv, const char *path);
/* @text has line feeds alone, and outlasts @csv. */
void csv_open_text(struct csv *csv, const char *name, const char *text);
/* It may be zeroed, or closed already. */
void csv_close(struct csv *csv);
bool csv_line(struct csv *csv);
void csv_split(struct csv *csv, char delimiter);
/* Whether a line begins with #, and not with a spreadsheet's error such as #N/A or #VALUE!. */
bool csv_is_comment(const char *text);
/* csv_line() and csv_split(), up to the next row that is not empty or a # comment. */
bool csv_row(struct csv *csv, char delimiter);
/* The index of the field @name in this row, or -1. */
int csv_column(const struct csv *csv, const char *name);
/* A field that must be a plain number, zero or more. */
double csv_amount(const struct csv *csv, int column);
/* Ends the program, naming the file and the line. */
void csv_fail(const struct csv *csv, const char *format, ...)
	__attribute__((__format__(printf, 2, 3))) LWC_NORETURN;

#endif
