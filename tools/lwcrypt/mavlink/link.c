// SPDX-License-Identifier: GPL-2.0-only
/* Which session a frame belongs to, and when to make a new one.  Times are milliseconds. */

#include <openssl/rand.h>

#include "link.h"

#define HELLO_INTERVAL		300
/* In this time a third proxy on the channel shows itself. */
#define SETTLING_TIME		400
/* After so long, only the last peer heard gets frames. */
#define PEER_TIMEOUT		3000
#define REDRAW_TIMEOUT		3000
#define COMPLAINT_INTERVAL	10000
#define PROBE_INTERVAL		2000
#define MAX_PEERS		16
#define MANY_FORGED		50
#define RENEW_AT		(1ULL << 30)	/* records */
/* Above the systems that vehicles usually have, and below ground stations. */
#define FIRST_SYSTEM		128
#define SYSTEMS			112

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
	link->probed = link->now;
	draw_source(link, REDRAW_TIMEOUT);
}

void link_stop(struct link *link)
{
	while (link->peers)
		peer_free(&link->peers);
	handshake_stop(&link->handshake);
}

bool link_fresh(const struct link *link, const struct address *address)
{
	const struct peer *peer;

	for_each_peer(peer, link)
		if (peer_fresh(peer, link->now) && (!address || same_address(address, &peer->address)))
			return true;
	return false;
}

void link_send(struct link *link, const struct mav_frame *frame)
{
	struct peer *peer;

	/* After a restart, a slow radio would carry every frame twice. */
	for_each_peer(peer, link)
		if (!peer->replaced)
			peer_send(peer, frame, link->now);
	tally[NO_SESSION] += !link->peers;
}

static void send_unsealed(struct link *link, enum kind kind, uint8_t version, const uint8_t *message,
			  const struct address *to)
{
	struct record record = { { kind, 0, link->line.source[0], link->line.source[1] }, version };
	uint8_t frame[MAV_MAX_FRAME];
	struct peer *peer;
	size_t len;

	record.len = NOISE_MESSAGE;
	memcpy(record.body, message, NOISE_MESSAGE);
	len = record_write(&record, frame);
	link->line.transmit(link->line.context, frame, len, to);
	for_each_peer(peer, link)
		if (same_address(to, &peer->address))
			peer_sent(peer, len);
}

static void greet(struct link *link, const struct address *to)
{
	if (link->line.room(link->line.context) != HAS_ROOM)
		return;
	send_unsealed(link, KIND_HELLO, LIVE_FORMAT, handshake_hello(&link->handshake), to);
	link->greeted = link->now;
	/* An older proxy that listens ignores that, but shows itself for a record of its format. */
	if (!link->listening && !link->peers && link->now - link->probed >= PROBE_INTERVAL) {
		send_unsealed(link, KIND_FRAMES, LIVE_FORMAT - 1, link->handshake.hello, to);
		link->probed = link->now;
	}
}

static struct peer *find_peer(struct link *link, const uint8_t *instance)
{
	struct peer *peer = link->peers;

	while (peer && memcmp(peer->instance, instance, INSTANCE_SIZE))
		peer = peer->next;
	return peer;
}

static struct peer *add_peer(struct link *link, const uint8_t *instance, const struct address *from)
{
	struct peer *peer = calloc(1, sizeof(*peer)), **at, **stalest = &link->peers;
	int count = 0;

	must(peer);
	for (at = &link->peers; *at; at = &(*at)->next, count++) {
		(*at)->replaced |= same_address(from, &(*at)->address);
		if ((*at)->heard < (*stalest)->heard)
			stalest = at;
	}
	*peer = (struct peer){
		.line = &link->line, .met = link->now, .queue = { link->line.name, link->line.rate }
	};
	memcpy(peer->instance, instance, INSTANCE_SIZE);
	*at = peer;
	if (count == MAX_PEERS && !(*stalest)->replaced)
		notice("more than %d proxies are talking to this one; run another", MAX_PEERS);
	if (count == MAX_PEERS)
		peer_free(stalest);
	return peer;
}

/* By @record, or by a REPLY if that is NULL: the peer may yet forget the session of that. */
static void hear(struct link *link, struct peer *peer, const struct record *record,
		 const struct address *from)
{
	peer->heard = link->now;
	peer->address = *from;
	peer->replaced = false;
	peer->confirmed = record;
	peer->theirs = record ? record->label[0] >> STATE_SHIFT & HEARD : UNHEARD;
}

