// SPDX-License-Identifier: GPL-2.0-only
/* Which session a frame belongs to, and when to make a new one.  Times are milliseconds. */

#include <openssl/rand.h>

#include "link.h"

#define GREETING		300	/* between HELLOs */
#define ABANDON			3000	/* after which only the last peer heard gets frames */
#define REDRAW			3000
#define COMPLAINT_INTERVAL	10000
#define MANY_FORGED		50
#define RENEW_AT		(1ULL << 30)	/* records */
/* Of streamed data, a new session starts with no more; the line's speed is not known yet. */
#define HELD_BYTES		1024
/* Above the systems that vehicles usually have, and below ground stations and release 0.1. */
#define FIRST_SYSTEM		128
#define SYSTEMS			112

#define for_each_slot(slot, link) \
	for ((slot) = (link)->peers; (slot) < (link)->peers + MAX_PEERS; (slot)++)

static const struct address only_end;

/*
 * A router sends no frame to where it has ever seen that frame's source come from, so the two
 * ends must differ.  If no link comes of one source we try another, but ever more seldom,
 * since each that we use is lost to the other end.
 */
static void draw_source(struct link *link, int64_t wait)
{
	uint8_t random[2];

	must(RAND_bytes(random, sizeof(random)) > 0);
	link->line.source[0] = FIRST_SYSTEM + random[0] % SYSTEMS;
	link->line.source[1] = 1 + random[1] % 255;
	link->redraw_wait = wait;
	link->redraw_at = link->now + wait;
}

void link_start(struct link *link, const struct suite *suite, const uint8_t *psk)
{
	handshake_start(&link->handshake, suite, psk);
	draw_source(link, REDRAW);
}

void link_stop(struct link *link)
{
	struct peer **slot;

	for_each_slot(slot, link)
		peer_free(slot);
	handshake_stop(&link->handshake);
	queue_drop_all(&link->held);
	tally[NO_SESSION] += queue_take_dropped(&link->held);
}

bool link_fresh(const struct link *link, const struct address *address)
{
	struct peer * const *slot;

	for_each_slot(slot, link)
		if (*slot && peer_fresh(*slot, link->now) &&
		    (!address || same_address(address, &(*slot)->address)))
			return true;
	return false;
}

bool link_busy(const struct link *link)
{
	struct peer * const *slot;

	for_each_slot(slot, link)
		if (*slot && !queue_empty(&(*slot)->queue))
			return true;
	return false;
}

int64_t link_backlog(const struct link *link)
{
	int64_t longest = 0, wait;
	const struct queued *oldest;
	struct peer * const *slot;

	for_each_slot(slot, link) {
		if (!*slot)
			continue;
		oldest = (*slot)->queue.lanes[STREAMED].first;
		wait = pace_ahead(&(*slot)->pace, link->now) + (oldest ? link->now - oldest->since : 0);
		if (wait > longest)
			longest = wait;
	}
	return longest;
}

void link_send(struct link *link, const struct mav_frame *frame)
{
	struct peer **slot;
	bool taken = false;

	for_each_slot(slot, link) {
		/* Or after a restart, a slow radio would carry every frame twice. */
		if (!*slot || (*slot)->replaced)
			continue;
		peer_send(*slot, frame, link->now);
		taken = true;
	}
	if (!taken)
		queue_put(&link->held, frame->data, frame->len, link->now);
}

static void send_handshake(struct link *link, enum kind kind, const uint8_t *message,
			   const struct address *to)
{
	struct record record = { { kind, 0, link->line.source[0], link->line.source[1] } };
	uint8_t frame[MAV_MAX_FRAME];

	record.len = NOISE_MESSAGE;
	memcpy(record.body, message, NOISE_MESSAGE);
	link->line.transmit(link->line.context, frame, record_write(&record, frame), to);
}

static void greet(struct link *link, const struct address *to)
{
	if (!link->line.has_room(link->line.context))
		return;
	send_handshake(link, KIND_HELLO, handshake_hello(&link->handshake), to);
	link->greeted = link->now;
}

static struct peer *find_peer(struct link *link, const uint8_t *instance)
{
	struct peer **slot;

	for_each_slot(slot, link)
		if (*slot && !memcmp((*slot)->instance, instance, INSTANCE_SIZE))
			return *slot;
	return NULL;
}

static struct peer *add_peer(struct link *link, const uint8_t *instance, const struct address *from)
{
	struct peer *peer = peer_new(&link->line, instance), **slot, **chosen = link->peers;

