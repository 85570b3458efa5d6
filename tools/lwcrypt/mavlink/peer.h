/* SPDX-License-Identifier: GPL-2.0-only */
/* One run of another proxy: what we send it, and when.  Times are milliseconds. */
#ifndef LWC_MAVLINK_PEER_H
#define LWC_MAVLINK_PEER_H

#include "address.h"
#include "handshake.h"
#include "pace.h"

/* After so long without a record, a peer no longer counts as being there. */
#define SILENCE 1300

/* The way to all peers.  @source is the system and component of our own records. */
struct line {
	void (*transmit)(void *context, const uint8_t *frame, size_t len, const struct address *to);
	bool (*has_room)(void *context);
	void *context;
	bool clear_heartbeat;
	uint8_t source[2];
};

/**
 * struct peer - from peer_new()
 * @line: to it
 * @instance: its name
 * @sessions: we send in the first, which is the newest; it may still send in the other, as it
 *	does for good when both ends began at once
 * @address: where it was last heard
 * @heard: when
 * @sent: when we last sent a record
 * @kept_alive: when we last sent a keepalive
 * @doubted: when it last gave cause to think that it does not hear us
 * @confirmed: whether a record has opened since its last REPLY
 * @hears_us: whether it has shown that
 * @reports: whether it takes and gives reports, which release 0.1 does not
 * @replaced: whether another run has spoken from its address since it last did
 * @report: about the newest of its records
 * @unreported: bytes of its records since we sent one
 * @queue: of frames not yet sealed
 * @pace: for those
 */
struct peer {
	const struct line *line;
	uint8_t instance[INSTANCE_SIZE];
	struct session *sessions[2];
	struct address address;
	int64_t heard, sent, kept_alive, doubted;
	bool confirmed, hears_us, reports, replaced;
	uint8_t report[REPORT_SIZE];
	size_t unreported;
	struct queue queue;
	struct pace pace;
};

static inline bool peer_fresh(const struct peer *peer, int64_t now)
{
	return now - peer->heard < SILENCE;
}

struct peer *peer_new(const struct line *line, const uint8_t instance[INSTANCE_SIZE]);
void peer_free(struct peer **peer);
/* Send in @session from now on. */
void peer_adopt(struct peer *peer, struct session *session);
/* Its REPLY has come, for the session just adopted. */
void peer_replied(struct peer *peer, const struct address *from, int64_t now);
/* @record, of @len bytes on the line, has just opened in @session. */
void peer_opened(struct peer *peer, const struct session *session, const struct record *record,
		 size_t len, const struct address *from, int64_t now);
/* Now, or from the queue when the line can take it. */
void peer_send(struct peer *peer, const struct mav_frame *frame, int64_t now);
void peer_tick(struct peer *peer, int64_t now);

#endif
