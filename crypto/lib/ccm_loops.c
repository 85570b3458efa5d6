// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* What the portable inner loops of AES and HD share: the counter's first rounds, and the MIC. */

#include "stretch.h"

void lwc_load_generic_table(const struct lwc_aes_key *key)
{
	lwc_load_table(lwc_aes_table, sizeof(lwc_aes_table));
}

/*
 * The counter's last byte reaches one column in round 1, and through it one byte
 * of each column in round 2.  The other 27 look-ups serve 256 blocks.
 */
static void cache_rounds(const uint32_t keys[12], struct lwc_ccm_counter *counter)
{
	uint32_t *state = counter->round2, last, column;
	unsigned int i;

	for (i = 0; i < 4; i++)
		state[i] = lwc_get_le32(counter->block + 4 * i) ^ keys[i];
	last = state[3];
	lwc_aes_rounds(state, keys + 4, 1);
	column = state[0];
	lwc_aes_rounds(state, keys + 8, 1);

	counter->round1 = column ^ lwc_aes_term(last, 3);
	for (i = 0; i < 4; i++)
		state[-i & 3] ^= lwc_aes_term(column, i);
	counter->cached = true;
}

void lwc_ccm_first_rounds(const uint32_t keys[12], struct lwc_ccm_counter *counter,
			  uint32_t state[4])
{
	uint32_t column;

	if (!counter->cached)
		cache_rounds(keys, counter);
	column = counter->round1 ^ lwc_aes_term((uint32_t)counter->block[15] << 24 ^ keys[3], 3);
	state[0] = counter->round2[0] ^ lwc_aes_term(column, 0);
	state[3] = counter->round2[3] ^ lwc_aes_term(column, 1);
	state[2] = counter->round2[2] ^ lwc_aes_term(column, 2);
	state[1] = counter->round2[1] ^ lwc_aes_term(column, 3);

	if (!++counter->block[15]) {
		lwc_counter_add(counter->block, 15, 1);
		counter->cached = false;
	}
}

void lwc_mic_generic_mac(const struct lwc_aes_key *key, uint8_t *mac, const uint8_t *src,
			 size_t len)
{
	uint32_t state[4];
	unsigned int i;

	for (i = 0; i < 4; i++)
		state[i] = lwc_get_le32(mac + 4 * i);
	for (; len; len -= 16) {
		for (i = 0; i < 4; i++)
			state[i] ^= key->schedule[i];
		lwc_aes_last_rounds(state, key->schedule + 4, key->rounds);
		for (i = 0; i < 4; i++, src += 4)
			state[i] ^= lwc_get_le32(src);
	}
	for (i = 0; i < 4; i++)
		lwc_put_le32(mac + 4 * i, state[i]);
	lwc_wipe(state, sizeof(state));
}

void lwc_mic_generic_encrypt(const struct lwc_aes_key *key, uint8_t *mac, const uint8_t *src,
			     size_t len, uint8_t *dst, const uint8_t *keystream)
{
	lwc_mic_generic_mac(key, mac, src, len);
	lwc_xor(dst, src, keystream, len);
}

void lwc_mic_generic_decrypt(const struct lwc_aes_key *key, uint8_t *mac, const uint8_t *src,
			     size_t len, uint8_t *dst, const uint8_t *keystream)
{
	lwc_xor(dst, src, keystream, len);
	lwc_mic_generic_mac(key, mac, dst, len);
}