	queue_expire(&link->held, link->now, 0);
	queue_trim(&link->held, STREAMED, HELD_BYTES);
	tally[NO_SESSION] += queue_take_dropped(&link->held);
	peer->queue = link->held;
	link->held = (struct queue){ 0 };

	for_each_slot(slot, link) {
		if (*slot && !(*slot)->replaced && same_address(from, &(*slot)->address)) {
			(*slot)->replaced = true;
			queue_drop_all(&(*slot)->queue);
			tally[NO_SESSION] += queue_take_dropped(&(*slot)->queue);
			pace_inherit(&peer->pace, &(*slot)->pace, link->now);
		}
		if (*chosen && (!*slot || (*slot)->heard < (*chosen)->heard))
			chosen = slot;
	}
	if (*chosen && !(*chosen)->replaced)
		notice("more than %d proxies are talking to this one; run another", MAX_PEERS);
	peer_free(chosen);
	*chosen = peer;
	return peer;
}

/* @session has just proved that the peer is there now. */
static struct peer *adopt(struct link *link, struct session *session, const uint8_t *instance,
			  const struct address *from)
{
	struct peer *peer = find_peer(link, instance) ?: add_peer(link, instance, from);

	peer_adopt(peer, session);
	return peer;
}

static bool sealed_by_us(struct link *link, const struct record *record)
{
	struct peer **slot;

	for_each_slot(slot, link)
		if (*slot && channel_sent(&(*slot)->sessions[0]->sender, record))
			return true;
	return false;
}

bool link_sent(struct link *link, const struct mav_frame *frame)
{
	struct record record;

	if (!record_read(&record, frame))
		return false;
	if (record.label[0] == KIND_HELLO)
		return link->greeted && record.len == NOISE_MESSAGE &&
		       !memcmp(record.body, link->handshake.hello, NOISE_MESSAGE);
	return sealed_by_us(link, &record);
}

/* A record does not name its session, so each is tried.  @len is that of its carrier. */
static enum fate open_record(struct link *link, const struct record *record, size_t len,
			     const struct address *from)
{
	void *context = link->line.context;
	struct session *session;
	struct peer *peer, **slot;
	struct offer *offer;
	enum fate fate;
	int i;

	for (i = 0; i < 2; i++) {
		for_each_slot(slot, link) {
			session = *slot ? (*slot)->sessions[i] : NULL;
			if (!session)
				continue;
			fate = channel_receive(&session->receiver, record, link->deliver, context);
			if (fate == OPENED)
				peer_opened(*slot, session, record, len, from, link->now);
			if (fate != FORGED)
				return fate;
		}
	}
	for_each_offer(offer, &link->handshake) {
		session = offer->session;
		if (session && channel_receive(&session->receiver, record, link->deliver, context) == OPENED) {
			offer->session = NULL;
			peer = adopt(link, session, offer->instance, from);
			peer_opened(peer, session, record, len, from, link->now);
			peer_tick(peer, link->now);
			return OPENED;
		}
	}
	if (sealed_by_us(link, record))
		return REFLECTED;
	return link_fresh(link, from) ? FORGED : NO_SESSION;
}

static enum fate take_reply(struct link *link, const struct record *reply, const struct address *from)
{
	uint8_t instance[INSTANCE_SIZE];
	struct session *session = handshake_finish(&link->handshake, reply, instance);
	struct peer *peer = session ? find_peer(link, instance) : NULL;

	if (!session)
		return REPLAYED;
	/* Someone may have kept our HELLO back, to unseat a session that was made meanwhile. */
	if (peer && peer_fresh(peer, link->now) && peer->sessions[0]->sender.next <= RENEW_AT) {
		session_free(&session);
		return OPENED;
	}
	peer = adopt(link, session, instance, from);
	peer_replied(peer, from, link->now);
	peer_tick(peer, link->now);
	return OPENED;
}

/* Anyone can send a bad HELLO, so a working link takes no notice, and others little. */
static void complain(struct link *link, enum fate fate, uint8_t cipher, const struct address *from)
{
	if (link_fresh(link, from) ||
	    (link->complained && link->now - link->complained < COMPLAINT_INTERVAL))
		return;
	link->complained = link->now;
	if (fate == FORGED)
		notice("wrong key: the other end's handshake does not fit ours; give both the same key file");
	else
		notice("wrong cipher: the other end uses %s, and this one %s; give both the same --cipher",
		       suite_numbered(cipher) ? suite_numbered(cipher)->name : "one of a later release",
		       link->handshake.suite->name);
}

