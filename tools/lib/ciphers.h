/* SPDX-License-Identifier: GPL-2.0-only */
/* The ciphers that programs in user space can name. */
#ifndef LWC_CIPHERS_H
#define LWC_CIPHERS_H

#include "../../crypto/arch/impl.h"
#include "../../crypto/lib/aead.h"
#include "../../crypto/lib/skcipher.h"

#define ARRAY_SIZE(array) (sizeof(array) / sizeof((array)[0]))

struct lwc_cipher {
	const struct lwc_skcipher *core;
	const void * const *impls;
	const char *status;	/* its security, in one line */
	lwc_aead_fn *aead;
};

/* Ends in a row without a core. */
extern const struct lwc_cipher lwc_ciphers[];

/* Likewise, for those that are no skciphers; a core gives only the name and sizes. */
extern const struct lwc_cipher lwc_other_ciphers[];

/* Searches both.  Returns NULL for an unknown name. */
const struct lwc_cipher *lwc_find_cipher(const char *name);

#endif
