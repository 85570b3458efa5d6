// SPDX-License-Identifier: GPL-2.0-only

#include "peer.h"

/* The longest that we stay silent. */
#define KEEPALIVE_TIMEOUT	400
/* How long a frame waits for others; with a late tick that is still under 50 ms. */
#define PACKING_TIMEOUT		40
/* A frame that finds the line idle for so long does not wait. */
#define IDLE_TIME		50
/* A record that is not full leaves a gap of this part of the last, or small ones fill a slow line. */
#define GAP_PART		9
#define MAX_GAP			16
/* How far we run ahead of the line, so that it does not idle while we sleep. */
#define WRITE_AHEAD		30
/* On the slowest lines, a full record would take so long as to look like silence. */
#define LONGEST_RECORD		400

static bool takes_over(const struct peer *peer, size_t bytes, size_t time)
{
	return peer->line->rate && bytes * 1000 > peer->line->rate * time;
}

/* With 1% to spare, so that a queue out of our sight drains even in an overload. */
void peer_sent(struct peer *peer, size_t len)
{
	if (!peer->line->rate)
		return;
	peer->rounding += len * 1010;
	peer->line_free += peer->rounding / peer->line->rate;
	peer->rounding %= peer->line->rate;
}

static void drop_all(struct peer *peer)
{
	tally[NO_SESSION] += queue_clear(&peer->queue) + peer->packer.frames;
	peer->packer = (struct packer){ 0 };
}

void peer_free(struct peer **place)
{
	struct peer *peer = *place;

	*place = peer->next;
	session_free(&peer->sessions[0]);
	session_free(&peer->sessions[1]);
	drop_all(peer);
	free(peer);
}

static void transmit(void *context, const uint8_t *data, size_t len)
{
	struct peer *peer = context;

	peer->line->transmit(peer->line->context, data, len, &peer->address);
	peer_sent(peer, len);
}

static void send_record(struct peer *peer)
{
	int64_t began = peer->line_free;
	bool has_frames = peer->packer.frames;

	packer_send(&peer->packer, &peer->sessions[0]->sender, peer->ours, peer->line->source,
		    transmit, peer);
	peer->keepalive_due = peer->line_free + KEEPALIVE_TIMEOUT;
	peer->record_due = peer->last_due;
	if (has_frames)
		peer->idle_until = peer->line_free + lwc_min((peer->line_free - began) / GAP_PART, MAX_GAP);
}

void peer_adopt(struct peer *peer, struct session *session)
{
	/* The two parts of a frame must be in one session. */
	if (peer->packer.rest)
		send_record(peer);
	session_free(&peer->sessions[1]);
	peer->sessions[1] = peer->sessions[0];
	peer->sessions[0] = session;
	peer->keepalive_due = 0;
}

/* We go on sending, since the loss may be one way only, but store nothing up. */
static bool is_down(const struct peer *peer, int64_t now)
{
	return peer_state(peer) == UNHEARD && now - peer->met > SILENCE_TIMEOUT;
}

void peer_send(struct peer *peer, const struct mav_frame *frame, int64_t now)
{
	if (is_down(peer, now) && takes_over(peer, peer->queue.bytes, QUEUE_LATE))
		tally[NO_SESSION]++;
	else
		queue_put(&peer->queue, frame, now);
}

/* Moves a frame from the queue to the next record.  Returns false if it does not fit. */
static bool pack_frame(struct peer *peer, const struct queued *queued)
{
	const struct mav_frame *frame = &queued->frame;
	bool clear = peer->line->clear_heartbeat && frame->id == MAV_HEARTBEAT;
	bool waits = peer->line->rate && queued->since - peer->idle_until < IDLE_TIME;

	if (takes_over(peer, peer->packer.len, LONGEST_RECORD) || !packer_add(&peer->packer, frame, clear))
		return false;
	peer->last_due = waits ? queued->since + PACKING_TIMEOUT : 0;
	/* The end of a frame that fills a record begins its wait when that record has gone. */
	if (waits && frame->len > FULL_RECORD && peer->packer.len > FULL_RECORD)
		peer->last_due += FULL_RECORD * 1000 / peer->line->rate;
	if (peer->packer.frames == 1 || peer->last_due < peer->record_due)
		peer->record_due = peer->last_due;
	if (clear) {
		send_record(peer);
		transmit(peer, frame->data, frame->len);
	}
	queue_pop(&peer->queue);
	return true;
}

static bool may_send(const struct peer *peer, int64_t now)
{
	return peer->line_free <= now + WRITE_AHEAD && peer->sessions[0]->sender.next < MAX_RECORDS &&
	       peer->line->room(peer->line->context) == HAS_ROOM;
}

void peer_tick(struct peer *peer, enum state ours, int64_t now)
{
	enum room room = peer->line->room(peer->line->context);
	bool stalled = room == NO_ROOM && peer->line_free <= now;

	if (ours != peer->ours)
		peer->keepalive_due = 0;
	peer->ours = ours;
	if (peer->line_free < now)
		peer->line_free = now;
	if (peer->replaced || room == NO_CONNECTION || (stalled && is_down(peer, now))) {
		drop_all(peer);
		return;
	}
	while (may_send(peer, now)) {
		if (peer->queue.first && pack_frame(peer, peer->queue.first))
			continue;
		if (!peer->queue.first && peer->packer.len < FULL_RECORD && now < peer->keepalive_due &&
		    (!peer->packer.frames || now < peer->record_due || now < peer->idle_until))
			break;
		send_record(peer);
	}
	queue_thin(&peer->queue, now);
}
