/* SPDX-License-Identifier: GPL-2.0-only */
/* The RADIO_STATUS by which an autopilot slows its streams.  Times are milliseconds. */
#ifndef LWC_MAVLINK_THROTTLE_H
#define LWC_MAVLINK_THROTTLE_H

#include "link.h"

/**
 * struct throttle - zero it
 * @began: the present period
 * @sampled: when we last looked at the link
 * @backlog: the link's, summed over each millisecond of the period
 * @dropped: the link's count when the period began
 * @radio_full: in percent, the worst that a radio said in this period and in the last
 * @radio_heard: whether one spoke in this period
 * @owed: how many more to send, so that the autopilot speeds up again
 * @sequence: of our frames
 */
struct throttle {
	int64_t began, sampled, backlog;
	uint64_t dropped;
	int radio_full[2];
	bool radio_heard;
	int owed;
	uint8_t sequence;
};

/* Takes note of @frame if it is a radio's status.  Anyone may have sent it. */
void throttle_hear(struct throttle *throttle, const struct mav_frame *frame);
/* Call after link_tick().  Hands a status to @sink when one is due. */
void throttle_tick(struct throttle *throttle, const struct link *link, mav_sink *sink, void *context);

#endif
