// SPDX-License-Identifier: GPL-2.0-only

#include <ctype.h>
#include <math.h>

#include "choose.h"
#include "samples.h"

#define MAX_SUMMARY 100

enum row { SAMPLE, BLANK, TIMELESS, BAD };

#define explain(s, ...) snprintf((s)->why, sizeof((s)->why), __VA_ARGS__)

/* A column that only checks the result has no say in the file's decimal mark. */
static enum row read_number(struct samples *s, const struct column *column, enum quantity quantity,
			    double *value)
{
	const char * const *fields = s->table.csv.fields;
	const char *text = fields[column->field], *name = quantity_names[quantity];
	const char *said = column->units < 0 ? "" : fields[column->units];
	struct unit unit = *said ? unit_alone(said) : column->unit;
	struct notation spare = s->notation;
	bool number = value_read(column->used ? &s->notation : &spare, text, value, &unit);

	if (number && isnan(*value)) {
		explain(s, "'%.60s' mixes points and commas with other numbers or itself; export without thousands separators",
			text);
	} else if (!number) {
		explain(s, "the %s is '%.60s', which is no number; correct or delete that line", name, text);
	} else if (*said && (unit.quantity != quantity ||
			     (column->unit.scale && unit.scale != column->unit.scale))) {
		explain(s, "column %d gives the %s the unit '%.20s', which does not fit; give it no other unit, keep only the rows of one quantity, or delete that column",
			column->units + 1, name, said);
	} else if (unit.quantity != quantity) {
		explain(s, "the %s '%.60s' has no unit of %s, as others have; correct or delete that line",
			name, text, name);
	} else if (fabs(*value) >= 1e30) {
		explain(s, "the %s is '%.60s', a meter's sign for an overload; measure in a higher range",
			name, text);
	} else {
		*value *= unit.scale;
		return SAMPLE;
	}
	*value = NAN;
	return value_is_blank(text) ? BLANK : BAD;
}

static enum row read_stamp(struct samples *s, const struct column *column, struct stamps *stamps)
{
	const char * const *fields = s->table.csv.fields;
	const char *date = s->columns.date < 0 ? "" : fields[s->columns.date];
	/* Under "Time (min)", 10:30 may as well be minutes and seconds as hours and minutes. */
	double scale = column->given || column->unit.scale == 1 ? column->unit.scale : 0;
	enum stamp_kind kind;
	char text[128];

	snprintf(text, sizeof(text), "%.40s%s%.80s", date, *date ? " " : "", fields[column->field]);
	kind = stamp_read(stamps, text, scale);
	/* A date that cannot be read does not matter until it changes. */
	if (kind == STAMP_NONE && *date &&
	    (stamps->dated || !strcmp(date, *s->table.fields[s->columns.date].examples)))
		kind = stamp_read(stamps, fields[column->field], scale);
	if (kind == STAMP_NEEDS_ORDER && column->used)
		columns_ask(&s->columns, TIME, "line %lu: the time until '%.60s' depends on the order of day and month, so its UNIT is dmy, mdy or ymd",
			    s->table.csv.line, text);
	if (kind == STAMP_READ)
		return SAMPLE;
	explain(s, "the time '%.60s' cannot be read; export it as hh:mm:ss, after YYYY-MM-DD if the first has a date, or for a time of two parts give --column time=TITLE:s or :min",
		text);
	return BAD;
}

static enum row read_time(struct samples *s, const struct column *column, struct timeline *line)
{
	double time;

	if (column->stamps ? read_stamp(s, column, &line->stamps) :
			     read_number(s, column, TIME, &time))
		return isdigit((unsigned char)*s->table.csv.fields[column->field]) ? BAD : TIMELESS;
	if (column->stamps)
		time = line->stamps.last;
	line->first = line->started ? line->first : time;
	line->started = true;
	time -= line->first;
	if (time > line->last)
		line->tick = fmin(line->tick ?: INFINITY, time - line->last);
	line->trend += (time > line->last) - 3 * (time < line->last);
	line->last = time;
	return SAMPLE;
}

static enum row read_row(struct samples *s, struct sample *sample)
{
	const struct columns *columns = &s->columns;
	enum row row = read_time(s, &columns->of[TIME], &s->time);
	const struct csv *csv = &s->table.csv;
	double *of = sample->of, product;
	enum quantity q;

