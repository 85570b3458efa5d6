// SPDX-License-Identifier: GPL-2.0-only

#include <math.h>
#include <stdarg.h>

#include "columns.h"

#define UNQUOTED "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_+-=:,./"

static void put_option(const char *option, const char *value)
{
	const char *quote = *value && !value[strspn(value, UNQUOTED)] ? "" : "'";

	fprintf(stderr, " %s %s", option, quote);
	for (; *value; value++)
		fprintf(stderr, *value == '\'' ? "'\\%c'" : "%c", *value);
	fputs(quote, stderr);
}

/* A column that is settled goes by its number, since titles may repeat. */
static void put_column(const struct columns *columns, enum quantity quantity, bool open)
{
	const struct column *column = &columns->of[quantity];
	const char *given = columns->request->columns[quantity], *name = quantity_names[quantity];
	char value[300];

	if (open || column->field < 0) {
		fprintf(stderr, " --column %s=COLUMN:UNIT", name);
	} else if (!column_has_unit(column) || (quantity == TIME && columns->trial_seconds)) {
		fprintf(stderr, " --column %s=%d:UNIT", name, column->field + 1);
	} else if (given) {
		snprintf(value, sizeof(value), "%s=%s", name, given);
		put_option("--column", value);
	}
}

static void put_command(const struct columns *columns, enum quantity open)
{
	const struct log_request *request = columns->request;
	enum quantity q;

	fputs("  lwcrypt energy", stderr);
	put_option("--log", request->path);
	if (request->schedule)
		put_option("--schedule", request->schedule);
	if (!isnan(request->offset))
		fprintf(stderr, " --offset %.10g", request->offset);
	if (request->format != TABLE)
		fputs(request->format == CSV ? " --csv" : " --json", stderr);
	if (!isnan(request->volts))
		fprintf(stderr, " --volts %g", request->volts);
	for (q = 0; q < QUANTITIES; q++) {
		if (q == VOLTAGE && columns->of[q].used && columns->of[q].field == ABSENT)
			fputs(" --volts VOLTS", stderr);
		else if (columns->of[q].used)
			put_column(columns, q, q == open);
	}
	fputc('\n', stderr);
}

void columns_ask(const struct columns *columns, enum quantity open, const char *format, ...)
{
	const struct table *table = columns->table;
	const struct field *field;
	char cause[600];
	va_list args;
	size_t i, n;

	va_start(args, format);
	vsnprintf(cause, sizeof(cause), format, args);
	va_end(args);
	fputs("The log's columns, with their first values:\n", stderr);
	for (i = 0; i < table->count; i++) {
		field = &table->fields[i];
		fprintf(stderr, "  %3zu  %-30s", i + 1, field->name);
		for (n = 0; n < field->example_count; n++)
			fprintf(stderr, "%s%s", n ? " | " : "  ", field->examples[n]);
		fputc('\n', stderr);
	}
	fputs("A COLUMN is a number or a title, and a UNIT is such as s, ms, mW, uA, V or 0.1W.\n"
	      "In the place of a power, name an energy, or a current with a voltage or --volts.\n"
	      "Fill in the capitals, and run:\n", stderr);
	put_command(columns, open);
	fail("%s: %s; complete the command above", table->csv.path, cause);
}

const char *columns_describe(const struct columns *columns)
{
	static char text[QUANTITIES * (TABLE_MAX_TITLE + 150)];
	const struct column *column;
	const char *name;
	char *at = text;
	enum quantity q;

	for (q = 0; q < QUANTITIES; q++) {
		column = &columns->of[q];
		if (!column->used)
			continue;
		name = columns->table->fields[column->field].name;
		at += sprintf(at, "%s%s: column %d", at > text ? "; " : "", quantity_names[q],
			      column->field + 1);
		at += *name ? sprintf(at, " '%s'", name) : 0;
		if (column->stamps)
			at += sprintf(at, " as a clock");
		else if (column->unit.scale)
			at += sprintf(at, " in %s", column->unit.name);
		else
			at += sprintf(at, " in the unit beside each value");
		if (q == TIME && column->stamps && columns->date >= 0)
			at += sprintf(at, " with the date in column %d", columns->date + 1);
	}
	if (!isnan(columns->request->volts))
		sprintf(at, "; voltage: %g V as given", columns->request->volts);
	return text;
}
