// SPDX-License-Identifier: GPL-2.0-only

#include <math.h>

#include "doubts.h"

/* A gap is this many usual steps long, and gaps may take this share of a log. */
#define GAP_STEPS	8
#define MAX_GAP_SHARE	0.1
/* How far a power may be from current times voltage. */
#define TOLERANCE	0.1
/* Above this the supply is alternating, and the power is less by the power factor. */
#define MAINS_VOLTS	80
/* No board runs on less, and no shunt drops more. */
#define LEAST_VOLTS	0.5

static void histogram_add(struct histogram *histogram, double value)
{
	int bin;

	if (!(value > 0))
		return;
	bin = fmin(fmax(8 * log2(value) + HISTOGRAM_BINS / 2, 0), HISTOGRAM_BINS - 1);
	histogram->count++;
	histogram->counts[bin]++;
	histogram->sums[bin] += value;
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

	for (bin = 0; bin < HISTOGRAM_BINS; bin++)
		if (histogram->sums[bin] > least * histogram->counts[bin])
			sum += histogram->sums[bin];
	return sum;
}

void doubts_add_sample(struct doubts *doubts, const struct sample *sample)
{
	double product = sample->current * sample->voltage;

	if (isnan(product))
		return;
	doubts->most_volts = fmax(doubts->most_volts, fabs(sample->voltage));
	doubts->net += product;
	doubts->gross += fabs(product);
	if (isnan(sample->power))
		return;
	doubts->checked++;
	doubts->power += sample->power;
	doubts->product += product;
	doubts->volts += fabs(sample->voltage);
}

void doubts_add_step(struct doubts *doubts, double seconds, unsigned long line)
{
	double *recent = doubts->recent;

	histogram_add(&doubts->steps, seconds);
	if (recent[1] < 2 * fmin(recent[0], seconds))
		histogram_add(&doubts->steady, recent[1]);
	recent[0] = recent[1];
	recent[1] = seconds;
	if (seconds > doubts->longest) {
		doubts->longest = seconds;
		doubts->longest_line = line;
	}
}

void doubts_add_watts(struct doubts *doubts, double watts, unsigned long line)
{
	histogram_add(&doubts->watts, watts);
	if (watts > doubts->peak) {
		doubts->peak = watts;
		doubts->peak_line = line;
	}
}

void doubts_check_agreement(const struct doubts *doubts, const struct columns *columns)
{
	double power = fabs(doubts->power) / doubts->checked;
	double product = fabs(doubts->product) / doubts->checked;
	const char *path = columns->table->csv.path;
	const struct column *of = columns->of;
	char cause[160];

	if (columns_use(columns, VOLTAGE) && !of[VOLTAGE].given && doubts->most_volts < LEAST_VOLTS)
		columns_ask(columns, "the voltage is at most %.3g V, like a shunt's and no supply's; name the supply's, or name the current and give --volts",
			    doubts->most_volts);
	if (fabs(doubts->net) < 0.9 * doubts->gross)
		fail("the current in %s flows both ways; unplug any charger, and zero the meter", path);
	if (!doubts->checked)
		return;
	if (columns->basis == POWER && fabs(doubts->net) < 0.98 * doubts->gross &&
	    fabs(doubts->power - doubts->gross) < fabs(doubts->power - fabs(doubts->product)))
		notice("%s: %.1f%% of the current flows the other way, and the power, which has no sign, counts that as drawn; name the current with --column to subtract it",
		       path, 50 * (1 - fabs(doubts->net) / doubts->gross));
	if (doubts->power * doubts->product < 0)
		notice("the power and the current in %s have opposite signs throughout; both are taken to be drawn from the supply, so be sure that nothing was charging",
		       path);
	if (fabs(power - product) <= TOLERANCE * fmax(power, product) ||
	    (power < product && doubts->volts / doubts->checked > MAINS_VOLTS))
		return;
	snprintf(cause, sizeof(cause),
		 "the power averages %.4g W and current times voltage %.4g W, which disagree", power,
		 product);
	/* Whoever names one side has chosen it. */
	if (of[POWER].given == (of[CURRENT].given || of[VOLTAGE].given))
		columns_ask(columns, "%s, so name only the one to believe", cause);
	notice("%s: %s; the one that you named is used", path, cause);
}

void doubts_check_peak(const struct doubts *doubts, const char *path, double joules)
{
	double usual = median(&doubts->watts), share = doubts->peak * median(&doubts->steps) / joules;
	bool outlier = doubts->peak > 1000 * usual;

	if (outlier && doubts->peak > SMALL_BOARD_WATTS)
		fail("%s, line %lu: no small board draws %.4g W, and most samples have %.4g W; measure again, or delete the lines of that spike",
		     path, doubts->peak_line, doubts->peak, usual);
	if (doubts->peak > SMALL_BOARD_WATTS)
		notice("%s, line %lu: %.4g W is more than a small board draws, and is counted; check the units",
		       path, doubts->peak_line, doubts->peak);
	else if (outlier && share > 0.01)
		notice("%s, line %lu: one sample of %.4g W, where most have %.4g W, makes about %.0f%% of the energy",
		       path, doubts->peak_line, doubts->peak, usual, fmin(100 * share, 100));
}

void doubts_check_gaps(const struct doubts *doubts, const char *path, double seconds)
{
	/* Samples that reach the logger in bursts get their stamps in bursts, and none is lost. */
	double least = fmax(GAP_STEPS * median(&doubts->steps), fmin(0.1, seconds / 100));
	/* Nor is any lost where a meter slows to another steady rate, within reason. */
	double slowest = fmax(least, 20 * seconds / doubts->steps.count);
	double missing = sum_above(&doubts->steps, least) - sum_above(&doubts->steady, least) +
			 sum_above(&doubts->steady, slowest);

	if (missing > MAX_GAP_SHARE * seconds)
		fail("%s, line %lu: %.3g s pass without a sample, and such gaps take %.0f%% of the time, where %.0f%% is the limit; log again, or split the log at its gaps",
		     path, doubts->longest_line, doubts->longest, 100 * missing / seconds,
		     100 * MAX_GAP_SHARE);
	if (missing > seconds / 1000)
		notice("%s: gaps take %.2g%% of the time, and count at the power on either side; the longest is %.3g s, before line %lu",
		       path, 100 * missing / seconds, doubts->longest, doubts->longest_line);
}
