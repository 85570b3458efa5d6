// SPDX-License-Identifier: GPL-2.0-only
/* 802.11 frames: which network each belongs to, and which key opens it. */

#include "../../../crypto/lib/bytes.h"
#include "../../lib/algorithms.h"
#include "wifi.h"

#define RECEIVER	4
#define SENDER		10
#define BSSID		16
#define SEQUENCE	22

#define MORE_FRAGMENTS	0x04

/* Entries fill a table from its start, so the first unused one ends a search. */
struct network *wifi_network(struct wifi *wifi, const uint8_t *bssid, bool create)
{
	struct network *network, *idlest = wifi->networks;

	for (network = idlest; network < wifi->networks + WIFI_MAX_NETWORKS; network++) {
		if (network->last_used && !memcmp(network->bssid, bssid, 6)) {
			network->last_used = wifi->frames;
			return network;
		}
		/* Strangers' beacons must not push out a network whose keys are known. */
		if (!network->group.keys[0].suite &&
		    (network->last_used < idlest->last_used || idlest->group.keys[0].suite))
			idlest = network;
		if (!network->last_used)
			break;
	}
	if (!create)
		return NULL;
	wifi->evicted += !!idlest->group.keys[0].suite;
	lwc_wipe(idlest, sizeof(*idlest));
	memcpy(idlest->bssid, bssid, 6);
	idlest->last_used = wifi->frames;
	return idlest;
}

struct pair *wifi_pair(struct wifi *wifi, const uint8_t *ap, const uint8_t *station, bool create)
{
	struct pair *pair, *idlest = wifi->pairs;

	for (pair = idlest; pair < wifi->pairs + WIFI_MAX_PAIRS; pair++) {
		if (pair->last_used && !memcmp(pair->ap, ap, 6) &&
		    !memcmp(pair->station, station, 6)) {
			pair->last_used = wifi->frames;
			return pair;
		}
		if (pair->last_used < idlest->last_used)
			idlest = pair;
		if (!pair->last_used)
			break;
	}
	if (!create)
		return NULL;
	wifi->evicted += !!idlest->ring.keys[0].suite;
	lwc_wipe(idlest, sizeof(*idlest));
	memcpy(idlest->ap, ap, 6);
	memcpy(idlest->station, station, 6);
	idlest->last_used = wifi->frames;
	return idlest;
}

bool wifi_unanswered(const struct wifi *wifi)
{
	size_t i;

	for (i = 0; i < WIFI_MAX_PAIRS; i++)
		if (wifi->pairs[i].waiting_len && wifi->pairs[i].misfit)
			return true;
	return false;
}

bool ring_add(struct key_ring *ring, uint32_t selector, const uint8_t secret[16])
{
	const struct lwc_wifi_suite *suite = lwc_wifi_suite_selected(selector);
	size_t i;

	for (i = 0; i < ARRAY_SIZE(ring->keys); i++)
		if (ring->keys[i].suite == suite && !memcmp(ring->keys[i].secret, secret, 16))
			return false;
	memmove(ring->keys + 1, ring->keys, sizeof(ring->keys) - sizeof(*ring->keys));
	lwc_wifi_setkey(ring->keys, suite, secret);
	return true;
}

const uint8_t *next_element(const uint8_t **at, const uint8_t *end, uint8_t id)
{
	while (end - *at >= 2 && end - *at >= 2 + (*at)[1]) {
		const uint8_t *element = *at;

		*at += 2 + element[1];
		if (element[0] == id)
			return element;
	}
	return NULL;
}

