// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* HD's key schedule, its portable keystream, and its modes. */

#include "hd.h"
#include "stretch.h"

_Static_assert(offsetof(struct lwc_hd_key, mic) == 0 &&
	       offsetof(struct lwc_hd_key, narrow) == LWC_HD_NARROW &&
	       offsetof(struct lwc_hd_key, wide) == LWC_HD_WIDE, "see hd_layout.h");
#ifdef __x86_64__
_Static_assert(offsetof(struct lwc_hd_key, lanes) == LWC_HD_LANES, "see hd_layout.h");
#endif

int lwc_hd_setkey(struct lwc_hd_key *key, const uint8_t *secret, size_t len)
{
	uint8_t label[16] = "HD-288 keys v1", stream[17 * 16];
	const uint8_t *k7 = stream + 112;
	unsigned long interrupts;
	uint32_t state[4];
	unsigned int i, j;

	if (len != LWC_HD_KEY_SIZE)
		return LWC_BAD_KEY;

	lwc_aes_expand_key(key->mic.schedule, secret);
	for (i = 0; i < 17; i++) {
		label[15] = i;
		for (j = 0; j < 4; j++)
			state[j] = lwc_get_le32(label + 4 * j);
		interrupts = lwc_stretch_begin(&lwc_hd_generic, &key->mic);
		lwc_aes_encrypt(state, key->mic.schedule);
		lwc_stretch_end(&lwc_hd_generic, interrupts);
		for (j = 0; j < 4; j++)
			lwc_put_le32(stream + 16 * i + 4 * j, state[j]);
	}

	for (i = 0; i < 28; i++)
		key->narrow[i] = lwc_get_le32(stream + 4 * i);
	for (i = 0; i < 9; i++) {
		key->wide[0][i] = k7[i] | (uint32_t)k7[9 + i] << 8 |
				  (uint32_t)k7[18 + i] << 16 | (uint32_t)k7[27 + i] << 24;
		for (j = 1; j < 4; j++)
			key->wide[j][i] = lwc_get_le32(k7 + 36 * j + 4 * i);
#ifdef __x86_64__
		for (j = 0; j < 16; j++)
			key->lanes[j / 4][i][j % 4] = key->wide[j / 4][i];
#endif
	}
	lwc_aes_setkey(&key->mic, stream + 256, 16);

	lwc_wipe(stream, sizeof(stream));
	lwc_wipe(state, sizeof(state));
	return 0;
}

/* Row @r of the state after SubBytes and ShiftRows, with column 0 in the low byte. */
static inline uint32_t sub_row(const uint32_t state[4], unsigned int r)
{
	return lwc_aes_sbox(state[r] >> 8 * r) |
	       lwc_aes_sbox(state[(r + 1) % 4] >> 8 * r) << 8 |
	       lwc_aes_sbox(state[(r + 2) % 4] >> 8 * r) << 16 |
	       lwc_aes_sbox(state[(r + 3) % 4] >> 8 * r) << 24;
}

/* Double four field elements. */
static inline uint32_t twice(uint32_t x)
{
	return (x & 0x7f7f7f7f) << 1 ^ (x >> 7 & 0x01010101) * 0x1b;
}

/*
 * Round 7, less its key.  Whole rows are multiplied by H, so Expand needs no
 * table, and each result is already a column of the transposed state.
 */
static void expand(const uint32_t state[4], uint32_t wide[9])
{
	uint32_t a = sub_row(state, 0), a2 = twice(a), a3 = a2 ^ a, a4 = twice(a2);
	uint32_t b = sub_row(state, 1), b2 = twice(b), b4 = twice(b2), b6 = b4 ^ b2;
	uint32_t c = sub_row(state, 2), c2 = twice(c), c3 = c2 ^ c, c4 = twice(c2);
	uint32_t d = sub_row(state, 3), d2 = twice(d), d4 = twice(d2), d6 = d4 ^ d2;

	wide[0] = a2 ^ b2 ^ b ^ c ^ d;
	wide[1] = a ^ b2 ^ c3 ^ d;
	wide[2] = a ^ b ^ c2 ^ d2 ^ d;
	wide[3] = a3 ^ b ^ c ^ d2;
	wide[4] = a ^ b4 ^ b ^ c4 ^ c2 ^ twice(d4);
	wide[5] = a ^ b6 ^ c ^ d6;
	wide[6] = a ^ b6 ^ b ^ twice(c4) ^ d2;
	wide[7] = a2 ^ b6 ^ c3 ^ d6 ^ d;
	wide[8] = a4 ^ b6 ^ b ^ c4 ^ c ^ d6;
}

