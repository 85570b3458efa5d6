/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * The HD cipher, ctr(hd) and ccm(hd), as Documentation/hd.rst defines them.
 *
 * Buffers may have any alignment.  A destination is either its source or does
 * not overlap it.
 */
#ifndef LWC_HD_H
#define LWC_HD_H

#include "ccm.h"
#include "hd_layout.h"
#include "skcipher.h"

LWC_BEGIN_DECLS

/**
 * struct lwc_hd_key - an expanded key; wipe it after use
 * @mic: the AES-128 key of the MIC
 * @narrow: k0 to k6
 * @wide: k7 by rows, as round 7 works, then k8 to k10 by columns
 * @lanes: each word of @wide four times, since SSE cannot broadcast from memory
 */
struct lwc_hd_key {
	struct lwc_aes_key mic;
	uint32_t narrow[28];
	uint32_t wide[4][9];
#ifdef __x86_64__
	uint32_t lanes[4][9][4];
#endif
};

extern const struct lwc_ccm_ops lwc_hd_generic;
extern const struct lwc_skcipher lwc_ctr_hd;
extern const struct lwc_ccm_cipher lwc_ccm_hd;

/* Returns LWC_BAD_KEY unless @len is LWC_HD_KEY_SIZE. */
int lwc_hd_setkey(struct lwc_hd_key *key, const uint8_t *secret, size_t len);

/* XOR with the keystream from @iv, which stays as it is. */
void lwc_hd_xor(const struct lwc_ccm_ops *ops, const struct lwc_hd_key *key,
		const uint8_t iv[LWC_HD_IV_SIZE], uint8_t *dst, const uint8_t *src, size_t len);

/* ctr(hd).  Leaves the first unused counter in @iv. */
void lwc_hd_ctr(const struct lwc_ccm_ops *ops, const struct lwc_hd_key *key,
		uint8_t iv[LWC_HD_IV_SIZE], uint8_t *dst, const uint8_t *src, size_t len);

/* ccm(hd) in pieces, as lwc_ccm_start() has it. */
static inline int lwc_hd_ccm_start(struct lwc_ccm *ccm, const struct lwc_ccm_ops *ops,
				   const struct lwc_hd_key *key,
				   const struct lwc_ccm_params *params)
{
	return lwc_ccm_start(ccm, ops, &key->mic, params);
}

/* ccm(hd) in one call, as lwc_ccm_message() has it. */
static inline int lwc_hd_ccm_seal(const struct lwc_ccm_ops *ops, const struct lwc_hd_key *key,
				  const struct lwc_ccm_params *params, const uint8_t *aad,
				  uint8_t *dst, const uint8_t *src)
{
	return lwc_ccm_message(ops, &key->mic, params, aad, dst, src, false);
}

static inline int lwc_hd_ccm_open(const struct lwc_ccm_ops *ops, const struct lwc_hd_key *key,
				  const struct lwc_ccm_params *params, const uint8_t *aad,
				  uint8_t *dst, const uint8_t *src)
{
	return lwc_ccm_message(ops, &key->mic, params, aad, dst, src, true);
}

LWC_END_DECLS

#endif
