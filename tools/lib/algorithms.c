// SPDX-License-Identifier: GPL-2.0-only

#include "../../crypto/lib/acorn.h"
#include "../../crypto/lib/ascon.h"
#include "../../crypto/lib/hd.h"
#include "../../crypto/lib/hight.h"
#include "../../crypto/lib/mavshield.h"
#include "../../crypto/lib/modified_hight.h"
#include "../../crypto/lib/rabbit.h"
#include "algorithms.h"

static int ascon(union lwc_loops loops, const uint8_t *key, const struct lwc_ccm_params *params,
		 const uint8_t *aad, uint8_t *dst, const uint8_t *src, bool decrypt)
{
	return lwc_ascon_message(loops.ascon, key, params->nonce, aad, params->aad_len, dst, src,
				 params->len, decrypt);
}

static int acorn(union lwc_loops loops, const uint8_t *key, const struct lwc_ccm_params *params,
		 const uint8_t *aad, uint8_t *dst, const uint8_t *src, bool decrypt)
{
	return lwc_acorn128(key, params->nonce, aad, params->aad_len, dst, src, params->len, decrypt);
}

#define CCM_TAGS .tag_size_ok = lwc_ccm_tag_size_ok, .tag_sizes = "an even number from 4 to 16"

const struct lwc_algorithm lwc_algorithms[] = {
	{ "ccm(hd)", LWC_CCM, { 16 }, 13, 16, "lwcrypt_hd",
	  "research cipher, unreviewed; integrity by AES",
	  .ccm = &lwc_ccm_hd, .impls = lwc_hd_impls, CCM_TAGS },
	{ "ctr(hd)", LWC_STREAM, { 16 }, 16, 0, "lwcrypt_hd",
	  "research cipher, unreviewed; no integrity",
	  .skcipher = &lwc_ctr_hd, .impls = lwc_hd_impls },
	{ "ecb(speck64)", LWC_BLOCK, { 12, 16 }, 0, 0, "lwcrypt_speck",
	  "ECB shows patterns; 64-bit block",
	  .skcipher = &lwc_ecb_speck64, .bare_name = "speck64" },
	{ "ctr(speck64)", LWC_STREAM, { 12, 16 }, 8, 0, "lwcrypt_speck",
	  "unbroken, but 64-bit block; no integrity",
	  .skcipher = &lwc_ctr_speck64, .impls = lwc_speck64_impls },
	{ "ecb(speck128)", LWC_BLOCK, { 16, 24, 32 }, 0, 0, "lwcrypt_speck",
	  "ECB shows patterns",
	  .skcipher = &lwc_ecb_speck128, .bare_name = "speck128" },
	{ "ctr(speck128)", LWC_STREAM, { 16, 24, 32 }, 16, 0, "lwcrypt_speck",
	  "unbroken, little used; no integrity",
	  .skcipher = &lwc_ctr_speck128, .impls = lwc_speck128_impls },
	{ "ecb(mavshield)", LWC_BLOCK, { 24 }, 0, 0, "lwcrypt_mavshield",
	  "broken: too few rounds; ECB shows patterns",
	  .skcipher = &lwc_ecb_mavshield, .bare_name = "mavshield" },
	{ "ctr(mavshield)", LWC_STREAM, { 24 }, 16, 0, "lwcrypt_mavshield",
	  "broken: half of the keystream repeats",
	  .skcipher = &lwc_ctr_mavshield, .impls = lwc_mavshield_impls },
	{ "splitctr(mavshield)", LWC_STREAM, { 24 }, 16, 0, "lwcrypt_mavshield",
	  "broken: too few rounds; for study only",
	  .skcipher = &lwc_splitctr_mavshield, .impls = lwc_mavshield_impls },
	{ "ecb(hight)", LWC_BLOCK, { 16 }, 0, 0, "lwcrypt_hight",
	  "ECB shows patterns; 64-bit block",
	  .skcipher = &lwc_ecb_hight, .bare_name = "hight" },
	{ "ctr(hight)", LWC_STREAM, { 16 }, 8, 0, "lwcrypt_hight",
	  "thin margin, 64-bit block; no integrity",
	  .skcipher = &lwc_ctr_hight },
	{ "ecb(modified-hight)", LWC_BLOCK, { 16 }, 0, 0, NULL,
	  "our reading; no stronger than HIGHT",
	  .skcipher = &lwc_ecb_modified_hight, .bare_name = "modified-hight" },
	{ "rabbit", LWC_STREAM, { 16 }, 8, 0, "lwcrypt_rabbit",
	  "unbroken, but 64-bit IV; no integrity",
	  .skcipher = &lwc_rabbit },
	{ "ascon-aead128", LWC_AEAD, { 16 }, 16, 16, "lwcrypt_ascon",
	  "NIST standard; use it for sensors",
	  .aead = ascon, .impls = lwc_ascon_impls },
	{ "acorn128", LWC_AEAD, { 16 }, 16, 16, NULL,
	  "unbroken, but a repeated nonce is fatal",
	  .aead = acorn },
	{ "chaosfortress", LWC_READINGS, { 4 }, 4, 0, NULL,
	  "our reconstruction; broken: 32-bit key" },

	{ "ccm(aes)", LWC_CCM, { 16, 24, 32 }, 13, 16, "lwcrypt_aes",
	  "standard; the cipher of CCMP",
	  .ccm = &lwc_ccm_aes, .impls = lwc_aes_impls, .openssl = "AES-128-CCM", .opt_in = true,
	  CCM_TAGS },
	{ "rfc7539(chacha20,poly1305)", LWC_AEAD, { 32 }, 12, 16, "lwcrypt_chacha",
	  "standard; needs no tables", .openssl = "ChaCha20-Poly1305", .opt_in = true },
	{ "gcm(aes)", LWC_AEAD, { 16, 24, 32 }, 12, 16, "lwcrypt_aes",
	  "standard; the cipher of GCMP", .openssl = "AES-128-GCM", .opt_in = true,
	  .tag_size_ok = lwc_gcm_tag_size_ok, .tag_sizes = "4, 8, or 12 to 16" },
	{ "ctr(aes)", LWC_STREAM, { 16, 24, 32 }, 16, 0, NULL,
	  "standard; no integrity", .openssl = "AES-128-CTR" },
	{ "chacha20", LWC_STREAM, { 32 }, 16, 0, NULL,
	  "standard; no integrity", .openssl = "ChaCha20" },
	{ 0 }
};

