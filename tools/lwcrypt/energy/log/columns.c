// SPDX-License-Identifier: GPL-2.0-only

#include <math.h>

#include "columns.h"
#include "stamps.h"
#include "titles.h"

/* Joulescope's statistics, in SI units that the header does not name. */
#define JOULESCOPE "#time,current,voltage,power,charge,energy"

enum certainty { ABSENT, DOUBTFUL, SURE };

/* Where neither the title nor the user gives a unit, the first value may. */
static struct unit unit_of_value(const char *text, enum quantity quantity, bool *in_cell)
{
	static const struct { enum quantity quantity; double from, to; const char *unit; } sizes[] = {
		/* Only times since 1970 are this large. */
		{ TIME, 1e9, 1e10, "s" }, { TIME, 1e12, 4e12, "ms" }, { TIME, 1e15, 4e15, "us" },
		{ TIME, 1e18, 4e18, "ns" },
		/* No board runs on this few millivolts. */
		{ VOLTAGE, 0.5, 60, "V" },
	};
	struct notation notation = { 0 };
	struct unit unit = { QUANTITIES };
	double value;
	size_t i;

	if (value_read(&notation, text, &value, &unit) != VALUE_NUMBER)
		return unit;
	*in_cell = unit.scale;
	for (i = 0; !unit.scale && i < ARRAY_SIZE(sizes); i++)
		if (sizes[i].quantity == quantity && value > sizes[i].from && value < sizes[i].to)
			unit = unit_named(sizes[i].unit, strlen(sizes[i].unit));
	return unit;
}

/* 20260304100000 is a date, unless it is said to count some unit. */
static bool has_stamps(const char *example, bool has_unit)
{
	bool digits = !example[strspn(example, "0123456789.")];

	return strchr(example, ':') || (!(digits && has_unit) && stamp_valid(example));
}

static struct column column_at(const struct table *table, int field, enum quantity quantity)
{
	struct title title = title_read(table->titles[field]);
	struct column column = { field, title.factor ? (struct unit){ QUANTITIES } : title.unit };
	const char *si = quantity_names[quantity].unit;

	column.stamps = quantity == TIME && has_stamps(table->examples[field], column.unit.scale);
	if (!strcmp(table->header, JOULESCOPE))
		column.unit = unit_named(si, strlen(si));
	if (column.unit.quantity != quantity)
		column.unit = unit_of_value(table->examples[field], quantity, &column.in_cells);
	if (column.unit.quantity != quantity)
		column.unit = (struct unit){ QUANTITIES };
	return column;
}

/* How well @title answers to @name: exactly, but for case, or but for a unit in brackets. */
static int likeness(const char *title, const char *name)
{
	size_t len = strlen(name);

	if (!len || strncasecmp(title, name, len))
		return 0;
	if (!title[len])
		return strcmp(title, name) ? 2 : 3;
	title += len + strspn(title + len, " ");
	return *title == '(' || *title == '[';
}

/* By its title, or its number from 1.  Returns -1 for none, and -2 for several. */
static int find_field(const struct table *table, const char *name)
{
	int best = 0, field = -1, like;
	char *end;
	size_t i = strtoul(name, &end, 10);

	if (!*end && i >= 1 && i <= table->count)
		return i - 1;
	name += *name == '#' && *table->header == '#';
	for (i = 0; i < table->count; i++) {
		like = likeness(table->titles[i], name);
		if (like && like >= best)
			field = like == best ? -2 : (int)i;
		best = like > best ? like : best;
	}
	return field;
}

/* A unit, or a multiple of one such as 10mA. */
static struct unit given_unit(const char *word)
{
	struct notation notation = { 0 };
	struct unit unit = { QUANTITIES };
	double factor;

	if (value_read(&notation, word, &factor, &unit) != VALUE_NUMBER || !(factor > 0))
		return unit_named(word, strlen(word));
	unit.scale *= factor;
	snprintf(unit.name, sizeof(unit.name), "%s", word);
	return unit;
}

static bool take_unit(struct column *column, enum quantity quantity, const char *word)
{
	struct unit unit = given_unit(word);
	enum date_order order;

	for (order = 0; quantity == TIME && order < DATE_ORDERS; order++)
		if (!strcasecmp(word, date_order_names[order]))
			column->order = date_order_names[order];
	if (unit.quantity == quantity) {
		column->unit = unit;
		column->in_cells = false;
	}
	return column->order || unit.quantity == quantity;
}

