// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Rabbit; the section numbers are those of RFC 4503. */

#include "bytes.h"
#include "rabbit.h"

_Static_assert(sizeof(struct lwc_rabbit) <= sizeof(union lwc_state), "see skcipher.h");

/* 2.5 and 2.6: step the counters, then the state. */
static inline __attribute__((__always_inline__)) void step(struct lwc_rabbit *s)
{
	static const uint32_t addends[3] = { 0x4d34d34d, 0xd34d34d3, 0x34d34d34 };
	uint64_t sum = s->carry, square;
	uint32_t g[8], u;
	unsigned int i;

#pragma GCC unroll 8
	for (i = 0; i < 8; i++) {
		sum += (uint64_t)s->counter[i] + addends[i % 3];
		s->counter[i] = sum;
		u = s->x[i] + (uint32_t)sum;
		sum >>= 32;
		square = (uint64_t)u * u;
		g[i] = square ^ square >> 32;
	}
	s->carry = sum;
#pragma GCC unroll 4
	for (i = 0; i < 8; i += 2) {
		s->x[i] = g[i] + lwc_rol32(g[(i + 7) % 8], 16) + lwc_rol32(g[(i + 6) % 8], 16);
		s->x[i + 1] = g[i + 1] + lwc_rol32(g[i], 8) + g[(i + 7) % 8];
	}
}

static void four_steps(struct lwc_rabbit *s)
{
	unsigned int i;

	for (i = 0; i < 4; i++)
		step(s);
}

/* The 16-bit pieces @high and @low of @p, counted modulo 8, as one word. */
static uint32_t pieces(const uint8_t *p, unsigned int high, unsigned int low)
{
	high = high % 8 * 2;
	low = low % 8 * 2;
	return (uint32_t)p[high + 1] << 24 | (uint32_t)p[high] << 16 |
	       (uint32_t)p[low + 1] << 8 | p[low];
}

/* 2.3 */
int lwc_rabbit_setkey(struct lwc_rabbit *key, const uint8_t *secret, size_t len)
{
	unsigned int i;

	if (len != LWC_RABBIT_KEY_SIZE)
		return LWC_BAD_KEY;
	for (i = 0; i < 8; i++) {
		key->x[i] = i % 2 ? pieces(secret, i + 5, i + 4) : pieces(secret, i + 1, i);
		key->counter[i] = i % 2 ? pieces(secret, i, i + 1) : pieces(secret, i + 4, i + 5);
	}
	key->carry = 0;
	four_steps(key);
	for (i = 0; i < 8; i++)
		key->counter[i] ^= key->x[(i + 4) % 8];
	return 0;
}

/* 2.4 */
void lwc_rabbit_start(struct lwc_rabbit *stream, const struct lwc_rabbit *key, const uint8_t *iv)
{
	unsigned int i;

	*stream = *key;
	if (!iv)
		return;
	for (i = 0; i < 8; i += 4) {
		stream->counter[i] ^= pieces(iv, 1, 0);
		stream->counter[i + 1] ^= pieces(iv, 3, 1);
		stream->counter[i + 2] ^= pieces(iv, 3, 2);
		stream->counter[i + 3] ^= pieces(iv, 2, 0);
	}
	four_steps(stream);
}

/* 2.7 */
static void whole_blocks(struct lwc_rabbit *stream, uint8_t *dst, const uint8_t *src, size_t len)
{
	/* A copy, which the compiler knows that @dst does not overlap. */
	struct lwc_rabbit s = *stream;
	unsigned int i;

	for (; len; len -= 16) {
		step(&s);
#pragma GCC unroll 4
		for (i = 0; i < 8; i += 2, dst += 4, src += 4)
			lwc_put_le32(dst, lwc_get_le32(src) ^ s.x[i] ^ s.x[(i + 5) % 8] >> 16 ^
					  s.x[(i + 3) % 8] << 16);
	}
	*stream = s;
	lwc_wipe(&s, sizeof(s));
}

void lwc_rabbit_crypt(struct lwc_rabbit *stream, uint8_t *dst, const uint8_t *src, size_t len)
{
	size_t tail = len % 16, whole = len - tail;
	uint8_t block[16] = { 0 };

	whole_blocks(stream, dst, src, whole);
	if (!tail)
		return;
	whole_blocks(stream, block, block, 16);
	lwc_xor(dst + whole, src + whole, block, tail);
	lwc_wipe(block, sizeof(block));
}

static int set_key(void *context, const uint8_t *key, size_t len)
{
	return lwc_rabbit_setkey(context, key, len);
}

static void start(const void *context, void *state, const uint8_t *iv)
{
	lwc_rabbit_start(state, context, iv);
}

static void stream_crypt(const void *ops, const void *context, void *state,
			 uint8_t *dst, const uint8_t *src, size_t len)
{
	lwc_rabbit_crypt(state, dst, src, len);
}

const struct lwc_skcipher lwc_rabbit = {
	.name = "rabbit", .key_sizes = { 16 }, .chunk_size = 16, .iv_size = LWC_RABBIT_IV_SIZE,
	.context_size = sizeof(struct lwc_rabbit),
	.setkey = set_key, .start = start, .encrypt = stream_crypt, .decrypt = stream_crypt,
};
