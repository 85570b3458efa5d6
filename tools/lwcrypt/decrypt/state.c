// SPDX-License-Identifier: GPL-2.0-only

#include <openssl/evp.h>

#include "../../../crypto/lib/bytes.h"
#include "state.h"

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
	wifi->counts.evicted += !!idlest->group.keys[0].suite;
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
	wifi->counts.evicted += !!idlest->ring.keys[0].suite;
	lwc_wipe(idlest, sizeof(*idlest));
	memcpy(idlest->ap, ap, 6);
	memcpy(idlest->station, station, 6);
	idlest->last_used = wifi->frames;
	return idlest;
}

const uint8_t *wifi_psk(struct wifi *wifi, const struct ssid *ssid)
{
	struct psk *psk, *end = wifi->psks + lwc_min(wifi->psks_made, WIFI_MAX_NETWORKS);

	for (psk = wifi->psks; psk < end; psk++)
		if (psk->ssid.len == ssid->len && !memcmp(psk->ssid.bytes, ssid->bytes, ssid->len))
			return psk->pmk;
	psk = &wifi->psks[wifi->psks_made++ % WIFI_MAX_NETWORKS];
	psk->ssid = *ssid;
	PKCS5_PBKDF2_HMAC_SHA1(wifi->passphrase, -1, ssid->bytes, ssid->len, 4096,
			       sizeof(psk->pmk), psk->pmk);
	return psk->pmk;
}

bool wifi_add_key(struct key_ring *ring, const struct lwc_wifi_suite *suite, const uint8_t *secret)
{
	const struct lwc_wifi_key *key;

	ring->latest = FOLLOWED;
	for (key = ring->keys; key < ring->keys + WIFI_RING_SIZE; key++)
		if (key->suite == suite && !memcmp(key->secret, secret, suite->key_size))
			return false;
	memmove(ring->keys + 1, ring->keys, sizeof(ring->keys) - sizeof(*ring->keys));
	lwc_wifi_setkey(ring->keys, suite, secret);
	return true;
}
