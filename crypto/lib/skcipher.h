/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* One shape for every length-preserving cipher, so that one caller serves all. */
#ifndef LWC_SKCIPHER_H
#define LWC_SKCIPHER_H

#include "port.h"

LWC_BEGIN_DECLS

#define LWC_MAX_CHUNK_SIZE	36
#define LWC_MAX_IV_SIZE		16
#define LWC_MAX_KEY_SIZE	32
#define LWC_CONTEXT_ALIGN	16

/* Where a message has got to.  Unless the cipher has a start(), that is its next IV. */
union lwc_state {
	uint8_t iv[LWC_MAX_IV_SIZE];
	uint32_t words[17];
};

/*
 * @ops are the cipher's inner loops, portable or tuned.  @state carries a message
 * from one call to the next; every call but the last takes whole chunks.  Buffers
 * may have any alignment, and @dst is either @src or does not overlap it.
 */
typedef void lwc_crypt_fn(const void *ops, const void *context, void *state,
			  uint8_t *dst, const uint8_t *src, size_t len);

/**
 * struct lwc_skcipher - a cipher in one mode
 * @name: its name in the kernel's crypto API
 * @key_sizes: in bytes, as all sizes; ascending, and padded with zeros
 * @iv_size: at most LWC_MAX_IV_SIZE
 * @chunk_size: what one call of the block function covers
 * @whole_chunks: whether the last chunk must be whole too, as in ECB
 * @context_size: of the expanded key, which needs LWC_CONTEXT_ALIGN
 * @setkey: returns 0 or LWC_BAD_KEY
 * @start: optional; see lwc_start()
 * @encrypt: see lwc_crypt_fn
 * @decrypt: likewise
 * @flaw: if set, a warning that whoever uses this mode must see
 */
struct lwc_skcipher {
	const char *name;
	uint8_t key_sizes[3], iv_size, chunk_size;
	bool whole_chunks;
	size_t context_size;
	int (*setkey)(void *context, const uint8_t *key, size_t len);
	void (*start)(const void *context, void *state, const uint8_t *iv);
	lwc_crypt_fn *encrypt, *decrypt;
	const char *flaw;
};

static inline size_t lwc_max_key_size(const struct lwc_skcipher *cipher)
{
	return cipher->key_sizes[2] ?: cipher->key_sizes[1] ?: cipher->key_sizes[0];
}

/* Begin a message.  Wipe @state after it. */
static inline void lwc_start(const struct lwc_skcipher *cipher, const void *context,
			     union lwc_state *state, const uint8_t *iv)
{
	if (cipher->start)
		cipher->start(context, state, iv);
	else if (cipher->iv_size)
		memcpy(state->iv, iv, cipher->iv_size);
}

LWC_END_DECLS

#endif
