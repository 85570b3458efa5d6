// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The calls of lwcrypt.h, bar Ascon's, for user space and firmware. */

#include "library_loops.h"
#include "../lib/lwcrypt.h"

int lwc_hd_seal(const struct lwc_hd_key *key, const struct lwc_ccm_params *params,
		const uint8_t *aad, uint8_t *dst, const uint8_t *src)
{
	return lwc_hd_ccm_seal(LWC_LOOPS_HD, key, params, aad, dst, src);
}

int lwc_hd_open(const struct lwc_hd_key *key, const struct lwc_ccm_params *params,
		const uint8_t *aad, uint8_t *dst, const uint8_t *src)
{
	return lwc_hd_ccm_open(LWC_LOOPS_HD, key, params, aad, dst, src);
}

int lwc_aes_seal(const struct lwc_aes_key *key, const struct lwc_ccm_params *params,
		 const uint8_t *aad, uint8_t *dst, const uint8_t *src)
{
	return lwc_ccm_message(LWC_LOOPS_AES, key, params, aad, dst, src, false);
}

int lwc_aes_open(const struct lwc_aes_key *key, const struct lwc_ccm_params *params,
		 const uint8_t *aad, uint8_t *dst, const uint8_t *src)
{
	return lwc_ccm_message(LWC_LOOPS_AES, key, params, aad, dst, src, true);
}

void lwc_hd_stream(const struct lwc_hd_key *key, uint8_t iv[16], uint8_t *dst, const uint8_t *src,
		   size_t len)
{
	lwc_hd_ctr(LWC_LOOPS_HD, key, iv, dst, src, len);
}

/* Through a state of its own, since the caller's IV may be shorter and unaligned. */
static void stream(const struct lwc_skcipher *mode, const void *loops, const void *key,
		   uint8_t *iv, uint8_t *dst, const uint8_t *src, size_t len)
{
	union lwc_state state;

	lwc_start(mode, key, &state, iv);
	mode->encrypt(loops, key, &state, dst, src, len);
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
	stream(&lwc_splitctr_mavshield, LWC_LOOPS_MAVSHIELD, key, iv, dst, src, len);
}

int lwc_speck_stream(const struct lwc_speck_key *key, uint8_t *iv, uint8_t *dst, const uint8_t *src,
		     size_t len)
{
	if (key->word_size == 4)
		stream(&lwc_ctr_speck64, LWC_LOOPS_SPECK64, key, iv, dst, src, len);
	else if (key->word_size == 8)
		stream(&lwc_ctr_speck128, LWC_LOOPS_SPECK128, key, iv, dst, src, len);
	else
		return LWC_BAD_KEY;
	return 0;
}
