// SPDX-License-Identifier: GPL-2.0-only

#include <ctype.h>
#include <math.h>

#include "points.h"

/* Averaging may move the result by this share. */
#define MAX_ERROR	0.02
/* The clock may step back by this many samples, and by this share of the log. */
#define MAX_BACK_STEPS	10
#define MAX_BACK_SHARE	0.1
/* Voltages that differ by this factor at one time are of different rails. */
#define OTHER_RAIL	1.2
/* A column with more values than this, of the 64 that are told apart, has no labels. */
#define MAX_LABELS	50

/* The samples of one point that have its very time. */
struct group {
	double rows, least, most, least_volts, most_volts;
	struct {
		uint64_t values, first;		/* a bit for each; the first row's whole hash */
		double like_first, changes;	/* how many rows have that; are unlike the one before */
	} of[CSV_MAX_FIELDS];
};

/* A channel's label is no reading of a quantity, and no fraction of a second such as 0, 0.1 or .2. */
static bool may_be_label(const struct samples *s, int index)
{
	const struct field *field = &s->table.fields[index];
	bool fractions = true;
	size_t i;

	for (i = 0; i < field->example_count; i++)
		fractions &= !!strchr(".,", field->examples[i][strspn(field->examples[i], "0")]);
	return !fractions && !field->title.unit.scale && !columns_have(&s->columns, index);
}

/* A number may be a reading that flickers, so it must look more like a label than a word must. */
#define has_words(p, index) isalpha((unsigned char)*(p)->samples.table.fields[index].examples[0])

static void add_row(struct group *group, struct points *p)
{
	const char *at;
	uint64_t hash;
	size_t i;

	group->rows++;
	group->least = fmin(group->least, p->next.value);
	group->most = fmax(group->most, p->next.value);
	group->least_volts = fmin(group->least_volts, fabs(p->next.of[VOLTAGE]));
	group->most_volts = fmax(group->most_volts, fabs(p->next.of[VOLTAGE]));
	for (i = 0; i < p->samples.table.count; i++) {
		for (hash = 0, at = p->samples.table.csv.fields[i]; *at; at++)
			hash = ((hash ^ hash >> 32) + (unsigned char)*at) * 0x9e3779b97f4a7c15;
		group->of[i].first = group->rows == 1 ? hash : group->of[i].first;
		group->of[i].values |= 1ULL << (hash >> 58);
		group->of[i].like_first += hash == group->of[i].first;
		group->of[i].changes += group->rows > 1 && hash != p->of[i].latest;
		p->of[i].changes += hash != p->of[i].latest;
		p->of[i].latest = hash;
		p->of[i].all |= group->of[i].values;
	}
}

/* Samples are taken to fill their time evenly only while they come at a steady rate. */
static void judge_group(struct points *p, const struct group *group, double watts, double step)
{
	bool steady = (p->count < 2 || fabs(group->rows - p->rows) <= 1 + p->rows / 4) &&
		      fmax(step, p->step) < 1.5 * fmin(step, p->step);
	size_t i;

	if (p->count && p->more && p->samples.columns.basis != ENERGY) {
		/* A sample weighs less in a fuller tick, which matters if its power differs too. */
		if (!steady)
			p->uneven_joules += (group->most - group->least) * (p->step + step) / 2;
		else if (p->count > 1)
			p->bias += (watts - p->watts) * step * (group->rows - p->rows) / (group->rows + p->rows);
	}
	if (group->most_volts > OTHER_RAIL * group->least_volts)
		p->other_rails++;
	for (i = 0; i < p->samples.table.count && group->rows > 1; i++) {
		int kinds = __builtin_popcountll(group->of[i].values);
		int all = __builtin_popcountll(p->of[i].all);

		/* Channels take turns, or have about as many rows each. */
		if (all < MAX_LABELS &&
		    ((group->of[i].changes == group->rows - 1 && all <= group->rows + 1) ||
		     (group->of[i].values == p->of[i].values && kinds > 1 &&
		      fabs(group->of[i].like_first - group->rows / kinds) < (has_words(p, i) ? 1.01 : 1))))
			p->of[i].like_channels++;
		p->of[i].values = group->of[i].values;
	}
	p->shared += group->rows > 1;
	p->extra_rows += group->rows - 1;
	p->rows = group->rows;
	p->step = step;
	p->watts = watts;
}

