// SPDX-License-Identifier: GPL-2.0-only

#include <strings.h>
#include <openssl/evp.h>

#include "../../crypto/arch/impl.h"
#include "wifi_suite.h"

/* In the second byte of Frame Control, and in the fourth of the CCMP header. */
#define PROTECTED	0x40
#define EXTENDED_IV	0x20

static bool evp_crypt(const EVP_CIPHER *cipher, const struct lwc_wifi_key *key,
		      const struct lwc_ccmp_frame *frame, uint8_t *dst, const uint8_t *src,
		      bool decrypt)
{
	const struct lwc_wifi_suite *suite = key->suite;
	const uint8_t *nonce = frame->nonce + sizeof(frame->nonce) - suite->nonce_size;
	/* CCM must know both lengths before it starts. */
	bool ccm = EVP_CIPHER_get_mode(cipher) == EVP_CIPH_CCM_MODE, ok;
	EVP_CIPHER_CTX *ctx = EVP_CIPHER_CTX_new();
	int n;

	ok = ctx && EVP_CipherInit_ex(ctx, cipher, NULL, NULL, NULL, !decrypt) &&
	     EVP_CIPHER_CTX_ctrl(ctx, EVP_CTRL_AEAD_SET_IVLEN, suite->nonce_size, NULL) &&
	     (!(ccm || decrypt) || EVP_CIPHER_CTX_ctrl(ctx, EVP_CTRL_AEAD_SET_TAG, suite->mic_size,
						       decrypt ? (void *)(src + frame->len) : NULL)) &&
	     EVP_CipherInit_ex(ctx, NULL, NULL, key->secret, nonce, -1) &&
	     (!ccm || EVP_CipherUpdate(ctx, NULL, &n, NULL, frame->len)) &&
	     EVP_CipherUpdate(ctx, NULL, &n, frame->aad, frame->aad_len) &&
	     EVP_CipherUpdate(ctx, dst, &n, src, frame->len) > 0 &&
	     (ccm || EVP_CipherFinal_ex(ctx, dst + frame->len, &n) > 0) &&
	     (decrypt || EVP_CIPHER_CTX_ctrl(ctx, EVP_CTRL_AEAD_GET_TAG, suite->mic_size,
					     dst + frame->len));
	EVP_CIPHER_CTX_free(ctx);
	return ok;
}

static bool aes_ccm(const struct lwc_wifi_key *key, const struct lwc_ccmp_frame *frame,
		    uint8_t *dst, const uint8_t *src, bool decrypt)
{
	return frame->len <= 0xffff &&
	       evp_crypt(key->suite->key_size == 16 ? EVP_aes_128_ccm() : EVP_aes_256_ccm(),
			 key, frame, dst, src, decrypt);
}

static bool aes_gcm(const struct lwc_wifi_key *key, const struct lwc_ccmp_frame *frame,
		    uint8_t *dst, const uint8_t *src, bool decrypt)
{
	return evp_crypt(key->suite->key_size == 16 ? EVP_aes_128_gcm() : EVP_aes_256_gcm(),
			 key, frame, dst, src, decrypt);
}

static bool chacha20_poly1305(const struct lwc_wifi_key *key, const struct lwc_ccmp_frame *frame,
			      uint8_t *dst, const uint8_t *src, bool decrypt)
{
	return evp_crypt(EVP_chacha20_poly1305(), key, frame, dst, src, decrypt);
}

static bool hd_ccm(const struct lwc_wifi_key *key, const struct lwc_ccmp_frame *frame,
		   uint8_t *dst, const uint8_t *src, bool decrypt)
{
	struct lwc_ccm_params params = {
		frame->nonce, sizeof(frame->nonce), frame->aad_len, frame->len, key->suite->mic_size
	};

	return !(decrypt ? lwc_hd_ccm_open : lwc_hd_ccm_seal)
			(lwc_best_loops(lwc_hd_impls).ccm, &key->hd, &params, frame->aad,
			 dst, src);
}

