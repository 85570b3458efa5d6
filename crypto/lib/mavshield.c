// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* MAVShield's key schedule and modes. */

#include "mavshield.h"
#include "speck_lanes.h"

#define ROUNDS 10

#define S(s) s,
static const uint8_t sbox[256] = {
#include "aes_sbox.inc"
};

/* The definition's Value: "lower" goes to @out[0] and "upper" to @out[1]. */
static void value(uint32_t high, uint32_t low, uint32_t out[2])
{
	unsigned int shift;

	out[0] = high ^ low;
	out[1] = 0;
	for (shift = 0; shift < 32; shift += 8)
		out[1] |= (uint32_t)(sbox[high >> shift & 0xff] ^ sbox[low >> shift & 0xff]) << shift;
}

int lwc_mavshield_setkey(struct lwc_speck_key *key, const uint8_t *secret, size_t len)
{
	struct {
		uint32_t key[4], value[2];
		uint64_t nonce;
	} s;
	uint32_t any = 0;
	unsigned int i;

	if (len != LWC_MAVSHIELD_KEY_SIZE)
		return LWC_BAD_KEY;
	for (i = 0; i < 4; i++)
		s.key[i] = lwc_get_le32(secret + 4 * i);
	s.nonce = lwc_get_le32(secret + 16) | (uint64_t)lwc_get_le32(secret + 20) << 32;

	key->rounds = ROUNDS;
	key->word_size = 4;
	for (i = 0; i < ROUNDS; i++) {
		s.nonce = ~(s.nonce >> i | s.nonce << (-i & 63));
		value(s.nonce >> 32, s.nonce, s.value);
		lwc_speck64_round(&s.key[3], &s.key[2], s.value[1]);
		lwc_speck64_round(&s.key[1], &s.key[0], s.value[0]);
		value(s.key[2], s.key[0], key->words[i]);
		any |= key->words[i][0] | key->words[i][1];
	}
	lwc_wipe(&s, sizeof(s));
	return any ? 0 : LWC_BAD_KEY;
}

const struct lwc_speck_ops lwc_mavshield_generic = { lwc_speck64_lanes, 16 };

static int set_key(void *context, const uint8_t *key, size_t len)
{
	return lwc_mavshield_setkey(context, key, len);
}

static void ecb_encrypt(const void *ops, const void *context, void *state,
			uint8_t *dst, const uint8_t *src, size_t len)
{
	lwc_speck64_ecb(context, dst, src, len, false);
}

static void ecb_decrypt(const void *ops, const void *context, void *state,
			uint8_t *dst, const uint8_t *src, size_t len)
{
	lwc_speck64_ecb(context, dst, src, len, true);
}

static void ctr(const void *ops, const void *context, void *state,
		uint8_t *dst, const uint8_t *src, size_t len)
{
	lwc_speck_ctr(ops, context, state, dst, src, len, LWC_COUNTER_MAVSHIELD);
}

static void split_ctr(const void *ops, const void *context, void *state,
		      uint8_t *dst, const uint8_t *src, size_t len)
{
	lwc_speck_ctr(ops, context, state, dst, src, len, LWC_COUNTER_SPLIT);
}

const struct lwc_skcipher lwc_ecb_mavshield = {
	.name = "ecb(mavshield)", .key_sizes = { 24 }, .chunk_size = 16, .whole_chunks = true,
	.context_size = sizeof(struct lwc_speck_key),
	.setkey = set_key, .encrypt = ecb_encrypt, .decrypt = ecb_decrypt,
};

const struct lwc_skcipher lwc_ctr_mavshield = {
	.name = "ctr(mavshield)", .key_sizes = { 24 }, .chunk_size = 16, .iv_size = 16,
	.context_size = sizeof(struct lwc_speck_key),
	.setkey = set_key, .encrypt = ctr, .decrypt = ctr,
	.flaw = "ctr(mavshield) repeats half of its keystream in every block; use splitctr(mavshield)",
};

const struct lwc_skcipher lwc_splitctr_mavshield = {
	.name = "splitctr(mavshield)", .key_sizes = { 24 }, .chunk_size = 16, .iv_size = 16,
	.context_size = sizeof(struct lwc_speck_key),
	.setkey = set_key, .encrypt = split_ctr, .decrypt = split_ctr,
};
