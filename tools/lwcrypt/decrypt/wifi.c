// SPDX-License-Identifier: GPL-2.0-only

#include "handshake.h"
#include "wifi.h"

#define RECEIVER	4
#define SENDER		10
#define BSSID		16
#define SEQUENCE	22

/* In the first and second bytes of Frame Control. */
#define TYPE_DATA	0x08
#define MORE_FRAGMENTS	0x04
#define PROTECTED	0x40

/* In the fourth byte of a protected frame's body.  Only WEP lacks it. */
#define EXTENDED_IV	0x20

enum subtype {
	ASSOCIATION_REQUEST,
	REASSOCIATION_REQUEST = 2,
	REASSOCIATION_RESPONSE,
	PROBE_RESPONSE = 5,
	BEACON = 8,
};

static const uint8_t eapol_llc[8] = { 0xaa, 0xaa, 3, 0, 0, 0, 0x88, 0x8e };

/* Of a management frame. */
static bool is_reassociation(const uint8_t *mpdu)
{
	return mpdu[0] >> 4 == REASSOCIATION_REQUEST || mpdu[0] >> 4 == REASSOCIATION_RESPONSE;
}

static void learn_network(struct wifi *wifi, const uint8_t *bssid, struct elements elements)
{
	const uint8_t *ssid = find_element(elements, ELEMENT_SSID, 3);
	const uint8_t *rsn = find_element(elements, ELEMENT_RSN, RSN_GROUP + 4);
	struct network *network = wifi_network(wifi, bssid, true);

	if (rsn && get_selector(rsn + RSN_GROUP) == SELECTOR_TKIP)
		network->group.latest = USES_TKIP;
	/* A hidden network sends an empty name, or zeros. */
	if (ssid && ssid[1] <= sizeof(network->ssid.bytes) && ssid[2]) {
		network->ssid.len = ssid[1];
		memcpy(network->ssid.bytes, ssid + 2, ssid[1]);
	}
}

static void management_frame(struct wifi *wifi, const uint8_t *mpdu, const uint8_t *body,
			     size_t len, bool damaged)
{
	/* The bytes before the elements. */
	static const uint8_t fixed[16] = {
		[ASSOCIATION_REQUEST] = 4, [REASSOCIATION_REQUEST] = 10,
		[REASSOCIATION_RESPONSE] = 6, [PROBE_RESPONSE] = 12, [BEACON] = 12
	};
	enum subtype subtype = mpdu[0] >> 4;
	const uint8_t *ap = mpdu + (subtype == REASSOCIATION_REQUEST ? RECEIVER : SENDER);
	const uint8_t *station = mpdu + (subtype == REASSOCIATION_REQUEST ? SENDER : RECEIVER);
	struct elements elements;

	if (!fixed[subtype] || len < fixed[subtype])
		return;
	elements = (struct elements){ body + fixed[subtype], body + len };
	if (damaged) {
		if (is_reassociation(mpdu))
			handshake_damaged_reassociation(wifi, ap, station, elements);
		return;
	}
	learn_network(wifi, mpdu + BSSID, elements);
	if (subtype == REASSOCIATION_REQUEST)
		handshake_reassociation_request(wifi, ap, station, elements);
	else if (subtype == REASSOCIATION_RESPONSE)
		handshake_reassociation_response(wifi, ap, station, elements);
}