/* Returns false if no one column has that title. */
static bool take_given(struct columns *columns, enum quantity quantity)
{
	char *title = strdupa(columns->request->columns[quantity]), *colon = strrchr(title, ':');
	int field = find_field(columns->table, title);
	struct column *column = &columns->of[quantity];

	/* A title may have a colon of its own. */
	if (field != -1)
		colon = NULL;
	if (colon) {
		*colon = 0;
		field = find_field(columns->table, title);
	}
	if (field < 0)
		return false;
	*column = column_at(columns->table, field, quantity);
	column->given = true;
	if (colon && !take_unit(column, quantity, colon + 1))
		usage_error("'%s' is no unit of %s; write it as %s or m%s", colon + 1,
			    quantity_names[quantity].name, quantity_names[quantity].unit,
			    quantity_names[quantity].unit);
	if (colon && quantity == TIME)
		column->stamps = has_stamps(columns->table->examples[field], !column->order);
	return true;
}

static bool taken(const struct columns *columns, int field)
{
	enum quantity quantity;

	for (quantity = 0; quantity < QUANTITIES; quantity++)
		if (columns->of[quantity].field == field)
			return true;
	return field == columns->date;
}

static bool has_unit(const struct column *column)
{
	return column->unit.scale || column->stamps;
}

/* Whether the column titled @other could be meant as well as that titled @best. */
static bool rivals(const struct title *other, const struct title *best)
{
	/* Beside one part of a board, any other column may be the whole. */
	if (other->known || best->place.part)
		return true;
	return (other->named || !best->named) && (other->unit.scale || !best->unit.scale);
}

/* Whether a column has words, as "Power source" does, or is an index such as "i". */
static bool is_bystander(const struct table *table, const struct title *titles, int field)
{
	const char *example = table->examples[field];

	if (titles[field].unit.scale)
		return false;
	return !table_is_value(example) ||
	       (strlen(table->titles[field]) == 1 && !example[strspn(example, "0123456789")]);
}

static enum certainty pick(struct columns *columns, const struct title *titles,
			   enum quantity quantity)
{
	const struct table *table = columns->table;
	int fields[CSV_MAX_FIELDS], count = 0, best = -1, i;
	enum certainty certainty;

	if (columns->of[quantity].given)
		return SURE;
	for (i = 0; i < (int)table->count; i++) {
		if (titles[i].quantity != quantity || taken(columns, i) ||
		    !(titles[i].known || table_is_value(table->examples[i])))
			continue;
		fields[count++] = i;
		if (best < 0 || titles[i].known > titles[best].known ||
		    (titles[i].known && titles[i].unit.scale && is_bystander(table, titles, best)))
			best = i;
	}
	if (best < 0)
		return ABSENT;
	columns->of[quantity] = column_at(table, best, quantity);
	certainty = titles[best].known ? SURE : DOUBTFUL;
	for (i = 0; i < count; i++)
		if (fields[i] != best && rivals(&titles[fields[i]], &titles[best]) &&
		    !(titles[best].unit.scale && is_bystander(table, titles, fields[i])))
			certainty = DOUBTFUL;
	return certainty;
}

/* Logs often have a clock and the time elapsed.  Either will do, if they agree. */
static enum certainty pick_time(struct columns *columns, const struct title *titles)
{
	struct column *time = &columns->of[TIME], column;
	const struct table *table = columns->table;
	int i;

	for (i = 0; i < (int)table->count; i++) {
		if (titles[i].quantity != TIME || !titles[i].known || taken(columns, i))
			continue;
		column = column_at(table, i, TIME);
		if (titles[i].date && !column.stamps) {
			columns->date = i;
		} else if (time->given || !has_unit(&column)) {
			continue;
		} else if (time->field < 0 || (titles[i].unit.scale && !titles[time->field].unit.scale)) {
			columns->other_time = *time;
			*time = column;
		} else {
			columns->other_time = column;
		}
	}
	return time->field >= 0 ? SURE : pick(columns, titles, TIME);
}

