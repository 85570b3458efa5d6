/* SPDX-License-Identifier: GPL-2.0-only */
/* The RADIO_STATUS by which an autopilot slows its streams.  Times are milliseconds. */
#ifndef LWC_MAVLINK_THROTTLE_H
#define LWC_MAVLINK_THROTTLE_H

#include "link.h"

struct throttle {
	/* The link's backlog, summed over each millisecond from when this period @began. */
	int64_t began, sampled, backlog;
	/* In percent, the worst that a radio said in this period and in the last. */
	int radio_full[2];
	bool radio_heard;
	/* How many more to send, so that the autopilot speeds up again. */
	int owed;
	uint8_t sequence;
};

/* Takes note of @frame if it is a radio's status.  Anyone on a peer's channel may have sent it. */
void throttle_hear(struct throttle *throttle, const struct mav_frame *frame);
/* Call after link_tick().  Hands a status to @sink when one is due. */
void throttle_tick(struct throttle *throttle, const struct link *link, mav_sink *sink, void *context);

#endif
