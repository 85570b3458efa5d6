/* SPDX-License-Identifier: GPL-2.0-only */
/* One direction of a session: numbered records, each opened at most once. */
#ifndef LWC_MAVLINK_CHANNEL_H
#define LWC_MAVLINK_CHANNEL_H

#include "tally.h"

/* A record's number travels as 16 bits, so it must be this near the highest one seen. */
#define WINDOW		32768
#define MAX_RECORDS	(1ULL << 32)

struct sender {
	struct keys keys;
	uint64_t next;
};

/**
 * struct receiver - zero it, and derive its keys
 * @keys: the sender's
 * @next: one more than the highest number known to be sent
 * @last: the number last opened
 * @after_opened: one more than the highest number opened
 * @accounted: how many numbers were opened, or are known to have been skipped
 * @late: how many records were opened after one with a higher number
 * @frames: how many were handed on
 * @reported: whether the last keepalive had a report
 * @report: that
 * @seen: a bit for each of the WINDOW numbers below @next
 * @halves: of long frames, awaiting the other half; @number is that of the first
 * @turn: the oldest of those
 */
struct receiver {
	struct keys keys;
	uint64_t next, last, after_opened, accounted, late, frames;
	bool reported;
	uint8_t report[REPORT_SIZE], seen[WINDOW / 8];
	struct half {
		uint64_t number;
		size_t len;
		uint8_t data[MAX_RECORD];
	} halves[16];
	unsigned int turn;
};

/* Returns false if the keys are used up. */
bool channel_send(struct sender *sender, const struct mav_frame *frame, bool also_in_clear,
		  mav_sink *sink, void *context);
/* @source is its system and component, and @report may be NULL. */
void channel_keep_alive(struct sender *sender, const uint8_t source[2], const uint8_t *report,
			mav_sink *sink, void *context);
/* Returns OPENED, REPLAYED or FORGED, and counts only the frames that it hands to @sink. */
enum fate channel_receive(struct receiver *receiver, const struct record *record, mav_sink *sink,
			  void *context);
/* Whether @sender itself has sealed @record. */
bool channel_sent(struct sender *sender, const struct record *record);
/* Take it that all numbers below @next have been sent. */
void channel_advance(struct receiver *receiver, uint64_t next);

#endif
