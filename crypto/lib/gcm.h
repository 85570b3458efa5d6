/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * gcm(aes) (NIST SP 800-38D), with nonces of 12 bytes.  It has CCM's shape, a counter's keystream
 * and a MIC that the first block of it masks, so the functions of ccm.h run it when they are given
 * its key and its inner loops.
 */
#ifndef LWC_GCM_H
#define LWC_GCM_H

#include "ccm.h"

LWC_BEGIN_DECLS

/**
 * struct lwc_gcm_key - an expanded key; wipe it and its table after use
 * @aes: the key of the keystream
 * @multiples: the owner's room for LWC_GCM_TABLE_SIZE bytes, aligned to their size.  Row b is
 *	the hash key times the polynomial whose first byte is b, as four big-endian words.
 */
struct lwc_gcm_key {
	struct lwc_aes_key aes;
	uint32_t (*multiples)[4];
};

/* Its setkey needs @multiples to be set. */
extern const struct lwc_ccm_cipher lwc_gcm_aes;
extern const struct lwc_ccm_ops lwc_gcm_generic;

static inline const void *lwc_gcm_table(const struct lwc_aes_key *key)
{
	return ((const struct lwc_gcm_key *)key)->multiples;
}

LWC_END_DECLS

#endif
