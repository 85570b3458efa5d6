// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* HIGHT, without tables, so that its time does not depend on the key or the data. */

#include "bytes.h"
#include "hight.h"
#include "hight_round.h"

int lwc_hight_setkey(struct lwc_hight_key *key, const uint8_t *secret, size_t len)
{
	uint8_t delta = 0x5a;
	unsigned int i;

	if (len != LWC_HIGHT_KEY_SIZE)
		return LWC_BAD_KEY;
	memcpy(key->whitening, secret + 12, 4);
	memcpy(key->whitening + 4, secret, 4);
	for (i = 0; i < 128; i++) {
		key->round[i] = secret[(i & 8) | ((i - i / 16) & 7)] + delta;
		/* The LFSR x^7 + x^3 + 1. */
		delta = delta >> 1 | ((delta ^ delta >> 3) & 1) << 6;
	}
	return 0;
}

void lwc_hight_encrypt(const struct lwc_hight_key *key, uint8_t *dst, const uint8_t *src)
{
	uint8_t x[8] = { src[0], src[1], src[2], src[3], src[4], src[5], src[6], src[7] };
	const uint8_t *keys;
	unsigned int i;

	lwc_hight_whiten(x, key->whitening, 1);
	for (keys = key->round; keys < key->round + 128; keys += 32) {
#pragma GCC unroll 8
		for (i = 0; i < 8; i++)
			lwc_hight_mix(x, keys, i, 1);
	}
	/* The last round does not turn. */
#pragma GCC unroll 8
	for (i = 0; i < 8; i++)
		dst[i] = x[(i + 1) & 7];
	lwc_hight_whiten(dst, key->whitening + 4, 1);
}

void lwc_hight_decrypt(const struct lwc_hight_key *key, uint8_t *dst, const uint8_t *src)
{
	uint8_t x[8] = { src[7], src[0], src[1], src[2], src[3], src[4], src[5], src[6] };
	const uint8_t *keys = key->round + 128;
	unsigned int i;

	lwc_hight_whiten(x + 1, key->whitening + 4, -1);
	while (keys > key->round) {
		keys -= 32;
#pragma GCC unroll 8
		for (i = 0; i < 8; i++)
			lwc_hight_mix(x, keys, 7 - i, -1);
	}
	lwc_hight_whiten(x, key->whitening, -1);
	memcpy(dst, x, 8);
}

static int set_key(void *context, const uint8_t *key, size_t len)
{
	return lwc_hight_setkey(context, key, len);
}

static void ecb_encrypt(const void *ops, const void *context, void *state,
			uint8_t *dst, const uint8_t *src, size_t len)
{
	for (; len >= 8; len -= 8, dst += 8, src += 8)
		lwc_hight_encrypt(context, dst, src);
}

static void ecb_decrypt(const void *ops, const void *context, void *state,
			uint8_t *dst, const uint8_t *src, size_t len)
{
	for (; len >= 8; len -= 8, dst += 8, src += 8)
		lwc_hight_decrypt(context, dst, src);
}

/* Counter mode works on as many blocks at once as a register has bytes. */
#define LANES		sizeof(unsigned long)
#define EACH(byte)	(~0UL / 0xff * ((byte) & 0xff))

static inline unsigned long lanes_rol(unsigned long x, unsigned int n)
{
	return (x << n & EACH(0xff << n)) ^ (x >> (8 - n) & EACH(0xff >> (8 - n)));
}

static inline unsigned long lanes_add(unsigned long a, unsigned long b)
{
	return ((a & EACH(0x7f)) + (b & EACH(0x7f))) ^ ((a ^ b) & EACH(0x80));
}

/* Half of a round, on the four bytes from @at, with a byte of each block in each word. */
static inline __attribute__((__always_inline__)) void
lanes_mix(unsigned long x[8], unsigned int at, const uint8_t keys[2])
{
	unsigned long a = x[at & 7], b = x[(at + 2) & 7];

	a = lanes_rol(a, 3) ^ lanes_rol(a, 4) ^ lanes_rol(a, 6);
	b = lanes_rol(b, 1) ^ lanes_rol(b, 2) ^ lanes_rol(b, 7);
	x[(at + 1) & 7] = lanes_add(x[(at + 1) & 7], a ^ EACH(keys[0]));
	x[(at + 3) & 7] ^= lanes_add(b, EACH(keys[1]));
}

static void lanes_whiten(unsigned long x[7], const uint8_t key[4])
{
	x[0] = lanes_add(x[0], EACH(key[0]));
	x[2] ^= EACH(key[1]);
	x[4] = lanes_add(x[4], EACH(key[2]));
	x[6] ^= EACH(key[3]);
}

static void ctr(const void *ops, const void *context, void *state,
		uint8_t *dst, const uint8_t *src, size_t len)
{
	const struct lwc_hight_key *key = context;
	uint8_t *counter = state;
	const uint8_t *keys;
	unsigned long x[8];
	size_t n, i;

	for (; len; len -= n, dst += n, src += n) {
		n = lwc_min(len, 8 * LANES);
		memset(x, 0, sizeof(x));
		for (i = 0; i < n; i += 8) {
			unsigned int j;

			for (j = 0; j < 8; j++)
				x[j] |= (unsigned long)counter[j] << i;
			lwc_counter_add(counter, 8, 1);
		}

		lanes_whiten(x, key->whitening);
		for (keys = key->round; keys < key->round + 128; keys += 32) {
#pragma GCC unroll 16
			for (i = 0; i < 16; i++)
				lanes_mix(x, 4 * i - i / 2, keys + 2 * i);
		}
		lanes_whiten(x + 1, key->whitening + 4);

		for (i = 0; i < n; i++)
			dst[i] = src[i] ^ x[(i + 1) & 7] >> (i & ~7);
	}
	lwc_wipe(x, sizeof(x));
}

const struct lwc_skcipher lwc_ecb_hight = {
	.name = "ecb(hight)", .key_sizes = { 16 }, .chunk_size = 8, .whole_chunks = true,
	.context_size = sizeof(struct lwc_hight_key),
	.setkey = set_key, .encrypt = ecb_encrypt, .decrypt = ecb_decrypt,
};

const struct lwc_skcipher lwc_ctr_hight = {
	.name = "ctr(hight)", .key_sizes = { 16 }, .chunk_size = 8, .iv_size = 8,
	.context_size = sizeof(struct lwc_hight_key),
	.setkey = set_key, .encrypt = ctr, .decrypt = ctr,
};
