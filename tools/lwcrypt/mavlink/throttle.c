// SPDX-License-Identifier: GPL-2.0-only

#include "throttle.h"

#define PERIOD		1000
#define STATUS_EXTRA	185
#define STATUS_LEN	9
#define TXBUF		6	/* its place in the payload: the buffer's free part, in percent */
#define UNKNOWN		255
/* ArduPilot slows down below the first, and speeds up only above the second. */
#define LOW		50
#define HIGH		90
/* From its slowest it needs 55 high ones to get back. */
#define RECOVERY	100

void throttle_hear(struct throttle *throttle, const struct mav_frame *frame)
{
	/* MAVLink 2 trims the zeros at the end. */
	int full = 100 - (frame->payload_len > TXBUF ? frame->payload[TXBUF] : 0);

	if (frame->id != MAV_RADIO_STATUS || frame->extra != STATUS_EXTRA)
		return;
	if (full > throttle->radio_full[0])
		throttle->radio_full[0] = full;
	throttle->radio_heard = true;
}

/*
 * From where a SiK radio sends it.  MAVLink 1, since a frame of version 2 makes an autopilot
 * switch to that.  The remote strength is 0, or ArduPilot would take it for a sign of life.
 */
static void send_status(struct throttle *throttle, int free, mav_sink *sink, void *context)
{
	uint8_t frame[MAV_MAX_FRAME] = {
		MAV_V1, STATUS_LEN, throttle->sequence++, '3', 'D', MAV_RADIO_STATUS,
		0, 0, 0, 0, UNKNOWN, 0, free, UNKNOWN, UNKNOWN
	};

	sink(context, frame, mav_finish(frame, STATUS_EXTRA));
}

void throttle_tick(struct throttle *throttle, const struct link *link, mav_sink *sink, void *context)
{
	int64_t elapsed = link->now - throttle->began;
	int free;

	throttle->backlog += link->backlog * (link->now - throttle->sampled);
	throttle->sampled = link->now;
	if (elapsed < PERIOD)
		return;

	free = 100 - lwc_min(throttle->backlog / elapsed, QUEUE_LATE) * 100 / QUEUE_LATE;
	/* The worst of two periods, so that no forgery hides what the real radio says. */
	free = lwc_min(free, lwc_min(100 - throttle->radio_full[0], 100 - throttle->radio_full[1]));
	if (free < LOW || (throttle->owed && free <= HIGH))
		throttle->owed = RECOVERY;
	if (throttle->owed || throttle->radio_heard)
		send_status(throttle, free, sink, context);

	throttle->owed -= throttle->owed > 0;
	throttle->began = link->now;
	throttle->backlog = 0;
	throttle->radio_full[1] = throttle->radio_full[0];
	throttle->radio_full[0] = 0;
	throttle->radio_heard = false;
}
