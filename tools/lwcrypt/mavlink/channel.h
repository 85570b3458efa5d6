/* SPDX-License-Identifier: GPL-2.0-only */
/* One direction of a session, or a file: numbered records, each opened at most once. */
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

/* What a record holds.  Two of them fit, to be joined. */
struct plaintext {
	uint64_t number;
	size_t len;
	uint8_t data[2 * MAX_RECORD];
};

/* Zero it, and derive its keys. */
struct receiver {
	struct keys keys;
	/* One more than the highest number known to be sent, and a bit for each of those below. */
	uint64_t next;
	uint8_t seen[WINDOW / 8];
	/* Halves of frames, numbered as the first, that await the other; @turn is the oldest. */
	struct plaintext halves[16];
	unsigned int turn;
};

/* Fills in the body.  Returns false, with its number spent, if escaping made it too long. */
bool channel_send(struct sender *sender, struct record *record, const uint8_t *data, size_t len,
		  mav_sink *sink, void *context);
/* Whether @sender itself has sealed @record. */
bool channel_sent(struct sender *sender, const struct record *record);
/* Returns OPENED, REPLAYED or FORGED. */
enum fate channel_open(struct receiver *receiver, const struct record *record, struct plaintext *plain);
/* Take it that all numbers below @next have been sent. */
void channel_advance(struct receiver *receiver, uint64_t next);
/* Returns true if @plain, which was half a frame, is now the whole; otherwise it has to wait. */
bool channel_join(struct receiver *receiver, struct plaintext *plain, bool second);
/* Hands @sink the frame that frame_pack() made these of, and counts it. */
void channel_deliver(const uint8_t label[LABEL_SIZE], const uint8_t *packed, size_t len,
		     mav_sink *sink, void *context);

#endif
