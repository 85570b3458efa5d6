// SPDX-License-Identifier: GPL-2.0-only

#include <math.h>

#include "total.h"

#define BINS			1024
/* A gap is this many samples long, and gaps may take this share of a log. */
#define GAP_SAMPLES		8
#define MAX_GAP_SHARE		0.1
/* Boards that would use these ciphers stay far below it. */
#define SMALL_BOARD_WATTS	100
/* How far a power may be from current times voltage. */
#define TOLERANCE		0.1
/* Above this the supply is alternating, and the power is less by the power factor. */
#define MAINS_VOLTS		80
/* No board runs on less, and no shunt drops more. */
#define LEAST_VOLTS		0.5
/* The share of the energy that may flow back in one stretch. */
#define MAX_BACKFLOW		0.05
/* No meter logs faster, and no logger whose rows share their stamps has a finer clock. */
#define SHORTEST_STEP		0.4e-6
#define SHARED_TICK		0.9e-3

/* Positive values, in bins of an eighth of an octave; the largest, and its line. */
struct histogram {
	double count, counts[BINS], sums[BINS], most;
	unsigned long line;
};

struct sums {
	struct total total;
	bool varies;
	struct histogram steps;		/* the seconds between points */
	struct histogram steady;	/* those of them that are like both their neighbours */
	struct histogram watts;		/* the sizes of the points */
	double recent[2];		/* the last two steps */
	double gross;			/* the joules, whichever way they flowed */
	double stretch, least, most;	/* those since they last changed direction; its extremes */
	double power, product, volts;	/* summed where there are a current and a voltage */
	double checked;			/* how many those are */
};

static void histogram_add(struct histogram *histogram, double value, unsigned long line)
{
	int bin;

	if (!(value > 0))
		return;
	bin = fmin(fmax(8 * log2(value) + BINS / 2, 0), BINS - 1);
	histogram->count++;
	histogram->counts[bin]++;
	histogram->sums[bin] += value;
	histogram->line = value > histogram->most ? line : histogram->line;
	histogram->most = fmax(histogram->most, value);
}

static double median(const struct histogram *histogram)
{
	double below = histogram->counts[0];
	int bin = 0;

	while (below < histogram->count / 2)
		below += histogram->counts[++bin];
	return histogram->sums[bin] / histogram->counts[bin];
}

static double sum_above(const struct histogram *histogram, double least)
{
	double sum = 0;
	int bin;

	for (bin = 0; bin < BINS; bin++)
		if (histogram->sums[bin] > least * histogram->counts[bin])
			sum += histogram->sums[bin];
	return sum;
}

static void add_step(struct sums *sums, const struct sample *from, const struct sample *to,
		     bool counter, struct trace *trace)
{
	double seconds = to->of[TIME] - from->of[TIME], *recent = sums->recent;
	double joules = counter ? to->value - from->value : (from->value + to->value) / 2 * seconds;
	double bend = counter ? 0 : (from->value - to->value) / 2 * seconds;
	double product = to->of[CURRENT] * to->of[VOLTAGE];

	histogram_add(&sums->watts, counter ? joules / seconds : fabs(to->value), to->line);
	histogram_add(&sums->steps, seconds, to->line);
	if (recent[1] < 2 * fmin(recent[0], seconds))
		histogram_add(&sums->steady, recent[1], 0);
	recent[0] = recent[1];
	recent[1] = seconds;
	sums->stretch = joules + (joules * sums->stretch < 0 ? 0 : sums->stretch);
	sums->least = fmin(sums->least, sums->stretch);
	sums->most = fmax(sums->most, sums->stretch);
	sums->gross += fabs(joules);
	sums->total.joules += joules;
	sums->total.seconds += seconds;
	sums->varies |= from->value != to->value;
	if (trace)
		trace_add(trace, (struct knot){ sums->total.seconds, sums->total.joules, bend });
	if (!isnan(product)) {
		sums->power += isnan(to->of[POWER]) ? product : to->of[POWER];
		sums->product += product;
		sums->volts += fabs(to->of[VOLTAGE]);
		sums->checked++;
	}
}

