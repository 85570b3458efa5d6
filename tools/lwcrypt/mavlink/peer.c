// SPDX-License-Identifier: GPL-2.0-only

#include "../../../crypto/lib/bytes.h"
#include "peer.h"

#define KEEPALIVE	400	/* the longest that we stay silent */
#define BUSY_KEEPALIVE	1000	/* the longest between keepalives, whatever else we send */
/* Reports come sooner the more there is to report, and cost the line under a sixth of that. */
#define SOON		100
#define MANY_BYTES	1000
#define SOME_BYTES	256
/* Release 0.1 sends two HELLOs in this time if it does not hear us. */
#define DOUBT		700

struct route {
	struct peer *peer;
	int64_t now;
};

struct peer *peer_new(const struct line *line, const uint8_t instance[INSTANCE_SIZE])
{
	struct peer *peer = calloc(1, sizeof(*peer));

	must(peer);
	peer->line = line;
	memcpy(peer->instance, instance, INSTANCE_SIZE);
	return peer;
}

void peer_free(struct peer **peer)
{
	if (!*peer)
		return;
	session_free(&(*peer)->sessions[0]);
	session_free(&(*peer)->sessions[1]);
	queue_drop_all(&(*peer)->queue);
	tally[NO_SESSION] += queue_take_dropped(&(*peer)->queue);
	free(*peer);
	*peer = NULL;
}

static uint64_t next_index(const struct peer *peer)
{
	return peer->sessions[0] ? peer->sessions[0]->first + peer->sessions[0]->sender.next : 0;
}

void peer_adopt(struct peer *peer, struct session *session)
{
	session->first = next_index(peer);
	session_free(&peer->sessions[1]);
	peer->sessions[1] = peer->sessions[0];
	peer->sessions[0] = session;
}

static void transmit(void *context, const uint8_t *data, size_t len)
{
	const struct route *route = context;
	struct peer *peer = route->peer;

	peer->line->transmit(peer->line->context, data, len, &peer->address);
	pace_sent(&peer->pace, next_index(peer) - 1, len, route->now);
	peer->sent = route->now;
}

/* Only a keepalive with a report says that we hear the peer. */
static void keep_alive(struct peer *peer, int64_t now)
{
	bool report = peer->reports && peer->confirmed && peer_fresh(peer, now);

	channel_keep_alive(&peer->sessions[0]->sender, peer->line->source, report ? peer->report : NULL,
			   transmit, &(struct route){ peer, now });
	peer->kept_alive = now;
	peer->unreported = 0;
}

static bool keepalive_due(const struct peer *peer, int64_t now)
{
	int64_t since = now - peer->kept_alive;

	return now - peer->sent >= KEEPALIVE || since >= BUSY_KEEPALIVE ||
	       (peer->reports && since >= SOON &&
		peer->unreported >= (since >= KEEPALIVE ? SOME_BYTES : MANY_BYTES));
}

static void hear(struct peer *peer, const struct address *from, int64_t now)
{
	if (!peer->heard || !peer_fresh(peer, now)) {
		peer->hears_us = false;
		peer->doubted = now;
	}
	peer->heard = now;
	peer->address = *from;
	peer->replaced = false;
}

void peer_replied(struct peer *peer, const struct address *from, int64_t now)
{
	hear(peer, from, now);
	/* It may have forgotten the session by the time that our first record comes. */
	peer->confirmed = false;
	keep_alive(peer, now);
}

static void take_report(struct peer *peer, const uint8_t report[REPORT_SIZE], int64_t now)
{
	uint32_t number = lwc_get_le32(report + 2);
	size_t i;

	for (i = 0; i < ARRAY_SIZE(peer->sessions); i++) {
		const struct session *session = peer->sessions[i];

		if (session && session->id == (report[0] | report[1] << 8) && number < session->sender.next &&
		    next_index(peer) - (session->first + number) <= PACE_MARKS)
			pace_report(&peer->pace, session->first + number, lwc_get_le32(report + 6), now);
	}
}

void peer_opened(struct peer *peer, const struct session *session, const struct record *record,
		 size_t len, const struct address *from, int64_t now)
{
	const struct receiver *receiver = &session->receiver;
	bool keepalive = record->label[0] == KIND_KEEPALIVE;
	bool news = !peer->confirmed || !peer_fresh(peer, now);

	hear(peer, from, now);
	peer->confirmed = true;
	peer->reports |= keepalive && record->label[1] & TAKES_REPORTS;
	if (!peer->reports)
		peer->hears_us |= now - peer->doubted > DOUBT;
	else if (keepalive)
		peer->hears_us = receiver->reported;
	if (keepalive && receiver->reported)
		take_report(peer, receiver->report, now);

	peer->unreported += len;
	peer->report[0] = session->id;
	peer->report[1] = session->id >> 8;
	lwc_put_le32(peer->report + 2, receiver->last);
	lwc_put_le32(peer->report + 6, now);
	/* At once, since the first record is the likeliest to have met an empty line. */
	if (news)
		keep_alive(peer, now);
}

static bool try_send(struct peer *peer, const struct mav_frame *frame, enum urgency urgency, int64_t now)
{
	const struct line *line = peer->line;
	bool clear = line->clear_heartbeat && frame->id == MAV_HEARTBEAT;

	if (!line->has_room(line->context) || !pace_allows(&peer->pace, urgency, now) ||
	    !channel_send(&peer->sessions[0]->sender, frame, clear, transmit, &(struct route){ peer, now }))
		return false;
	if (clear)
		line->transmit(line->context, frame->data, frame->len, &peer->address);
	tally[SEALED]++;
	return true;
}

void peer_send(struct peer *peer, const struct mav_frame *frame, int64_t now)
{
	if (!queue_empty(&peer->queue) || !try_send(peer, frame, queue_urgency(frame->data), now))
		queue_put(&peer->queue, frame->data, frame->len, now);
}

void peer_tick(struct peer *peer, int64_t now)
{
	const struct queued *queued;
	struct mav_frame frame;
	enum urgency urgency;

	queue_expire(&peer->queue, now, pace_ahead(&peer->pace, now));
	if (peer->replaced)
		return;
	if (keepalive_due(peer, now) && peer->line->has_room(peer->line->context))
		keep_alive(peer, now);
	for (urgency = URGENT; urgency < URGENCIES; urgency++) {
		while ((queued = peer->queue.lanes[urgency].first)) {
			mav_parse(&frame, queued->data, queued->len);
			if (!try_send(peer, &frame, urgency, now))
				return;
			queue_pop(&peer->queue, urgency);
		}
	}
}
