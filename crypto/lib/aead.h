/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* One shape for Ascon-AEAD128 and ACORN-128, whose keys, nonces and tags all have 16 bytes. */
#ifndef LWC_AEAD_H
#define LWC_AEAD_H

#include "port.h"

LWC_BEGIN_DECLS

#define LWC_AEAD_SIZE 16

/*
 * Seals @len bytes and puts the tag behind them, or opens @len bytes that have the tag
 * behind them.  A nonce must never repeat under one key.  @dst is @src or does not
 * overlap it.  On a wrong tag, opening zeroes @dst and returns LWC_BAD_MESSAGE.
 */
typedef int lwc_aead_fn(const uint8_t *key, const uint8_t *nonce, const uint8_t *aad,
			size_t aad_len, uint8_t *dst, const uint8_t *src, size_t len, bool decrypt);

/* The last step of an lwc_aead_fn.  It compares in constant time, and wipes @tag. */
static inline int lwc_aead_conclude(uint8_t *tag, uint8_t *dst, const uint8_t *src, size_t len,
				    bool decrypt)
{
	uint8_t difference = 0, i;

	for (i = 0; i < LWC_AEAD_SIZE; i++) {
		if (decrypt)
			difference |= tag[i] ^ src[len + i];
		else
			dst[len + i] = tag[i];
	}
	lwc_wipe(tag, LWC_AEAD_SIZE);
	if (difference)
		lwc_wipe(dst, len);
	return difference ? LWC_BAD_MESSAGE : 0;
}

LWC_END_DECLS

#endif
