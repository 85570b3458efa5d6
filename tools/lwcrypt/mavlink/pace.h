/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * How fast to send to another proxy.  A bridge or a radio takes all that we write and queues
 * it out of our sight, so we go by when the other proxy says that our records arrive.
 * Times are milliseconds, and rates are bytes a millisecond.
 */
#ifndef LWC_MAVLINK_PACE_H
#define LWC_MAVLINK_PACE_H

#include "queue.h"

/* Records on their way of which we keep track: 270 a second, over a round trip of 30 s. */
#define PACE_MARKS 8192

/* When a record was sent, and how many bytes had been by then.  Both wrap around. */
struct mark {
	uint32_t time, bytes;
};

/**
 * struct pace - zero it.  A delay is from our clock to the peer's, so only differences count
 * @marks: by the index of a record, which rises across sessions
 * @bytes: all that were sent
 * @capacity: the rate at which the line delivered when it last had a queue
 * @rate: the limit, or 0 for none
 * @level_at: the rate up to the last useful report if the delay hardly moved, or else 0
 * @free_at: when the line's queue should be empty
 * @resume_at: the end of a pause that lets it run empty
 * @held_at: when a frame last had to wait for the line
 * @passed_at: when one of each urgency last went
 * @reported_at: when the last report came, or 0
 * @last: the record that the last useful report was about
 * @last_delay: and its delay
 * @base: the delay of an empty line
 * @least: the least delay of this round
 * @round_at: when the round began
 * @paused: whether it began with a pause
 */
struct pace {
	struct mark marks[PACE_MARKS];
	uint32_t bytes;
	double capacity, rate, level_at, free_at;
	int64_t resume_at, held_at, passed_at[URGENCIES], reported_at;
	struct mark last;
	uint32_t last_delay, base, least, round_at;
	bool paused;
};

/* Whether a frame may go now.  If so, the caller sends it. */
bool pace_allows(struct pace *pace, enum urgency urgency, int64_t now);
void pace_sent(struct pace *pace, uint64_t index, size_t bytes, int64_t now);
/* The record @index, one of the last PACE_MARKS, has @arrived by the peer's clock. */
void pace_report(struct pace *pace, uint64_t index, uint32_t arrived, int64_t now);
/* How long a frame that is sent now should wait in the line's queue. */
int64_t pace_ahead(const struct pace *pace, int64_t now);
/* The peer has restarted, but the line is the same. */
void pace_inherit(struct pace *pace, const struct pace *old, int64_t now);

#endif