static enum fate take_hello(struct link *link, const struct record *hello, const struct address *from)
{
	struct offer *offer;
	struct peer *peer;
	uint8_t cipher = 0;
	enum fate fate = handshake_answer(&link->handshake, hello, link->now, &offer, &cipher);

	if (fate == FORGED || fate == UNREADABLE)
		complain(link, fate, cipher, from);
	if (fate != OPENED)
		return fate;
	send_handshake(link, KIND_REPLY, offer->reply, from);
	peer = find_peer(link, offer->instance);
	if (peer)
		peer->doubted = link->now;
	/* A newcomer may have spent our source before it drew one of its own. */
	if (offer->made == link->now && (!link->redraw_at || link->redraw_wait > REDRAW)) {
		link->redraw_wait = REDRAW;
		link->redraw_at = link->now + REDRAW;
	}
	return OPENED;
}

void link_receive(struct link *link, const struct mav_frame *frame, const struct address *from)
{
	struct record record = { 0 };
	bool hello, stranger;
	enum fate fate;

	if (!admit(&record, frame)) {
		link_heard(link, frame->id == MAV_RADIO_STATUS ? HEARD_RADIO :
			   record.version ? HEARD_STRANGER : HEARD_PLAIN);
		return;
	}
	hello = record.label[0] == KIND_HELLO;
	if (hello)
		fate = take_hello(link, &record, from);
	else if (record.label[0] == KIND_REPLY)
		fate = take_reply(link, &record, from);
	else
		fate = open_record(link, &record, frame->len, from);
	stranger = hello && (fate == FORGED || fate == UNREADABLE);
	link_heard(link, fate == REFLECTED ? HEARD_OURSELVES : stranger ? HEARD_STRANGER : HEARD_PROXY);
	if (fate == OPENED)
		return;

	tally[fate]++;
	if (fate == FORGED && !hello && tally[FORGED] >= MANY_FORGED && !link->warned) {
		link->warned = true;
		notice("many frames are under no key of ours: forgeries, or a third proxy on this channel; give each vehicle a channel of its own, or use udpin:");
	}
	/* Our HELLO lets a stranger see what is wrong, too. */
	if (link->listening && (!hello || stranger) && link->now - link->greeted >= LINK_TICK &&
	    !link_fresh(link, from))
		greet(link, from);
}

/* Even a long silence may be in one direction only, so the last peer heard is never given up. */
static void abandon_peers(struct link *link)
{
	struct peer **slot;
	int64_t latest = 0;

	for_each_slot(slot, link)
		if (*slot && (*slot)->heard > latest)
			latest = (*slot)->heard;
	for_each_slot(slot, link)
		if (*slot && latest - (*slot)->heard > ((*slot)->confirmed ? ABANDON : OFFER_LIFE))
			peer_free(slot);
}

static void announce(struct link *link, bool up, uint64_t dropped)
{
	if (up && !link->up)
		notice("the link is up, under %s", link->handshake.suite->name);
	if (!up && link->up)
		notice("the link is down: %s", link_fresh(link, NULL) ?
		       "the other proxy does not hear this one" : "nothing has come from the other proxy");
	if (dropped && !link->dropped)
		notice("SECURE is too slow for this traffic, so stale frames are dropped and counted as overflowed; lower the stream rates");
	link->up = up;
	link->dropped += dropped;
	tally[OVERFLOWED] += dropped;
}

void link_tick(struct link *link)
{
	bool may_greet = !link->greeted || link->now - link->greeted >= GREETING, up = false;
	uint64_t dropped = 0;
	struct peer **slot;

	abandon_peers(link);
	handshake_expire(&link->handshake, link->now);
	queue_expire(&link->held, link->now, 0);
	tally[NO_SESSION] += queue_take_dropped(&link->held);
	if (may_greet && !link->listening && !link_fresh(link, NULL))
		greet(link, &only_end);

	for_each_slot(slot, link) {
		if (!*slot)
			continue;
		if (may_greet && (*slot)->sessions[0]->sender.next > RENEW_AT)
			greet(link, &(*slot)->address);
		peer_tick(*slot, link->now);
		dropped += queue_take_dropped(&(*slot)->queue);
		up |= (*slot)->hears_us && peer_fresh(*slot, link->now);
	}
	announce(link, up, dropped);

	if (link->redraw_at && link->now >= link->redraw_at) {
		if (up)
			link->redraw_at = 0;
		else
			draw_source(link, 2 * link->redraw_wait);
	}
}