static void management_frame(struct wifi *wifi, const uint8_t *mpdu, const uint8_t *body,
			     size_t len)
{
	/* The fixed fields of (re)association requests, probe responses and beacons. */
	static const uint8_t fixed[16] = { [0] = 4, [2] = 10, [5] = 12, [8] = 12 };
	unsigned int subtype = mpdu[0] >> 4;
	const uint8_t *at, *ssid;
	struct network *network;

	/* The first of an authentication by algorithm 2. */
	if (subtype == 11 && len >= 4 && lwc_get_le32(body) == 0x00010002)
		wifi->transitions++;
	if (!fixed[subtype] || len < fixed[subtype])
		return;
	at = body + fixed[subtype];
	ssid = next_element(&at, body + len, 0);
	/* A hidden network sends an empty name, or zeros. */
	if (!ssid || !ssid[1] || ssid[1] > 32 || !ssid[2])
		return;
	network = wifi_network(wifi, mpdu + BSSID, true);
	network->ssid_len = ssid[1];
	memcpy(network->ssid, ssid + 2, ssid[1]);
}

/* Gather the fragments of an EAPOL frame, and pass it on once it is whole. */
static void data_frame(struct wifi *wifi, const uint8_t *mpdu, const uint8_t *body, size_t len)
{
	static const uint8_t eapol_llc[8] = { 0xaa, 0xaa, 3, 0, 0, 0, 0x88, 0x8e };
	unsigned int sequence = mpdu[SEQUENCE] | mpdu[SEQUENCE + 1] << 8;
	struct eapol_pieces *eapol = &wifi->eapol;

	if (!(sequence & 15) && len > 8 && !memcmp(body, eapol_llc, 8)) {
		memcpy(eapol->addresses, mpdu + RECEIVER, sizeof(eapol->addresses));
		eapol->len = 0;
	} else if (!eapol->len || sequence != eapol->sequence + 1 ||
		   memcmp(eapol->addresses, mpdu + RECEIVER, sizeof(eapol->addresses))) {
		return;
	}
	len = lwc_min(len, sizeof(eapol->data) - eapol->len);
	memcpy(eapol->data + eapol->len, body, len);
	eapol->len += len;
	eapol->sequence = sequence;
	if (mpdu[1] & MORE_FRAGMENTS)
		return;
	handshake_frame(wifi, mpdu + SENDER, mpdu + RECEIVER, eapol->data + 8, eapol->len - 8);
	eapol->len = 0;
}

static void plain_frame(struct wifi *wifi, const uint8_t *mpdu, size_t header_len, size_t len)
{
	(mpdu[0] & 0x0c ? data_frame : management_frame)(wifi, mpdu, mpdu + header_len,
							 len - header_len);
}

/* The keys that might open @mpdu, or NULL. */
static const struct lwc_wifi_key *candidates(struct wifi *wifi, const uint8_t *mpdu, size_t *count)
{
	const struct key_ring *ring;

	*count = wifi->tk_count;
	if (wifi->tk_count)
		return wifi->tks;

	if (mpdu[RECEIVER] & 1) {
		struct network *network = wifi_network(wifi, mpdu + SENDER, false);

		ring = network ? &network->group : NULL;
	} else {
		struct pair *pair = wifi_pair(wifi, mpdu + SENDER, mpdu + RECEIVER, false) ?:
				    wifi_pair(wifi, mpdu + RECEIVER, mpdu + SENDER, false);

		ring = pair ? &pair->ring : NULL;
	}
	*count = ARRAY_SIZE(ring->keys);
	return ring && ring->keys[0].suite ? ring->keys : NULL;
}

size_t wifi_frame(struct wifi *wifi, const uint8_t *mpdu, size_t len, bool damaged, uint8_t *out)
{
	size_t header_len = lwc_wifi_header_len(mpdu, len), count, plain_len;
	const struct lwc_wifi_key *key;

	wifi->frames++;
	if (!header_len)
		return 0;
	if (!(mpdu[1] & 0x40)) {
		if (!damaged)
			plain_frame(wifi, mpdu, header_len, len);
		return 0;
	}

	key = candidates(wifi, mpdu, &count);
	if (!key) {
		wifi->without_key++;
		return 0;
	}
	for (; count && key->suite; count--, key++) {
		plain_len = lwc_wifi_open(key, out, mpdu, len);
		if (!plain_len)
			continue;
		wifi->opened++;
		/* Rekeying handshakes travel under the old key. */
		plain_frame(wifi, out, header_len, plain_len);
		return plain_len;
	}
	wifi->failed++;
	return 0;
}
