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
	memset(csv, 0, sizeof(*csv));
	text_open(&csv->file, path);
	csv->path = csv->file.path;
}

void csv_open_text(struct csv *csv, const char *name, const char *text)
{
	memset(csv, 0, sizeof(*csv));
	csv->path = name;
	csv->rest = text;
}

void csv_close(struct csv *csv)
{
	if (csv->file.path)
		text_close(&csv->file);
	csv->file.path = NULL;
}

static int next_byte(struct csv *csv)
{
	if (!csv->rest)
		return text_next(&csv->file);
	return *csv->rest ? (unsigned char)*csv->rest++ : EOF;
}

bool csv_line(struct csv *csv)
{
	size_t len = 0;
	int c;

	csv->line++;
	while ((c = next_byte(csv)) != EOF && c != '\n') {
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
	csv->text[len] = 0;
	csv->ended = c != EOF;
	return len || csv->ended;
}

/* The length of the space at @at, which may be a no-break one in UTF-8 or Latin-1. */
static size_t blank_length(const char *at)
{
	if (*at == '\xc2' && at[1] == '\xa0')
		return 2;
	return *at == ' ' || *at == '\t' || *at == '\xa0';
}

static const char *skip_blanks(const char *at, char delimiter)
{
	while (*at != delimiter && blank_length(at))
		at += blank_length(at);
	return at;
}

/* The closing quote of a field that is wholly in quotes, or NULL.  Any other quote is text. */
static const char *closing_quote(const char *at, char delimiter)
{
	const char *after;

	if (*at != '"')
		return NULL;
	for (at = strchr(at + 1, '"'); at && at[1] == '"';)
		at = strchr(at + 2, '"');
	if (!at)
		return NULL;
	after = skip_blanks(at + 1, delimiter);
	return !*after || *after == delimiter ? at : NULL;
}

/* Copies the field at @at to @to, and returns where its delimiter or the line's end is. */
static const char *copy_field(char *to, const char *at, char delimiter)
{
	const char *start = skip_blanks(at, delimiter), *quote = closing_quote(start, delimiter);
	const char *stop = quote ?: strchrnul(start, delimiter);
	char *end = to;

	for (at = quote ? skip_blanks(start + 1, '"') : start; at < stop; at++) {
		at += quote && *at == '"';
		*to++ = *at;
		/* The no-break space's last byte also ends other characters of UTF-8. */
		if (!blank_length(at) || (end == to - 1 && *at == '\xa0' && at[-1] & 0x80))
			end = to;
	}
	*end = 0;
	return strchrnul(stop, delimiter);
}

void csv_split(struct csv *csv, char delimiter)
{
	static const char nothing[] = "";
	const char *at = csv->text;
	char *to = csv->pieces;
	size_t n = 0;

	csv->count = 0;
	do {
		if (n == CSV_MAX_FIELDS)
			csv_fail(csv, "it has over %d fields; export fewer columns", CSV_MAX_FIELDS);
		at = copy_field(to, at, delimiter);
		csv->fields[n++] = to;
		if (*to)
			csv->count = n;
		to += strlen(to) + 1;
	} while (*at++);
	while (n < CSV_MAX_FIELDS && csv->fields[n] != nothing)
		csv->fields[n++] = nothing;
}

bool csv_is_comment(const char *text)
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
		if (csv_is_comment(csv->text))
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
