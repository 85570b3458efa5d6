/* SPDX-License-Identifier: GPL-2.0-only */
/* Frames that wait for a slow line, but not for long.  Times are milliseconds. */
#ifndef LWC_MAVLINK_QUEUE_H
#define LWC_MAVLINK_QUEUE_H

#include "frame.h"

/* The most that a frame may spend in the queue and on the line together. */
#define QUEUE_LIFE 700

/* Commands, mission items and heartbeats go before the data that an autopilot streams. */
enum urgency { URGENT, STREAMED, URGENCIES };

struct queued {
	struct queued *next;
	int64_t since;
	size_t len;
	uint8_t data[];
};

/* Zero is empty.  @dropped counts up until queue_take_dropped(). */
struct queue {
	struct lane {
		struct queued *first, *last;
		size_t bytes;
		int64_t busy_since;
	} lanes[URGENCIES];
	uint64_t dropped;
};

enum urgency queue_urgency(const uint8_t *frame);

static inline bool queue_empty(const struct queue *queue)
{
	return !queue->lanes[URGENT].first && !queue->lanes[STREAMED].first;
}

void queue_put(struct queue *queue, const uint8_t *frame, size_t len, int64_t now);
/* Frees the first frame of a lane, once it has been sent. */
void queue_pop(struct queue *queue, enum urgency urgency);
/* Drops the oldest of a lane until at most @bytes are left. */
void queue_trim(struct queue *queue, enum urgency urgency, size_t bytes);
/* Drops what would be stale after @ahead more milliseconds on the line. */
void queue_expire(struct queue *queue, int64_t now, int64_t ahead);
void queue_drop_all(struct queue *queue);
uint64_t queue_take_dropped(struct queue *queue);

#endif