const struct lwc_algorithm *lwc_find_algorithm(const char *name)
{
	const struct lwc_algorithm *algorithm;

	lwc_for_each_algorithm(algorithm)
		if (!strcmp(name, algorithm->name) ||
		    (algorithm->bare_name && !strcmp(name, algorithm->bare_name)))
			return algorithm;
	return NULL;
}

/* Code that expands no key has the key itself for its context. */
size_t lwc_context_size(const struct lwc_algorithm *algorithm)
{
	if (algorithm->skcipher)
		return algorithm->skcipher->context_size;
	return algorithm->ccm ? algorithm->ccm->context_size : lwc_longest_key(algorithm);
}

int lwc_set_key(const struct lwc_algorithm *algorithm, void *context, const uint8_t *key,
		size_t len)
{
	if (algorithm->skcipher)
		return algorithm->skcipher->setkey(context, key, len);
	if (algorithm->ccm)
		return algorithm->ccm->setkey(context, key, len);
	if (!lwc_takes_key(algorithm, len))
		return LWC_BAD_KEY;
	memcpy(context, key, len);
	return 0;
}

int lwc_aead_message(const struct lwc_algorithm *algorithm, union lwc_loops loops,
		     const void *context, const struct lwc_ccm_params *params, const uint8_t *aad,
		     uint8_t *dst, const uint8_t *src, bool decrypt)
{
	if (algorithm->ccm)
		return lwc_ccm_message(loops.ccm, context, params, aad, dst, src, decrypt);
	if (params->nonce_len != algorithm->iv_size)
		return LWC_BAD_NONCE;
	if (params->tag_len != algorithm->tag_size)
		return LWC_BAD_TAG_SIZE;
	return algorithm->aead(loops, context, params, aad, dst, src, decrypt);
}

size_t lwc_kernel_iv(const struct lwc_algorithm *algorithm, uint8_t iv[LWC_MAX_IV_SIZE],
		     const uint8_t *nonce, size_t len)
{
	if (algorithm->kind != LWC_CCM) {
		memmove(iv, nonce, len);
		return len;
	}
	memmove(iv + 1, nonce, len);
	memset(iv + 1 + len, 0, 15 - len);
	iv[0] = 14 - len;
	return 16;
}
