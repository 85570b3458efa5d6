// SPDX-License-Identifier: GPL-2.0-only

#include <math.h>

#include "../../util/stamps.h"
#include "choose.h"

/* A log that is laid over a schedule begins within this many seconds of the run. */
#define NEAR_THE_RUN (2 * 86400)

#define no_column(why) ((struct column){ why, ABSENT })

/* 20260304100000 is a date, unless it is said to count some unit. */
static bool has_stamps(const char *example, bool has_unit)
{
	bool digits = !example[strspn(example, "0123456789.")];

	return strchr(example, ':') || (!(digits && has_unit) && stamp_valid(example));
}

/* Whether a time is finer than a second, by its unit or its first values. */
static bool has_fraction(const struct field *field, const struct column *column)
{
	const char *last = field->examples[field->example_count > 1];

	return strpbrk(strrchr(last, ':') ?: last, ".,") ||
	       (!column->stamps && column->unit.scale && column->unit.scale < 1);
}

/* Whether a column has dates alone.  Only a title makes one of a number, or of 1.2.3. */
static bool has_dates(const struct field *field)
{
	char stamp[TABLE_MAX_EXAMPLE + 16];

	if (field->title.unit.scale || has_stamps(*field->examples, false))
		return false;
	if (field->title.plain && strcasestr(field->name, "date") && !strcasestr(field->name, "time"))
		return true;
	snprintf(stamp, sizeof(stamp), "%s 00:00:00", *field->examples);
	return !table_is_value(*field->examples) && strlen(*field->examples) > 5 && stamp_valid(stamp);
}

/* Whether a column holds units, of which one is of @quantity unless that is QUANTITIES. */
static bool holds_units(const struct field *field, enum quantity quantity)
{
	bool titled = is_one_of(field->name, "unit units"), found = false, all = true, sure = titled;
	struct unit unit;
	size_t i;

	for (i = 0; i < field->example_count && !field->title.channel; i++) {
		unit = unit_alone(field->examples[i]);
		/* A state such as H or S is no unit, and nor is the A among A and B. */
		all &= unit.scale && (unit.quantity != TIME || *field->examples[i] >= 'a');
		sure |= unit.scale && unit.quantity != TIME && field->examples[i][1];
		found |= unit.quantity == quantity || quantity == QUANTITIES;
	}
	return found && (all || sure);
}

static struct column column_at(const struct table *table, int index, enum quantity quantity)
{
	struct column column = { index, ABSENT, { QUANTITIES } };
	const struct field *field = &table->fields[index];
	struct unit unit = { QUANTITIES };
	double value;
	int i;

	if (field->title.unit.quantity == quantity)
		column.unit = field->title.unit;
	column.stamps = quantity == TIME && has_stamps(*field->examples, column.unit.scale);
	column.in_cells = value_read(&(struct notation){ 0 }, *field->examples, &value, &unit) &&
			  unit.quantity == quantity;
	for (i = 0; i < (int)table->count; i++) {
		/* Away from a column whose title has a unit, one letter may be a phase or a grade. */
		if (column.unit.scale && i != index + 1 && table->fields[i].example_count == 1 &&
		    !table->fields[i].examples[0][1] && !is_one_of(table->fields[i].name, "unit units"))
			continue;
		if (holds_units(&table->fields[i], quantity) && (column.units < 0 || i == index + 1))
			column.units = i;
	}
	return column;
}

/* A time without a unit has one if, as a count since 1970, it then has the date of the schedule. */
static void confirm_by_date(struct column *column, const char *example, double started)
{
	static const char * const names[] = { "s", "ms", "us", "ns" };
	struct unit unit;
	double first;
	size_t i;

	/* Soon after 1970, where a board without a clock starts, any small count would fit. */
	if (column_has_unit(column) || !(started > 100.0 * NEAR_THE_RUN) ||
	    !value_read(&(struct notation){ 0 }, example, &first, &unit))
		return;
	for (i = 0; i < ARRAY_SIZE(names); i++)
		if (fabs(first * unit_alone(names[i]).scale - started) < NEAR_THE_RUN)
			column->unit = unit_alone(names[i]);
}

