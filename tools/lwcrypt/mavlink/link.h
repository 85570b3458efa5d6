/* SPDX-License-Identifier: GPL-2.0-only */
/* A proxy's sessions with other proxies.  It does no I/O, and reads no clock. */
#ifndef LWC_MAVLINK_LINK_H
#define LWC_MAVLINK_LINK_H

#include "peer.h"

/* What has come from the line, from the least promising to the most. */
enum heard {
	HEARD_NOTHING, HEARD_NOISE, HEARD_RADIO, HEARD_PLAIN, HEARD_OURSELVES, HEARD_STRANGER,
	HEARD_PROXY, HEARD_KINDS
};

struct link {
	/* Set these, all but the line's source.  A @listening link knows no address to call. */
	struct line line;
	mav_sink *deliver;
	bool listening;
	/* Keep these up to date: milliseconds above 0, and whether the line is left unread. */
	int64_t now;
	bool paused;

	/* From link_tick(): the best state with any peer, but not SETTLING, and if frames wait. */
	enum state state;
	bool busy;
	/* How long they wait for the slowest peer, and how many bytes for the fastest. */
	int64_t backlog;
	size_t queued;
	/* A bit for each enum heard, since the caller last cleared them. */
	unsigned int heard;

	struct handshake handshake;
	struct peer *peers;
	/* When we last sent HELLO, sent a probe, named what does not fit, and freed what has expired. */
	int64_t greeted, probed, complained, swept;
	/* When to try another source, or 0, and how long the present one is given. */
	int64_t redraw_at, redraw_wait;
};

#define for_each_peer(peer, link) for ((peer) = (link)->peers; (peer); (peer) = (peer)->next)

void link_start(struct link *link, const struct suite *suite, const uint8_t *psk);
void link_stop(struct link *link);
void link_send(struct link *link, const struct mav_frame *frame);
void link_receive(struct link *link, const struct mav_frame *frame, const struct address *from);
/* Call after those, and every LINK_TICK milliseconds, or every LINK_BUSY_TICK while it is @busy. */
#define LINK_TICK	50
#define LINK_BUSY_TICK	5
void link_tick(struct link *link);
/* Whether a peer has been heard lately, at @address unless that is NULL. */
bool link_fresh(const struct link *link, const struct address *address);
/* Whether @frame is one that this link has put on the line. */
bool link_sent(struct link *link, const struct mav_frame *frame);

#endif
