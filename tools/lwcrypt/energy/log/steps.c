// SPDX-License-Identifier: GPL-2.0-only
/*
 * The schedule is slid along the log.  Where it belongs, the power within each round is
 * explained by which load is running: it is level through a slot, and steps between slots.
 */

#include <math.h>

#include "steps.h"

/* Of a long run, the slots at its two ends place it. */
#define MAX_WINDOWS	128
#define BINS		10
/* The share of the power's variance that the loads must explain. */
#define LEAST_FIT	0.5

/**
 * struct window - when one load ran
 * @from: its start
 * @to: its end
 * @margin: for how long it also ran before and after
 * @load: the index of that load's first window
 * @idle: whether that is idling
 * @slot: that it stands for
 */
struct window {
	double from, to, margin;
	size_t load;
	bool idle;
	const struct slot *slot;
};

struct search {
	const struct trace *trace;
	struct window windows[MAX_WINDOWS];
	size_t count, rounds;
	double shortest, longest, middle, span;
};

/**
 * struct fit - how well the schedule fits at one place
 * @explained: the sum of squares about each round's mean power that the loads account for
 * @total: all of it
 * @covered: the share of the slots that the log has
 * @stepping: the share of the rounds in which idling stands out
 */
struct fit {
	double explained, total, covered, stepping;
};

/* An algorithm runs for a margin around its slot, and a command idles for one within it. */
static struct window window_of(const struct slot *slots, size_t count, size_t i)
{
	const struct slot *slot = &slots[i];
	struct window window = { slot->start, slot->start + slot->seconds, slot->seconds / 10 };

	if (i)
		window.margin = fmin(window.margin, (window.from - slot[-1].start - slot[-1].seconds) / 2);
	if (i + 1 < count)
		window.margin = fmin(window.margin, (slot[1].start - window.to) / 2);
	window.margin = fmax(window.margin, 0);
	window.idle = !strcmp(slot->name, IDLE);
	if (!window.idle && slot->busy && slot->busy < 0.95 * slot->seconds) {
		window.from += (slot->seconds - slot->busy) / 2;
		window.to = window.from + slot->busy;
		window.margin = 0;
	}
	window.slot = slot;
	return window;
}

static void lay_out(struct search *search, const struct slot *slots, size_t count)
{
	struct window *window, *first;
	size_t i;

	for (i = 0; i < count; i++) {
		if (i >= MAX_WINDOWS / 2 && i + MAX_WINDOWS / 2 < count)
			continue;
		window = &search->windows[search->count++];
		*window = window_of(slots, count, i);
		for (first = search->windows; first->slot->length != slots[i].length ||
		     strcmp(first->slot->name, slots[i].name); first++)
			;
		window->load = first - search->windows;
		search->rounds += !i || window[-1].slot->round != slots[i].round;
		search->shortest = fmin(search->shortest, slots[i].seconds);
		search->longest = fmax(search->longest, slots[i].seconds);
	}
	search->span = slots[count - 1].start + slots[count - 1].seconds - slots->start;
	search->middle = slots->start + search->span / 2;
}

/* The mean power in a window, or NAN if the log lacks half of it.  Adds its variance to @total. */
static double level(const struct trace *trace, const struct window *window, double shift,
		    bool margins, double *total)
{
	double from = window->from + shift, to = window->to + shift, end = trace_end(trace);
	double width, first, before, after, mean;
	int bin;

	if (from + to < 0 || from + to > 2 * end)
		return NAN;
	from = fmax(from - margins * window->margin, 0);
	to = fmin(to + margins * window->margin, end);
	width = (to - from) / BINS;
	first = trace_joules(trace, from);
	mean = (trace_joules(trace, to) - first) / (to - from);
	for (before = first, bin = 1; bin <= BINS; bin++, before = after) {
		after = trace_joules(trace, from + bin * width);
		*total += pow((after - before) / width - mean, 2) / BINS;
	}
	/* So that errors of rounding in a level log explain nothing. */
	*total += pow(mean * 1e-5, 2);
	return mean;
}

/* @idles are how far idling lies above each round's mean; @drawn has the sign of drawing power. */
static double share_stepping(const double *idles, size_t count, double drawn)
{
	double mean = 0, stepping = 0;
	size_t i;

	for (i = 0; i < count; i++)
		mean += idles[i] / count;
	if (!(mean * drawn < 0))
		return 0;
	for (i = 0; i < count; i++)
		stepping += idles[i] / mean > 0.25;
	return stepping / count;
}