const struct lwc_wifi_suite lwc_wifi_suites[] = {
	{ "CCMP", 0x000fac04, "ccm(aes)", 16, 8, 13, aes_ccm },
	{ "CCMP-256", 0x000fac0a, "ccm(aes)", 32, 16, 13, aes_ccm },
	{ "GCMP", 0x000fac08, "gcm(aes)", 16, 16, 12, aes_gcm },
	{ "GCMP-256", 0x000fac09, "gcm(aes)", 32, 16, 12, aes_gcm },
	{ "HD-CCMP", 0x02484401, "ccm(hd)", 16, 8, 13, hd_ccm,
	  .base = "CCMP", .module = "lwcrypt_hd" },
	{ "CHACHA20-POLY1305", 0x02484420, "rfc7539(chacha20,poly1305)", 32, 16, 12,
	  chacha20_poly1305, .base = "GCMP-256", .kernel_template = "rfc7539" },
	{ 0 }
};

const struct lwc_wifi_suite *lwc_wifi_suite_named(const char *name)
{
	const struct lwc_wifi_suite *suite;

	for (suite = lwc_wifi_suites; suite->name; suite++)
		if (!strcasecmp(suite->name, name))
			return suite;
	return NULL;
}

const struct lwc_wifi_suite *lwc_wifi_suite_selected(uint32_t selector)
{
	const struct lwc_wifi_suite *suite;

	for (suite = lwc_wifi_suites; suite->name; suite++)
		if (suite->selector == selector)
			return suite;
	return NULL;
}

void lwc_wifi_setkey(struct lwc_wifi_key *key, const struct lwc_wifi_suite *suite,
		     const uint8_t *secret)
{
	key->suite = suite;
	memcpy(key->secret, secret, suite->key_size);
	/* OpenSSL's ciphers expand their own keys. */
	if (suite->crypt == hd_ccm)
		lwc_hd_setkey(&key->hd, secret, suite->key_size);
}

/* lwc_ccmp_parse(), for a MIC of any size. */
static bool parse(const struct lwc_wifi_suite *suite, struct lwc_ccmp_frame *frame,
		  const uint8_t *mpdu, size_t len)
{
	size_t more = suite->mic_size - LWC_CCMP_MIC_SIZE;

	return len >= more && !lwc_ccmp_parse(frame, mpdu, len - more);
}

size_t lwc_wifi_seal(const struct lwc_wifi_key *key, uint64_t pn, unsigned int key_id,
		     uint8_t *out, const uint8_t *mpdu, size_t len)
{
	const uint8_t ccmp[LWC_CCMP_HEADER_SIZE] = {
		pn, pn >> 8, 0, EXTENDED_IV | key_id << 6, pn >> 16, pn >> 24, pn >> 32, pn >> 40
	};
	size_t header_len = lwc_wifi_header_len(mpdu, len);
	size_t out_len = len + sizeof(ccmp) + key->suite->mic_size;
	struct lwc_ccmp_frame frame;

	if (!header_len)
		return 0;
	memcpy(out, mpdu, header_len);
	out[1] |= PROTECTED;
	memcpy(out + header_len, ccmp, sizeof(ccmp));
	if (!parse(key->suite, &frame, out, out_len) ||
	    !key->suite->crypt(key, &frame, out + header_len + sizeof(ccmp), mpdu + header_len, false))
		return 0;
	return out_len;
}

size_t lwc_wifi_open(const struct lwc_wifi_key *key, uint8_t *out, const uint8_t *mpdu, size_t len)
{
	struct lwc_ccmp_frame frame;

	if (!parse(key->suite, &frame, mpdu, len) ||
	    !key->suite->crypt(key, &frame, out + frame.header_len,
			       mpdu + frame.header_len + LWC_CCMP_HEADER_SIZE, true))
		return 0;
	memcpy(out, mpdu, frame.header_len);
	out[1] &= ~PROTECTED;
	return frame.header_len + frame.len;
}