/* Another clock that surely is one must agree.  A column that merely rises gets a notice. */
static void check_clock(const struct samples *s, size_t index, double seconds)
{
	const struct column *column = &s->columns.clocks[index], *time = &s->columns.of[TIME];
	const struct timeline *clock = &s->clocks[index];
	double tick = fmax(clock->tick ?: column->stamps ? 60 : column->unit.scale, s->time.tick);
	bool has_unit = column->stamps || column->in_cells || *column->unit.name;
	bool plain = s->table.fields[column->field].title.plain;
	char cause[160];

	if (!clock->started || fabs(clock->last - seconds) <= 0.02 * seconds + 2 * tick)
		return;
	snprintf(cause, sizeof(cause), "column %d has the log last %.6g s, and column %d %.6g%s",
		 time->field + 1, seconds, column->field + 1, clock->last, has_unit ? " s" : "");
	if (plain && has_unit && !time->given)
		columns_ask(&s->columns, TIME, "%s", cause);
	if (plain || clock->trend > 0)
		notice("%s: %s; the first is used", s->table.csv.path, cause);
}

static void check_agreement(const struct sums *sums, const struct columns *columns)
{
	double power = fabs(sums->power) / sums->checked, volts = sums->volts / sums->checked;
	double product = fabs(sums->product) / sums->checked;
	const struct column *of = columns->of;
	char cause[160];

	if (of[VOLTAGE].used && !of[VOLTAGE].given && volts < LEAST_VOLTS)
		columns_ask(columns, VOLTAGE, "the voltage averages %.3g V, like a shunt's and no supply's",
			    volts);
	if (!sums->checked || fabs(power - product) <= TOLERANCE * fmax(power, product) ||
	    (power < product && volts > MAINS_VOLTS))
		return;
	snprintf(cause, sizeof(cause),
		 "the power averages %.4g W and current times voltage %.4g W, which disagree",
		 power, product);
	/* Whoever names one side has chosen it. */
	if (of[POWER].given == (of[CURRENT].given || of[VOLTAGE].given))
		columns_ask(columns, columns->basis, "%s, so name only the one to believe", cause);
	notice("%s: %s; the one that you named is used", columns->table->csv.path, cause);
}

static void check_values(const struct sums *sums, const char *path)
{
	double peak = sums->watts.most, usual = median(&sums->watts), joules = sums->total.joules;

	if (peak > SMALL_BOARD_WATTS && peak > 100 * usual)
		fail("%s, line %lu: no small board draws %.4g W, and most samples have %.4g W; measure again, or delete the lines of that spike",
		     path, sums->watts.line, peak, usual);
	if (peak > SMALL_BOARD_WATTS ||
	    (peak > 100 * usual && peak * median(&sums->steps) > sums->gross / 100))
		notice("%s, line %lu: a sample of %.4g W, where most have %.4g W, is counted; check it, and the units",
		       path, sums->watts.line, peak, usual);
	/* Noise about zero flows back for a few samples at a time, and a charger for long. */
	if (fmin(-sums->least, sums->most) > (MAX_BACKFLOW + 3 / sums->steps.count) * sums->gross)
		fail("the power in %s flows both ways; unplug any charger, and zero the meter", path);
	if (joules < 0)
		notice("the log's values are negative, which is taken to mean drawn from the supply");
	if (fabs(joules) < (1 - 2 * MAX_BACKFLOW) * sums->gross)
		notice("%s: %.0f%% of the energy flows back for moments, as noise about zero does, and is subtracted",
		       path, 50 * (1 - fabs(joules) / sums->gross));
}

