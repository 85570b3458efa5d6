/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Registers a struct lwc_skcipher with the crypto API, as one driver for each
 * kind of code that the CPU runs.  Each module includes its own copy, so that it
 * loads with insmod alone.
 */
#ifndef LWC_KERNEL_SKCIPHER_H
#define LWC_KERNEL_SKCIPHER_H

#include <crypto/internal/skcipher.h>
#include <linux/slab.h>

#include "driver.h"
#include "simd.h"
#include "walk.h"

/**
 * struct lwc_mode - one algorithm of a module
 * @cipher: its core
 * @impls: its inner loops, by enum lwc_impl, or NULL
 * @answer: lwc_selftest_digest() of the self-test's ciphertext
 * @crypt: for a cipher with a start(), the module's own wrapper of lwc_mode_crypt()
 * @extra_context: bytes that it keeps after the key
 * @drivers: private
 */
struct lwc_mode {
	const struct lwc_skcipher *cipher;
	const union lwc_loops *impls;
	u64 answer;
	int (*crypt)(struct skcipher_request *req);
	size_t extra_context;
	struct lwc_mode_driver {
		struct skcipher_alg alg;
		const struct lwc_mode *mode;
		enum lwc_impl impl;
		bool registered;
	} drivers[LWC_NR_IMPLS];
};

static const struct lwc_mode_driver *lwc_mode_driver(struct crypto_skcipher *tfm)
{
	return container_of(crypto_skcipher_alg(tfm), struct lwc_mode_driver, alg);
}

static int lwc_mode_setkey(struct crypto_skcipher *tfm, const u8 *key, unsigned int len)
{
	const struct lwc_skcipher *cipher = lwc_mode_driver(tfm)->mode->cipher;

	if (cipher->flaw)
		pr_warn_once("%s\n", cipher->flaw);
	return cipher->setkey(lwc_context(crypto_skcipher_ctx(tfm)), key, len) ? -EINVAL : 0;
}

static int lwc_mode_crypt(struct skcipher_request *req, void *state, bool decrypt)
{
	struct crypto_skcipher *tfm = crypto_skcipher_reqtfm(req);
	const struct lwc_mode_driver *driver = lwc_mode_driver(tfm);
	const struct lwc_skcipher *cipher = driver->mode->cipher;
	lwc_crypt_fn *crypt = decrypt ? cipher->decrypt : cipher->encrypt;
	const void *context = lwc_context(crypto_skcipher_ctx(tfm)), *ops;
	struct lwc_walk src = { req->src }, dst = { req->dst };
	u8 chunk[LWC_MAX_CHUNK_SIZE], *in, *out;
	struct lwc_section section;
	unsigned int left, n;
	int err = 0;

	if ((cipher->iv_size && !state) ||
	    (cipher->whole_chunks && req->cryptlen % cipher->chunk_size))
		return -EINVAL;

	ops = lwc_section_begin(&section, driver->mode->impls, driver->impl, req->base.flags).any;
	for (left = req->cryptlen; left && !err; left -= n) {
		n = lwc_walk_span(&dst, lwc_walk_span(&src, left));
		if (n < left)
			n -= n % cipher->chunk_size;
		if (n) {
			lwc_section_charge(&section, n);
			in = lwc_walk_map(&src);
			out = req->src == req->dst ? in : lwc_walk_map(&dst);
			crypt(ops, context, state, out, in, n);
			lwc_walk_unmap(&dst, out, n, true);
			if (req->src == req->dst)
				src = dst;
			else
				lwc_walk_unmap(&src, in, n, false);
			continue;
		}

		/* A chunk straddles two entries or pages. */
		n = min_t(unsigned int, left, cipher->chunk_size);
		lwc_section_charge(&section, n);
		err = lwc_walk_copy(&src, chunk, n, false);
		if (!err) {
			crypt(ops, context, state, chunk, chunk, n);
			err = lwc_walk_copy(&dst, chunk, n, true);
		}
		memzero_explicit(chunk, sizeof(chunk));
	}
	lwc_section_end(&section);
	lwc_walk_flush(&dst);
	return err;
}

