// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause

#include "ascon.h"
#include "bytes.h"

#define RATE		16
#define INITIAL_VALUE	0x00001000808c0001ULL

static inline uint64_t spread(uint64_t x, unsigned int a, unsigned int b)
{
	return x ^ (x >> a | x << (64 - a)) ^ (x >> b | x << (64 - b));
}

void lwc_ascon_permute(uint64_t x[5], unsigned int rounds)
{
	unsigned int i;

	for (i = 12 - rounds; i < 12; i++) {
		uint64_t a = x[0] ^ x[4], b = x[1], c = x[2] ^ x[1] ^ (0xf0 - 0x0f * i);
		uint64_t d = x[3], e = x[4] ^ x[3];
		/* The S-box is Keccak's chi between two linear steps. */
		uint64_t first = a ^ (~b & c), third = c ^ (~d & e), last = e ^ (~a & b);

		x[0] = spread(first ^ last, 19, 28);
		x[1] = spread(b ^ (~c & d) ^ first, 61, 39);
		x[2] = spread(~third, 1, 6);
		x[3] = spread(d ^ (~e & a) ^ third, 10, 17);
		x[4] = spread(last, 7, 41);
	}
}

static inline uint64_t get64(const uint8_t *p)
{
	return lwc_get_le32(p) | (uint64_t)lwc_get_le32(p + 4) << 32;
}

static inline void put64(uint8_t *p, uint64_t x)
{
	lwc_put_le32(p, x);
	lwc_put_le32(p + 4, x >> 32);
}

/* The words are little-endian. */
static inline uint8_t *next_byte(struct lwc_ascon *s)
{
	return (uint8_t *)s->x + (s->used ^ (LWC_LITTLE_ENDIAN ? 0 : 7));
}

/* Without @dst, only absorbs. */
static void duplex(struct lwc_ascon *s, uint8_t *dst, const uint8_t *src, size_t len, bool decrypt)
{
	uint8_t n;

	for (; len; len -= n, src += n, dst = dst ? dst + n : NULL) {
		/* Whole words are no gain on an 8-bit CPU. */
		n = sizeof(size_t) >= 4 && len >= 8 && !(s->used % 8) ? 8 : 1;
		if (n == 8) {
			uint64_t *word = &s->x[s->used / 8], in = get64(src), out = *word ^ in;

			*word = decrypt ? in : out;
			if (dst)
				put64(dst, out);
		} else {
			uint8_t *byte = next_byte(s), in = *src, out = *byte ^ in;

			*byte = decrypt ? in : out;
			if (dst)
				*dst = out;
		}
		s->used = (s->used + n) % RATE;
		if (!s->used)
			lwc_ascon_permute(s->x, 8);
	}
}

void lwc_ascon_start(struct lwc_ascon *s, const uint8_t *key, const uint8_t *nonce)
{
	memset(s, 0, sizeof(*s));
	s->key[0] = get64(key);
	s->key[1] = get64(key + 8);
	s->x[0] = INITIAL_VALUE;
	s->x[1] = s->key[0];
	s->x[2] = s->key[1];
	s->x[3] = get64(nonce);
	s->x[4] = get64(nonce + 8);
	lwc_ascon_permute(s->x, 12);
	s->x[3] ^= s->key[0];
	s->x[4] ^= s->key[1];
}

void lwc_ascon_aad(struct lwc_ascon *s, const uint8_t *aad, size_t len)
{
	s->has_aad |= len > 0;
	duplex(s, NULL, aad, len, false);
}

static void end_aad(struct lwc_ascon *s)
{
	if (s->in_message)
		return;
	if (s->has_aad) {
		*next_byte(s) ^= 1;
		lwc_ascon_permute(s->x, 8);
	}
	s->x[4] ^= 1ULL << 63;
	s->used = 0;
	s->in_message = true;
}

void lwc_ascon_crypt(struct lwc_ascon *s, uint8_t *dst, const uint8_t *src, size_t len, bool decrypt)
{
	end_aad(s);
	duplex(s, dst, src, len, decrypt);
}

void lwc_ascon_finish(struct lwc_ascon *s, uint8_t *tag)
{
	end_aad(s);
	*next_byte(s) ^= 1;
	s->x[2] ^= s->key[0];
	s->x[3] ^= s->key[1];
	lwc_ascon_permute(s->x, 12);
	put64(tag, s->x[3] ^ s->key[0]);
	put64(tag + 8, s->x[4] ^ s->key[1]);
	lwc_wipe(s, sizeof(*s));
}

int lwc_ascon_aead128(const uint8_t *key, const uint8_t *nonce, const uint8_t *aad,
		      size_t aad_len, uint8_t *dst, const uint8_t *src, size_t len, bool decrypt)
{
	uint8_t tag[LWC_AEAD_SIZE];
	struct lwc_ascon ascon;

	lwc_ascon_start(&ascon, key, nonce);
	lwc_ascon_aad(&ascon, aad, aad_len);
	lwc_ascon_crypt(&ascon, dst, src, len, decrypt);
	lwc_ascon_finish(&ascon, tag);
	return lwc_aead_conclude(tag, dst, src, len, decrypt);
}
