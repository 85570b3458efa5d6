/* SPDX-License-Identifier: GPL-2.0-only */
/* Frames that wait for a line, in the order in which they came.  Times are milliseconds. */
#ifndef LWC_MAVLINK_QUEUE_H
#define LWC_MAVLINK_QUEUE_H

#include "frame.h"

/* Bytes of frames: a stream is not read past the first, and a frame is dropped past the second. */
#define QUEUE_FULL	(1 << 20)
#define QUEUE_SIZE	(2 << 20)
/* A queue that holds more than this is overloaded. */
#define QUEUE_LATE	500
/* How long the longest frame takes on a line of @rate, or 0 if that is not known. */
#define FRAME_TIME(rate) ((rate) ? MAV_MAX_FRAME * 1000 / (int)(rate) : 0)

enum room { HAS_ROOM, NO_ROOM, NO_CONNECTION };

/* One source's periodic message.  @passed is when the last that was sent, or spared, had come. */
struct topic {
	uint32_t key;
	const struct queued *newest;
	int64_t passed;
};

/* @topic is NULL unless the frame may be dropped.  @frame points into @data. */
struct queued {
	struct queued *next;
	struct topic *topic;
	int64_t since;
	struct mav_frame frame;
	uint8_t data[];
};

/* Zero it, and set the line's @name, and its @rate in bytes a second if that is known. */
struct queue {
	const char *name;
	size_t rate, bytes, topic_count;
	struct queued *first, *last;
	int64_t thinned;
	struct topic topics[512];
};

void queue_put(struct queue *queue, const struct mav_frame *frame, int64_t now);
/* Frees the first frame, once it has been sent. */
void queue_pop(struct queue *queue);
/* Returns how many frames it has dropped. */
size_t queue_clear(struct queue *queue);
/* If the queue is overloaded, drops periodic messages that newer ones have superseded. */
void queue_thin(struct queue *queue, int64_t now);
/* How long the first frame has waited, or QUEUE_LATE for a second after an overload. */
int64_t queue_delay(const struct queue *queue, int64_t now);

#endif
