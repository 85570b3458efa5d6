// SPDX-License-Identifier: GPL-2.0-only

#include <ctype.h>
#include <math.h>

#include "samples.h"

#define MAX_TRAILER	100
#define DAY		86400
/* A glitch is this many times the samples on both sides of it. */
#define GLITCH_FACTOR	100
/* Monsoon's monitors take 5000 samples a second. */
#define MONSOON_HERTZ	5000

enum row { SAMPLE, BLANK, TIMELESS, BAD };

#define explain(s, ...) snprintf((s)->why, sizeof((s)->why), __VA_ARGS__)

static void omit(struct omission *omission, unsigned long line)
{
	if (!omission->count++)
		omission->line = line;
}

static bool is_blank(const char *text)
{
	static const char * const blanks[] = { "", "-", "nan", "na", "n/a", "[n/a]", "null", "none" };
	size_t i;

	for (i = 0; i < ARRAY_SIZE(blanks); i++)
		if (!strcasecmp(text, blanks[i]))
			return true;
	return false;
}

static enum row read_number(struct samples *s, struct notation *notation,
			    const struct column *column, enum quantity quantity, double *value)
{
	const char *text = s->table.csv.fields[column->field], *name = quantity_names[quantity].name;
	struct unit unit = column->in_cells ? (struct unit){ quantity } : column->unit;
	enum value_kind kind = value_read(notation, text, value, &unit);

	if (kind == VALUE_MIXED_MARKS) {
		explain(s, "'%.60s' mixes points and commas with other numbers or itself; export without thousands separators",
			text);
	} else if (kind == VALUE_TEXT || unit.quantity != quantity) {
		explain(s, "the %s is '%.60s', which is no %s; correct or delete that line", name, text,
			kind == VALUE_TEXT ? "number" : name);
	} else if (!unit.scale) {
		explain(s, "the %s '%.60s' has no unit, as others have; give one with --column", name, text);
	} else if (fabs(*value) >= 1e30) {
		/* SCPI instruments give 9.9E37. */
		explain(s, "the %s is '%.60s', the meter's sign for an overload; measure in a higher range",
			name, text);
	} else {
		*value *= unit.scale;
		return SAMPLE;
	}
	*value = NAN;
	return is_blank(text) ? BLANK : BAD;
}

/* A column that only checks the result never spoils it. */
static double read_check(struct samples *s, const struct column *column, enum quantity quantity)
{
	struct notation notation = s->notation;
	double value = NAN;

	if (column->field >= 0 && s->table.csv.ended)
		read_number(s, &notation, column, quantity, &value);
	return value;
}

static void ask_date_order(const struct samples *s, const char *text)
{
	struct columns guess = s->columns;

	guess.of[TIME].order = date_order_names[__builtin_ctz(~s->times.stamps.ruled_out)];
	columns_ask(&guess, "line %lu: the time until '%.60s' depends on the order of day and month; give dmy, mdy or ymd as the time's unit",
		    s->table.csv.line, text);
}

/* A date that cannot be read still shows a leap of days, unless that falls at midnight. */
static bool keeps_date(struct samples *s, const char *date, double before)
{
	const struct stamps *stamps = &s->times.stamps;
	bool midnight = floor((*stamps->first + stamps->last) / DAY) >
			floor((*stamps->first + before) / DAY);
	bool kept = !s->rows || midnight || !strncmp(date, s->date, sizeof(s->date) - 1);

	snprintf(s->date, sizeof(s->date), "%.*s", (int)sizeof(s->date) - 1, date);
	return kept;
}

static enum row read_stamp(struct samples *s, double *time)
{
	const struct column *column = &s->columns.of[TIME];
	const char * const *fields = s->table.csv.fields;
	const char *date = s->columns.date < 0 ? "" : fields[s->columns.date];
	struct stamps *stamps = &s->times.stamps;
	double before = stamps->last;
	enum stamp_kind kind;
	char text[128];

	snprintf(text, sizeof(text), "%.40s%s%.80s", date, *date ? " " : "", fields[column->field]);
	kind = stamp_read(stamps, text, column->unit.scale);
	if (kind == STAMP_NONE && *date)
		kind = stamp_read(stamps, fields[column->field], column->unit.scale);
	if (kind == STAMP_NEEDS_ORDER)
		ask_date_order(s, text);
	*time = stamps->last;
	if (kind == STAMP_NONE)
		explain(s, "the time '%.60s' is not hh:mm:ss, with a date if the first has one; export it so, or for a time of two parts give --column time=TITLE:s or :min",
			text);
	else if (!stamps->dated && !keeps_date(s, date, before))
		explain(s, "the date changes to '%.60s', which cannot be read; export it as YYYY-MM-DD",
			date);
	else
		return SAMPLE;
	return BAD;
}

