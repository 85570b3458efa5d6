// SPDX-License-Identifier: GPL-2.0-only

#include <math.h>

#include "sheet.h"

#define NO_GROUPS "save the numbers without separators of thousands"

/* Returns how many of the titles the current row has, up to the first that it lacks. */
static size_t find_titles(struct sheet *sheet)
{
	const struct csv *csv = &sheet->csv;
	size_t found, i;

	for (found = 0; sheet->titles[found]; found++) {
		for (i = 0; i < csv->count && strcasecmp(csv->fields[i], sheet->titles[found]); i++)
			;
		if (i == csv->count)
			break;
		sheet->fields[found] = i;
	}
	return found;
}

void sheet_open(struct sheet *sheet, const char *path, const char * const *titles,
		const char *command)
{
	size_t found, most = 0;
	const char *delimiter;

	*sheet = (struct sheet){ .titles = titles };
	csv_open(&sheet->csv, path);
	while (csv_line(&sheet->csv)) {
		for (delimiter = ",;\t"; *delimiter; delimiter++) {
			sheet->delimiter = *delimiter;
			csv_split(&sheet->csv, *delimiter);
			found = find_titles(sheet);
			if (!titles[found])
				return;
			most = found > most ? found : most;
		}
	}
	fail("%s has no column %s; give the output of '%s', with its titles, and with commas, semicolons or tabs between the cells",
	     sheet->csv.path, titles[most], command);
}

bool sheet_row(struct sheet *sheet)
{
	while (csv_row(&sheet->csv, sheet->delimiter))
		if (strcasecmp(sheet_text(sheet, 0), sheet->titles[0]))
			return true;
	if (sheet->mark && !sheet->surely_decimal)
		fail("%s: the '%c' in its numbers may be a decimal mark or separate thousands; " NO_GROUPS ", and with four decimals",
		     sheet->csv.path, sheet->mark);
	return false;
}

/* Semicolons between cells go with decimal commas, and all else with points. */
static bool is_surely_decimal(const struct sheet *sheet, const char *number, const char *mark)
{
	return (*mark == ',') == (sheet->delimiter == ';') || *number == '0' || mark > number + 3 ||
	       strspn(mark + 1, "0123456789") != 3 || mark[4];
}

double sheet_amount(struct sheet *sheet, int column)
{
	const char *text = sheet_text(sheet, column);
	char number[64], *mark, *end;
	double value;

	snprintf(number, sizeof(number), "%s", text);
	mark = strpbrk(number, ".,");
	if (mark) {
		if (strpbrk(mark + 1, ".,") || (sheet->mark && *mark != sheet->mark))
			csv_fail(&sheet->csv, "%s is '%s', and the file's numbers may have one decimal point or comma and no other mark; " NO_GROUPS,
				 sheet->titles[column], number);
		sheet->mark = *mark;
		sheet->surely_decimal |= is_surely_decimal(sheet, number, mark);
		*mark = '.';
	}
	value = strtod(number, &end);
	if (end == number || text[end - number] || !isfinite(value) || value < 0)
		csv_fail(&sheet->csv, "%s is '%.40s', and must be a plain number, zero or more",
			 sheet->titles[column], text);
	return value;
}
