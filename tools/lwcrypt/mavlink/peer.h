/* SPDX-License-Identifier: GPL-2.0-only */
/* One run of another proxy: what we send it, and when.  Times are milliseconds. */
#ifndef LWC_MAVLINK_PEER_H
#define LWC_MAVLINK_PEER_H

#include "address.h"
#include "handshake.h"
#include "packer.h"
#include "queue.h"

/* After so long without a record, and the time that one takes, a peer counts as gone. */
#define SILENCE_TIMEOUT 1300

/* The way to all peers.  @rate is in bytes a second, or 0 if it is not known. */
struct line {
	void (*transmit)(void *context, const uint8_t *frame, size_t len, const struct address *to);
	enum room (*room)(void *context);
	void *context;
	const char *name;
	size_t rate;
	bool clear_heartbeat;
	/* The system and component of our carriers. */
	uint8_t source[2];
};

struct peer {
	struct peer *next;
	const struct line *line;
	uint8_t instance[INSTANCE_SIZE];
	/* We send in the first, the newer.  It may send in either, if both ends began at once. */
	struct session *sessions[2];
	/* Where it was last heard, and when it was first and last. */
	struct address address;
	int64_t met, heard;
	/* Whether a record has opened since its last REPLY, or another run has taken its address. */
	bool confirmed, replaced;
	/* How we hear it, and by its last record, how it hears us. */
	enum state ours, theirs;
	/* When a record must go: even if empty, for the frames in it, and for the last of those. */
	int64_t keepalive_due, record_due, last_due;
	/* When the line will have carried all that we sent, and when the gap after the last frames ends. */
	int64_t line_free, idle_until;
	/* What the first was rounded down by, in parts of which a millisecond has the line's rate. */
	size_t rounding;
	struct packer packer;
	struct queue queue;
};

static inline bool peer_fresh(const struct peer *peer, int64_t now)
{
	return now - peer->heard < SILENCE_TIMEOUT + FRAME_TIME(peer->line->rate);
}

static inline enum state peer_state(const struct peer *peer)
{
	return peer->ours < peer->theirs ? peer->ours : peer->theirs;
}

/* Takes it out of the list at @place. */
void peer_free(struct peer **place);
/* Send in @session from now on. */
void peer_adopt(struct peer *peer, struct session *session);
/* Takes note that @len bytes have gone to it. */
void peer_sent(struct peer *peer, size_t len);
/* Queues it for peer_tick(). */
void peer_send(struct peer *peer, const struct mav_frame *frame, int64_t now);
/* Sends what is due.  @ours is how we hear it now. */
void peer_tick(struct peer *peer, enum state ours, int64_t now);

#endif