static enum row read_time(struct samples *s, double *time)
{
	const struct column *column = &s->columns.of[TIME];
	const char *text = s->table.csv.fields[column->field];

	if ((column->stamps ? read_stamp(s, time) : read_number(s, &s->notation, column, TIME, time)))
		return isdigit((unsigned char)*text) && !s->trailer.count ? BAD : TIMELESS;
	if (!column->stamps) {
		s->times.first = isnan(s->times.first) ? *time : s->times.first;
		*time -= s->times.first;
	}
	return SAMPLE;
}

static enum row read_row(struct samples *s, struct sample *sample)
{
	const struct columns *columns = &s->columns;
	const struct csv *csv = &s->table.csv;
	double values[QUANTITIES];
	enum row row = read_time(s, &values[TIME]);
	enum quantity q;

	if (row != TIMELESS && (csv->count > s->table.count ||
				(s->table.delimiter == ' ' && csv->count < s->table.count))) {
		explain(s, "it has %zu fields, and the header %zu; with decimal commas or empty cells, export with semicolons",
			csv->count, s->table.count);
		return BAD;
	}
	for (q = POWER; q < QUANTITIES && !row; q++) {
		if (columns_use(columns, q))
			row = read_number(s, &s->notation, &columns->of[q], q, &values[q]);
		else
			values[q] = read_check(s, &columns->of[q], q);
	}
	if (row)
		return row;

	if (!isnan(columns->request->volts))
		values[VOLTAGE] = columns->request->volts;
	*sample = (struct sample){
		values[TIME], values[columns->basis], values[POWER], values[CURRENT], values[VOLTAGE],
		csv->line
	};
	if (columns->basis == CURRENT)
		sample->value *= sample->voltage;
	if (s->rows && sample->time < s->ahead.time)
		explain(s, "the time goes backwards; sort the log, or split it where the meter restarted");
	else if (s->rows && columns->basis == ENERGY && sample->value < s->ahead.value)
		explain(s, "the energy falls; split the log where the meter restarted");
	else
		return SAMPLE;
	return BAD;
}

static size_t last_field_used(const struct columns *columns)
{
	enum quantity q;
	int last = 0;

	for (q = 0; q < QUANTITIES; q++)
		if (columns_use(columns, q) && columns->of[q].field > last)
			last = columns->of[q].field;
	return last;
}

/* How long a number is after its decimal mark; one without a mark is narrower than any with. */
static size_t width_of(const char *text)
{
	const char *mark = strpbrk(text, ".,");

	return mark ? CSV_MAX_LINE + strlen(mark) : strlen(text);
}

/*
 * A last line without an end may be whole.  It is cut if it is narrower than a log of fixed
 * width has them, or if it has lost an exponent.
 */
static bool is_cut(const struct samples *s, const struct sample *sample)
{
	const struct csv *csv = &s->table.csv;
	size_t last = last_field_used(&s->columns);
	bool narrow = width_of(csv->fields[last]) < s->widest;
	double size = fabs(sample->value), before = fabs(s->ahead.value);

	if (csv->count > last + 1)
		return false;
	if (narrow && ((s->rows >= 5 && s->narrowest == s->widest) || size > 10 * s->largest))
		return true;
	/* What is left of 1020 is as wide as 980, and what is left of 5.5e-05 as wide as 0.1. */
	if (narrow || size > 2 * before || before > 2 * size)
		notice("%s, line %lu: it has no end, so '%.60s' may be cut; it is counted as it stands",
		       csv->path, csv->line, csv->fields[last]);
	return false;
}

static void follow_other_time(struct samples *s)
{
	const struct column *column = &s->columns.other_time;
	struct timeline *times = &s->other_times;
	double time = NAN;

	if (column->field < 0 || !s->table.csv.ended)
		return;
	if (!column->stamps)
		time = read_check(s, column, TIME);
	else if (!stamp_read(&times->stamps, s->table.csv.fields[column->field], column->unit.scale))
		time = times->stamps.last;
	if (!s->rows)
		times->first = time;
	time -= times->first;
	if (time > s->other_time)
		s->other_step = fmin(s->other_step, time - s->other_time);
	s->other_time = time;
}

static void accept(struct samples *s, const struct sample *sample)
{
	size_t width = width_of(s->table.csv.fields[last_field_used(&s->columns)]);

	follow_other_time(s);
	s->narrowest = s->rows && s->narrowest < width ? s->narrowest : width;
	s->widest = s->widest > width ? s->widest : width;
	s->largest = fmax(s->largest, fabs(sample->value));
	s->ahead = *sample;
	s->rows++;
}

static void refuse_trailer(const struct samples *s)
{
	fail("%s, line %lu: %s", s->table.csv.path, s->trailer.line, s->trailer_why);
}

