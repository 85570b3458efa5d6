// SPDX-License-Identifier: GPL-2.0-only
/* The four-way and group key handshakes (IEEE 802.11-2020, 12.7). */

#include <openssl/crypto.h>
#include <openssl/evp.h>

#include "../../../crypto/lib/bytes.h"
#include "wifi.h"

/* Offsets in an EAPOL-Key frame with a 16-byte MIC, which all the AKMs below have. */
#define INFO		5
#define NONCE		17
#define MIC		81
#define DATA_LEN	97
#define DATA		99
#define MAX_FRAME	1024

#define INFO_PAIRWISE	0x0008
#define INFO_ACK	0x0080
#define INFO_MIC	0x0100
#define INFO_REQUEST	0x0800
#define INFO_ENCRYPTED	0x1000

enum akm {
	AKM_8021X = 0x000fac01,
	AKM_PSK,
	AKM_8021X_SHA256 = 0x000fac05,
	AKM_PSK_SHA256,
	AKM_SAE = 0x000fac08,
};

struct ptk {
	uint8_t kck[16], kek[16], tk[16];
	uint8_t spare[16];	/* the rest of the last hash */
};

static unsigned int be16(const uint8_t *p)
{
	return p[0] << 8 | p[1];
}

static uint32_t be32(const uint8_t *p)
{
	return __builtin_bswap32(lwc_get_le32(p));
}

static bool ccmp_suite_known(uint32_t selector)
{
	const struct lwc_wifi_suite *suite = lwc_wifi_suite_selected(selector);

	return suite && suite->key_size == 16;
}

static bool uses_sha1(uint32_t akm)
{
	return akm == AKM_8021X || akm == AKM_PSK;
}

static bool mic_fits(uint32_t akm, const uint8_t kck[16], const uint8_t *frame, size_t len)
{
	uint8_t copy[MAX_FRAME], mic[20];

	memcpy(copy, frame, len);
	memset(copy + MIC, 0, 16);
	return EVP_Q_mac(NULL, uses_sha1(akm) ? "HMAC" : "CMAC", NULL,
			 uses_sha1(akm) ? "SHA1" : "AES-128-CBC", NULL, kck, 16, copy, len,
			 mic, sizeof(mic), NULL) && !CRYPTO_memcmp(mic, frame + MIC, 16);
}

static uint8_t *put_sorted(uint8_t *to, const uint8_t *a, const uint8_t *b, size_t len)
{
	bool swap = memcmp(a, b, len) > 0;

	return mempcpy(mempcpy(to, swap ? b : a, len), swap ? a : b, len);
}

/* The PRF with SHA-1 and the KDF with SHA-256 differ only in how they frame the same input. */
static void derive(struct ptk *ptk, uint32_t akm, const uint8_t pmk[32], const struct pair *pair,
		   const uint8_t *snonce)
{
	bool sha1 = uses_sha1(akm);
	size_t size = sha1 ? 20 : 32, i;
	uint8_t input[128], *end;

	for (i = 0; i * size < 48; i++) {
		end = sha1 ? input : mempcpy(input, (uint8_t []){ i + 1, 0 }, 2);
		end = mempcpy(end, "Pairwise key expansion", 22 + sha1);
		end = put_sorted(end, pair->ap, pair->station, 6);
		end = put_sorted(end, pair->anonce, snonce, 32);
		end = sha1 ? mempcpy(end, (uint8_t []){ i }, 1) : mempcpy(end, "\x80\x01", 2);
		EVP_Q_mac(NULL, "HMAC", NULL, sha1 ? "SHA1" : "SHA256", NULL, pmk, 32,
			  input, end - input, (uint8_t *)ptk + i * size, size, NULL);
	}
}

/* Make wifi->psk fit the network of @pair; false if its name is unknown. */
static bool find_psk(struct wifi *wifi, const struct pair *pair)
{
	const struct network *network = wifi_network(wifi, pair->ap, false);
	bool named = !wifi->ssid_len && network && network->ssid_len;
	const uint8_t *ssid = named ? network->ssid : wifi->ssid;
	size_t len = named ? network->ssid_len : wifi->ssid_len;

	if (len && (len != wifi->psk_ssid_len || memcmp(ssid, wifi->psk_ssid, len))) {
		PKCS5_PBKDF2_HMAC_SHA1(wifi->passphrase, -1, ssid, len, 4096, 32, wifi->psk);
		memcpy(wifi->psk_ssid, ssid, len);
		wifi->psk_ssid_len = len;
	}
	return len;
}