/* By its number from 1, or its title in any case, with or without a unit in brackets. */
static int find_field(const struct table *table, const char *name)
{
	int whole = ABSENT, part = ABSENT;
	const char *title;
	char *end;
	size_t i = strtoul(name, &end, 10), len;

	if (!*end && i >= 1 && i <= table->count)
		return i - 1;
	for (i = 0, len = strlen(name); len && i < table->count; i++) {
		title = table->fields[i].name;
		if (strncasecmp(title, name, len))
			continue;
		if (!title[len])
			whole = whole == ABSENT ? (int)i : UNCERTAIN;
		else if (strchr("([", title[len + (title[len] == ' ')]))
			part = part == ABSENT ? (int)i : UNCERTAIN;
	}
	return whole == ABSENT ? part : whole;
}

/* @word is a unit, a multiple of one such as 10mA, or an order of day and month. */
static void take_unit(struct column *column, enum quantity quantity, const char *word)
{
	struct unit unit = unit_named(word, strlen(word));
	enum date_order order;
	double factor;

	for (order = 0; quantity == TIME && order < DATE_ORDERS; order++)
		if (!strcasecmp(word, date_order_names[order]))
			column->ruled_out = ~(1U << order);
	if (column->ruled_out)
		return;
	if (value_read(&(struct notation){ 0 }, word, &factor, &unit)) {
		unit.scale *= factor;
		snprintf(unit.name, sizeof(unit.name), "%s", word);
	}
	if (unit.quantity != quantity || !(unit.scale > 0))
		usage_error("'%s' is no unit of %s; units are such as s, ms, mW, uA, V, Wh and 0.1W",
			    word, quantity_names[quantity]);
	column->unit = unit;
}

static struct column given_column(const struct table *table, enum quantity quantity,
				  const char *text)
{
	struct column column = no_column(UNCERTAIN);
	int field = find_field(table, text);
	/* A title may have a colon of its own. */
	const char *colon = field == ABSENT ? strrchr(text, ':') : NULL;
	char title[sizeof(table->fields->name)];

	if (colon) {
		snprintf(title, sizeof(title), "%.*s", (int)(colon - text), text);
		field = find_field(table, title);
	}
	if (field >= 0)
		column = column_at(table, field, quantity);
	if (field >= 0 && colon) {
		take_unit(&column, quantity, colon + 1);
		column.stamps = quantity == TIME &&
				has_stamps(*table->fields[field].examples, !column.ruled_out);
	}
	column.given = true;
	return column;
}

/* How surely a column is of @quantity: a name counts most, and then a unit.  0 if it cannot be. */
static int rank(const struct columns *columns, int index, enum quantity quantity)
{
	const struct field *field = &columns->table->fields[index];
	struct column column = column_at(columns->table, index, quantity);

	if (field->title.quantity != quantity || columns_have(columns, index) ||
	    !(column.unit.scale || table_is_value(*field->examples)))
		return 0;
	/* A time elapsed is often finer than the stamps beside it, unless those have a fraction. */
	if (quantity == TIME)
		return 1 + 8 * field->title.plain + 4 * column_has_unit(&column) +
		       2 * has_fraction(field, &column) + !column.stamps;
	return 1 + 2 * (field->title.plain || field->title.named) + column_has_unit(&column);
}

/* Of several times any will do, since the others have to agree with it. */
static struct column pick(const struct columns *columns, enum quantity quantity)
{
	int best = ABSENT, most = 0, i, here;

	for (i = 0; i < (int)columns->table->count; i++) {
		here = rank(columns, i, quantity);
		if (here > most)
			best = columns->table->fields[i].title.plain ? i : UNCERTAIN;
		else if (here && here == most && quantity != TIME)
			best = UNCERTAIN;
		most = here > most ? here : most;
	}
	return best < 0 ? no_column(best) : column_at(columns->table, best, quantity);
}

/* Keeps the other clocks, and names any column of units that nothing reads. */
static void look_at_the_rest(struct columns *columns, double started)
{
	const struct table *table = columns->table;
	enum quantity q;
	int i;

	for (i = 0; i < (int)table->count; i++) {
		struct column column = column_at(table, i, TIME);

		column.units = ABSENT;
		confirm_by_date(&column, *table->fields[i].examples, started);
		/* A clock without a unit is compared as seconds, and can only raise a notice. */
		if (!column_has_unit(&column) && table->fields[i].title.quantity == TIME)
			column.unit = (struct unit){ TIME, 1 };
		if (column_has_unit(&column) && !columns_have(columns, i))
			columns->clocks[columns->clock_count++] = column;
		for (q = 0; q < QUANTITIES && columns->of[q].units != i; q++)
			;
		if (q == QUANTITIES && holds_units(&table->fields[i], QUANTITIES))
			notice("%s: column %d holds units, such as '%s', which fit no column that is read",
			       table->csv.path, i + 1, *table->fields[i].examples);
	}
}

