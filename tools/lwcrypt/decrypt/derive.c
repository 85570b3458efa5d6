// SPDX-License-Identifier: GPL-2.0-only

#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <openssl/sha.h>

#include "../../../crypto/lib/bytes.h"
#include "derive.h"

/* Room for the longest label and context, with an R0KH-ID as long as an element. */
#define MAX_HASHED 384

const struct akm *akm_selected(uint32_t selector)
{
	static const struct akm akms[] = {
		{ 0x000fac01, .sha1 = true, .hmac = true },		/* 802.1X */
		{ 0x000fac02, .psk = true, .sha1 = true, .hmac = true },	/* PSK */
		{ 0x000fac04, .psk = true, .ft = true },		/* FT-PSK */
		{ 0x000fac05 },						/* 802.1X with SHA-256 */
		{ 0x000fac06, .psk = true },				/* PSK with SHA-256 */
		{ 0x000fac08 },						/* SAE */
		{ 0x000fac12, .hmac = true },				/* OWE with group 19 */
		{ 0 }
	};
	const struct akm *akm;

	for (akm = akms; akm->selector; akm++)
		if (akm->selector == selector)
			return akm;
	return NULL;
}

/* The PRF with SHA-1 and the KDF with SHA-256 differ only in how they frame the same input. */
static void expand(bool sha1, const uint8_t key[32], const char *label, const uint8_t *context,
		   const uint8_t *context_end, void *out, size_t len)
{
	size_t size = sha1 ? SHA_DIGEST_LENGTH : SHA256_DIGEST_LENGTH, i;
	uint8_t input[MAX_HASHED], hash[SHA256_DIGEST_LENGTH], *end;

	for (i = 0; i * size < len; i++) {
		end = sha1 ? input : mempcpy(input, (uint8_t []){ i + 1, 0 }, 2);
		end = mempcpy(end, label, strlen(label) + sha1);
		end = mempcpy(end, context, context_end - context);
		end = sha1 ? mempcpy(end, (uint8_t []){ i }, 1) :
			     mempcpy(end, (uint8_t []){ 8 * len, 8 * len >> 8 }, 2);
		EVP_Q_mac(NULL, "HMAC", NULL, sha1 ? "SHA1" : "SHA256", NULL, key, 32,
			  input, end - input, hash, size, NULL);
		memcpy((uint8_t *)out + i * size, hash, lwc_min(size, len - i * size));
	}
	lwc_wipe(hash, sizeof(hash));
}

static uint8_t *put_sorted(uint8_t *to, const uint8_t *a, const uint8_t *b, size_t len)
{
	bool swap = memcmp(a, b, len) > 0;

	return mempcpy(mempcpy(to, swap ? b : a, len), swap ? a : b, len);
}

static void derive_pmk_r1(uint8_t pmk_r1[32], uint8_t name[16], const struct exchange *exchange,
			  const uint8_t *pmk)
{
	struct { uint8_t pmk[32], salt[16]; } r0;
	uint8_t context[MAX_HASHED], hash[SHA256_DIGEST_LENGTH], *holders, *end = context;

	*end++ = exchange->ssid->len;
	end = mempcpy(end, exchange->ssid->bytes, exchange->ssid->len);
	end = mempcpy(end, exchange->mobility_domain, 2);
	*end++ = exchange->r0_holder_len;
	end = mempcpy(end, exchange->r0_holder, exchange->r0_holder_len);
	end = mempcpy(end, exchange->station, 6);
	expand(false, pmk, "FT-R0", context, end, &r0, sizeof(r0));

	end = mempcpy(mempcpy(context, "FT-R0N", 6), r0.salt, sizeof(r0.salt));
	SHA256(context, end - context, hash);
	holders = mempcpy(mempcpy(context, "FT-R1N", 6), hash, 16);
	end = mempcpy(mempcpy(holders, exchange->r1_holder, 6), exchange->station, 6);
	memcpy(name, SHA256(context, end - context, hash), 16);

	expand(false, r0.pmk, "FT-R1", holders, end, pmk_r1, 32);
	lwc_wipe(&r0, sizeof(r0));
}

void derive_ptk(struct ptk *ptk, const struct exchange *exchange, const uint8_t *pmk)
{
	size_t len = offsetof(struct ptk, tk) + exchange->suite->key_size;
	uint8_t context[2 * (6 + 32)], pmk_r1[32], *end;

	if (!exchange->akm->ft) {
		end = put_sorted(context, exchange->ap, exchange->station, 6);
		end = put_sorted(end, exchange->anonce, exchange->snonce, 32);
		expand(exchange->akm->sha1, pmk, "Pairwise key expansion", context, end, ptk, len);
		return;
	}
	derive_pmk_r1(pmk_r1, ptk->r1_name, exchange, pmk);
	end = mempcpy(mempcpy(context, exchange->snonce, 32), exchange->anonce, 32);
	end = mempcpy(mempcpy(end, exchange->ap, 6), exchange->station, 6);
	expand(false, pmk_r1, "FT-PTK", context, end, ptk, len);
	lwc_wipe(pmk_r1, sizeof(pmk_r1));
}

bool derive_mic_fits(const struct akm *akm, const uint8_t kck[16], const uint8_t *data, size_t len,
		     const uint8_t mic[16])
{
	const char *hash = akm->sha1 ? "SHA1" : "SHA256";
	uint8_t right[SHA256_DIGEST_LENGTH];

	return EVP_Q_mac(NULL, akm->hmac ? "HMAC" : "CMAC", NULL, akm->hmac ? hash : "AES-128-CBC",
			 NULL, kck, 16, data, len, right, sizeof(right), NULL) &&
	       !CRYPTO_memcmp(right, mic, 16);
}

size_t derive_unwrap(const uint8_t kek[16], uint8_t *out, const uint8_t *wrapped, size_t len)
{
	EVP_CIPHER_CTX *ctx = EVP_CIPHER_CTX_new();
	int n;

	if (!ctx || !EVP_DecryptInit_ex(ctx, EVP_aes_128_wrap(), NULL, kek, NULL) ||
	    EVP_DecryptUpdate(ctx, out, &n, wrapped, len) <= 0 || n < 0)
		n = 0;
	EVP_CIPHER_CTX_free(ctx);
	return n;
}
