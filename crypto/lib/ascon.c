// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause

#include "ascon.h"
#include "bytes.h"

#define RATE		16
/* On an 8-bit CPU whole words are no faster, and take much more code. */
#define WORDS_PAY	(sizeof(size_t) >= 4)
#define INITIAL_VALUE	0x00001000808c0001ULL

static inline uint64_t spread(uint64_t x, unsigned int a, unsigned int b)
{
	return x ^ (x >> a | x << (64 - a)) ^ (x >> b | x << (64 - b));
}

static inline void one_round(uint64_t x[5], unsigned int number)
{
	uint64_t a = x[0] ^ x[4], b = x[1], c = x[2] ^ x[1] ^ (0xf0 - 0x0f * number);
	uint64_t d = x[3], e = x[4] ^ x[3];
	/* The S-box is Keccak's chi between two linear steps. */
	uint64_t first = a ^ (~b & c), third = c ^ (~d & e), last = e ^ (~a & b);

	x[0] = spread(first ^ last, 19, 28);
	x[1] = spread(b ^ (~c & d) ^ first, 61, 39);
	x[2] = spread(~third, 1, 6);
	x[3] = spread(d ^ (~e & a) ^ third, 10, 17);
	x[4] = spread(last, 7, 41);
}

/* On x86-64 this is 95% of the instructions for 1500 bytes, yet unrolling it gains no time. */
void lwc_ascon_permute(uint64_t x[5], unsigned int rounds)
{
	unsigned int i;

	for (i = 12 - rounds; i < 12; i++)
		one_round(x, i);
}

const struct lwc_ascon_ops lwc_ascon_generic = { lwc_ascon_permute };

/* @whole says that the CPU may take @p as two of its own words. */
static inline uint64_t get64(const uint8_t *p, bool whole)
{
	if (whole)
		return ((const lwc_word_t *)p)[0] | (uint64_t)((const lwc_word_t *)p)[1] << 32;
	return lwc_get_le32(p) | (uint64_t)lwc_get_le32(p + 4) << 32;
}

static inline void put64(uint8_t *p, uint64_t x, bool whole)
{
	if (whole) {
		((lwc_word_t *)p)[0] = x;
		((lwc_word_t *)p)[1] = x >> 32;
	} else {
		lwc_put_le32(p, x);
		lwc_put_le32(p + 4, x >> 32);
	}
}

/* The words are little-endian. */
static inline uint8_t *next_byte(struct lwc_ascon *s)
{
	return (uint8_t *)s->x + (s->used ^ (LWC_LITTLE_ENDIAN ? 0 : 7));
}

static inline void duplex_word(uint64_t *word, uint8_t *dst, const uint8_t *src, bool decrypt,
			       bool whole)
{
	uint64_t in = get64(src, whole), out = *word ^ in;

	*word = decrypt ? in : out;
	put64(dst, out, whole);
}

/* Whole blocks, from the start of one. */
static void duplex_blocks(struct lwc_ascon *s, uint8_t *dst, const uint8_t *src, size_t len,
			  bool decrypt)
{
	bool whole = LWC_LITTLE_ENDIAN && !(((uintptr_t)dst | (uintptr_t)src) & 3);
	const uint8_t *end = src + len;

	for (; src != end; dst += RATE, src += RATE) {
		if (whole) {
			duplex_word(&s->x[0], dst, src, decrypt, true);
			duplex_word(&s->x[1], dst + 8, src + 8, decrypt, true);
		} else {
			duplex_word(&s->x[0], dst, src, decrypt, false);
			duplex_word(&s->x[1], dst + 8, src + 8, decrypt, false);
		}
		s->permute(s->x, 8);
	}
}

