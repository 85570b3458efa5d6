// SPDX-License-Identifier: GPL-2.0-only

#include <math.h>

#include "sheet.h"

#define DIGITS "0123456789"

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
			sheet->notation.delimiter = *delimiter;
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

static void refuse_marks(struct sheet *sheet, const char *what, const char *text)
{
	csv_fail(&sheet->csv, "%s is '%.40s', and the file's numbers may have one decimal point or comma and no other mark; save the numbers without separators of thousands",
		 what, text);
}

/* A number in a column that is not used may be the only one that shows which mark is decimal. */
static void check_marks(struct sheet *sheet)
{
	const char *text, *mark;
	double value;
	size_t i;

	for (i = 0; i < sheet->csv.count; i++) {
		text = sheet->csv.fields[i];
		mark = text + strspn(text, DIGITS);
		if (!*mark || !strchr(".,", *mark) || mark[1 + strspn(mark + 1, DIGITS)])
			continue;
		if (decimal_read(&sheet->notation, text, &value) && isnan(value))
			refuse_marks(sheet, "a cell", text);
	}
}

bool sheet_row(struct sheet *sheet)
{
	while (csv_row(&sheet->csv, sheet->notation.delimiter)) {
		if (strcasecmp(sheet_text(sheet, 0), sheet->titles[0])) {
			check_marks(sheet);
			return true;
		}
	}
	decimal_check(&sheet->notation, sheet->csv.path);
	return false;
}

double sheet_amount(struct sheet *sheet, int column)
{
	const char *text = sheet_text(sheet, column);
	double value;
	const char *end = decimal_read(&sheet->notation, text, &value);

	if (end && isnan(value))
		refuse_marks(sheet, sheet->titles[column], text);
	if (!end || *end || value < 0)
		csv_fail(&sheet->csv, "%s is '%.40s', and must be a plain number, zero or more",
			 sheet->titles[column], text);
	return value;
}
