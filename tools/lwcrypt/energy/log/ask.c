// SPDX-License-Identifier: GPL-2.0-only
/* Tells the user which columns were used, or how to name them. */

#include <math.h>
#include <stdarg.h>

#include "columns.h"

#define PLAIN "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_+-=:,./"

static void put_option(FILE *to, const char *option, const char *value)
{
	const char *quote = *value && !value[strspn(value, PLAIN)] ? "" : "'";

	fprintf(to, " %s %s", option, quote);
	for (; *value; value++)
		fprintf(to, *value == '\'' ? "'\\%c'" : "%c", *value);
	fputs(quote, to);
}

static bool title_is_unique(const struct table *table, size_t field)
{
	size_t i;

	for (i = 0; i < table->count; i++)
		if (i != field && !strcmp(table->titles[i], table->titles[field]))
			return false;
	return *table->titles[field];
}

static void put_column(FILE *to, const struct columns *columns, enum quantity quantity)
{
	const struct column *column = &columns->of[quantity];
	const char *unit = column->order ?: column->unit.name;
	char number[16], value[300];

	if (!*unit && !column->stamps)
		unit = quantity_names[quantity].unit;
	snprintf(number, sizeof(number), "%d", column->field + 1);
	snprintf(value, sizeof(value), "%s=%s%s%s", quantity_names[quantity].name,
		 title_is_unique(columns->table, column->field) ?
		 columns->table->titles[column->field] : number, *unit ? ":" : "", unit);
	put_option(to, "--column", value);
}

static void put_command(FILE *to, const struct columns *guess)
{
	const struct log_request *request = guess->request;
	enum quantity quantity;

	fputs("  lwcrypt energy", to);
	put_option(to, "--log", request->path);
	if (request->schedule)
		put_option(to, "--schedule", request->schedule);
	if (!isnan(request->offset))
		fprintf(to, " --offset %.10g", request->offset);
	if (request->format != TABLE)
		fputs(request->format == CSV ? " --csv" : " --json", to);
	for (quantity = 0; quantity < QUANTITIES; quantity++)
		if (columns_use(guess, quantity) && guess->of[quantity].field >= 0)
			put_column(to, guess, quantity);
	if (guess->basis == CURRENT && !isnan(request->volts))
		fprintf(to, " --volts %g", request->volts);
	else if (guess->basis == CURRENT && guess->of[VOLTAGE].field < 0)
		fputs(" --volts VOLTS", to);
	fputc('\n', to);
}

void columns_ask(const struct columns *guess, const char *format, ...)
{
	const struct table *table = guess->table;
	char cause[400];
	va_list args;
	size_t i;

	va_start(args, format);
	vsnprintf(cause, sizeof(cause), format, args);
	va_end(args);
	fputs("The log's columns, with their first values:\n", stderr);
	for (i = 0; i < table->count; i++)
		fprintf(stderr, "  %3zu  %-40s  %s\n", i + 1, table->titles[i], table->examples[i]);
	fputs("This command is a guess; correct its columns and units, and run it:\n", stderr);
	put_command(stderr, guess);
	fail("%s: %s; --column settles it, as in the command above", table->csv.path, cause);
}

const char *columns_describe(const struct columns *columns)
{
	static char text[QUANTITIES * 320];
	const struct column *column;
	enum quantity quantity;
	const char *title;
	char *at = text;

	for (quantity = 0; quantity < QUANTITIES; quantity++) {
		column = &columns->of[quantity];
		if (!columns_use(columns, quantity))
			continue;
		title = columns->table->titles[column->field];
		at += sprintf(at, "%s%s: column %d", at > text ? "; " : "",
			      quantity_names[quantity].name, column->field + 1);
		at += *title ? sprintf(at, " '%s'", title) : 0;
		at += column->stamps ? sprintf(at, " as a clock") :
				       sprintf(at, " in %s", column->unit.name);
		if (quantity == TIME && columns->date >= 0)
			at += sprintf(at, " with the date in column %d", columns->date + 1);
	}
	if (!isnan(columns->request->volts))
		sprintf(at, "; voltage: %g V as given", columns->request->volts);
	return text;
}
