/* SPDX-License-Identifier: GPL-2.0-only */
/* A proxy's sessions with other proxies.  It does no I/O, and reads no clock. */
#ifndef LWC_MAVLINK_LINK_H
#define LWC_MAVLINK_LINK_H

#include "peer.h"

#define MAX_PEERS 16

/* What has come from the line, from the least promising to the most. */
enum heard {
	HEARD_NOTHING, HEARD_NOISE, HEARD_RADIO, HEARD_PLAIN, HEARD_OURSELVES, HEARD_STRANGER,
	HEARD_PROXY, HEARD_KINDS
};

/**
 * struct link - zero it, set the fields up to @now, and call link_start()
 * @line: all but its source
 * @deliver: gets the opened frames, and the line's context
 * @listening: whether it knows no address to speak to first
 * @now: in milliseconds; the caller keeps it above 0 and rising
 * @up: whether records go both ways between us and some peer
 * @best_heard: since the caller last reset it
 * @dropped: frames that the line was too slow for
 * @handshake: its own
 * @peers: or NULL
 * @held: frames that came before the first session
 * @greeted: when we last sent HELLO
 * @complained: when we last named a wrong key or cipher
 * @redraw_at: when to try another source, or 0
 * @redraw_wait: how long the present one is given
 * @warned: whether we have spoken of forgeries
 */
struct link {
	struct line line;
	mav_sink *deliver;
	bool listening;
	int64_t now;

	bool up;
	enum heard best_heard;
	uint64_t dropped;

	struct handshake handshake;
	struct peer *peers[MAX_PEERS];
	struct queue held;
	int64_t greeted, complained, redraw_at, redraw_wait;
	bool warned;
};

void link_start(struct link *link, const struct suite *suite, const uint8_t *psk);
void link_stop(struct link *link);
void link_send(struct link *link, const struct mav_frame *frame);
void link_receive(struct link *link, const struct mav_frame *frame, const struct address *from);
/* Call every LINK_TICK milliseconds, or every LINK_BUSY_TICK while link_busy(). */
#define LINK_TICK	50
#define LINK_BUSY_TICK	5
void link_tick(struct link *link);
bool link_busy(const struct link *link);
/* How many milliseconds frames now wait for the slowest peer, with us and on the line. */
int64_t link_backlog(const struct link *link);
/* Whether a peer has been heard lately, at @address unless that is NULL. */
bool link_fresh(const struct link *link, const struct address *address);
/* Whether @frame is one that this link has put on the line. */
bool link_sent(struct link *link, const struct mav_frame *frame);

static inline void link_heard(struct link *link, enum heard heard)
{
	if (heard > link->best_heard)
		link->best_heard = heard;
}

#endif
