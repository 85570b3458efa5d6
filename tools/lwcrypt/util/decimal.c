// SPDX-License-Identifier: GPL-2.0-only

#include <math.h>

#include "decimal.h"

#define MINUS_SIGN "\xe2\x88\x92"

/* Whether the @mark in @number could separate thousands, as in 1,234. */
static bool may_group(const struct notation *notation, const char *number, const char *mark)
{
	const char *digits = number + strspn(number, "+-");

	/* Semicolons between fields go with decimal commas, and all else with points. */
	if ((notation->mark == ',') == (notation->delimiter == ';'))
		return false;
	return *digits != '0' && mark > digits && mark <= digits + 3 &&
	       strspn(mark + 1, "0123456789") == 3 && !mark[4];
}

const char *decimal_read(struct notation *notation, const char *text, double *value)
{
	bool minus = !strncmp(text, MINUS_SIGN, strlen(MINUS_SIGN));
	char number[64] = "", *mark, *end;
	size_t len;

	text += minus ? strlen(MINUS_SIGN) : 0;
	len = strspn(text, "0123456789+-.,eE");
	memcpy(number, text, len < sizeof(number) ? len : sizeof(number) - 1);
	mark = strpbrk(number, ".,");
	if (mark)
		*mark = '.';
	*value = strtod(number, &end) * (minus ? -1 : 1);
	if (end == number || !isfinite(*value))
		return NULL;
	if (!mark || mark >= end)
		return text + (end - number);

	/* One file has one decimal mark, so that 1,234 beside 0.5 is never taken for 1.234. */
	if (*end == '.' || *end == ',' || (notation->mark && text[mark - number] != notation->mark)) {
		*value = NAN;
		return text + len;
	}
	notation->mark = text[mark - number];
	notation->surely_decimal |= !may_group(notation, number, mark);
	return text + (end - number);
}

void decimal_check(const struct notation *notation, const char *path)
{
	if (notation->mark && !notation->surely_decimal)
		fail("%s: in a number such as 1%c234, the mark may be a decimal mark or separate thousands; save the numbers without separators of thousands, or with four decimals",
		     path, notation->mark);
}