static void check_gaps(const struct sums *sums, const struct points *points)
{
	double seconds = sums->total.seconds, rows = 1 + points->extra_rows / points->count;
	/* Samples that reach the logger in bursts get their stamps in bursts, and none is lost. */
	double least = fmax(median(&sums->steps) * (1 + (GAP_SAMPLES - 1) / rows),
			    fmin(0.1, seconds / 100));
	/* Nor is any lost where a meter slows to another steady rate, within reason. */
	double slowest = fmax(least, 20 * seconds / sums->steps.count);
	double missing = sum_above(&sums->steps, least) - sum_above(&sums->steady, least) +
			 sum_above(&sums->steady, slowest);
	const char *path = points->samples.table.csv.path;

	if (missing > MAX_GAP_SHARE * seconds)
		fail("%s, line %lu: %.3g s pass without a sample, and such gaps take %.0f%% of the time, where %.0f%% is the limit; log again, or split the log at its gaps",
		     path, sums->steps.line, sums->steps.most, 100 * missing / seconds,
		     100 * MAX_GAP_SHARE);
	if (missing > seconds / 1000)
		notice("%s: gaps take %.2g%% of the time, and count at the power on either side; the longest is %.3g s, before line %lu",
		       path, 100 * missing / seconds, sums->steps.most, sums->steps.line);
}

/* @counted is how far a counter of energy has risen beside the power, or NAN. */
static void check_time_unit(const struct sums *sums, const struct points *points, double counted)
{
	const struct columns *columns = &points->samples.columns;
	const struct column *time = &columns->of[TIME];

	if (columns->trial_seconds && !(fabs(fabs(counted / sums->total.joules) - 1) < 0.02))
		columns_ask(columns, QUANTITIES, "the time has no unit");
	if (columns->trial_seconds)
		notice("the time has no unit; it is in seconds, by the energy in column %d",
		       columns->of[ENERGY].field + 1);
	if (counted > 2 * fabs(sums->total.joules))
		notice("column %d counts %.4g J, which is far more than the result; check the units",
		       columns->of[ENERGY].field + 1, counted);
	if (!time->stamps && time->unit.scale == 1e-3 &&
	    !(time->given && strchr(columns->request->columns[TIME], ':')) &&
	    median(&sums->steps) < (points->extra_rows >= points->count ? SHARED_TICK : SHORTEST_STEP))
		columns_ask(columns, TIME, "in %s, the clock would tick every %.3g s, which is too fast for this log; some programs write seconds under such a title",
			    time->unit.name, median(&sums->steps));
}

struct total total_read(struct points *points, struct trace *trace)
{
	const char *path = points->samples.table.csv.path;
	bool counter = points->samples.columns.basis == ENERGY;
	struct sample first = { 0 }, last, point;
	static struct sums sums;
	double step, joules, ends;
	size_t i;

	memset(&sums, 0, sizeof(sums));
	points->more = samples_next(&points->samples, &points->next);
	points_next(points, &first);
	histogram_add(&sums.watts, counter ? 0 : fabs(first.value), first.line);
	for (last = first; points_next(points, &point); last = point) {
		if (counter && point.value < last.value)
			fail("%s, line %lu: the energy falls; split the log where the meter restarted",
			     path, point.line);
		add_step(&sums, &last, &point, counter, trace);
	}
	sums.total.began = first.of[TIME];
	step = median(&sums.steps);
	joules = fabs(sums.total.joules);

	points_check_channels(points);
	for (i = 0; i < points->samples.columns.clock_count; i++)
		check_clock(&points->samples, i, sums.total.seconds);
	points_check_order(points, step, sums.total.seconds);
	if (!sums.total.seconds)
		fail("%s has no two samples at different times; export a longer log, with a finer time", path);
	if ((counter || trace) && !sums.varies)
		fail("the meter was stuck: %s has one value throughout", path);
	check_time_unit(&sums, points, last.of[ENERGY] - first.of[ENERGY]);
	/* A counter goes on counting through a gap. */
	if (!counter && !trace)
		check_gaps(&sums, points);
	/* The first and the last row may lie anywhere in their ticks. */
	ends = counter ? 0 : (fabs(first.value) + fabs(last.value)) / 2;
	points_check_sharing(points, joules, step * fmax(1 / sums.total.seconds, ends / joules));
	check_values(&sums, path);
	check_agreement(&sums, &points->samples.columns);
	return sums.total;
}