static enum quantity choose_basis(const struct columns *columns, const enum certainty *found)
{
	bool volts = !isnan(columns->request->volts);
	const struct column *of = columns->of;

	if (of[POWER].given || of[CURRENT].given || of[ENERGY].given)
		return of[POWER].given ? POWER : of[CURRENT].given ? CURRENT : ENERGY;
	if (found[POWER] && !(of[VOLTAGE].given && found[CURRENT]))
		return POWER;
	if (found[CURRENT] && (found[VOLTAGE] || volts || !found[ENERGY]))
		return CURRENT;
	return found[ENERGY] ? ENERGY : volts ? CURRENT : POWER;
}

bool columns_use(const struct columns *columns, enum quantity quantity)
{
	if (quantity == VOLTAGE)
		return columns->basis == CURRENT && isnan(columns->request->volts);
	return quantity == TIME || quantity == columns->basis;
}

/* For the command that is suggested: the first spare column of numbers. */
static void guess(struct columns *columns, enum quantity quantity)
{
	const struct table *table = columns->table;
	size_t i;

	for (i = 0; i < table->count && columns->of[quantity].field < 0; i++)
		if (!taken(columns, i) && table_is_value(table->examples[i]))
			columns->of[quantity] = column_at(table, i, quantity);
}

static void check_volts(const struct columns *columns, const enum certainty *found)
{
	const char *path = columns->table->csv.path;
	const struct column *of = columns->of;

	if (isnan(columns->request->volts)) {
		if (columns->basis == CURRENT && !found[VOLTAGE])
			columns_ask(columns, "there is a current but no voltage; give the supply's with --volts");
	} else if (columns->basis != CURRENT || of[VOLTAGE].given ||
		   (found[VOLTAGE] == SURE && has_unit(&of[VOLTAGE]) && !of[CURRENT].given)) {
		fail("%s needs no --volts; leave it out, or name a current with --column", path);
	}
}

void columns_choose(struct columns *columns, const struct table *table,
		    const struct log_request *request)
{
	const struct column *of = columns->of;
	enum quantity q, missing = QUANTITIES;
	struct title titles[CSV_MAX_FIELDS];
	enum certainty found[QUANTITIES];
	size_t i;

	*columns = (struct columns){ request, table, .other_time.field = -1, .date = -1 };
	for (i = 0; i < table->count; i++)
		titles[i] = title_read(table->titles[i]);
	for (q = 0; q < QUANTITIES; q++) {
		columns->of[q].field = -1;
		if (request->columns[q] && !take_given(columns, q))
			missing = q;
	}
	for (q = 0; q < QUANTITIES; q++)
		found[q] = q == TIME ? pick_time(columns, titles) : pick(columns, titles, q);
	columns->basis = choose_basis(columns, found);
	guess(columns, TIME);
	guess(columns, columns->basis);

	if (missing < QUANTITIES)
		columns_ask(columns, "no one column is '%s'", request->columns[missing]);
	for (q = 0; q < QUANTITIES; q++) {
		if (!columns_use(columns, q) || (q == VOLTAGE && !found[q]))
			continue;
		if (of[q].field >= 0 && titles[of[q].field].factor && !has_unit(&of[q]))
			columns_ask(columns, "the title of the %s may scale its unit; give the unit with any factor, such as 0.1%s",
				    quantity_names[q].name, quantity_names[q].unit);
		if (found[q] != SURE)
			columns_ask(columns, "it is not certain which column has the %s",
				    found[q] || q == TIME ? quantity_names[q].name :
				    "power, current or energy");
		if (!has_unit(&columns->of[q]))
			columns_ask(columns, "the %s has no unit", quantity_names[q].name);
	}
	check_volts(columns, found);
	if (columns_use(columns, VOLTAGE) && !of[VOLTAGE].given &&
	    title_places_differ(&titles[of[VOLTAGE].field], &titles[of[CURRENT].field]))
		columns_ask(columns, "the voltage and the current seem to be measured in different places");

	/* What is left serves only as a check, and a doubtful column is none. */
	for (q = 0; q < QUANTITIES; q++)
		if (!columns_use(columns, q) &&
		    (q == ENERGY || columns->basis == ENERGY || found[q] != SURE))
			columns->of[q].field = -1;
	if (!columns->of[TIME].stamps)
		columns->date = -1;
}