/* Without @dst, only absorbs. */
static void duplex_bytes(struct lwc_ascon *s, uint8_t *dst, const uint8_t *src, size_t len,
			 bool decrypt)
{
	while (len--) {
		uint8_t *byte = next_byte(s), in = *src++, out = *byte ^ in;

		*byte = decrypt ? in : out;
		if (dst)
			*dst++ = out;
		s->used = (s->used + 1) % RATE;
		if (!s->used)
			s->permute(s->x, 8);
	}
}

void lwc_ascon_start_with(const struct lwc_ascon_ops *ops, struct lwc_ascon *s, const uint8_t *key,
			  const uint8_t *nonce)
{
	s->permute = ops->permute;
	s->used = 0;
	s->has_aad = false;
	s->in_message = false;
	s->key[0] = get64(key, false);
	s->key[1] = get64(key + 8, false);
	s->x[0] = INITIAL_VALUE;
	s->x[1] = s->key[0];
	s->x[2] = s->key[1];
	s->x[3] = get64(nonce, false);
	s->x[4] = get64(nonce + 8, false);
	s->permute(s->x, 12);
	s->x[3] ^= s->key[0];
	s->x[4] ^= s->key[1];
}

void lwc_ascon_aad(struct lwc_ascon *s, const uint8_t *aad, size_t len)
{
	s->has_aad |= len > 0;
	for (; WORDS_PAY && !s->used && len >= RATE; aad += RATE, len -= RATE) {
		s->x[0] ^= get64(aad, false);
		s->x[1] ^= get64(aad + 8, false);
		s->permute(s->x, 8);
	}
	duplex_bytes(s, NULL, aad, len, false);
}

static void end_aad(struct lwc_ascon *s)
{
	if (s->in_message)
		return;
	if (s->has_aad) {
		*next_byte(s) ^= 1;
		s->permute(s->x, 8);
	}
	s->x[4] ^= 1ULL << 63;
	s->used = 0;
	s->in_message = true;
}

void lwc_ascon_crypt(struct lwc_ascon *s, uint8_t *dst, const uint8_t *src, size_t len, bool decrypt)
{
	size_t head, body;

	end_aad(s);
	head = lwc_min(len, (RATE - s->used) % RATE);
	body = WORDS_PAY ? (len - head) / RATE * RATE : 0;
	if (head)
		duplex_bytes(s, dst, src, head, decrypt);
	if (body)
		duplex_blocks(s, dst + head, src + head, body, decrypt);
	if (len > head + body)
		duplex_bytes(s, dst + head + body, src + head + body, len - head - body, decrypt);
}

void lwc_ascon_finish(struct lwc_ascon *s, uint8_t *tag)
{
	end_aad(s);
	*next_byte(s) ^= 1;
	s->x[2] ^= s->key[0];
	s->x[3] ^= s->key[1];
	s->permute(s->x, 12);
	put64(tag, s->x[3] ^ s->key[0], false);
	put64(tag + 8, s->x[4] ^ s->key[1], false);
	lwc_wipe(s, sizeof(*s));
}

int lwc_ascon_message(const struct lwc_ascon_ops *ops, const uint8_t *key, const uint8_t *nonce,
		      const uint8_t *aad, size_t aad_len, uint8_t *dst, const uint8_t *src, size_t len,
		      bool decrypt)
{
	uint8_t tag[LWC_AEAD_SIZE];
	struct lwc_ascon ascon;

	lwc_ascon_start_with(ops, &ascon, key, nonce);
	lwc_ascon_aad(&ascon, aad, aad_len);
	lwc_ascon_crypt(&ascon, dst, src, len, decrypt);
	lwc_ascon_finish(&ascon, tag);
	return lwc_aead_conclude(tag, dst, src, len, decrypt);
}

int lwc_ascon_aead128(const uint8_t *key, const uint8_t *nonce, const uint8_t *aad,
		      size_t aad_len, uint8_t *dst, const uint8_t *src, size_t len, bool decrypt)
{
	return lwc_ascon_message(&lwc_ascon_generic, key, nonce, aad, aad_len, dst, src, len, decrypt);
}
