/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Ascon-AEAD128 (NIST SP 800-232). */
#ifndef LWC_ASCON_H
#define LWC_ASCON_H

#include "aead.h"

LWC_BEGIN_DECLS

/* In portable code; lwcrypt.h has calls that take the fastest. */
lwc_aead_fn lwc_ascon_aead128;

/* The last @rounds of the twelve.  Tuned code takes only 8 or 12. */
typedef void lwc_ascon_permute_fn(uint64_t x[5], unsigned int rounds);
lwc_ascon_permute_fn lwc_ascon_permute;

/* The inner loop, which tuned code replaces. */
struct lwc_ascon_ops {
	lwc_ascon_permute_fn *permute;
};

extern const struct lwc_ascon_ops lwc_ascon_generic;

/* One message in progress.  The fields are private. */
struct lwc_ascon {
	uint64_t x[5], key[2];
	lwc_ascon_permute_fn *permute;
	uint8_t used;	/* bytes of the rate */
	bool has_aad, in_message;
};

/* In pieces of any size: start, all the AAD, all the message, finish, which wipes @ascon. */
void lwc_ascon_start_with(const struct lwc_ascon_ops *ops, struct lwc_ascon *ascon,
			  const uint8_t *key, const uint8_t *nonce);
void lwc_ascon_aad(struct lwc_ascon *ascon, const uint8_t *aad, size_t len);
void lwc_ascon_crypt(struct lwc_ascon *ascon, uint8_t *dst, const uint8_t *src, size_t len,
		     bool decrypt);
void lwc_ascon_finish(struct lwc_ascon *ascon, uint8_t *tag);

static inline void lwc_ascon_start(struct lwc_ascon *ascon, const uint8_t *key, const uint8_t *nonce)
{
	lwc_ascon_start_with(&lwc_ascon_generic, ascon, key, nonce);
}

/* In one call, as lwc_aead_fn has it. */
int lwc_ascon_message(const struct lwc_ascon_ops *ops, const uint8_t *key, const uint8_t *nonce,
		      const uint8_t *aad, size_t aad_len, uint8_t *dst, const uint8_t *src, size_t len,
		      bool decrypt);

LWC_END_DECLS

#endif
