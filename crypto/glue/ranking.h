/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Where our AES tables rank among the kernel's drivers.  They may serve a key that the kernel's
 * code would look up in tables too, and no other: not one for an engine, or for code without tables.
 *
 * A priority cannot see to that alone.  The kernel builds ccm(aes) and gcm(aes) from a counter
 * mode and a MIC, and builds none while another driver has the name.  So an engine that brings
 * only AES, after we have loaded, would never be used.  Hence each new key checks those parts.
 */
#ifndef LWC_RANKING_H
#define LWC_RANKING_H

#include <crypto/hash.h>
#include <crypto/skcipher.h>

#include "aead.h"

/* What the kernel's slowest code has. */
#define LOWEST_PRIORITY 100

/**
 * struct lwc_ranking - what an algorithm of ours may displace
 * @name: the algorithm
 * @mic: the name of the MIC that the kernel's template takes for it
 * @drivers: those of the algorithm, the MIC and ctr(aes) that may be displaced; ends in NULL.
 *	An unknown one keeps its place, which costs speed and never safety.
 */
struct lwc_ranking {
	const char *name, *mic;
	const char * const *drivers;
};

/* Returns 0 or -EAGAIN. */
static int lwc_may_displace(const struct lwc_ranking *ranking, const char *driver)
{
	if (match_string(ranking->drivers, -1, driver) >= 0)
		return 0;
	pr_info("leaving %s to the kernel, whose %s may be safer or faster than our tables\n",
		ranking->name, driver);
	return -EAGAIN;
}

/* A part that the kernel lacks is no obstacle. */
static int lwc_unless_absent(const void *error)
{
	return PTR_ERR(error) == -ENOENT ? 0 : PTR_ERR(error);
}

/* Returns 0, or -EAGAIN if the kernel would build the algorithm from something better. */
static int lwc_check_parts(const struct lwc_ranking *ranking)
{
	struct crypto_skcipher *ctr = crypto_alloc_skcipher("ctr(aes)", 0, CRYPTO_ALG_ASYNC);
	struct crypto_ahash *mic;
	int err;

	if (IS_ERR(ctr)) {
		err = lwc_unless_absent(ctr);
	} else {
		err = lwc_may_displace(ranking, crypto_skcipher_driver_name(ctr));
		crypto_free_skcipher(ctr);
	}
	if (err)
		return err;

	mic = crypto_alloc_ahash(ranking->mic, 0, CRYPTO_ALG_ASYNC);
	if (IS_ERR(mic))
		return lwc_unless_absent(mic);
	err = lwc_may_displace(ranking, crypto_ahash_driver_name(mic));
	crypto_free_ahash(mic);
	return err;
}

/*
 * For a driver's init().  On -EAGAIN the crypto API retires the driver and looks again, as if we
 * had never loaded.  Keys that are in use keep it.  It stays in /proc/crypto, so it goes last there.
 */
static int lwc_check_new_key(const struct lwc_ranking *ranking, struct crypto_aead *tfm)
{
	int err;

	/*
	 * The self-test of a template over us, such as rfc4106, would fail if we retired under it,
	 * and with it the key that waits for the test.  That key's own transform comes next.
	 */
	if (current->flags & PF_KTHREAD && !strcmp(current->comm, "cryptomgr_test"))
		return 0;
	err = lwc_check_parts(ranking);
	if (err == -EAGAIN)
		WRITE_ONCE(crypto_aead_alg(tfm)->base.cra_priority, 0);
	return err;
}

/*
 * Returns the priority to take, or an error, which is -EAGAIN if the name must be left alone.  It is
 * one above that of the driver that serves now, so that whatever would displace that displaces us.
 */
static int __init lwc_table_priority(const struct lwc_ranking *ranking)
{
	struct crypto_aead *tfm = crypto_alloc_aead(ranking->name, 0, CRYPTO_ALG_ASYNC);
	int priority = LOWEST_PRIORITY, err = 0;
	const struct crypto_alg *alg;

	if (IS_ERR(tfm)) {
		err = lwc_unless_absent(tfm);
	} else {
		alg = &crypto_aead_alg(tfm)->base;
		priority = alg->cra_priority;
		if (!(alg->cra_flags & CRYPTO_ALG_INSTANCE))
			err = lwc_may_displace(ranking, alg->cra_driver_name);
		crypto_free_aead(tfm);
	}
	return err ?: lwc_check_parts(ranking) ?: priority + 1;
}

#endif