/* A sample from before the point's time joins it.  Of a counter, the first sample is the point's. */
bool points_next(struct points *p, struct sample *point)
{
	struct group group = { 0, NAN, NAN, NAN, NAN };
	double sum = 0, count = 0, back;
	bool late = false;

	if (!p->more)
		return false;
	for (*point = p->next; p->more && p->next.of[TIME] <= point->of[TIME]; count++) {
		back = point->of[TIME] - p->next.of[TIME];
		if (back > p->back) {
			p->back = back;
			p->back_line = p->next.line;
		}
		late |= back > 0;
		if (!late)
			add_row(&group, p);
		sum += p->next.value;
		p->more = samples_next(&p->samples, &p->next);
	}
	if (p->samples.columns.basis != ENERGY)
		point->value = sum / count;
	judge_group(p, &group, point->value, p->next.of[TIME] - point->of[TIME]);
	p->count++;
	return true;
}

void points_check_order(const struct points *p, double step, double seconds)
{
	double wraps = p->back / p->samples.columns.of[TIME].unit.scale / 4294967296.0;
	const char *path = p->samples.table.csv.path;

	if (wraps > 0.99 && wraps <= 1)
		fail("%s, line %lu: the time is of a 32-bit clock, which wraps here; add 4294967296 to the times from here on, or split the log",
		     path, p->back_line);
	if (p->back > fmin(MAX_BACK_STEPS * step, MAX_BACK_SHARE * seconds))
		fail("%s, line %lu: the time goes backwards, by %.3g s; sort the log, or split it where the meter restarted",
		     path, p->back_line, p->back);
	if (p->back)
		notice("%s, line %lu: the clock steps back, by %.3g s at most; such rows count at the latest time before them",
		       path, p->back_line, p->back);
}

/* Under a channel's title they need share no time; but a Wi-Fi channel changes seldom. */
static bool has_channels(const struct points *p, int index)
{
	double rows = p->samples.count, kinds = __builtin_popcountll(p->of[index].all);

	if (index == p->samples.columns.of[VOLTAGE].field)
		return p->other_rails > p->count / 3;
	if (p->samples.table.fields[index].title.channel && kinds < fmin(MAX_LABELS, rows) / 2 &&
	    p->of[index].changes > 1 + fmin(rows / 4, p->count))
		return true;
	return p->of[index].like_channels > 2 + p->shared * (has_words(p, index) ? 0.33 : 0.75) &&
	       may_be_label(&p->samples, index);
}

void points_check_channels(const struct points *p)
{
	const struct table *table = &p->samples.table;
	size_t i;

	for (i = 0; i < table->count; i++)
		if (has_channels(p, i))
			fail("%s: column %zu '%s' tells the rows apart, as channels or rails, which cannot be averaged; keep the rows of one, or delete that column if they are all of one",
			     table->csv.path, i + 1, table->fields[i].name);
}

void points_check_sharing(const struct points *p, double joules, double at_ends)
{
	double error = fmin(p->extra_rows / p->count, 1) * at_ends +
		       (p->uneven_joules + fabs(p->bias)) / (joules ?: 1);

	if (error > MAX_ERROR)
		fail("%s: rows share a time, and averaging them could move the result by %.0f%%, where %.0f%% is the limit; export the time with its seconds and their fraction in one column",
		     p->samples.table.csv.path, ceil(100 * error), 100 * MAX_ERROR);
}