static void generic_keystream(const struct lwc_aes_key *mic, struct lwc_ccm_counter *counter,
			      uint8_t *dst, size_t len)
{
	const struct lwc_hd_key *key = (const struct lwc_hd_key *)mic;
	const uint8_t *end = dst + len;
	/* The first four columns repeat at the end, to spare WideShiftRows a modulo. */
	uint32_t state[4], wide[9 + 4], x;
	unsigned int c;

	while (dst < end) {
		lwc_ccm_first_rounds(key->narrow, counter, state);
		lwc_aes_rounds(state, key->narrow + 12, 4);
		expand(state, wide);
		for (c = 0; c < 9; c++) {
			x = wide[c] ^ key->wide[0][c];
			wide[c] = lwc_aes_mix(x, x, x, x) ^ key->wide[1][c];
		}
		memcpy(wide + 9, wide, 4 * sizeof(*wide));
		for (c = 0; c < 9; c++, dst += 4) {
			x = lwc_aes_mix(wide[c], wide[c + 1], wide[c + 3], wide[c + 4]) ^
			    key->wide[2][c];
			lwc_put_le32(dst, lwc_aes_sub(x, x, x, x) ^ key->wide[3][c]);
		}
	}
	lwc_wipe(state, sizeof(state));
	lwc_wipe(wide, sizeof(wide));
}

const struct lwc_ccm_ops lwc_hd_generic = {
	.keystream = generic_keystream,
	.mac = lwc_mic_generic_mac,
	.encrypt = lwc_mic_generic_encrypt,
	.decrypt = lwc_mic_generic_decrypt,
	.load_tables = lwc_load_generic_table,
};

void lwc_hd_xor(const struct lwc_ccm_ops *ops, const struct lwc_hd_key *key,
		const uint8_t iv[LWC_HD_IV_SIZE], uint8_t *dst, const uint8_t *src, size_t len)
{
	struct {
		struct lwc_ccm_counter counter;
		uint8_t keystream[LWC_HD_GROUP_SIZE];
	} s;
	unsigned long interrupts;
	size_t n;

	memcpy(s.counter.block, iv, LWC_HD_IV_SIZE);
	s.counter.cached = false;
	for (; len; len -= n, dst += n, src += n) {
		if (ops->ctr && len >= LWC_HD_GROUP_SIZE) {
			n = len - len % LWC_HD_GROUP_SIZE;
			ops->ctr(&key->mic, &s.counter, dst, src, n);
		} else {
			n = lwc_min(len, LWC_HD_GROUP_SIZE);
			interrupts = lwc_stretch_begin(ops, &key->mic);
			ops->keystream(&key->mic, &s.counter, s.keystream, n);
			lwc_stretch_end(ops, interrupts);
			lwc_xor(dst, src, s.keystream, n);
		}
	}
	lwc_wipe(&s, sizeof(s));
}

void lwc_hd_ctr(const struct lwc_ccm_ops *ops, const struct lwc_hd_key *key,
		uint8_t iv[LWC_HD_IV_SIZE], uint8_t *dst, const uint8_t *src, size_t len)
{
	lwc_hd_xor(ops, key, iv, dst, src, len);
	lwc_counter_add(iv, LWC_HD_IV_SIZE, len ? (len - 1) / LWC_HD_BLOCK_SIZE + 1 : 0);
}

static int ctr_setkey(void *context, const uint8_t *key, size_t len)
{
	return lwc_hd_setkey(context, key, len);
}

static void ctr_crypt(const void *ops, const void *context, void *state,
		      uint8_t *dst, const uint8_t *src, size_t len)
{
	lwc_hd_ctr(ops, context, state, dst, src, len);
}

const struct lwc_skcipher lwc_ctr_hd = {
	.name = "ctr(hd)",
	.key_sizes = { LWC_HD_KEY_SIZE },
	.iv_size = LWC_HD_IV_SIZE,
	.chunk_size = LWC_HD_BLOCK_SIZE,
	.context_size = sizeof(struct lwc_hd_key),
	.setkey = ctr_setkey,
	.encrypt = ctr_crypt,
	.decrypt = ctr_crypt,
};

static int ccm_setkey(struct lwc_aes_key *mic, const uint8_t *secret, size_t len)
{
	return lwc_hd_setkey((struct lwc_hd_key *)mic, secret, len);
}

const struct lwc_ccm_cipher lwc_ccm_hd = {
	.name = "ccm(hd)",
	.context_size = sizeof(struct lwc_hd_key),
	.setkey = ccm_setkey,
};
