/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Speck (Beaulieu et al., ePrint 2013/404), in all ten sizes.  Keys and blocks are
 * little-endian words, lowest word first.
 */
#ifndef LWC_SPECK_H
#define LWC_SPECK_H

#include "skcipher.h"

LWC_BEGIN_DECLS

#define LWC_SPECK_MAX_ROUNDS 34

/**
 * struct lwc_speck_key - an expanded key; wipe it after use
 * @words: each round's key as two 32-bit halves.  With words of 32 bits or less,
 *	the key stands in both, one for each of two blocks side by side.
 * @rounds: how many of them there are
 * @word_size: in bytes; half a block
 */
struct lwc_speck_key {
	uint32_t words[LWC_SPECK_MAX_ROUNDS][2];
	uint32_t rounds, word_size;
};

/* Returns LWC_BAD_KEY unless Speck has this pair of sizes, both in bytes. */
int lwc_speck_setkey(struct lwc_speck_key *key, size_t block_size, const uint8_t *secret,
		     size_t len);
/* One block of any size; the modes below are faster. */
void lwc_speck_encrypt(const struct lwc_speck_key *key, uint8_t *dst, const uint8_t *src);
void lwc_speck_decrypt(const struct lwc_speck_key *key, uint8_t *dst, const uint8_t *src);

/**
 * struct lwc_speck_lanes - the counters behind 16 bytes of keystream
 * @y: the halves of Speck's word y, which stay as they are
 * @count: the halves of x, byte-swapped so that they count as numbers
 * @step: what each gains for the next 16 bytes; neither wraps within a call
 *
 * The halves make one word for Speck128, and belong to two blocks for Speck64
 * and MAVShield.
 */
struct lwc_speck_lanes {
	uint32_t y[2], count[2], step[2];
};

typedef void lwc_speck_ctr_fn(const struct lwc_speck_key *key, struct lwc_speck_lanes *lanes,
			      uint8_t *dst, const uint8_t *src, size_t len);

#define LWC_SPECK_MAX_STRIDE 128

/**
 * struct lwc_speck_ops - the inner loop of counter mode, which tuned code replaces
 * @ctr: XOR with the keystream, for one or more strides; may change @lanes
 * @stride: a power of two, up to LWC_SPECK_MAX_STRIDE bytes
 * @align_mask: address bits that @ctr needs clear
 */
struct lwc_speck_ops {
	lwc_speck_ctr_fn *ctr;
	uint16_t stride, align_mask;
};

extern const struct lwc_speck_ops lwc_speck64_generic, lwc_speck128_generic;
/* The ECB modes take no inner loops. */
extern const struct lwc_skcipher lwc_ecb_speck64, lwc_ctr_speck64;
extern const struct lwc_skcipher lwc_ecb_speck128, lwc_ctr_speck128;

LWC_END_DECLS

#endif
