// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Ascon's calls of lwcrypt.h.  Its code is chosen when compiling, and it stands apart from
 * library.c so that a program which uses only Ascon links nothing that is GPL-only.
 */

#include "arch.h"
#include "../lib/lwcrypt.h"

/* There, the assembly has the whole of both calls. */
#ifndef LWC_HAVE_AVR

lwc_ascon_permute_fn lwc_ascon_permute_arm, lwc_ascon_permute_thumb;

#if defined(LWC_HAVE_ARM)
static const struct lwc_ascon_ops best = { lwc_ascon_permute_arm };
#elif defined(LWC_HAVE_THUMB)
static const struct lwc_ascon_ops best = { lwc_ascon_permute_thumb };
#else
static const struct lwc_ascon_ops best = { lwc_ascon_permute };
#endif

void lwc_ascon_seal(const uint8_t key[LWC_AEAD_SIZE], const uint8_t nonce[LWC_AEAD_SIZE],
		    const uint8_t *aad, size_t aad_len, uint8_t *dst, const uint8_t *src, size_t len)
{
	lwc_ascon_message(&best, key, nonce, aad, aad_len, dst, src, len, false);
}

int lwc_ascon_open(const uint8_t key[LWC_AEAD_SIZE], const uint8_t nonce[LWC_AEAD_SIZE],
		   const uint8_t *aad, size_t aad_len, uint8_t *dst, const uint8_t *src, size_t len)
{
	return lwc_ascon_message(&best, key, nonce, aad, aad_len, dst, src, len, true);
}

#endif