bool link_sent(struct link *link, const struct mav_frame *frame)
{
	struct record record;
	struct peer *peer;

	if (!record_read(&record, frame))
		return false;
	if (record.label[0] == KIND_HELLO || record.version != LIVE_FORMAT)
		return link->greeted && record.len == NOISE_MESSAGE &&
		       !memcmp(record.body, link->handshake.hello, NOISE_MESSAGE);
	for_each_peer(peer, link)
		if (channel_sent(&peer->sessions[0]->sender, &record))
			return true;
	return false;
}

/* A record does not name its session, so each is tried. */
static enum fate open_record(struct link *link, const struct record *record, const struct address *from)
{
	void *context = link->line.context;
	struct offer *offer;
	struct peer *peer;
	enum fate fate;
	int i;

	for_each_peer(peer, link) {
		for (i = 0; i < 2 && peer->sessions[i]; i++) {
			fate = packer_open(&peer->sessions[i]->receiver, record, link->deliver, context);
			if (fate == OPENED)
				hear(link, peer, record, from);
			if (fate != FORGED)
				return fate;
		}
	}
	for_each_offer(offer, &link->handshake) {
		if (!offer->session ||
		    packer_open(&offer->session->receiver, record, link->deliver, context) != OPENED)
			continue;
		peer = find_peer(link, offer->instance) ?: add_peer(link, offer->instance, from);
		peer_adopt(peer, offer->session);
		offer->session = NULL;
		hear(link, peer, record, from);
		return OPENED;
	}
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
	peer = peer ?: add_peer(link, instance, from);
	peer_adopt(peer, session);
	hear(link, peer, NULL, from);
	return OPENED;
}

/* Anyone can send a bad HELLO, so a working link takes no notice, and others little. */
static void complain(struct link *link, uint8_t version, enum fate fate, uint8_t cipher,
		     const struct address *from)
{
	if (link_fresh(link, from) ||
	    (link->complained && link->now - link->complained < COMPLAINT_INTERVAL))
		return;
	link->complained = link->now;
	if (version != LIVE_FORMAT)
		notice("wrong release: the other proxy speaks format %u, and this one %u; upgrade lwcrypt at %s",
		       version, LIVE_FORMAT, version < LIVE_FORMAT ? "the other end" : "this end");
	else if (fate == FORGED)
		notice("wrong key: the other end's handshake does not fit ours; give both the same key file");
	else
		notice("wrong cipher: the other end uses %s, and this one %s; give both the same --cipher",
		       suite_numbered(cipher) ? suite_numbered(cipher)->name : "one of a later release",
		       link->handshake.suite->name);
}

static enum fate take_hello(struct link *link, const struct record *hello, const struct address *from)
{
	struct offer *offer;
	uint8_t cipher = 0;
	enum fate fate = hello->version != LIVE_FORMAT ? UNREADABLE :
			 handshake_answer(&link->handshake, hello, link->now, &offer, &cipher);

	if (fate == FORGED || fate == UNREADABLE)
		complain(link, hello->version, fate, cipher, from);
	if (fate != OPENED)
		return fate;
	send_unsealed(link, KIND_REPLY, LIVE_FORMAT, offer->reply, from);
	/* A newcomer may have spent our source before it drew one of its own. */
	if (offer->made == link->now && (!link->redraw_at || link->redraw_wait > REDRAW_TIMEOUT)) {
		link->redraw_wait = REDRAW_TIMEOUT;
		link->redraw_at = link->now + REDRAW_TIMEOUT;
	}
	return OPENED;
}

