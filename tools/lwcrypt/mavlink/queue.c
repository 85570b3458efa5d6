// SPDX-License-Identifier: GPL-2.0-only

#include "queue.h"
#include "tally.h"

#define THIN_INTERVAL	100
#define OVERLOAD_MEMORY	1000

/*
 * Each of these states all that the one before did.  @instance is the place in the payload of a
 * byte that tells sensors or ports apart.  Dialects share some ids, so there @extra must match.
 */
static const struct { uint8_t id, instance, extra; } periodic[] = {
	{ 1 }, { 2 }, { 24 },		/* SYS_STATUS, SYSTEM_TIME, GPS_RAW_INT */
	{ 27, 26 }, { 105, 62 },	/* RAW_IMU, HIGHRES_IMU */
	{ 29 }, { 116 }, { 241 },	/* SCALED_PRESSURE, SCALED_IMU2, VIBRATION */
	{ 30 }, { 31 }, { 74 },		/* ATTITUDE, ATTITUDE_QUATERNION, VFR_HUD */
	{ 32 }, { 33 },			/* LOCAL_POSITION_NED, GLOBAL_POSITION_INT */
	{ 36, 20 }, { 65 },		/* SERVO_OUTPUT_RAW, RC_CHANNELS */
	{ 62 }, { 83 },			/* NAV_CONTROLLER_OUTPUT, ATTITUDE_TARGET */
	{ 85 }, { 87 },			/* POSITION_TARGET_LOCAL_NED and _GLOBAL_INT */
	{ 163, 0, 127 }, { 178, 0, 47 }, { 182, 0, 229 },	/* ArduPilot's AHRS, AHRS2, AHRS3 */
	{ 193, 0, 71 },			/* and its EKF_STATUS_REPORT */
};

/* NULL for any other message, and for those of more sources than there is room for. */
static struct topic *topic_of(struct queue *queue, const struct mav_frame *frame)
{
	uint32_t key = frame->id << 24 | frame->origin[1] << 16 | frame->origin[2] << 8;
	size_t i;

	for (i = 0; i < ARRAY_SIZE(periodic) && periodic[i].id != frame->id; i++)
		;
	if (i == ARRAY_SIZE(periodic) || (periodic[i].extra && periodic[i].extra != frame->extra))
		return NULL;
	if (periodic[i].instance && periodic[i].instance < frame->payload_len)
		key |= frame->payload[periodic[i].instance];
	for (i = 0; i < queue->topic_count && queue->topics[i].key != key; i++)
		;
	if (i == ARRAY_SIZE(queue->topics))
		return NULL;
	queue->topic_count += i == queue->topic_count;
	queue->topics[i].key = key;
	return &queue->topics[i];
}

void queue_put(struct queue *queue, const struct mav_frame *frame, int64_t now)
{
	struct queued *queued;

	if (queue->bytes + frame->len > QUEUE_SIZE) {
		notice_once("%s is too slow for this traffic and its queue is full, so frames are dropped and counted as overflowed; send less, or check what is at its other end",
			    queue->name);
		tally[OVERFLOWED]++;
		return;
	}
	queued = malloc(sizeof(*queued) + frame->len);
	if (!queued)
		fail("out of memory");
	*queued = (struct queued){ NULL, queue->rate ? topic_of(queue, frame) : NULL, now, *frame };
	queued->frame.data = memcpy(queued->data, frame->data, frame->len);
	queued->frame.origin = queued->data + (frame->origin - frame->data);
	queued->frame.payload = queued->data + (frame->payload - frame->data);
	if (queued->topic)
		queued->topic->newest = queued;
	*(queue->first ? &queue->last->next : &queue->first) = queued;
	queue->last = queued;
	queue->bytes += frame->len;
}

static void unlink_frame(struct queue *queue, struct queued **from)
{
	struct queued *queued = *from;

	*from = queued->next;
	queue->bytes -= queued->frame.len;
	free(queued);
}

void queue_pop(struct queue *queue)
{
	if (queue->first->topic)
		queue->first->topic->passed = queue->first->since;
	unlink_frame(queue, &queue->first);
}

size_t queue_clear(struct queue *queue)
{
	size_t count;

	for (count = 0; queue->first; count++)
		queue_pop(queue);
	return count;
}

void queue_thin(struct queue *queue, int64_t now)
{
	size_t most = queue->rate * QUEUE_LATE / 1000;
	struct queued **at = &queue->first, *queued;
	int64_t age;

	if (!most || queue->bytes <= most || now - queue->thinned < THIN_INTERVAL)
		return;
	/* The first frame's, by the time that it can arrive.  A burst gets that long to drain. */
	age = now - queue->first->since + FRAME_TIME(queue->rate);
	if (age <= QUEUE_LATE)
		return;
	queue->thinned = now;
	while ((queued = *at) && queue->bytes > most) {
		/* Or a message that always comes late in a burst would never get through. */
		if (queued->topic && queued->since - queued->topic->passed > 2 * age) {
			queued->topic->passed = queued->since;
			queued->topic = NULL;
		}
		if (!queued->topic || queued->topic->newest == queued) {
			at = &queued->next;
			continue;
		}
		notice_once("%s is too slow for this traffic, so periodic messages that newer ones supersede are dropped and counted as overflowed; lower the stream rates",
			    queue->name);
		tally[OVERFLOWED]++;
		unlink_frame(queue, at);
	}
}

int64_t queue_delay(const struct queue *queue, int64_t now)
{
	if (queue->thinned && now - queue->thinned < OVERLOAD_MEMORY)
		return QUEUE_LATE;
	return queue->first ? now - queue->first->since : 0;
}
