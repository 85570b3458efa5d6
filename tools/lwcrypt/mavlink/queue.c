// SPDX-License-Identifier: GPL-2.0-only

#include "../../../crypto/lib/bytes.h"
#include "queue.h"

#define LANE_BYTES	65536
/* However slow the line, a frame gets the chance to be sent. */
#define LEAST_LIFE	100
/* A burst may wait its turn, but in a queue that never empties, waiting only adds age. */
#define BURST_TIME	1000
#define STANDING_LIFE	200

enum urgency queue_urgency(const uint8_t *frame)
{
	switch (mav_id(frame)) {
	case MAV_HEARTBEAT:
	case 11:		/* SET_MODE */
	case 20 ... 21:		/* PARAM_REQUEST_READ and _LIST */
	case 23:		/* PARAM_SET */
	case 37 ... 41:		/* the mission protocol, less the streamed MISSION_CURRENT */
	case 43 ... 47:
	case 51:
	case 73:
	case 66:		/* REQUEST_DATA_STREAM */
	case 69 ... 70:		/* MANUAL_CONTROL, RC_CHANNELS_OVERRIDE */
	case 75 ... 77:		/* COMMAND_INT, _LONG and _ACK */
	case 80:		/* COMMAND_CANCEL */
	case 82:		/* SET_ATTITUDE_TARGET */
	case 84:		/* SET_POSITION_TARGET_LOCAL_NED */
	case 86:		/* SET_POSITION_TARGET_GLOBAL_INT */
	case 235:		/* HIGH_LATENCY2, which stands in for HEARTBEAT */
	case 253:		/* STATUSTEXT */
		return URGENT;
	default:
		return STREAMED;
	}
}

void queue_put(struct queue *queue, const uint8_t *frame, size_t len, int64_t now)
{
	struct queued *queued = malloc(sizeof(*queued) + len);
	enum urgency urgency = queue_urgency(frame);
	struct lane *lane = &queue->lanes[urgency];

	if (!queued)
		fail("out of memory");
	*queued = (struct queued){ .since = now, .len = len };
	memcpy(queued->data, frame, len);
	if (lane->first) {
		lane->last->next = queued;
	} else {
		lane->first = queued;
		lane->busy_since = now;
	}
	lane->last = queued;
	lane->bytes += len;
	queue_trim(queue, urgency, LANE_BYTES);
}

void queue_pop(struct queue *queue, enum urgency urgency)
{
	struct lane *lane = &queue->lanes[urgency];
	struct queued *first = lane->first;

	lane->first = first->next;
	lane->bytes -= first->len;
	free(first);
}

void queue_trim(struct queue *queue, enum urgency urgency, size_t bytes)
{
	for (; queue->lanes[urgency].bytes > bytes; queue->dropped++)
		queue_pop(queue, urgency);
}

void queue_expire(struct queue *queue, int64_t now, int64_t ahead)
{
	int64_t life = QUEUE_LIFE - lwc_min(ahead, QUEUE_LIFE - LEAST_LIFE);
	enum urgency urgency;

	for (urgency = URGENT; urgency < URGENCIES; urgency++) {
		struct lane *lane = &queue->lanes[urgency];

		if (urgency == STREAMED && now - lane->busy_since > BURST_TIME)
			life = lwc_min(life, STANDING_LIFE);
		for (; lane->first && now - lane->first->since > life; queue->dropped++)
			queue_pop(queue, urgency);
	}
}

void queue_drop_all(struct queue *queue)
{
	queue_trim(queue, URGENT, 0);
	queue_trim(queue, STREAMED, 0);
}

uint64_t queue_take_dropped(struct queue *queue)
{
	uint64_t dropped = queue->dropped;

	queue->dropped = 0;
	return dropped;
}
