/* SPDX-License-Identifier: GPL-2.0-only */
/* The algorithms that programs in user space can name; scripts read "lwcrypt list --csv". */
#ifndef LWC_ALGORITHMS_H
#define LWC_ALGORITHMS_H

#include "../../crypto/arch/impl.h"
#include "../../crypto/lib/aead.h"
#include "../../crypto/lib/ccm.h"
#include "../../crypto/lib/skcipher.h"

#define ARRAY_SIZE(array) (sizeof(array) / sizeof((array)[0]))

enum lwc_kind {
	LWC_BLOCK,	/* ECB: whole blocks, and no IV */
	LWC_STREAM,	/* any length, under an IV */
	LWC_CCM,	/* an AEAD with CCM's choice of nonce and tag sizes, and its IV layout */
	LWC_AEAD,	/* an AEAD with one size of nonce */
	LWC_READINGS,	/* takes sensor readings alone */
};

/**
 * struct lwc_algorithm - a row of the table
 * @name: as in the kernel's crypto API
 * @kind: how it is used
 * @key_sizes: in bytes, as all sizes; ascending, and padded with zeros
 * @iv_size: of its IV or nonce; CCM's may be shorter
 * @tag_size: 0 if it has none; CCM's may be shorter
 * @module: our module that registers it, or NULL
 * @status: its security in one line; Documentation/security.rst has the reasons
 * @skcipher: our code for an LWC_BLOCK or LWC_STREAM
 * @ccm: our code for an LWC_CCM
 * @aead: our code for an LWC_AEAD
 * @impls: the inner loops of our code, or NULL if it takes none
 * @bare_name: the cipher of an LWC_BLOCK, which names the row too
 * @openssl: OpenSSL's name for it with its shortest key, or NULL
 * @opt_in: whether @module loads only by its own name, since the kernel has the algorithm too
 * @tag_size_ok: if its tag may be shorter, which sizes will do
 * @tag_sizes: those sizes in words
 */
struct lwc_algorithm {
	const char *name;
	enum lwc_kind kind;
	uint8_t key_sizes[3], iv_size, tag_size;
	const char *module, *status;
	const struct lwc_skcipher *skcipher;
	const struct lwc_ccm_cipher *ccm;
	int (*aead)(union lwc_loops loops, const uint8_t *key, const struct lwc_ccm_params *params,
		    const uint8_t *aad, uint8_t *dst, const uint8_t *src, bool decrypt);
	const union lwc_loops *impls;
	const char *bare_name, *openssl;
	bool opt_in;
	bool (*tag_size_ok)(size_t len);
	const char *tag_sizes;
};

/* Ends in a row without a name. */
extern const struct lwc_algorithm lwc_algorithms[];

#define lwc_for_each_algorithm(algorithm) \
	for (algorithm = lwc_algorithms; algorithm->name; algorithm++)

/* Returns NULL for an unknown name. */
const struct lwc_algorithm *lwc_find_algorithm(const char *name);

/* Whether the functions below can run it; a baseline of the benchmarks has only sizes. */
static inline bool lwc_has_code(const struct lwc_algorithm *algorithm)
{
	return algorithm->skcipher || algorithm->ccm || algorithm->aead;
}

static inline bool lwc_takes_key(const struct lwc_algorithm *algorithm, size_t len)
{
	return len && len <= LWC_MAX_KEY_SIZE && memchr(algorithm->key_sizes, len, 3);
}

static inline size_t lwc_longest_key(const struct lwc_algorithm *algorithm)
{
	return algorithm->key_sizes[2] ?: algorithm->key_sizes[1] ?: algorithm->key_sizes[0];
}

/* A context is an expanded key.  It needs LWC_CONTEXT_ALIGN, and wiping after use. */
size_t lwc_context_size(const struct lwc_algorithm *algorithm);
/* Returns 0 or LWC_BAD_KEY. */
int lwc_set_key(const struct lwc_algorithm *algorithm, void *context, const uint8_t *key,
		size_t len);

/* One message of an LWC_CCM or LWC_AEAD, as lwc_ccm_message() has it. */
int lwc_aead_message(const struct lwc_algorithm *algorithm, union lwc_loops loops,
		     const void *context, const struct lwc_ccm_params *params, const uint8_t *aad,
		     uint8_t *dst, const uint8_t *src, bool decrypt);

/* Lays @nonce out as the kernel's crypto API wants it, and returns the length of that. */
size_t lwc_kernel_iv(const struct lwc_algorithm *algorithm, uint8_t iv[LWC_MAX_IV_SIZE],
		     const uint8_t *nonce, size_t len);

#endif