/* Returns the counter that this handshake belongs in, or NULL if it is one already followed. */
static uint64_t *try_message_2(struct wifi *wifi, struct pair *pair)
{
	const uint8_t *frame = pair->waiting, *at = frame + DATA, *pmk = wifi->pmks[0];
	const uint8_t *rsn = next_element(&at, frame + pair->waiting_len, 48);
	uint64_t *result = &wifi->wrong_secret;
	size_t count = wifi->pmk_count;
	uint32_t suite, akm;
	struct ptk ptk = { 0 };

	/* A station names exactly one pairwise suite and one AKM. */
	if (!rsn || rsn[1] < 18)
		return &wifi->unsupported;
	suite = be32(rsn + 10);
	akm = be32(rsn + 16);
	if (!ccmp_suite_known(suite) || !(uses_sha1(akm) || akm == AKM_8021X_SHA256 ||
					  akm == AKM_PSK_SHA256 || akm == AKM_SAE))
		return &wifi->unsupported;
	if (!count) {
		if (akm != AKM_PSK && akm != AKM_PSK_SHA256)
			return &wifi->without_psk;
		if (!find_psk(wifi, pair))
			return &wifi->without_ssid;
		pmk = wifi->psk;
		count = 1;
	}

	for (; count; count--, pmk += 32) {
		derive(&ptk, akm, pmk, pair, frame + NONCE);
		if (!mic_fits(akm, ptk.kck, frame, pair->waiting_len))
			continue;
		pair->akm = akm;
		pair->group_suite = be32(rsn + 4);
		memcpy(pair->kck, ptk.kck, 16);
		memcpy(pair->kek, ptk.kek, 16);
		pair->waiting_len = 0;
		result = ring_add(&pair->ring, suite, ptk.tk) ? &wifi->followed : NULL;
		break;
	}
	lwc_wipe(&ptk, sizeof(ptk));
	return result;
}

/* Message 3, or the first of a group key handshake. */
static void take_group_key(struct wifi *wifi, const struct pair *pair, const uint8_t *frame,
			   size_t len)
{
	uint8_t data[MAX_FRAME];
	const uint8_t *at = data, *kde;
	EVP_CIPHER_CTX *ctx;
	int n;

	if (!ccmp_suite_known(pair->group_suite) || !mic_fits(pair->akm, pair->kck, frame, len))
		return;
	ctx = EVP_CIPHER_CTX_new();
	if (ctx && EVP_DecryptInit_ex(ctx, EVP_aes_128_wrap(), NULL, pair->kek, NULL) &&
	    EVP_DecryptUpdate(ctx, data, &n, frame + DATA, len - DATA) > 0 && n > 0)
		while ((kde = next_element(&at, data + n, 0xdd)))
			if (kde[1] == 6 + 16 && be32(kde + 2) == 0x000fac01)
				ring_add(&wifi_network(wifi, pair->ap, true)->group,
					 pair->group_suite, kde + 8);
	EVP_CIPHER_CTX_free(ctx);
	lwc_wipe(data, sizeof(data));
}

static void from_ap(struct wifi *wifi, struct pair *pair, const uint8_t *frame, size_t len)
{
	unsigned int info = be16(frame + INFO);

	if (info & INFO_PAIRWISE) {
		memcpy(pair->anonce, frame + NONCE, 32);
		/*
		 * Message 3 shows that the AP accepted message 2, so only now is a mismatch
		 * our secret's fault.  It also has the ANonce, if message 1 was missed.
		 */
		if (info & INFO_MIC && pair->waiting_len) {
			uint64_t *result = try_message_2(wifi, pair);

			if (result)
				++*result;
			pair->waiting_len = 0;
		}
	}
	if (info & INFO_ENCRYPTED)
		take_group_key(wifi, pair, frame, len);
}

void handshake_frame(struct wifi *wifi, const uint8_t *sender, const uint8_t *receiver,
		     const uint8_t *eapol, size_t len)
{
	const uint64_t *result;
	unsigned int info;
	struct pair *pair;

	/* EAPOL-Key, with RSN's descriptor. */
	if (wifi->tk_count || len < DATA || eapol[1] != 3 || eapol[4] != 2)
		return;
	len = lwc_min(len, 4 + be16(eapol + 2));
	if (len < DATA || len > MAX_FRAME || len != DATA + be16(eapol + DATA_LEN))
		return;

	info = be16(eapol + INFO);
	if (info & INFO_ACK) {
		from_ap(wifi, wifi_pair(wifi, sender, receiver, true), eapol, len);
		return;
	}
	/* Of a station's messages, only the second has key data. */
	if (!(info & INFO_PAIRWISE) || info & INFO_REQUEST || len == DATA ||
	    len > sizeof(pair->waiting))
		return;
	pair = wifi_pair(wifi, receiver, sender, true);
	memcpy(pair->waiting, eapol, len);
	pair->waiting_len = len;
	result = try_message_2(wifi, pair);
	wifi->followed += result == &wifi->followed;
	pair->misfit = result == &wifi->wrong_secret && lwc_get_le32(pair->anonce);
}
