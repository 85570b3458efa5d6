/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * The parts of AES that HD and CCM are built from.  A column is a word with row 0
 * in its low byte, on any CPU.
 */
#ifndef LWC_AES_H
#define LWC_AES_H

#include "bytes.h"

LWC_BEGIN_DECLS

/* The round keys of AES-128. */
#define LWC_AES_KEY_WORDS 44

/**
 * struct lwc_aes_key - an expanded key of any size; wipe it after use
 * @schedule: the round keys
 * @folded: the last round key XOR the first, which joins two chained blocks
 * @rounds: 10, 12 or 14
 */
struct lwc_aes_key {
	uint32_t schedule[60];
	uint32_t folded[4];
	uint32_t rounds;
} __attribute__((__aligned__(16)));

/* Returns LWC_BAD_KEY unless @len is 16, 24 or 32. */
int lwc_aes_setkey(struct lwc_aes_key *key, const uint8_t *secret, size_t len);

/* Entry x is MixColumns of the column (S(x), 0, 0, 0); the only table in use. */
extern const uint32_t lwc_aes_table[256];

/* What row @row of the column @x adds to its column after SubBytes and MixColumns. */
static inline uint32_t lwc_aes_term(uint32_t x, unsigned int row)
{
	return lwc_rol32(lwc_aes_table[x >> 8 * row & 0xff], 8 * row);
}

/* SubBytes and MixColumns of row 0 of @a, row 1 of @b, row 2 of @c and row 3 of @d. */
static inline uint32_t lwc_aes_mix(uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
	return lwc_aes_term(a, 0) ^ lwc_aes_term(b, 1) ^ lwc_aes_term(c, 2) ^ lwc_aes_term(d, 3);
}

/* The S-box of the low byte of @x. */
static inline uint32_t lwc_aes_sbox(uint32_t x)
{
	return lwc_aes_table[x & 0xff] >> 8 & 0xff;
}

/* As lwc_aes_mix(), without MixColumns. */
static inline uint32_t lwc_aes_sub(uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
	return lwc_aes_sbox(a) | lwc_aes_sbox(b >> 8) << 8 |
	       lwc_aes_sbox(c >> 16) << 16 | lwc_aes_sbox(d >> 24) << 24;
}

/* Apply @rounds full rounds to @state, with four words of @keys for each. */
void lwc_aes_rounds(uint32_t state[4], const uint32_t *keys, unsigned int rounds);

/* Likewise, but the last of them has no MixColumns. */
void lwc_aes_last_rounds(uint32_t state[4], const uint32_t *keys, unsigned int rounds);

/* Encrypt @state with AES-128. */
void lwc_aes_encrypt(uint32_t state[4], const uint32_t keys[LWC_AES_KEY_WORDS]);

/* AES-128's key expansion. */
void lwc_aes_expand_key(uint32_t keys[LWC_AES_KEY_WORDS], const uint8_t key[16]);

LWC_END_DECLS

#endif