static enum quantity choose_basis(const struct column *of, bool volts)
{
	bool current = of[CURRENT].field != ABSENT, energy = of[ENERGY].field != ABSENT;

	if (of[POWER].given || of[CURRENT].given || of[ENERGY].given)
		return of[POWER].given ? POWER : of[CURRENT].given ? CURRENT : ENERGY;
	if (of[POWER].field != ABSENT && !(of[VOLTAGE].given && current))
		return POWER;
	if (current && (of[VOLTAGE].field != ABSENT || volts || !energy))
		return CURRENT;
	return energy ? ENERGY : volts ? CURRENT : POWER;
}

static void check_choice(const struct columns *columns)
{
	const struct column *of = columns->of, *voltage = &of[VOLTAGE];
	const struct field *fields = columns->table->fields;
	size_t here, there;
	enum quantity q;

	for (q = 0; q < QUANTITIES; q++)
		if (of[q].given && of[q].field < 0)
			columns_ask(columns, q, "no one column is '%s'", columns->request->columns[q]);
	for (q = 0; q < QUANTITIES; q++) {
		if (of[q].used && q == VOLTAGE && of[q].field == ABSENT)
			columns_ask(columns, QUANTITIES, "there is a current but no voltage");
		if (of[q].used && of[q].field < 0)
			columns_ask(columns, q, "it is not certain which column has the %s",
				    quantity_names[q]);
		if (of[q].used && !of[q].given && !of[q].unit.scale && of[q].units >= 0 &&
		    of[q].units != of[q].field + 1)
			columns_ask(columns, q, "column %d may give the units of the %s; if so, name that without a unit",
				    of[q].units + 1, quantity_names[q]);
		if (of[q].used && !column_has_unit(&of[q]))
			columns_ask(columns, QUANTITIES, "the %s has no unit", quantity_names[q]);
	}
	if (!isnan(columns->request->volts) && (columns->basis != CURRENT || voltage->given ||
						(column_has_unit(voltage) && !of[CURRENT].given)))
		fail("%s needs no --volts; leave it out, or name a current with --column",
		     columns->table->csv.path);
	if (!voltage->used || voltage->given)
		return;
	here = fields[voltage->field].title.place;
	there = fields[of[CURRENT].field].title.place;
	if (here && there && here != there)
		columns_ask(columns, VOLTAGE, "the voltage and the current seem to be measured in different places");
}

void choose_columns(struct columns *columns, const struct table *table,
		    const struct log_request *request, double started)
{
	struct column *of = columns->of;
	const struct field *field;
	enum quantity q;

	*columns = (struct columns){ request, table, .date = ABSENT };
	for (field = table->fields; field < table->fields + table->count; field++)
		if (has_dates(field) && (columns->date < 0 || field->title.plain))
			columns->date = field - table->fields;
	for (q = 0; q < QUANTITIES; q++)
		of[q] = request->columns[q] ? given_column(table, q, request->columns[q]) :
					      no_column(ABSENT);
	for (q = 0; q < QUANTITIES; q++)
		if (!of[q].given)
			of[q] = pick(columns, q);
	if (of[TIME].field >= 0)
		confirm_by_date(&of[TIME], *table->fields[of[TIME].field].examples, started);

	columns->basis = choose_basis(of, !isnan(request->volts));
	of[TIME].used = true;
	of[columns->basis].used = true;
	of[VOLTAGE].used = columns->basis == CURRENT && isnan(request->volts);
	columns->trial_seconds = of[TIME].field >= 0 && !column_has_unit(&of[TIME]) &&
				 !of[ENERGY].used && column_has_unit(&of[ENERGY]);
	if (columns->trial_seconds)
		of[TIME].unit = unit_alone("s");
	check_choice(columns);
	look_at_the_rest(columns, started);
}
