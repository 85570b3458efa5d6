// SPDX-License-Identifier: GPL-2.0-only

#include <math.h>

#include "pace.h"

/* A queue of this long sets a limit.  It is above the jitter of most radios. */
#define CONGESTED	200
/* Between two looks at the delay of an empty line, and the most that clocks drift in it. */
#define ROUND		10000
#define DRIFT		2
#define PAUSE		200
/* Over less than this, a rate is mostly noise. */
#define SHORTEST_SAMPLE	50
#define UNREPORTED	1300
#define LEAST_RATE	0.1

/* How much may be ahead of a frame on the line, and how often one goes whatever is. */
static const struct { int ahead, trickle; } allowed[URGENCIES] = {
	[URGENT] = { 200, 50 }, [STREAMED] = { 60, 250 }
};

static int32_t excess(uint32_t a, uint32_t b)
{
	return a - b;
}

static uint32_t lesser(uint32_t a, uint32_t b)
{
	return excess(a, b) < 0 ? a : b;
}

int64_t pace_ahead(const struct pace *pace, int64_t now)
{
	return pace->rate && pace->free_at > now ? pace->free_at - now : 0;
}

bool pace_allows(struct pace *pace, enum urgency urgency, int64_t now)
{
	bool full = pace_ahead(pace, now) > allowed[urgency].ahead;

	if (full)
		pace->held_at = now;
	if ((full || now < pace->resume_at) && now - pace->passed_at[urgency] < allowed[urgency].trickle)
		return false;
	pace->passed_at[urgency] = now;
	return true;
}

void pace_sent(struct pace *pace, uint64_t index, size_t bytes, int64_t now)
{
	/* Nothing corrects the limit while reports stay away, so it had better be low. */
	double rate = now - pace->reported_at > UNREPORTED ? 0.9 * pace->capacity : pace->rate;

	pace->bytes += bytes;
	pace->marks[index % PACE_MARKS] = (struct mark){ now, pace->bytes };
	if (pace->rate)
		pace->free_at = fmax(pace->free_at, now) + bytes / rate;
}

static void pause_if_limited(struct pace *pace, int64_t now)
{
	pace->paused = pace->rate;
	if (pace->paused)
		pace->resume_at = now + pace_ahead(pace, now) + PAUSE;
}

/* Unless the line ran empty, its least delay may be a queue that grows too slowly to notice. */
static void next_round(struct pace *pace, uint32_t delay, int64_t now)
{
	pace->base = pace->paused ? pace->least : lesser(pace->least, pace->base + DRIFT);
	pace->least = delay;
	pace->round_at = now;
	if (now - pace->held_at > ROUND)
		pace->rate = 0;
	pause_if_limited(pace, now);
}

/* From what the line did with the records between the last report and this one. */
static void adjust(struct pace *pace, const struct mark *mark, uint32_t delay, int64_t now)
{
	int32_t queued = excess(delay, pace->base), before = excess(pace->last_delay, pace->base);
	double sending = excess(mark->time, pace->last.time), arriving = sending + queued - before;
	double bytes = mark->bytes - pace->last.bytes, delivered = fmax(bytes / arriving, LEAST_RATE);
	double feedback = excess(now, mark->time), weight = arriving / (arriving + feedback);
	bool held = pace->rate && excess(pace->held_at, pace->last.time) >= 0;
	bool level = fabs(arriving - sending) < sending / 8;
	/* A queue stays level at one rate alone, and never at a trickle. */
	bool no_queue = level && pace->level_at &&
			(delivered < 0.7 * pace->level_at || delivered < pace->capacity / 3);

	pace->level_at = level ? delivered : 0;
	if (queued > CONGESTED && before > CONGESTED / 2) {
		if (!pace->rate) {
			pace->rate = delivered;
			pace->capacity = delivered;
			pace->held_at = now;
		} else if (held && sending > CONGESTED && no_queue) {
			/* The path is longer now, or others fill it. */
			pace->base = delay;
			pace->least = delay;
			pace->rate = 0;
		} else {
			if (!level || delivered > pace->capacity)
				pace->capacity += weight * (delivered - pace->capacity);
			pace->rate = pace->capacity;
		}
	} else if (held && queued < CONGESTED / 2) {
		pace->capacity += weight * fmax(delivered - pace->capacity, 0);
		/* Try for more; the longer it takes to learn of a mistake, the less. */
		pace->rate = pace->capacity * (1 + CONGESTED / (4.0 * CONGESTED + feedback));
	} else if (pace->rate && queued >= CONGESTED / 2) {
		pace->rate = pace->capacity;
	}
}

void pace_report(struct pace *pace, uint64_t index, uint32_t arrived, int64_t now)
{
	const struct mark *mark = &pace->marks[index % PACE_MARKS];
	uint32_t delay = arrived - mark->time;
	bool first = !pace->reported_at;

	pace->reported_at = now;
	pace->base = first ? delay : lesser(pace->base, delay);
	pace->least = first ? delay : lesser(pace->least, delay);
	if (first)
		pace->round_at = now;
	else if (excess(arrived, pace->last.time + pace->last_delay) >= SHORTEST_SAMPLE &&
		 excess(mark->bytes, pace->last.bytes) > 0)
		adjust(pace, mark, delay, now);
	else
		return;
	pace->last = *mark;
	pace->last_delay = delay;

	/* The record's own wait, and then all that we have sent behind it. */
	if (pace->rate)
		pace->free_at = now - excess(now, mark->time) + excess(delay, pace->base) +
				(pace->bytes - mark->bytes) / pace->rate;
	if (excess(mark->time, pace->round_at) >= ROUND)
		next_round(pace, delay, now);
}

void pace_inherit(struct pace *pace, const struct pace *old, int64_t now)
{
	pace->capacity = old->capacity;
	pace->rate = old->rate ? old->capacity : 0;
	pace->free_at = old->free_at;
	pace->held_at = old->held_at;
	pause_if_limited(pace, now);
}
