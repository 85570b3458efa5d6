/* SPDX-License-Identifier: GPL-2.0-only */
/* What is known of the networks and keys of a capture, in fixed memory. */
#ifndef LWC_STATE_H
#define LWC_STATE_H

#include "../../lib/wifi_suite.h"

/* When a table is full, the entry that has been idle longest makes way. */
#define WIFI_MAX_NETWORKS	512
#define WIFI_MAX_PAIRS		512
#define WIFI_MAX_SECRETS	60

#define WIFI_RING_SIZE		3
#define WIFI_PMK_SIZE		32

/* What came of a handshake. */
enum outcome {
	INCOMPLETE,
	FOLLOWED,
	WRONG_SECRET,
	WITHOUT_SSID,
	WITHOUT_PSK,
	UNSUPPORTED,
	BAD_FCS,
	USES_TKIP,
	USES_WPA1,
	NR_OUTCOMES
};

/* The keys of one sender or pair, newest first.  Frames in flight use the older ones. */
struct key_ring {
	struct lwc_wifi_key keys[WIFI_RING_SIZE];
	enum outcome latest;
};

struct ssid {
	uint8_t bytes[32], len;
};

struct network {
	uint64_t last_used;
	uint8_t bssid[6];
	struct ssid ssid;
	struct key_ring group;
};

struct akm;

/**
 * struct pair - an AP and one of its stations
 * @last_used: the number of its last frame
 * @ap: address
 * @station: address
 * @anonce: from message 1 or 3, or from a fast transition
 * @has_anonce: whether it was seen
 * @anonce_damaged: whether that frame's FCS was wrong
 * @waiting_damaged: likewise, of @waiting
 * @waiting: message 2, until the AP answers it or the secret fits it
 * @waiting_len: or 0
 * @akm: of the newest handshake that the secret fits, or NULL
 * @group_suite: likewise; also NULL if it is none that we open
 * @kck: likewise
 * @kek: likewise
 * @ring: the pairwise keys
 */
struct pair {
	uint64_t last_used;
	uint8_t ap[6], station[6], anonce[32];
	bool has_anonce, anonce_damaged, waiting_damaged;
	uint8_t waiting[512];
	size_t waiting_len;
	const struct akm *akm;
	const struct lwc_wifi_suite *group_suite;
	uint8_t kck[16], kek[16];
	struct key_ring ring;
};

/* The EAPOL frame whose fragments are arriving, with its LLC header. */
struct eapol_pieces {
	uint8_t addresses[12], data[1032];
	unsigned int sequence;
	size_t len;
};

/**
 * struct counts - what happened to the capture
 * @opened: protected frames whose MIC was right
 * @failed: those that are damaged, or that none of their sender's keys opens
 * @without_key: those whose sender has no key
 * @wep: those under WEP
 * @tkip: those under TKIP
 * @wpa1: those under keys from a handshake of WPA version 1
 * @no_handshake: of @without_key, those of a pair that sent no key message at all
 * @half_handshake: of @without_key, those of a pair whose handshake lacks a message
 * @damaged_handshake: of @without_key, those of a pair whose handshake came damaged
 * @no_group_key: of @without_key, those to a group
 * @damaged: of all that stayed shut, those with a bad FCS
 * @handshakes: those that the AP accepted, by outcome
 * @cut: packets of which the capture kept only the start
 * @harmless_cuts: of @cut, those that were plainly no part of a first handshake
 * @snap_length: how much was kept of the last cut packet
 * @unreadable: whole packets in which no 802.11 frame was found
 * @evicted: table entries with keys that had to make way
 */
struct counts {
	uint64_t opened, failed, without_key, wep, tkip, wpa1;
	uint64_t no_handshake, half_handshake, damaged_handshake, no_group_key, damaged;
	uint64_t handshakes[NR_OUTCOMES];
	uint64_t cut, harmless_cuts, snap_length, unreadable, evicted;
};

/* The caller zeroes this, fills in one kind of secret, and wipes it afterwards. */
struct wifi {
	char passphrase[64];
	struct ssid ssid;	/* if set, overrides the networks' own */
	const uint8_t *pmks;
	size_t pmk_count;
	const struct lwc_wifi_key **tks;
	size_t tk_count;

	struct counts counts;
	uint64_t frames;
	struct eapol_pieces eapol;
	struct network networks[WIFI_MAX_NETWORKS];
	struct pair pairs[WIFI_MAX_PAIRS];

	/* The passphrase's PMK for each SSID so far, since one takes milliseconds to derive. */
	struct psk {
		struct ssid ssid;
		uint8_t pmk[WIFI_PMK_SIZE];
	} psks[WIFI_MAX_NETWORKS];
	size_t psks_made;
};

/* Without @create, these return NULL for one that is not in the table. */
struct network *wifi_network(struct wifi *wifi, const uint8_t *bssid, bool create);
struct pair *wifi_pair(struct wifi *wifi, const uint8_t *ap, const uint8_t *station, bool create);

/* The passphrase's PMK on that network. */
const uint8_t *wifi_psk(struct wifi *wifi, const struct ssid *ssid);

/* Returns whether the key is new. */
bool wifi_add_key(struct key_ring *ring, const struct lwc_wifi_suite *suite, const uint8_t *secret);

#endif
