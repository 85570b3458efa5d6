// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * GCM's key, and its portable inner loops.  A polynomial is big-endian words with x^0 in the top
 * bit of the first, so a shift to the right multiplies by x.
 */

#include "gcm.h"
#include "stretch.h"

_Static_assert(offsetof(struct lwc_gcm_key, multiples) == LWC_GCM_MULTIPLES, "see ccm_layout.h");

/* The top word of x^128 = 1 + x + x^2 + x^7. */
#define X_TO_THE_128 0xe1000000

static void times_x(uint32_t product[4], const uint32_t factor[4])
{
	unsigned int i;

	product[0] = factor[0] >> 1 ^ (-(factor[3] & 1) & X_TO_THE_128);
	for (i = 1; i < 4; i++)
		product[i] = factor[i] >> 1 | factor[i - 1] << 31;
}

static int gcm_setkey(struct lwc_aes_key *key, const uint8_t *secret, size_t len)
{
	uint32_t (*table)[4] = ((struct lwc_gcm_key *)key)->multiples, *hash_key = table[0x80];
	unsigned int bit, low, i;
	unsigned long interrupts;

	if (lwc_aes_setkey(key, secret, len))
		return LWC_BAD_KEY;

	/* The hash key is the encryption of zeros, which the first round key turns into itself. */
	memcpy(hash_key, key->schedule, 16);
	interrupts = lwc_stretch_begin(&lwc_aes_generic, key);
	lwc_aes_last_rounds(hash_key, key->schedule + 4, key->rounds);
	lwc_stretch_end(&lwc_aes_generic, interrupts);
	for (i = 0; i < 4; i++)
		hash_key[i] = lwc_swap32(hash_key[i]);

	memset(table[0], 0, sizeof(table[0]));
	for (bit = 0x40; bit; bit >>= 1)
		times_x(table[bit], table[2 * bit]);
	for (bit = 2; bit < 0x100; bit <<= 1) {
		const uint32_t a = table[bit][0], b = table[bit][1], c = table[bit][2], d = table[bit][3];

		for (low = 1; low < bit; low++) {
			table[bit + low][0] = table[low][0] ^ a;
			table[bit + low][1] = table[low][1] ^ b;
			table[bit + low][2] = table[low][2] ^ c;
			table[bit + low][3] = table[low][3] ^ d;
		}
	}
	return 0;
}

/*
 * @x times the hash key.  The four bytes at one place in @x's words form a lane, and their rows
 * are added at offsets of whole words.  So a block needs three shifts by a byte, and one reduction.
 */
static void multiply(uint32_t x[4], const uint32_t (*table)[4], uint32_t wide[8])
{
	unsigned int lane, word, i;

	memset(wide, 0, 8 * sizeof(*wide));
	for (lane = 0; lane < 4; lane++) {
		for (i = 7; i; i--)
			wide[i] = wide[i] >> 8 | wide[i - 1] << 24;
		wide[0] >>= 8;
		for (word = 0; word < 4; word++)
			for (i = 0; i < 4; i++)
				wide[word + i] ^= table[x[word] >> 8 * lane & 0xff][i];
	}
	/* The upper half has only 120 bits, so that its product with x^128 fits. */
	for (i = 0; i < 4; i++) {
		uint32_t upper = wide[4 + i], before = i ? wide[3 + i] : 0;

		x[i] = wide[i] ^ upper ^ upper >> 1 ^ upper >> 2 ^ upper >> 7 ^
		       before << 31 ^ before << 30 ^ before << 25;
	}
}

static void generic_hash(const struct lwc_aes_key *key, uint8_t *mac, const uint8_t *src, size_t len)
{
	uint32_t x[4], wide[8];
	unsigned int i;

	memcpy(x, mac, sizeof(x));
	for (; len; len -= 16) {
		for (i = 0; i < 4; i++, src += 4)
			x[i] ^= lwc_swap32(lwc_get_le32(src));
		multiply(x, lwc_gcm_table(key), wide);
	}
	memcpy(mac, x, sizeof(x));
	lwc_wipe(x, sizeof(x));
	lwc_wipe(wide, sizeof(wide));
}

static void generic_encrypt(const struct lwc_aes_key *key, uint8_t *mac, const uint8_t *src,
			    size_t len, uint8_t *dst, const uint8_t *keystream)
{
	lwc_xor(dst, src, keystream, len);
	generic_hash(key, mac, dst, len);
}

static void generic_decrypt(const struct lwc_aes_key *key, uint8_t *mac, const uint8_t *src,
			    size_t len, uint8_t *dst, const uint8_t *keystream)
{
	generic_hash(key, mac, src, len);
	lwc_xor(dst, src, keystream, len);
}

static void generic_load_tables(const struct lwc_aes_key *key)
{
	lwc_load_generic_table(key);
	lwc_load_table(lwc_gcm_table(key), LWC_GCM_TABLE_SIZE);
}

const struct lwc_ccm_ops lwc_gcm_generic = {
	.keystream = lwc_aes_generic_keystream,
	.mac = generic_hash,
	.encrypt = generic_encrypt,
	.decrypt = generic_decrypt,
	.load_tables = generic_load_tables,
	.gcm = true,
};

const struct lwc_ccm_cipher lwc_gcm_aes = {
	.name = "gcm(aes)",
	.context_size = sizeof(struct lwc_gcm_key),
	.setkey = gcm_setkey,
};
