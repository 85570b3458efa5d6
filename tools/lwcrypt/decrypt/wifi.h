/* SPDX-License-Identifier: GPL-2.0-only */
/* Follows the networks and keys of a capture, frame by frame, in fixed memory. */
#ifndef LWC_WIFI_H
#define LWC_WIFI_H

#include "../../lib/wifi_suite.h"

/* When a table is full, the entry that has been idle longest makes way. */
#define WIFI_MAX_NETWORKS	512
#define WIFI_MAX_PAIRS		512
#define WIFI_MAX_SECRETS	60

/* The keys of one sender or pair, newest first.  Frames in flight use the older ones. */
struct key_ring {
	struct lwc_wifi_key keys[3];
};

struct network {
	uint64_t last_used;
	uint8_t bssid[6], ssid[32], ssid_len;
	struct key_ring group;
};

/**
 * struct pair - an AP and one of its stations
 * @last_used: the number of its last frame
 * @ap: address
 * @station: address
 * @anonce: from message 1 or 3
 * @waiting: message 2, while its ANonce is unknown
 * @waiting_len: or 0
 * @misfit: whether the secret fails it under the last ANonce seen
 * @akm: what message 2 named
 * @group_suite: likewise
 * @kck: of the newest handshake that the secret fits
 * @kek: likewise
 * @ring: the pairwise keys
 */
struct pair {
	uint64_t last_used;
	uint8_t ap[6], station[6], anonce[32], waiting[512];
	size_t waiting_len;
	bool misfit;
	uint32_t akm, group_suite;
	uint8_t kck[16], kek[16];
	struct key_ring ring;
};

/* The EAPOL frame whose fragments are arriving, with its LLC header. */
struct eapol_pieces {
	uint8_t addresses[12], data[1032];
	unsigned int sequence;
	size_t len;
};

/* The caller zeroes this, fills in one kind of secret, and wipes it afterwards. */
struct wifi {
	char passphrase[64];
	uint8_t ssid[32], ssid_len;	/* if set, overrides the networks' own */
	uint8_t pmks[WIFI_MAX_SECRETS][32];
	size_t pmk_count;
	struct lwc_wifi_key tks[2 * WIFI_MAX_SECRETS];
	size_t tk_count;

	/* Protected frames, by their fate. */
	uint64_t opened, failed, without_key;
	/* Four-way handshakes, likewise, and joins by fast transition, which have none. */
	uint64_t followed, wrong_secret, without_ssid, without_psk, unsupported, transitions;
	uint64_t evicted;

	uint64_t frames;
	struct eapol_pieces eapol;
	struct network networks[WIFI_MAX_NETWORKS];
	struct pair pairs[WIFI_MAX_PAIRS];
	/* The passphrase's PMK for the last SSID that needed one. */
	uint8_t psk[32], psk_ssid[32], psk_ssid_len;
};

/*
 * Learn from @mpdu, which has no FCS.  If it is protected and opens, writes the
 * plain frame to @out, which has room for @len bytes, and returns its length.
 */
size_t wifi_frame(struct wifi *wifi, const uint8_t *mpdu, size_t len, bool damaged, uint8_t *out);

/* Whether a handshake ends at a second message that the secret does not fit. */
bool wifi_unanswered(const struct wifi *wifi);

/* Between wifi.c and handshake.c. */
struct network *wifi_network(struct wifi *wifi, const uint8_t *bssid, bool create);
struct pair *wifi_pair(struct wifi *wifi, const uint8_t *ap, const uint8_t *station, bool create);
/* Returns whether the key is new. */
bool ring_add(struct key_ring *ring, uint32_t suite, const uint8_t secret[16]);
/* The next element with @id, or NULL; moves @at past it.  Its length is in byte 1. */
const uint8_t *next_element(const uint8_t **at, const uint8_t *end, uint8_t id);
void handshake_frame(struct wifi *wifi, const uint8_t *sender, const uint8_t *receiver,
		     const uint8_t *eapol, size_t len);

#endif