/* Gather the fragments of an EAPOL frame, and pass it on once it is whole. */
static void data_frame(struct wifi *wifi, const uint8_t *mpdu, const uint8_t *body, size_t len,
		       bool damaged)
{
	unsigned int sequence = mpdu[SEQUENCE] | mpdu[SEQUENCE + 1] << 8;
	bool first = !(sequence & 15) && len > 8 && !memcmp(body, eapol_llc, 8);
	struct eapol_pieces *eapol = &wifi->eapol;

	/* A damaged fragment would take the place of the whole one that is sent next. */
	if (damaged) {
		if (first)
			handshake_eapol(wifi, mpdu + SENDER, mpdu + RECEIVER, body + 8, len - 8, true);
		return;
	}
	if (first) {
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
	handshake_eapol(wifi, mpdu + SENDER, mpdu + RECEIVER, eapol->data + 8, eapol->len - 8, false);
	eapol->len = 0;
}

static void plain_frame(struct wifi *wifi, const uint8_t *mpdu, size_t header_len, size_t len,
			bool damaged)
{
	(mpdu[0] & TYPE_DATA ? data_frame : management_frame)(wifi, mpdu, mpdu + header_len,
							      len - header_len, damaged);
}

/* Whether the start of a frame leaves it possible that the rest gave a pair its first keys. */
static bool may_be_a_handshake(const uint8_t *mpdu, size_t header_len, size_t len)
{
	if (mpdu[1] & PROTECTED)
		return false;
	if (!(mpdu[0] & TYPE_DATA))
		return is_reassociation(mpdu);
	return mpdu[SEQUENCE] & 15 ||
	       !memcmp(mpdu + header_len, eapol_llc, lwc_min(len - header_len, sizeof(eapol_llc)));
}

static bool to_a_group(const uint8_t *mpdu)
{
	return mpdu[RECEIVER] & 1;
}

/* NULL if nothing is known of the sender. */
static const struct key_ring *ring_of(struct wifi *wifi, const uint8_t *mpdu)
{
	struct network *network;
	struct pair *pair;

	if (to_a_group(mpdu)) {
		network = wifi_network(wifi, mpdu + SENDER, false);
		return network ? &network->group : NULL;
	}
	pair = wifi_pair(wifi, mpdu + SENDER, mpdu + RECEIVER, false) ?:
	       wifi_pair(wifi, mpdu + RECEIVER, mpdu + SENDER, false);
	return pair ? &pair->ring : NULL;
}

static size_t open_with_ring(const struct key_ring *ring, uint8_t *out, const uint8_t *mpdu,
			     size_t len)
{
	size_t plain_len = 0, i;

	for (i = 0; ring && i < WIFI_RING_SIZE && ring->keys[i].suite && !plain_len; i++)
		plain_len = lwc_wifi_open(&ring->keys[i], out, mpdu, len);
	return plain_len;
}

/* The key that fits moves to the front, so that a long list costs little. */
static size_t open_with_given_keys(struct wifi *wifi, uint8_t *out, const uint8_t *mpdu, size_t len)
{
	size_t plain_len, i;

	for (i = 0; i < wifi->tk_count; i++) {
		const struct lwc_wifi_key *key = wifi->tks[i];

		plain_len = lwc_wifi_open(key, out, mpdu, len);
		if (plain_len) {
			memmove(wifi->tks + 1, wifi->tks, i * sizeof(*wifi->tks));
			wifi->tks[0] = key;
			return plain_len;
		}
	}
	return 0;
}

/* TKIP makes its second byte from its first, and counts in the third, where CCMP has zero. */
static bool only_tkip_sends(const uint8_t *iv)
{
	return iv[1] == ((iv[0] | 0x20) & 0x7f) && iv[2];
}

/* Count a frame that stays shut.  @iv is the first four bytes of its body, or NULL if unsound. */
static void count_shut(struct wifi *wifi, const struct key_ring *ring, const uint8_t *mpdu,
		       const uint8_t *iv)
{
	struct counts *counts = &wifi->counts;

	if (iv && !(iv[3] & EXTENDED_IV)) {
		counts->wep++;
	} else if (ring && ring->latest == USES_WPA1) {
		counts->wpa1++;
	} else if ((ring && ring->latest == USES_TKIP) || (iv && only_tkip_sends(iv))) {
		counts->tkip++;
	} else if (ring && ring->latest == BAD_FCS && !ring->keys[0].suite && !wifi->tk_count) {
		counts->without_key++;
		counts->damaged_handshake++;
	} else if (!iv || wifi->tk_count || (ring && ring->keys[0].suite)) {
		counts->failed++;
	} else {
		counts->without_key++;
		if (to_a_group(mpdu))
			counts->no_group_key++;
		else if (!ring)
			counts->no_handshake++;
		else if (ring->latest == INCOMPLETE)
			counts->half_handshake++;
	}
}

size_t wifi_frame(struct wifi *wifi, const uint8_t *mpdu, size_t len, enum condition condition,
		  uint8_t *out)
{
	size_t header_len = lwc_wifi_header_len(mpdu, len), plain_len;
	const struct key_ring *ring;

	wifi->frames++;
	if (!header_len)
		return 0;
	if (condition == CUT && !may_be_a_handshake(mpdu, header_len, len))
		wifi->counts.harmless_cuts++;
	if (!(mpdu[1] & PROTECTED)) {
		/* The start of a beacon still names its network. */
		if (condition != CUT || !(mpdu[0] & TYPE_DATA))
			plain_frame(wifi, mpdu, header_len, len, condition == DAMAGED);
		return 0;
	}

	ring = ring_of(wifi, mpdu);
	plain_len = open_with_given_keys(wifi, out, mpdu, len) ?:
		    open_with_ring(ring, out, mpdu, len);
	if (!plain_len) {
		bool sound = condition != DAMAGED && len >= header_len + 4;

		wifi->counts.damaged += condition == DAMAGED;
		count_shut(wifi, ring, mpdu, sound ? mpdu + header_len : NULL);
		return 0;
	}
	wifi->counts.opened++;
	/* Rekeying handshakes travel under the old key. */
	plain_frame(wifi, out, header_len, plain_len, false);
	return plain_len;
}