static int lwc_mode_encrypt(struct skcipher_request *req)
{
	return lwc_mode_crypt(req, req->iv, false);
}

static int lwc_mode_decrypt(struct skcipher_request *req)
{
	return lwc_mode_crypt(req, req->iv, true);
}

/* Encrypt to the known answer and back, under a counter that soon carries. */
static int lwc_mode_selftest(const struct lwc_mode_driver *driver)
{
	const struct lwc_skcipher *cipher = driver->mode->cipher;
	size_t len = LWC_SELFTEST_BYTES & (cipher->whole_chunks ? ~15 : ~0);
	struct lwc_section section;
	u8 iv[LWC_MAX_IV_SIZE], *data;
	union lwc_state state;
	u64 plain, sealed;
	const void *ops;
	void *context;
	bool ok;

	data = kmalloc(len + cipher->context_size + LWC_CONTEXT_ALIGN, GFP_KERNEL);
	if (!data)
		return -ENOMEM;
	context = lwc_context(data + len);
	lwc_selftest_fill(data, len);
	plain = lwc_selftest_digest(data, len);
	ok = !cipher->setkey(context, data, lwc_max_key_size(cipher));

	ops = lwc_section_begin(&section, driver->mode->impls, driver->impl, 0).any;
	memset(iv, 0xf5, sizeof(iv));
	lwc_start(cipher, context, &state, iv);
	cipher->encrypt(ops, context, &state, data, data, len);
	sealed = lwc_selftest_digest(data, len);
	lwc_start(cipher, context, &state, iv);
	cipher->decrypt(ops, context, &state, data, data, len);
	lwc_section_end(&section);

	ok = ok && lwc_selftest_digest(data, len) == plain;
	kfree(data);
	return lwc_selftest_verdict(&driver->alg.base, sealed, driver->mode->answer, ok);
}

/* Describe the drivers and test each; registers nothing yet. */
static int lwc_modes_prepare(struct lwc_mode *modes, size_t count)
{
	struct lwc_mode *mode;
	enum lwc_impl impl;
	int err;

	for (mode = modes; mode < modes + count; mode++) {
		for (impl = 0; impl < LWC_NR_IMPLS; impl++) {
			const struct lwc_skcipher *cipher = mode->cipher;
			struct lwc_mode_driver *driver = &mode->drivers[impl];
			struct skcipher_alg *alg = &driver->alg;

			if (!lwc_impl_available(mode->impls, impl))
				continue;
			driver->mode = mode;
			driver->impl = impl;
			lwc_describe(&alg->base, cipher->name, impl,
				     cipher->context_size + mode->extra_context);
			if (cipher->whole_chunks)
				alg->base.cra_blocksize = cipher->chunk_size;
			alg->min_keysize = cipher->key_sizes[0];
			alg->max_keysize = lwc_max_key_size(cipher);
			alg->ivsize = cipher->iv_size;
			alg->chunksize = cipher->chunk_size;
			alg->setkey = lwc_mode_setkey;
			alg->encrypt = mode->crypt ?: lwc_mode_encrypt;
			alg->decrypt = mode->crypt ?: lwc_mode_decrypt;
			err = lwc_mode_selftest(driver);
			if (err)
				return err;
		}
	}
	return 0;
}

static void lwc_modes_unregister(struct lwc_mode *modes, size_t count)
{
	enum lwc_impl impl;

	while (count--)
		for (impl = 0; impl < LWC_NR_IMPLS; impl++)
			if (modes[count].drivers[impl].registered)
				crypto_unregister_skcipher(&modes[count].drivers[impl].alg);
}

/* The best driver goes first, so that a request that races with loading gets it. */
static int lwc_modes_register(struct lwc_mode *modes, size_t count)
{
	struct lwc_mode *mode;
	int impl, err;

	for (mode = modes; mode < modes + count; mode++) {
		for (impl = LWC_NR_IMPLS - 1; impl >= 0; impl--) {
			if (!mode->drivers[impl].mode)
				continue;
			err = crypto_register_skcipher(&mode->drivers[impl].alg);
			if (err) {
				lwc_modes_unregister(modes, count);
				return err;
			}
			mode->drivers[impl].registered = true;
		}
	}
	return 0;
}

#endif
