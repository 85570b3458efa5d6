/* SPDX-License-Identifier: GPL-2.0-only */
/* What our skciphers and AEADs have in common towards the crypto API. */
#ifndef LWC_DRIVER_H
#define LWC_DRIVER_H

#include <linux/crypto.h>

#include "../arch/impl.h"
#include "../lib/skcipher.h"
#include "module.h"

/* Long enough for every wide loop and its tail. */
#define LWC_SELFTEST_BYTES 701

/* The driver of "ctr(hd)" in portable code is "ctr-hd-generic". */
static inline void lwc_driver_name(char driver[CRYPTO_MAX_ALG_NAME], const char *name,
				   enum lwc_impl impl)
{
	snprintf(driver, CRYPTO_MAX_ALG_NAME, "%.*s-%s", (int)strcspn(name, ")"), name,
		 lwc_impl_name(impl));
	strreplace(driver, '(', '-');
}

/*
 * The priorities start above 100, which the kernel's templates would give a
 * mode over our plain ciphers.
 */
static inline void lwc_describe(struct crypto_alg *alg, const char *name, enum lwc_impl impl,
				size_t context_size)
{
	strscpy(alg->cra_name, name, sizeof(alg->cra_name));
	lwc_driver_name(alg->cra_driver_name, name, impl);
	alg->cra_priority = 150 + 50 * impl;
	alg->cra_blocksize = 1;
	alg->cra_ctxsize = context_size + LWC_CONTEXT_ALIGN - 1;
	alg->cra_module = THIS_MODULE;
}

/* The crypto API aligns a context less than SSE needs.  It wipes it when it frees it. */
static inline void *lwc_context(void *unaligned)
{
	return PTR_ALIGN(unaligned, LWC_CONTEXT_ALIGN);
}

/* The self-tests take their keys, IVs and messages from this sequence. */
static inline void lwc_selftest_fill(u8 *data, size_t len)
{
	while (len--)
		data[len] = len * 7 + 1;
}

/* @digest is that of the ciphertext.  If it is the @answer, decryption went wrong. */
static inline int lwc_selftest_verdict(const struct crypto_alg *alg, u64 digest, u64 answer,
				       bool decrypts)
{
	if (digest == answer && decrypts)
		return 0;
	pr_err("%s failed its self-test, so nothing is registered: it got the digest 0x%016llx, wants 0x%016llx, and %s; rebuild the module for this kernel and CPU\n",
	       alg->cra_driver_name, digest, answer, decrypts ? "decrypts" : "does not decrypt");
	return -ELIBBAD;
}

/* FNV-1a, so that one constant pins every byte of a long answer. */
static inline u64 lwc_selftest_digest(const u8 *data, size_t len)
{
	u64 digest = 0xcbf29ce484222325ULL;

	while (len--)
		digest = (digest ^ *data++) * 0x100000001b3ULL;
	return digest;
}

#endif
