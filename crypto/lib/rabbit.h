/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Rabbit (RFC 4503), with the key, IV and keystream little-endian, as in eSTREAM. */
#ifndef LWC_RABBIT_H
#define LWC_RABBIT_H

#include "skcipher.h"

LWC_BEGIN_DECLS

#define LWC_RABBIT_KEY_SIZE	16
#define LWC_RABBIT_IV_SIZE	8

/* An expanded key, or a place in one of its streams; wipe it after use. */
struct lwc_rabbit {
	uint32_t x[8], counter[8], carry;
};

/* Returns LWC_BAD_KEY unless @len is LWC_RABBIT_KEY_SIZE. */
int lwc_rabbit_setkey(struct lwc_rabbit *key, const uint8_t *secret, size_t len);
/* A null @iv gives the RFC's stream without IV set-up, which is not that of a zero IV. */
void lwc_rabbit_start(struct lwc_rabbit *stream, const struct lwc_rabbit *key, const uint8_t *iv);
/* A partly used block of 16 bytes counts as used. */
void lwc_rabbit_crypt(struct lwc_rabbit *stream, uint8_t *dst, const uint8_t *src, size_t len);

/* It takes no inner loops. */
extern const struct lwc_skcipher lwc_rabbit;

LWC_END_DECLS

#endif
