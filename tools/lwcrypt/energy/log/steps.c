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
/* The scores from which a place is clearly that of a run, and from which it may be. */
#define CLEAR_FIT	0.5
#define FAINT_FIT	0.15

/* When one load ran. */
struct window {
	double from, to;
	size_t load;		/* the index of that load's first window */
	const struct slot *slot;
};

struct place {
	double shift, score;
};

struct search {
	const struct trace *trace;
	struct window windows[MAX_WINDOWS];
	size_t count, rounds;
	double shortest, longest, middle, span;
};

/* An algorithm runs for a margin around its slot, and a command idles for one within it. */
static struct window window_of(const struct slot *slots, size_t count, size_t i)
{
	const struct slot *slot = &slots[i];
	double end = slot->start + slot->seconds, margin = slot->seconds / 10;

	if (i)
		margin = fmin(margin, (slot->start - slot[-1].start - slot[-1].seconds) / 2);
	if (i + 1 < count)
		margin = fmin(margin, (slot[1].start - end) / 2);
	margin = fmax(margin, 0);
	if (strcmp(slot->name, IDLE) && slot->busy && slot->busy < 0.95 * slot->seconds)
		margin = (slot->busy - slot->seconds) / 2;
	return (struct window){ slot->start - margin, end + margin, .slot = slot };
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
		    double *total)
{
	double from = window->from + shift, to = window->to + shift;
	double end = trace->knots[trace->count - 1].time, width, first, before, after, mean;
	int bin;

	if (from + to < 0 || from + to > 2 * end)
		return NAN;
	from = fmax(from, 0);
	to = fmin(to, end);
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

/*
 * The share of the variance about each round's mean power that the loads explain, times the shares
 * of the slots that the log has and of the rounds in which idling stands out.
 */
static double score(const struct search *search, double shift)
{
	double levels[MAX_WINDOWS], sums[MAX_WINDOWS] = { 0 }, counts[MAX_WINDOWS] = { 0 };
	double idles[MAX_WINDOWS], sum, count, above, all = 0, total = 0, explained = 0, covered = 0;
	const struct window *windows = search->windows;
	size_t idle_count = 0, round, end, i;

	for (round = 0; round < search->count; round = end) {
		sum = 0;
		count = 0;
		for (end = round; end < search->count &&
		     windows[end].slot->round == windows[round].slot->round; end++) {
			levels[end] = level(search->trace, &windows[end], shift, &total);
			sum += isnan(levels[end]) ? 0 : levels[end];
			count += !isnan(levels[end]);
		}
		for (i = round; i < end; i++) {
			if (isnan(levels[i]))
				continue;
			above = levels[i] - sum / count;
			total += above * above;
			sums[windows[i].load] += above;
			counts[windows[i].load]++;
			if (!strcmp(windows[i].slot->name, IDLE) && count > 1)
				idles[idle_count++] = above;
		}
		covered += count / search->count;
		all += sum;
	}
	for (i = 0; i < search->count; i++)
		explained += counts[i] ? sums[i] * sums[i] / counts[i] : 0;
	return total ? explained / total * covered * share_stepping(idles, idle_count, all) : 0;
}

/* The best of the shifts that lie from @least to @most seconds to either side of @centre. */
static struct place best_place(const struct search *search, double centre, double least, double most)
{
	const struct knot *knot = search->trace->knots, *last = knot + search->trace->count - 1;
	double step = fmax(search->shortest, search->longest / 100) / BINS, time;
	struct place best = { NAN }, place;

	/* The middle of the run visits the whole log, but for its gaps. */
	for (time = 0; knot < last; knot++) {
		if (knot[1].time - knot->time > 2 * search->longest)
			time = knot[1].time;
		for (; time < knot[1].time && time + step > time; time += step) {
			place.shift = time - search->middle;
			if (fabs(place.shift - centre) < least || fabs(place.shift - centre) > most)
				continue;
			place.score = score(search, place.shift);
			best = place.score > best.score ? place : best;
		}
	}
	return best;
}

static double refine(const struct search *search, struct place best)
{
	double rough = best.shift;
	struct place place;
	int i;

	for (i = -50; i <= 50; i++) {
		place.shift = rough + i * search->longest / BINS / 50;
		place.score = score(search, place.shift);
		best = place.score > best.score ? place : best;
	}
	return best.shift;
}

/* Whether no overlapping place has @share of the score; one that leaves twice as much is no match. */
static bool stands_out(const struct search *search, struct place best, double share)
{
	struct place other = best_place(search, best.shift, search->longest / 4, 0.9 * search->span);

	return other.score <= share * best.score || 1 - other.score >= 2 * (1 - best.score) + 0.05;
}

double steps_find(const struct trace *trace, const struct slot *slots, size_t count, double hint,
		  double *second)
{
	struct search search = { trace, .shortest = INFINITY };
	double lead, clear, faint;
	struct place best, other;

	lay_out(&search, slots, count);
	/* The order of the loads repeats, so a shift by some rounds loses only those rounds. */
	lead = fmin(0.15, 0.75 / search.rounds);
	/* A few slots can match other work or noise by chance, and so must match better. */
	clear = fmax(CLEAR_FIT, 1 - search.count / 30.0);
	faint = fmin(fmax(FAINT_FIT, 3.3 / search.count), clear);

	*second = NAN;
	best = isnan(hint) ? best_place(&search, 0, 0, INFINITY) :
			     best_place(&search, hint, 0, search.span / 2);
	if (isnan(hint) && best.score >= clear) {
		other = best_place(&search, best.shift, 0.9 * search.span, INFINITY);
		*second = other.score >= fmin(faint, CLEAR_FIT) ? other.shift : NAN;
	}
	if (best.score >= clear && stands_out(&search, best, 1 - lead))
		return refine(&search, best);
	if (isnan(hint))
		return NAN;
	/* Close to the hint less will do, but noise is no reason to move from it. */
	best = best_place(&search, hint, 0, search.shortest / 2);
	if (best.score < faint || !stands_out(&search, best, 1 + lead / 4))
		return NAN;
	return score(&search, hint) > 0.9 * best.score ? hint : refine(&search, best);
}
