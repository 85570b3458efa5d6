/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The little that the cipher cores take from their surroundings. */
#ifndef LWC_PORT_H
#define LWC_PORT_H

#ifdef __KERNEL__
#include <linux/stddef.h>
#include <linux/string.h>
#include <linux/types.h>
#else
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#if !__STDC_HOSTED__ && defined(__has_include)
#if !__has_include("string.h")
#define LWC_NO_STRING_H
#endif
#endif
#ifndef LWC_NO_STRING_H
#include <string.h>
#endif
#endif

#ifdef __cplusplus
#define LWC_BEGIN_DECLS	extern "C" {
#define LWC_END_DECLS	}
#else
#define LWC_BEGIN_DECLS
#define LWC_END_DECLS
#endif

/* Firmware without a C library supplies these.  No call of lwcrypt.h needs memmove(). */
#ifdef LWC_NO_STRING_H
LWC_BEGIN_DECLS
void *memcpy(void *dst, const void *src, size_t len);
void *memmove(void *dst, const void *src, size_t len);
void *memset(void *dst, int byte, size_t len);
LWC_END_DECLS
#endif

#define LWC_MAYBE_UNUSED __attribute__((__unused__))

/* Functions that can fail return 0 or one of these. */
enum lwc_error {
	LWC_BAD_KEY = -1,
	LWC_BAD_NONCE = -2,
	LWC_BAD_TAG_SIZE = -3,
	LWC_TOO_LONG = -4,
	LWC_BAD_MESSAGE = -5,
};

/* Zero a secret in a way that the compiler may not drop. */
static inline void lwc_wipe(void *secret, size_t len)
{
#ifdef __KERNEL__
	memzero_explicit(secret, len);
#else
	memset(secret, 0, len);
	__asm__ __volatile__("" : : "r"(secret) : "memory");
#endif
}

#endif
