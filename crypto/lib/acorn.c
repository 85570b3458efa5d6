// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* The 293-bit register, eight steps at a time.  Bit n is bit n % 8 of byte n / 8. */

#include "acorn.h"

/* With room for the eight bits that come in. */
#define STATE_SIZE 38

/* The specification's two control bits, and whether the input is ciphertext. */
#define CA		1
#define CB		2
#define DECRYPT		4

static inline __attribute__((__always_inline__))
uint8_t bits(const uint8_t *s, unsigned int at)
{
	return at % 8 ? s[at / 8] >> at % 8 | s[at / 8 + 1] << (8 - at % 8) : s[at / 8];
}

static inline __attribute__((__always_inline__))
void flip(uint8_t *s, unsigned int at, uint8_t x)
{
	s[at / 8] ^= x << at % 8;
	s[at / 8 + 1] ^= x >> (8 - at % 8);
}

static inline __attribute__((__always_inline__))
uint8_t majority(uint8_t x, uint8_t y, uint8_t z)
{
	return (x & y) ^ (x & z) ^ (y & z);
}

/* Returns @in XOR the keystream.  Each tap is read before a feedback reaches its bits. */
static uint8_t step(uint8_t s[STATE_SIZE], uint8_t in, uint8_t mode)
{
	uint8_t s0 = s[0], s23 = bits(s, 23), s61 = bits(s, 61), s66 = bits(s, 66);
	uint8_t s107 = bits(s, 107), s111 = bits(s, 111), s154 = bits(s, 154), s160 = bits(s, 160);
	uint8_t s193 = bits(s, 193), s196 = bits(s, 196), s230 = bits(s, 230), s235 = bits(s, 235);
	uint8_t keystream, feedback;

	flip(s, 289, s235 ^ s230);
	flip(s, 230, s196 ^ s193);
	flip(s, 193, s160 ^ s154);
	flip(s, 154, s111 ^ s107);
	flip(s, 107, s66 ^ s61);
	flip(s, 61, s23 ^ s0);

	s230 ^= s196 ^ s193;
	keystream = bits(s, 12) ^ s154 ^ s111 ^ s107 ^
		    majority(s235, s61 ^ s23 ^ s0, s193 ^ s160 ^ s154) ^ (s230 & s111) ^ (~s230 & s66);
	feedback = s0 ^ ~(s107 ^ s66 ^ s61) ^ majority(bits(s, 244), s23, s160);
	if (mode & CA)
		feedback ^= s196;
	if (mode & (CB | DECRYPT))
		feedback ^= keystream;
	flip(s, 293, feedback ^ in);

	memmove(s, s + 1, STATE_SIZE - 1);
	s[STATE_SIZE - 1] = 0;
	return in ^ keystream;
}

/* A one and 255 zeros. */
static void pad(uint8_t s[STATE_SIZE], uint8_t mode)
{
	uint8_t i;

	for (i = 0; i < 32; i++)
		step(s, !i, i < 16 ? mode | CA : mode);
}

int lwc_acorn128(const uint8_t *key, const uint8_t *nonce, const uint8_t *aad,
		 size_t aad_len, uint8_t *dst, const uint8_t *src, size_t len, bool decrypt)
{
	uint8_t s[STATE_SIZE] = { 0 }, tag[LWC_AEAD_SIZE];
	size_t i;

	for (i = 0; i < 1792 / 8; i++)
		step(s, (i / 16 == 1 ? nonce : key)[i % 16] ^ (i == 32), CA | CB);
	for (i = 0; i < aad_len; i++)
		step(s, aad[i], CA | CB);
	pad(s, CB);
	for (i = 0; i < len; i++)
		dst[i] = step(s, src[i], decrypt ? CA | DECRYPT : CA);
	pad(s, 0);
	for (i = 0; i < 768 / 8; i++)
		tag[i % 16] = step(s, 0, CA | CB);
	lwc_wipe(s, sizeof(s));
	return lwc_aead_conclude(tag, dst, src, len, decrypt);
}
