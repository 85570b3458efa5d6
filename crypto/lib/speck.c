// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Speck: the key schedule and blocks of every size, and the modes of Speck64 and Speck128. */

#include "speck_lanes.h"

static const struct {
	uint8_t block_size, key_size, rounds;
} sizes[] = {
	{ 4, 8, 22 }, { 6, 9, 22 }, { 6, 12, 23 }, { 8, 12, 26 }, { 8, 16, 27 },
	{ 12, 12, 28 }, { 12, 18, 29 }, { 16, 16, 32 }, { 16, 24, 33 }, { 16, 32, 34 },
};

/* Words here have @size bytes; the functions are inline so that a constant size costs nothing. */
static inline uint64_t get_word(const uint8_t *p, unsigned int size)
{
	uint64_t word = 0;

	if (size == 8)
		return lwc_get_le32(p) | (uint64_t)lwc_get_le32(p + 4) << 32;
	while (size--)
		word = word << 8 | p[size];
	return word;
}

static inline void put_word(uint8_t *p, uint64_t word, unsigned int size)
{
	for (; size >= 4; size -= 4, p += 4, word >>= 32)
		lwc_put_le32(p, word);
	for (; size--; word >>= 8)
		*p++ = word;
}

static inline uint64_t trim(uint64_t word, unsigned int size)
{
	return word & ~0ULL >> (64 - 8 * size);
}

static inline uint64_t rol(uint64_t word, unsigned int n, unsigned int size)
{
	return trim(word << n | word >> (8 * size - n), size);
}

static inline void round_forward(uint64_t *x, uint64_t *y, uint64_t key, unsigned int size)
{
	*x = trim(rol(*x, 8 * size - (size == 2 ? 7 : 8), size) + *y, size) ^ key;
	*y = rol(*y, size == 2 ? 2 : 3, size) ^ *x;
}

static inline void round_back(uint64_t *x, uint64_t *y, uint64_t key, unsigned int size)
{
	*y = rol(*y ^ *x, 8 * size - (size == 2 ? 2 : 3), size);
	*x = rol(trim((*x ^ key) - *y, size), size == 2 ? 7 : 8, size);
}

static inline uint64_t round_key(const struct lwc_speck_key *key, unsigned int i,
				 unsigned int size)
{
	return key->words[i][0] | (size > 4 ? (uint64_t)key->words[i][1] << 32 : 0);
}

int lwc_speck_setkey(struct lwc_speck_key *key, size_t block_size, const uint8_t *secret,
		     size_t len)
{
	unsigned int size = block_size / 2, rounds = 0, count, next = 1, i;
	uint64_t words[4];

	for (i = 0; i < sizeof(sizes) / (sizeof(*sizes)); i++)
		if (sizes[i].block_size == block_size && sizes[i].key_size == len)
			rounds = sizes[i].rounds;
	if (!rounds)
		return LWC_BAD_KEY;

	key->rounds = rounds;
	key->word_size = size;
	for (count = 0; count * size < len; count++)
		words[count] = get_word(secret + count * size, size);
	for (i = 0; i < rounds; i++) {
		key->words[i][0] = words[0];
		key->words[i][1] = size > 4 ? words[0] >> 32 : words[0];
		round_forward(&words[next], &words[0], i, size);
		next = next + 1 < count ? next + 1 : 1;
	}
	lwc_wipe(words, sizeof(words));
	return 0;
}

static inline __attribute__((__always_inline__)) void
crypt_block(const struct lwc_speck_key *key, uint8_t *dst, const uint8_t *src, unsigned int size,
	    bool decrypt)
{
	uint64_t y = get_word(src, size), x = get_word(src + size, size);
	unsigned int i;

	for (i = 0; !decrypt && i < key->rounds; i++)
		round_forward(&x, &y, round_key(key, i, size), size);
	for (i = key->rounds; decrypt && i--;)
		round_back(&x, &y, round_key(key, i, size), size);
	put_word(dst, y, size);
	put_word(dst + size, x, size);
}

void lwc_speck_encrypt(const struct lwc_speck_key *key, uint8_t *dst, const uint8_t *src)
{
	crypt_block(key, dst, src, key->word_size, false);
}