	if (row == BAD && *s->timeless)
		row = TIMELESS;
	if (row != TIMELESS && csv->count != s->table.count &&
	    (csv->count > s->table.count || s->notation.delimiter == ' ')) {
		explain(s, "it has %zu fields, and the header %zu; with decimal commas or empty cells, export with semicolons",
			csv->count, s->table.count);
		return BAD;
	}
	for (q = POWER; q < QUANTITIES && !row; q++) {
		of[q] = NAN;
		if (columns->of[q].used)
			row = read_number(s, &columns->of[q], q, &of[q]);
		else if (columns->of[q].field >= 0)
			read_number(s, &columns->of[q], q, &of[q]);
	}
	if (row)
		return row;

	of[TIME] = s->time.last;
	if (!isnan(columns->request->volts))
		of[VOLTAGE] = columns->request->volts;
	product = of[CURRENT] * of[VOLTAGE];
	/* Many meters give the power without the sign of its current. */
	if (fabs(of[POWER] + product) < of[POWER] / 4)
		of[POWER] = -of[POWER];
	sample->value = columns->basis == CURRENT ? product : of[columns->basis];
	sample->line = csv->line;
	return SAMPLE;
}

/*
 * A last line without an end may be whole.  Cutting makes it shorter, and does harm if it takes
 * whole digits or the exponent, or sets a time or a counter back.
 */
static bool is_cut(const struct samples *s, const struct sample *sample)
{
	const struct csv *csv = &s->table.csv;
	const char *last = csv->fields[csv->count - 1];
	double rise = sample->value - s->latest.value;
	bool follows = sample->of[TIME] > s->latest.of[TIME] && fabs(rise) <= fabs(s->latest.value) / 2 &&
		       (s->columns.basis != ENERGY || rise >= 0);

	if (!columns_have(&s->columns, csv->count - 1))
		return false;
	if (csv->count < s->fields || (strlen(last) < s->width && !follows) ||
	    fabs(sample->value) > 10 * s->largest)
		return true;
	notice("%s, line %lu: it has no end, so '%.60s' may be cut; it is counted as it stands",
	       csv->path, csv->line, last);
	return false;
}

static void accept(struct samples *s, const struct sample *sample)
{
	size_t i;

	for (i = 0; i < s->columns.clock_count && s->table.csv.ended; i++)
		read_time(s, &s->columns.clocks[i], &s->clocks[i]);
	s->fields = s->table.csv.count;
	s->width = strlen(s->table.csv.fields[s->fields - 1]);
	s->largest = fmax(s->largest, fabs(sample->value));
	s->latest = *sample;
	s->count++;
}

void samples_open(struct samples *s, const struct log_request *request, double started)
{
	table_open(&s->table, request->path);
	choose_columns(&s->columns, &s->table, request, started);
	s->time.stamps.ruled_out = s->columns.of[TIME].ruled_out;
	s->notation.delimiter = s->table.layout.by->delimiter;
}

/* Only the end of a log may have rows without a time, as a summary is. */
bool samples_next(struct samples *s, struct sample *sample)
{
	const struct csv *csv = &s->table.csv;
	enum row row;

	while (table_row(&s->table)) {
		row = read_row(s, sample);
		if (row == TIMELESS && !*s->timeless)
			snprintf(s->timeless, sizeof(s->timeless), "line %lu: %s", csv->line, s->why);
		if (*s->timeless && (row != TIMELESS || s->count < 2 || ++s->summary > MAX_SUMMARY))
			fail("%s, %s", csv->path, s->timeless);
		if (!csv->ended && s->count && (row || is_cut(s, sample))) {
			notice("%s, line %lu: this last line is cut, and is left out", csv->path, csv->line);
		} else if (row == BAD) {
			csv_fail(csv, "%s", s->why);
		} else if (row == SAMPLE) {
			accept(s, sample);
			return true;
		} else if (!s->left_out++) {
			s->first_left_out = csv->line;
		}
	}
	if (s->left_out && !s->count)
		fail("%s: no row has a value in each column that is used; name others with --column",
		     csv->path);
	if (s->left_out)
		notice("%s, line %lu: left out %lu line%s without a value or a time", csv->path,
		       s->first_left_out, s->left_out, s->left_out > 1 ? "s, the first here," : "");
	if (s->notation.mark != s->time.stamps.mark)
		decimal_check(&s->notation, csv->path);
	return false;
}

/* A number is a date only if, counted from 1970, it comes within some months of @started. */
static double epoch_of(const struct timeline *line, double started)
{
	if (line->stamps.started)
		return stamp_epoch(&line->stamps, started);
	return started > 1e8 && fabs(line->first - started) < started / 100 ? line->first : NAN;
}

double samples_epoch(const struct samples *s, double started)
{
	double epoch = epoch_of(&s->time, started);
	size_t i;

	for (i = 0; i < s->columns.clock_count && isnan(epoch); i++)
		epoch = epoch_of(&s->clocks[i], started);
	return epoch;
}
