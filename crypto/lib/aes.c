// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* AES rounds on one 1 KiB table. */

#include "aes.h"

#define TWICE(s) (((uint32_t)(s) << 1) ^ ((s) >> 7) * 0x11b)
#define S(s) (TWICE(s) * 0x01000001 ^ (uint32_t)(s) * 0x01010100),

const uint32_t lwc_aes_table[256] __attribute__((__aligned__(64))) = {
#include "aes_sbox.inc"
};

void lwc_aes_rounds(uint32_t state[4], const uint32_t *keys, unsigned int rounds)
{
	uint32_t a = state[0], b = state[1], c = state[2], d = state[3];

	for (; rounds; rounds--, keys += 4) {
		uint32_t e = lwc_aes_mix(a, b, c, d), f = lwc_aes_mix(b, c, d, a);
		uint32_t g = lwc_aes_mix(c, d, a, b), h = lwc_aes_mix(d, a, b, c);

		a = e ^ keys[0];
		b = f ^ keys[1];
		c = g ^ keys[2];
		d = h ^ keys[3];
	}
	state[0] = a;
	state[1] = b;
	state[2] = c;
	state[3] = d;
}

void lwc_aes_last_rounds(uint32_t state[4], const uint32_t *keys, unsigned int rounds)
{
	uint32_t a, b, c, d;

	lwc_aes_rounds(state, keys, rounds - 1);
	keys += 4 * (rounds - 1);
	a = state[0];
	b = state[1];
	c = state[2];
	d = state[3];
	state[0] = lwc_aes_sub(a, b, c, d) ^ keys[0];
	state[1] = lwc_aes_sub(b, c, d, a) ^ keys[1];
	state[2] = lwc_aes_sub(c, d, a, b) ^ keys[2];
	state[3] = lwc_aes_sub(d, a, b, c) ^ keys[3];
}

void lwc_aes_encrypt(uint32_t state[4], const uint32_t keys[LWC_AES_KEY_WORDS])
{
	unsigned int i;

	for (i = 0; i < 4; i++)
		state[i] ^= keys[i];
	lwc_aes_last_rounds(state, keys + 4, 10);
}
