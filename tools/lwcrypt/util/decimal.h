/* SPDX-License-Identifier: GPL-2.0-only */
/* Numbers with a decimal point or a decimal comma, as spreadsheets save them. */
#ifndef LWC_DECIMAL_H
#define LWC_DECIMAL_H

#include "../tool.h"

/* How one file writes its numbers. */
struct notation {
	char delimiter;		/* between its fields */
	char mark;		/* the decimal one, once a number has had it */
	bool surely_decimal;	/* whether some number rules out that it separates thousands */
};

/*
 * Returns the end of the number that @text begins with, or NULL if there is none.  @value is NAN
 * if the number has two marks, or another than the file's earlier numbers.
 */
const char *decimal_read(struct notation *notation, const char *text, double *value);
/* Call after the last number.  Ends the program if the mark could still separate thousands. */
void decimal_check(const struct notation *notation, const char *path);

#endif
