// SPDX-License-Identifier: GPL-2.0-only

#include <errno.h>
#include <math.h>
#include <stdarg.h>

#include "csv.h"

void csv_fail(const struct csv *csv, const char *format, ...)
{
	char cause[400];
	va_list args;

	va_start(args, format);
	vsnprintf(cause, sizeof(cause), format, args);
	va_end(args);
	fail("%s, line %lu: %s", csv->path, csv->line, cause);
}

void csv_open(struct csv *csv, const char *path)
{
	int first, second;

	*csv = (struct csv){ strcmp(path, "-") ? fopen(path, "re") : stdin, path };
	if (!csv->file)
		fail("cannot open %s: %s", path, strerror(errno));
	first = getc(csv->file);
	second = getc(csv->file);
	if (first + second == 0xff + 0xfe) {
		csv->utf16 = first;
	} else if (first == 0xef && second == 0xbb) {
		getc(csv->file);
	} else {
		csv->ahead[csv->ahead_count++] = second;
		csv->ahead[csv->ahead_count++] = first;
	}
}

/* Of UTF-16, only Latin-1 and the Greek mu can matter. */
static int next(struct csv *csv)
{
	int c, other;

	if (csv->ahead_count)
		return csv->ahead[--csv->ahead_count];
	c = getc_unlocked(csv->file);
	if (!csv->utf16 || c == EOF)
		return c;
	other = getc_unlocked(csv->file) & 0xff;
	c = csv->utf16 == 0xff ? other << 8 | c : c << 8 | other;
	return c == 0x3bc ? 0xb5 : c > 0xff ? '?' : c;
}

bool csv_line(struct csv *csv)
{
	size_t len = 0;
	int c;

	csv->line++;
	while ((c = next(csv)) != EOF && c != '\n' && c != '\r') {
		if (csv->lenient && (!c || len == CSV_MAX_LINE)) {
			len -= len == CSV_MAX_LINE;
			c = '?';
		}
		if (!c)
			csv_fail(csv, "this is not text; export it as CSV");
		if (len == CSV_MAX_LINE)
			csv_fail(csv, "it is over %d bytes long; export one sample a line", CSV_MAX_LINE);
		csv->text[len++] = c;
	}
	if (ferror(csv->file))
		fail("cannot read %s: %s", csv->path, strerror(errno));
	csv->text[len] = 0;
	csv->ended = c != EOF;
	if (c == '\r') {
		c = next(csv);
		if (c != '\n')
			csv->ahead[csv->ahead_count++] = c;
	}
	return len || csv->ended;
}

/* With the no-break space, in UTF-8 or Latin-1. */
static bool is_blank(const char *at)
{
	return *at == ' ' || *at == '\t' || *at == '\xa0' || (*at == '\xc2' && at[1] == '\xa0');
}

void csv_split(struct csv *csv, char delimiter)
{
	static const char nothing[] = "";
	char *to = csv->pieces, *start, *end;
	const char *at = csv->text;
	size_t n = 0;
	bool quoted;

	csv->count = 0;
	do {
		if (n == CSV_MAX_FIELDS)
			csv_fail(csv, "it has over %d fields; export fewer columns", CSV_MAX_FIELDS);
		start = to;
		for (end = to, quoted = false; *at && (quoted || *at != delimiter); at++) {
			if (*at == '"')
				quoted = !quoted;
			else if (to > start || !is_blank(at))
				*to++ = *at;
			if (*at != '"' && !is_blank(at))
				end = to;
		}
		*end = 0;
		to = end + 1;
		csv->fields[n++] = start;
		if (*start)
			csv->count = n;
	} while (*at++);
	while (n < CSV_MAX_FIELDS && csv->fields[n] != nothing)
		csv->fields[n++] = nothing;
}

/* Not a spreadsheet's error, such as #N/A or #VALUE!. */
static bool is_comment(const char *text)
{
	size_t word;

	if (*text++ != '#')
		return false;
	word = strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
	return !word || !text[word] || !strchr("/!?", text[word]);
}

bool csv_row(struct csv *csv, char delimiter)
{
	while (csv_line(csv)) {
		if (is_comment(csv->text))
			continue;
		csv_split(csv, delimiter);
		if (csv->count)
			return true;
	}
	return false;
}

int csv_column(const struct csv *csv, const char *name)
{
	size_t i;

	for (i = 0; i < csv->count; i++)
		if (!strcmp(csv->fields[i], name))
			return i;
	return -1;
}

double csv_amount(const struct csv *csv, int column)
{
	const char *text = csv->fields[column];
	char *end;
	double value = strtod(text, &end);

	if (end == text || *end || !isfinite(value) || value < 0)
		csv_fail(csv, "field %d is '%s', and must be a number, zero or more", column + 1, text);
	return value;
}
