/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * The ciphers in the fastest code that this CPU runs.  Every call is safe from any thread.
 * Buffers may have any alignment, and @dst is either @src or does not overlap it.
 * A nonce or counter must never repeat under one key.
 */
#ifndef LWC_LWCRYPT_H
#define LWC_LWCRYPT_H

#include "ascon.h"
#include "hd.h"
#include "hight.h"
#include "mavshield.h"
#include "rabbit.h"
#include "speck.h"
#include "version.h"

LWC_BEGIN_DECLS

/*
 * Ascon-AEAD128.  @len is that of the plaintext, and the tag follows the ciphertext.
 * On a wrong tag, opening zeroes @dst and returns LWC_BAD_MESSAGE.
 */
void lwc_ascon_seal(const uint8_t key[LWC_AEAD_SIZE], const uint8_t nonce[LWC_AEAD_SIZE],
		    const uint8_t *aad, size_t aad_len, uint8_t *dst, const uint8_t *src, size_t len);
int lwc_ascon_open(const uint8_t key[LWC_AEAD_SIZE], const uint8_t nonce[LWC_AEAD_SIZE],
		   const uint8_t *aad, size_t aad_len, uint8_t *dst, const uint8_t *src, size_t len);

/* ccm(hd) and ccm(aes), likewise.  They return an enum lwc_error for @params that CCM forbids. */
int lwc_hd_seal(const struct lwc_hd_key *key, const struct lwc_ccm_params *params,
		const uint8_t *aad, uint8_t *dst, const uint8_t *src);
int lwc_hd_open(const struct lwc_hd_key *key, const struct lwc_ccm_params *params,
		const uint8_t *aad, uint8_t *dst, const uint8_t *src);
int lwc_aes_seal(const struct lwc_aes_key *key, const struct lwc_ccm_params *params,
		 const uint8_t *aad, uint8_t *dst, const uint8_t *src);
int lwc_aes_open(const struct lwc_aes_key *key, const struct lwc_ccm_params *params,
		 const uint8_t *aad, uint8_t *dst, const uint8_t *src);

/*
 * Counter modes, which have no integrity; the same call decrypts.  Each leaves the first
 * unused counter in @iv, and a partly used block counts as used.
 */
void lwc_hd_stream(const struct lwc_hd_key *key, uint8_t iv[16], uint8_t *dst, const uint8_t *src,
		   size_t len);
void lwc_hight_stream(const struct lwc_hight_key *key, uint8_t iv[8], uint8_t *dst,
		      const uint8_t *src, size_t len);
/* This is splitctr(mavshield). */
void lwc_mavshield_stream(const struct lwc_speck_key *key, uint8_t iv[16], uint8_t *dst,
			  const uint8_t *src, size_t len);
/* @iv is one block.  Returns LWC_BAD_KEY unless @key is for Speck64 or Speck128. */
int lwc_speck_stream(const struct lwc_speck_key *key, uint8_t *iv, uint8_t *dst, const uint8_t *src,
		     size_t len);

LWC_END_DECLS

#endif
