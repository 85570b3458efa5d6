/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Words, bytes and counters, for any byte order and alignment. */
#ifndef LWC_BYTES_H
#define LWC_BYTES_H

#include "port.h"

#define LWC_LITTLE_ENDIAN (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__)

/* Words through which bytes may be accessed. */
typedef uint32_t lwc_word_t __attribute__((__may_alias__));
typedef uint16_t lwc_half_t __attribute__((__may_alias__));

static inline size_t lwc_min(size_t a, size_t b)
{
	return a < b ? a : b;
}

static inline uint32_t lwc_rol32(uint32_t x, unsigned int n)
{
	return x << (n & 31) | x >> (-n & 31);
}

/* Not the compiler's built-in, which on some CPUs calls a function that the kernel lacks. */
static inline uint32_t lwc_swap32(uint32_t x)
{
	return (lwc_rol32(x, 8) & 0x00ff00ff) | (lwc_rol32(x, 24) & 0xff00ff00);
}

static inline uint32_t lwc_get_le32(const uint8_t *p)
{
	return p[0] | (uint32_t)p[1] << 8 | (uint32_t)p[2] << 16 | (uint32_t)p[3] << 24;
}

static inline void lwc_put_le32(uint8_t *p, uint32_t x)
{
	x = LWC_LITTLE_ENDIAN ? x : __builtin_bswap32(x);
	__builtin_memcpy(p, &x, sizeof(x));
}

/* Add @n to a big-endian counter of @len bytes, which wraps. */
static inline void lwc_counter_add(uint8_t *counter, size_t len, size_t n)
{
	while (n && len--) {
		unsigned int sum = counter[len] + (n & 0xff);

		counter[len] = sum;
		n = (n >> 8) + (sum >> 8);
	}
}

/* dst = a ^ b, where @dst may be @a. */
static inline void lwc_xor(uint8_t *dst, const uint8_t *a, const uint8_t *b, size_t len)
{
	uintptr_t addresses = (uintptr_t)dst | (uintptr_t)a | (uintptr_t)b;

#if defined(__x86_64__) || defined(__aarch64__)
	/* These take any alignment. */
	for (; len >= 8; len -= 8, dst += 8, a += 8, b += 8) {
		uint64_t x, y;

		__builtin_memcpy(&x, a, 8);
		__builtin_memcpy(&y, b, 8);
		x ^= y;
		__builtin_memcpy(dst, &x, 8);
	}
#endif
	if (!(addresses & 3))
		for (; len >= 4; len -= 4, dst += 4, a += 4, b += 4)
			*(lwc_word_t *)dst = *(const lwc_word_t *)a ^ *(const lwc_word_t *)b;
	/* 802.11 payloads often sit at offset 2. */
	if (!(addresses & 1))
		for (; len >= 2; len -= 2, dst += 2, a += 2, b += 2)
			*(lwc_half_t *)dst = *(const lwc_half_t *)a ^ *(const lwc_half_t *)b;
	while (len--)
		*dst++ = *a++ ^ *b++;
}

#endif