void lwc_speck_decrypt(const struct lwc_speck_key *key, uint8_t *dst, const uint8_t *src)
{
	crypt_block(key, dst, src, key->word_size, true);
}

static void lanes128(const struct lwc_speck_key *key, struct lwc_speck_lanes *lanes,
		     uint8_t *dst, const uint8_t *src, size_t len)
{
	unsigned int i;

	for (; len; len -= 16, dst += 16, src += 16, lanes->count[1]++) {
		uint64_t y = lanes->y[0] | (uint64_t)lanes->y[1] << 32;
		uint64_t x = __builtin_bswap32(lanes->count[0]) |
			     (uint64_t)__builtin_bswap32(lanes->count[1]) << 32;

		for (i = 0; i < key->rounds; i++)
			round_forward(&x, &y, round_key(key, i, 8), 8);
		put_word(dst, get_word(src, 8) ^ y, 8);
		put_word(dst + 8, get_word(src + 8, 8) ^ x, 8);
	}
}

const struct lwc_speck_ops lwc_speck64_generic = { lwc_speck64_lanes, 16 };
const struct lwc_speck_ops lwc_speck128_generic = { lanes128, 16 };

static int setkey64(void *context, const uint8_t *key, size_t len)
{
	return lwc_speck_setkey(context, 8, key, len);
}

static int setkey128(void *context, const uint8_t *key, size_t len)
{
	return lwc_speck_setkey(context, 16, key, len);
}

static void encrypt64(const void *ops, const void *context, void *state,
		      uint8_t *dst, const uint8_t *src, size_t len)
{
	lwc_speck64_ecb(context, dst, src, len, false);
}

static void decrypt64(const void *ops, const void *context, void *state,
		      uint8_t *dst, const uint8_t *src, size_t len)
{
	lwc_speck64_ecb(context, dst, src, len, true);
}

static void ctr64(const void *ops, const void *context, void *state,
		  uint8_t *dst, const uint8_t *src, size_t len)
{
	lwc_speck_ctr(ops, context, state, dst, src, len, LWC_COUNTER_SPECK64);
}

static void encrypt128(const void *ops, const void *context, void *state,
		       uint8_t *dst, const uint8_t *src, size_t len)
{
	for (; len >= 16; len -= 16, dst += 16, src += 16)
		crypt_block(context, dst, src, 8, false);
}

static void decrypt128(const void *ops, const void *context, void *state,
		       uint8_t *dst, const uint8_t *src, size_t len)
{
	for (; len >= 16; len -= 16, dst += 16, src += 16)
		crypt_block(context, dst, src, 8, true);
}

static void ctr128(const void *ops, const void *context, void *state,
		   uint8_t *dst, const uint8_t *src, size_t len)
{
	lwc_speck_ctr(ops, context, state, dst, src, len, LWC_COUNTER_SPECK128);
}

const struct lwc_skcipher lwc_ecb_speck64 = {
	.name = "ecb(speck64)", .key_sizes = { 12, 16 }, .chunk_size = 8, .whole_chunks = true,
	.context_size = sizeof(struct lwc_speck_key),
	.setkey = setkey64, .encrypt = encrypt64, .decrypt = decrypt64,
};

const struct lwc_skcipher lwc_ctr_speck64 = {
	.name = "ctr(speck64)", .key_sizes = { 12, 16 }, .chunk_size = 8, .iv_size = 8,
	.context_size = sizeof(struct lwc_speck_key),
	.setkey = setkey64, .encrypt = ctr64, .decrypt = ctr64,
};

const struct lwc_skcipher lwc_ecb_speck128 = {
	.name = "ecb(speck128)", .key_sizes = { 16, 24, 32 }, .chunk_size = 16,
	.whole_chunks = true, .context_size = sizeof(struct lwc_speck_key),
	.setkey = setkey128, .encrypt = encrypt128, .decrypt = decrypt128,
};

const struct lwc_skcipher lwc_ctr_speck128 = {
	.name = "ctr(speck128)", .key_sizes = { 16, 24, 32 }, .chunk_size = 16, .iv_size = 16,
	.context_size = sizeof(struct lwc_speck_key),
	.setkey = setkey128, .encrypt = ctr128, .decrypt = ctr128,
};