static bool read_ahead(struct samples *s)
{
	const struct csv *csv = &s->table.csv;
	struct sample sample;
	enum row row;

	while (table_row(&s->table)) {
		row = read_row(s, &sample);
		if (row == TIMELESS && s->trailer.count < MAX_TRAILER) {
			if (!s->trailer.count)
				strcpy(s->trailer_why, s->why);
			omit(&s->trailer, csv->line);
		} else if (s->trailer.count) {
			refuse_trailer(s);
		} else if (!csv->ended && s->rows && (row || is_cut(s, &sample))) {
			notice("%s, line %lu: this last line is cut, and is left out", csv->path, csv->line);
		} else if (row == BAD) {
			csv_fail(csv, "%s", s->why);
		} else if (row == BLANK) {
			omit(&s->blanks, csv->line);
		} else {
			accept(s, &sample);
			return true;
		}
	}
	if (s->trailer.count && s->rows < 2)
		refuse_trailer(s);
	return false;
}

void samples_open(struct samples *s, const struct log_request *request)
{
	enum date_order order;

	table_open(&s->table, request->path);
	columns_choose(&s->columns, &s->table, request);
	for (order = 0; s->columns.of[TIME].order && order < DATE_ORDERS; order++)
		s->times.stamps.ruled_out |= (s->columns.of[TIME].order != date_order_names[order]) << order;
	s->notation.delimiter = s->table.delimiter;
	s->times.first = NAN;
	s->other_step = INFINITY;
	s->before = NAN;
	s->more = read_ahead(s);
}

bool samples_next(struct samples *s, struct sample *sample)
{
	double size, around;

	while (s->more) {
		*sample = s->ahead;
		s->more = read_ahead(s);
		size = fabs(sample->value);
		around = fmax(s->before, s->more ? fabs(s->ahead.value) : NAN);
		if (s->columns.basis != ENERGY && size > SMALL_BOARD_WATTS &&
		    size > GLITCH_FACTOR * around) {
			omit(&s->glitches, sample->line);
			continue;
		}
		s->before = size;
		return true;
	}
	return false;
}

static void check_other_time(const struct samples *s)
{
	const struct columns *columns = &s->columns;
	double span = s->ahead.time;

	if (columns->other_time.field >= 0 &&
	    fabs(s->other_time - span) > 0.02 * span + 2 * fmax(s->other_step, span / s->rows))
		columns_ask(columns, "column %d has the log last %.6g s, and column %d %.6g s",
			    columns->of[TIME].field + 1, span, columns->other_time.field + 1,
			    s->other_time);
}

/* Monsoon's Python library writes seconds under this header, and some programs mend that. */
static void check_monsoon(const struct samples *s)
{
	static const char * const headers[] = { "Time(ms),Main", "Time(ms),USB", "Time(ms),Aux" };
	struct columns guess = s->columns;
	size_t i;

	if (guess.of[TIME].given && strchr(guess.request->columns[TIME], ':'))
		return;
	for (i = 0; i < ARRAY_SIZE(headers); i++) {
		if (strncmp(s->table.header, headers[i], strlen(headers[i])))
			continue;
		guess.of[TIME].unit = unit_named("s", 1);
		if (s->rows - 1 > 1.5 * MONSOON_HERTZ * s->ahead.time)
			columns_ask(&guess, "Monsoon's library writes seconds under Time(ms), and no Monsoon samples as fast as milliseconds would mean");
		notice("Monsoon's library writes seconds under Time(ms); if it wrote %s, give --column time=1:s",
		       s->table.csv.path);
	}
}

static void tell_omission(const struct samples *s, const struct omission *omission, const char *what)
{
	if (omission->count)
		notice("%s, line %lu: left out %lu %s %s", s->table.csv.path, omission->line,
		       omission->count, omission->count > 1 ? "lines, the first here," : "line", what);
}

void samples_finish(const struct samples *s)
{
	const struct stamps *stamps = &s->times.stamps;
	const struct notation *notation = &s->notation;
	const char *path = s->table.csv.path;

	tell_omission(s, &s->blanks, "without a value");
	tell_omission(s, &s->glitches, "with a lone spike that no small board could draw");
	tell_omission(s, &s->trailer, "without a time, after the last sample");
	check_other_time(s);
	if (!(s->ahead.time > 0))
		return;
	if (notation->decimal && !notation->surely_decimal && notation->decimal != stamps->mark)
		fail("in %s, 1%c234 may be a thousand or about one; export it without thousands separators, or with more decimals",
		     path, notation->decimal);
	if (stamps->inferred)
		notice("the dates in %s are read as %s, since it would otherwise leap by weeks", path,
		       date_order_names[__builtin_ctz(~stamps->ruled_out)]);
	check_monsoon(s);
}

double samples_epoch(const struct samples *s)
{
	if (s->columns.of[TIME].stamps)
		return stamp_epoch(&s->times.stamps);
	return s->times.first > 1e9 ? s->times.first : NAN;
}