static struct fit fit_at(const struct search *search, double shift, bool margins)
{
	double levels[MAX_WINDOWS], sums[MAX_WINDOWS] = { 0 }, counts[MAX_WINDOWS] = { 0 };
	const struct window *windows = search->windows;
	double idles[MAX_WINDOWS], sum, count, above, all = 0;
	struct fit fit = { 0 };
	size_t idle_count = 0, round, end, i;

	for (round = 0; round < search->count; round = end) {
		sum = 0;
		count = 0;
		for (end = round; end < search->count &&
		     windows[end].slot->round == windows[round].slot->round; end++) {
			levels[end] = level(search->trace, &windows[end], shift, margins, &fit.total);
			sum += isnan(levels[end]) ? 0 : levels[end];
			count += !isnan(levels[end]);
		}
		for (i = round; i < end; i++) {
			if (isnan(levels[i]))
				continue;
			above = levels[i] - sum / count;
			fit.total += above * above;
			sums[windows[i].load] += above;
			counts[windows[i].load]++;
			if (windows[i].idle && count > 1)
				idles[idle_count++] = above;
		}
		fit.covered += count / search->count;
		all += sum;
	}
	fit.stepping = share_stepping(idles, idle_count, all);
	for (i = 0; i < search->count; i++)
		fit.explained += counts[i] ? sums[i] * sums[i] / counts[i] : 0;
	return fit;
}

static double score(const struct search *search, double shift)
{
	struct fit fit = fit_at(search, shift, true);

	return fit.stepping ? fit.explained / fit.total * fit.covered * fit.stepping : 0;
}

/* The best score for a shift within @reach of @centre, and not close to @besides. */
static double best_score(const struct search *search, double centre, double reach, double besides,
			 double *best_shift)
{
	const struct trace *trace = search->trace;
	const struct knot *knot = trace->knots, *last = knot + trace->count - 1;
	double step = fmax(search->shortest, search->longest / 100) / BINS;
	double best = 0, time, shift, found;

	/* The middle of the run visits the whole log, but for its gaps. */
	for (time = 0; knot < last; knot++) {
		if (knot[1].time - knot->time > 2 * search->longest)
			time = knot[1].time;
		for (; time < knot[1].time && time + step > time; time += step) {
			shift = time - search->middle;
			if (fabs(shift - centre) > reach || fabs(shift - besides) < search->longest / 4)
				continue;
			found = score(search, shift);
			if (found > best) {
				best = found;
				*best_shift = shift;
			}
		}
	}
	return best;
}

/* The loads differ most, in their slots and with their margins, where the steps line up. */
static double refine(const struct search *search, double rough)
{
	double step = search->longest / BINS / 50, best = 0, best_shift = rough, shift, contrast;
	struct fit wide, narrow;
	int i;

	for (i = -50; i <= 50; i++) {
		shift = rough + i * step;
		wide = fit_at(search, shift, true);
		narrow = fit_at(search, shift, false);
		contrast = wide.explained + narrow.explained;
		if (contrast > best) {
			best = contrast;
			best_shift = shift;
		}
	}
	return best_shift;
}

/*
 * The best shift within @reach of @centre, if none within @rivals of that comes close; or, if
 * it @wins_ties, if none is better.
 */
static double find(const struct search *search, double centre, double reach, double rivals,
		   bool wins_ties)
{
	/* The order of the loads repeats, so a shift by some rounds loses only those rounds. */
	double lead = fmin(0.15, 0.75 / search->rounds), shift = NAN, elsewhere, best, rival;

	/* A few slots can match other work by chance, and so must match better. */
	best = best_score(search, centre, reach, NAN, &shift);
	if (best < fmax(LEAST_FIT, 1 - search->count / 30.0))
		return NAN;
	/* A rival that leaves over twice as much unexplained is none. */
	rival = best_score(search, shift, rivals, shift, &elsewhere);
	if (rival > best * (wins_ties ? 1 + lead / 4 : 1 - lead) && 1 - rival < 2 * (1 - best) + 0.05)
		return NAN;
	return refine(search, shift);
}

double steps_find(const struct trace *trace, const struct slot *slots, size_t count, double hint)
{
	struct search search = { trace, .shortest = INFINITY };
	double shift = NAN;

	lay_out(&search, slots, count);
	/* The log may have other runs like this one, and those lie a whole run away. */
	if (!isnan(hint))
		shift = find(&search, hint, search.span / 2, 0.9 * search.span, false);
	if (!isnan(hint) && isnan(shift))
		shift = find(&search, hint, search.shortest / 2, 0.9 * search.span, true);
	return isnan(shift) ? find(&search, 0, INFINITY, INFINITY, false) : shift;
}
