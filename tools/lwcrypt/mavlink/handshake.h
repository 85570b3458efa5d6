/* SPDX-License-Identifier: GPL-2.0-only */
/* Making sessions.  Either end may begin.  Times are milliseconds. */
#ifndef LWC_MAVLINK_HANDSHAKE_H
#define LWC_MAVLINK_HANDSHAKE_H

#include "channel.h"
#include "noise.h"

#define MAX_OFFERS	32
#define INSTANCE_SIZE	8
/* Longer than the longest round trip that we promise to work over. */
#define OFFER_LIFE	40000

struct session {
	struct sender sender;
	struct receiver receiver;
};

/* A HELLO that we answered.  It may be a recording, so it disturbs nothing until it is used. */
struct offer {
	uint8_t instance[INSTANCE_SIZE], hello[NOISE_MESSAGE], reply[NOISE_MESSAGE];
	struct session *session;
	int64_t made, asked;
};

/* @instance tells this run from every other. */
struct handshake {
	const struct suite *suite;
	const uint8_t *psk;
	uint8_t instance[INSTANCE_SIZE];
	struct offer offers[MAX_OFFERS];
	struct noise initiator;
	uint8_t hello[NOISE_MESSAGE];
};

#define for_each_offer(offer, h) \
	for ((offer) = (h)->offers; (offer) < (h)->offers + MAX_OFFERS; (offer)++)

void handshake_start(struct handshake *handshake, const struct suite *suite, const uint8_t *psk);
void handshake_stop(struct handshake *handshake);
/* Our HELLO, which stays the same until it is answered. */
const uint8_t *handshake_hello(struct handshake *handshake);
/*
 * Returns OPENED, with the reply in *@offer; or REPLAYED, REFLECTED, FORGED for another key,
 * or UNREADABLE for another cipher, whose number is then in *@cipher.
 */
enum fate handshake_answer(struct handshake *handshake, const struct record *hello, int64_t now,
			   struct offer **offer, uint8_t *cipher);
/* Returns the new session and the peer's instance, or NULL. */
struct session *handshake_finish(struct handshake *handshake, const struct record *reply,
				 uint8_t instance[INSTANCE_SIZE]);
void handshake_expire(struct handshake *handshake, int64_t now);
void session_free(struct session **session);

#endif
