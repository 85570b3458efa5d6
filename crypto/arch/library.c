// SPDX-License-Identifier: GPL-2.0-only
/* The calls of lwcrypt.h, for user space. */

#include "impl.h"
#include "../lib/lwcrypt.h"

void lwc_ascon_seal(const uint8_t key[LWC_AEAD_SIZE], const uint8_t nonce[LWC_AEAD_SIZE],
		    const uint8_t *aad, size_t aad_len, uint8_t *dst, const uint8_t *src, size_t len)
{
	lwc_ascon_message(lwc_best_loops(lwc_ascon_impls).ascon, key, nonce, aad, aad_len, dst, src,
			  len, false);
}

int lwc_ascon_open(const uint8_t key[LWC_AEAD_SIZE], const uint8_t nonce[LWC_AEAD_SIZE],
		   const uint8_t *aad, size_t aad_len, uint8_t *dst, const uint8_t *src, size_t len)
{
	return lwc_ascon_message(lwc_best_loops(lwc_ascon_impls).ascon, key, nonce, aad, aad_len, dst,
				 src, len, true);
}

int lwc_hd_seal(const struct lwc_hd_key *key, const struct lwc_ccm_params *params,
		const uint8_t *aad, uint8_t *dst, const uint8_t *src)
{
	return lwc_hd_ccm_seal(lwc_best_loops(lwc_hd_impls).ccm, key, params, aad, dst, src);
}

int lwc_hd_open(const struct lwc_hd_key *key, const struct lwc_ccm_params *params,
		const uint8_t *aad, uint8_t *dst, const uint8_t *src)
{
	return lwc_hd_ccm_open(lwc_best_loops(lwc_hd_impls).ccm, key, params, aad, dst, src);
}

int lwc_aes_seal(const struct lwc_aes_key *key, const struct lwc_ccm_params *params,
		 const uint8_t *aad, uint8_t *dst, const uint8_t *src)
{
	return lwc_ccm_message(lwc_best_loops(lwc_aes_impls).ccm, key, params, aad, dst, src, false);
}

int lwc_aes_open(const struct lwc_aes_key *key, const struct lwc_ccm_params *params,
		 const uint8_t *aad, uint8_t *dst, const uint8_t *src)
{
	return lwc_ccm_message(lwc_best_loops(lwc_aes_impls).ccm, key, params, aad, dst, src, true);
}

void lwc_hd_stream(const struct lwc_hd_key *key, uint8_t iv[16], uint8_t *dst, const uint8_t *src,
		   size_t len)
{
	lwc_hd_ctr(lwc_best_loops(lwc_hd_impls).ccm, key, iv, dst, src, len);
}

/* Through a state of its own, since the caller's IV may be shorter and unaligned. */
static void stream(const struct lwc_skcipher *mode, const union lwc_loops *impls, const void *key,
		   uint8_t *iv, uint8_t *dst, const uint8_t *src, size_t len)
{
	union lwc_state state;

	lwc_start(mode, key, &state, iv);
	mode->encrypt(lwc_best_loops(impls).any, key, &state, dst, src, len);
	memcpy(iv, state.iv, mode->iv_size);
}

void lwc_hight_stream(const struct lwc_hight_key *key, uint8_t iv[8], uint8_t *dst,
		      const uint8_t *src, size_t len)
{
	stream(&lwc_ctr_hight, NULL, key, iv, dst, src, len);
}

void lwc_mavshield_stream(const struct lwc_speck_key *key, uint8_t iv[16], uint8_t *dst,
			  const uint8_t *src, size_t len)
{
	stream(&lwc_splitctr_mavshield, lwc_mavshield_impls, key, iv, dst, src, len);
}

int lwc_speck_stream(const struct lwc_speck_key *key, uint8_t *iv, uint8_t *dst, const uint8_t *src,
		     size_t len)
{
	if (key->word_size == 4)
		stream(&lwc_ctr_speck64, lwc_speck64_impls, key, iv, dst, src, len);
	else if (key->word_size == 8)
		stream(&lwc_ctr_speck128, lwc_speck128_impls, key, iv, dst, src, len);
	else
		return LWC_BAD_KEY;
	return 0;
}
