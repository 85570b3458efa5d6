// SPDX-License-Identifier: GPL-2.0-only

#include <math.h>

#include "rows.h"

static enum format chosen;
static const char *names;
static size_t printed;

void rows_begin(enum format format, const char *columns)
{
	chosen = format;
	names = columns;
	printed = 0;
	printf(format == CSV ? "%s\n" : "{\"version\": 1, \"rows\": [", columns);
}

void rows_add(const struct cell *cell)
{
	const char *name = names;
	int len;

	if (chosen == JSON)
		fputs(printed++ ? ",\n  {" : "\n  {", stdout);
	for (; *name; name += len + !!name[len], cell++) {
		len = strcspn(name, ",");
		if (name > names)
			fputs(chosen == CSV ? "," : ", ", stdout);
		if (chosen == JSON)
			printf("\"%.*s\": ", len, name);
		if (cell->text)
			(chosen == CSV ? csv_string : json_string)(cell->text);
		else if (fabs(cell->number) < 1e15 && cell->number == rint(cell->number))
			printf("%.0f", cell->number);
		else if (isfinite(cell->number))
			printf("%.6g", cell->number);
		else if (chosen == JSON)
			fputs("null", stdout);
	}
	putchar(chosen == CSV ? '\n' : '}');
}

void rows_end(void)
{
	if (chosen == JSON)
		puts("\n]}");
}

const char *rows_amount(double value, const char *unit)
{
	static const char * const prefixes[] = { "", "m", "u", "n", "p" };
	static char texts[8][32];
	static unsigned int turn;
	char *text = texts[turn++ % 8];
	size_t i;

	if (!isfinite(value))
		return "-";
	for (i = 0; value && value < 0.9995 && i + 1 < ARRAY_SIZE(prefixes); i++)
		value *= 1000;
	snprintf(text, sizeof(texts[0]), "%.*f %s%s", value < 9.995 ? 2 : value < 99.95 ? 1 : 0, value,
		 prefixes[i], unit);
	return text;
}
