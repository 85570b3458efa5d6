// SPDX-License-Identifier: GPL-2.0-only
/* The payload of each message is a cipher's number and an instance. */

#include <openssl/rand.h>

#include "handshake.h"

static struct session *session_new(const struct handshake *h, const struct noise *noise, bool responder)
{
	struct session *session = calloc(1, sizeof(*session));
	uint8_t secrets[2][32];

	must(session);
	noise_split(noise, secrets);
	keys_derive(&session->sender.keys, h->suite, secrets[responder]);
	keys_derive(&session->receiver.keys, h->suite, secrets[!responder]);
	lwc_wipe(secrets, sizeof(secrets));
	return session;
}

void session_free(struct session **session)
{
	if (!*session)
		return;
	keys_free(&(*session)->sender.keys);
	keys_free(&(*session)->receiver.keys);
	lwc_wipe(*session, sizeof(**session));
	free(*session);
	*session = NULL;
}

void handshake_start(struct handshake *h, const struct suite *suite, const uint8_t *psk)
{
	*h = (struct handshake){ suite, psk };
	must(RAND_bytes(h->instance, INSTANCE_SIZE) > 0);
}

void handshake_stop(struct handshake *h)
{
	struct offer *offer;

	for_each_offer(offer, h)
		session_free(&offer->session);
	lwc_wipe(h, sizeof(*h));
}

static bool write_message(const struct handshake *h, struct noise *noise, uint8_t *message)
{
	uint8_t payload[NOISE_PAYLOAD] = { h->suite->id };

	memcpy(payload + 1, h->instance, INSTANCE_SIZE);
	return noise_write(noise, payload, message);
}

const uint8_t *handshake_hello(struct handshake *h)
{
	if (!h->initiator.have_ours) {
		noise_start(&h->initiator, h->psk);
		must(write_message(h, &h->initiator, h->hello));
	}
	return h->hello;
}

/* Returns OPENED if @noise has made @reply. */
static enum fate read_hello(const struct handshake *h, struct noise *noise, const uint8_t *hello,
			    uint8_t *payload, uint8_t *reply)
{
	noise_start(noise, h->psk);
	if (!noise_read(noise, hello, payload))
		return FORGED;
	if (!memcmp(payload + 1, h->instance, INSTANCE_SIZE))
		return REFLECTED;
	if (*payload != h->suite->id)
		return UNREADABLE;
	return write_message(h, noise, reply) ? OPENED : FORGED;
}

enum fate handshake_answer(struct handshake *h, const struct record *hello, int64_t now,
			   struct offer **answer, uint8_t *cipher)
{
	uint8_t payload[NOISE_PAYLOAD] = { 0 }, reply[NOISE_MESSAGE];
	struct offer *offer, *oldest = h->offers;
	struct noise noise;
	enum fate fate;

	if (hello->len != NOISE_MESSAGE)
		return FORGED;
	for_each_offer(offer, h) {
		if (offer->made && !memcmp(offer->hello, hello->body, NOISE_MESSAGE)) {
			/* With its session taken up, the true sender has no cause to ask again. */
			if (!offer->session)
				return REPLAYED;
			offer->asked = now;
			*answer = offer;
			return OPENED;
		}
		if (offer->asked < oldest->asked)
			oldest = offer;
	}

	fate = read_hello(h, &noise, hello->body, payload, reply);
	*cipher = *payload;
	if (fate == OPENED) {
		session_free(&oldest->session);
		*oldest = (struct offer){ .session = session_new(h, &noise, true), .made = now, .asked = now };
		memcpy(oldest->instance, payload + 1, INSTANCE_SIZE);
		memcpy(oldest->hello, hello->body, NOISE_MESSAGE);
		memcpy(oldest->reply, reply, NOISE_MESSAGE);
		*answer = oldest;
	}
	lwc_wipe(&noise, sizeof(noise));
	return fate;
}

struct session *handshake_finish(struct handshake *h, const struct record *reply,
				 uint8_t instance[INSTANCE_SIZE])
{
	struct noise noise = h->initiator;
	struct session *session = NULL;
	uint8_t payload[NOISE_PAYLOAD];

	if (noise.have_ours && reply->len == NOISE_MESSAGE && noise_read(&noise, reply->body, payload) &&
	    *payload == h->suite->id) {
		session = session_new(h, &noise, false);
		memcpy(instance, payload + 1, INSTANCE_SIZE);
		/* Or the same reply, played again, would restart the same keystream. */
		lwc_wipe(&h->initiator, sizeof(h->initiator));
	}
	lwc_wipe(&noise, sizeof(noise));
	return session;
}

void handshake_expire(struct handshake *h, int64_t now)
{
	struct offer *offer;

	for_each_offer(offer, h) {
		if (offer->session && now - offer->asked > OFFER_LIFE) {
			session_free(&offer->session);
			*offer = (struct offer){ 0 };
		}
	}
}