void link_receive(struct link *link, const struct mav_frame *frame, const struct address *from)
{
	struct record record;
	bool hello, stranger;
	enum fate fate;

	if (!record_read(&record, frame)) {
		tally_clear(frame->data, frame->len, false);
		link->heard |= 1 << (frame->id == MAV_RADIO_STATUS ? HEARD_RADIO : HEARD_PLAIN);
		return;
	}
	hello = record.label[0] == KIND_HELLO;
	if (hello)
		fate = take_hello(link, &record, from);
	else if (record.version != LIVE_FORMAT)
		fate = UNREADABLE;
	else if (record.label[0] == KIND_REPLY)
		fate = take_reply(link, &record, from);
	else
		fate = open_record(link, &record, from);
	if (!hello && fate != OPENED && link_sent(link, frame))
		fate = REFLECTED;
	stranger = fate == UNREADABLE || (hello && fate == FORGED);
	link->heard |= 1 << (fate == REFLECTED ? HEARD_OURSELVES : stranger ? HEARD_STRANGER : HEARD_PROXY);
	if (fate == OPENED)
		return;

	tally[fate]++;
	if (fate == FORGED && !hello && tally[FORGED] >= MANY_FORGED)
		notice_once("many frames are under no key of ours: forgeries, or a third proxy on this channel; give each vehicle a channel of its own, or use udpin:");
	/* Our HELLO lets a stranger see what is wrong, too. */
	if (link->listening && (!hello || stranger) && link->now - link->greeted >= LINK_TICK &&
	    !link_fresh(link, from))
		greet(link, from);
}

/* Even a long silence may be in one direction only, so the last peer heard is never given up. */
static void sweep(struct link *link)
{
	struct peer *peer, **at = &link->peers;
	int64_t latest = 0;

	link->swept = link->now;
	handshake_expire(&link->handshake, link->now);
	for_each_peer(peer, link)
		if (peer->heard > latest)
			latest = peer->heard;
	while (*at)
		if (latest - (*at)->heard > ((*at)->confirmed ? PEER_TIMEOUT : OFFER_LIFE))
			peer_free(at);
		else
			at = &(*at)->next;
}

/* A run that has restarted falls silent, so two that go on speaking from one address are two. */
static enum state how_we_hear(const struct link *link, const struct peer *peer)
{
	enum state state = link->now - peer->met < SETTLING_TIME ? SETTLING : HEARD;
	const struct peer *other;

	if (!peer->confirmed || !peer_fresh(peer, link->now))
		return UNHEARD;
	for_each_peer(other, link) {
		if (other == peer || !peer_fresh(other, link->now) ||
		    !same_address(&other->address, &peer->address))
			continue;
		if (other->heard - peer->met > SILENCE_TIMEOUT && peer->heard - other->met > SILENCE_TIMEOUT)
			return CROWDED;
		state = SETTLING;
	}
	return state;
}

static void announce(struct link *link, enum state state)
{
	if (state == link->state || state == SETTLING)
		return;
	if (state == HEARD)
		notice("the link is up, under %s", link->handshake.suite->name);
	else if (state == CROWDED)
		notice("more than two proxies share this channel, so frames are lost or reach the wrong one; give each vehicle a channel and a key of its own, or use udpin:");
	else
		notice("the link is down: %s", link_fresh(link, NULL) ?
		       "the other proxy does not hear this one" : "nothing has come from the other proxy");
	link->state = state;
}

void link_tick(struct link *link)
{
	bool may_greet = !link->greeted ||
			 link->now - link->greeted >= HELLO_INTERVAL + FRAME_TIME(link->line.rate);
	enum state best = UNHEARD;
	struct peer *peer;

	if (link->now - link->swept >= LINK_TICK)
		sweep(link);
	if (may_greet && !link->listening && !link_fresh(link, NULL))
		greet(link, &only_end);

	link->busy = false;
	link->backlog = 0;
	link->queued = SIZE_MAX;
	for_each_peer(peer, link) {
		/* A silence of our own making says nothing of the peer. */
		if (link->paused && peer->ours != UNHEARD && !peer->replaced)
			peer->heard = link->now;
		if (may_greet && peer->sessions[0]->sender.next > RENEW_AT)
			greet(link, &peer->address);
		peer_tick(peer, how_we_hear(link, peer), link->now);
		if (peer_state(peer) > best)
			best = peer_state(peer);
		link->busy |= peer->queue.first || peer->packer.frames;
		if (queue_delay(&peer->queue, link->now) > link->backlog)
			link->backlog = queue_delay(&peer->queue, link->now);
		link->queued = lwc_min(link->queued, peer->replaced ? SIZE_MAX : peer->queue.bytes);
	}
	announce(link, best);

	if (link->redraw_at && link->now >= link->redraw_at) {
		if (best != UNHEARD)
			link->redraw_at = 0;
		else
			draw_source(link, 2 * link->redraw_wait);
	}
}
