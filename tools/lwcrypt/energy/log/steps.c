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

/* Sums of squares about each round's mean power, and the share of slots that the log has. */
struct fit {
	double explained, total, covered;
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

static struct fit fit_at(const struct search *search, double shift, bool margins)
{
	double levels[MAX_WINDOWS], sums[MAX_WINDOWS] = { 0 }, counts[MAX_WINDOWS] = { 0 };
	const struct window *windows = search->windows;
	double sum, count, above, idle = 0, all = 0;
	struct fit fit = { 0 };
	size_t round, end, i;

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
			idle += windows[i].idle ? above : 0;
		}
		fit.covered += count / search->count;
		all += sum;
	}
	/* Loads draw more than idling does, whichever sign the meter gives to drawing. */
	for (i = 0; idle * all < 0 && i < search->count; i++)
		fit.explained += counts[i] ? sums[i] * sums[i] / counts[i] : 0;
	return fit;
}

static double score(const struct search *search, double shift)
{
	struct fit fit = fit_at(search, shift, true);

	return fit.explained ? fit.explained / fit.total * fit.covered : 0;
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

/* The best shift within @reach of @centre, if none within @rivals of that comes close. */
static double find(const struct search *search, double centre, double reach, double rivals)
{
	/* The order of the loads repeats, so a shift by some rounds loses only those rounds. */
	double lead = fmin(0.15, 0.75 / search->rounds), shift, rival, best;

	best = best_score(search, centre, reach, NAN, &shift);
	if (best < LEAST_FIT || best_score(search, shift, rivals, shift, &rival) > best * (1 - lead))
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
		shift = find(&search, hint, search.span / 2, 0.9 * search.span);
	return isnan(shift) ? find(&search, 0, INFINITY, INFINITY) : shift;
}
