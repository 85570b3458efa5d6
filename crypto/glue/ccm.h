/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Describes a struct lwc_ccm_cipher, in CCM or GCM, to the crypto API, as one driver for each
 * kind of code that the CPU runs.  The kernel's ccm template cannot take HD, whose blocks are
 * wider than 16 bytes, and its templates pass over the data twice.
 */
#ifndef LWC_KERNEL_CCM_H
#define LWC_KERNEL_CCM_H

#include <linux/slab.h>

#include "../lib/gcm.h"
#include "aead.h"
#include "driver.h"

/**
 * struct lwc_ccm_mode - one cipher of a module in CCM or GCM
 * @cipher: its core
 * @impls: its inner loops, by enum lwc_impl
 * @answers: lwc_selftest_digest() of the self-test's ciphertext under keys of 16, 24
 *	and 32 bytes, as far as it takes them
 * @stem: if set, what the drivers are named after in place of the algorithm
 * @admit: if set, it is asked before each new transform, and may return an error
 * @drivers: lwc_ccm_prepare() describes them, and the module may then change a priority
 */
struct lwc_ccm_mode {
	const struct lwc_ccm_cipher *cipher;
	const union lwc_loops *impls;
	u64 answers[3];
	const char *stem;
	int (*admit)(struct crypto_aead *tfm);
	struct lwc_aead_driver drivers[LWC_NR_IMPLS];
};

static const struct lwc_ccm_mode *ccm_mode(const struct lwc_aead_driver *driver)
{
	return container_of(driver - driver->impl, struct lwc_ccm_mode, drivers[0]);
}

static struct lwc_aes_key *ccm_key(struct crypto_aead *tfm)
{
	return lwc_context(crypto_aead_ctx(tfm));
}

static bool is_gcm(const struct lwc_ccm_mode *mode)
{
	return mode->impls[LWC_GENERIC].ccm->gcm;
}

/* GCM's table lies apart, since kmalloc() aligns a power of two to its size. */
static int alloc_table(const struct lwc_ccm_mode *mode, struct lwc_aes_key *key)
{
	struct lwc_gcm_key *gcm = (struct lwc_gcm_key *)key;

	if (!is_gcm(mode))
		return 0;
	gcm->multiples = kzalloc(LWC_GCM_TABLE_SIZE, GFP_KERNEL);
	return gcm->multiples ? 0 : -ENOMEM;
}

static void free_table(const struct lwc_ccm_mode *mode, struct lwc_aes_key *key)
{
	if (is_gcm(mode))
		kfree_sensitive(lwc_gcm_table(key));
}

static int ccm_init(struct crypto_aead *tfm)
{
	const struct lwc_ccm_mode *mode = ccm_mode(lwc_aead_driver(tfm));

	return (mode->admit ? mode->admit(tfm) : 0) ?: alloc_table(mode, ccm_key(tfm));
}

static void ccm_exit(struct crypto_aead *tfm)
{
	free_table(ccm_mode(lwc_aead_driver(tfm)), ccm_key(tfm));
}

static int ccm_setkey(struct crypto_aead *tfm, const u8 *key, unsigned int len)
{
	return ccm_mode(lwc_aead_driver(tfm))->cipher->setkey(ccm_key(tfm), key, len) ? -EINVAL : 0;
}

static int ccm_setauthsize(struct crypto_aead *tfm, unsigned int len)
{
	bool gcm = is_gcm(ccm_mode(lwc_aead_driver(tfm)));

	return (gcm ? lwc_gcm_tag_size_ok(len) : lwc_ccm_tag_size_ok(len)) ? 0 : -EINVAL;
}

static void step_aad(void *ccm, const u8 *aad, size_t len)
{
	lwc_ccm_aad(ccm, aad, len);
}

static void step_crypt(void *ccm, u8 *dst, const u8 *src, size_t len, bool decrypt)
{
	lwc_ccm_crypt(ccm, dst, src, len, decrypt);
}

static void step_finish(void *ccm, u8 *tag)
{
	lwc_ccm_finish(ccm, tag);
}

static int ccm_crypt(struct aead_request *req, bool decrypt)
{
	static const struct lwc_aead_steps steps = { step_aad, step_crypt, step_finish };
	struct crypto_aead *tfm = crypto_aead_reqtfm(req);
	const struct lwc_aead_driver *driver = lwc_aead_driver(tfm);
	struct lwc_ccm_params params;
	struct lwc_section section;
	const struct lwc_ccm_ops *ops;
	struct lwc_ccm ccm;
	int err;

	if (!req->iv)
		return -EINVAL;
	if (crypto_aead_ivsize(tfm) == LWC_GCM_NONCE_SIZE) {
		params.nonce = req->iv;
		params.nonce_len = LWC_GCM_NONCE_SIZE;
	} else {
		/* The first byte gives the nonce's length.  mac80211 leaves the rest unset. */
		params.nonce = req->iv + 1;
		params.nonce_len = 14 - req->iv[0];
	}
	params.aad_len = req->assoclen;
	params.tag_len = crypto_aead_authsize(tfm);
	params.len = req->cryptlen - (decrypt ? params.tag_len : 0);

	ops = lwc_section_begin(&section, ccm_mode(driver)->impls, driver->impl,
				req->base.flags).ccm;
	err = lwc_ccm_start(&ccm, ops, ccm_key(tfm), &params);
	if (err) {
		lwc_section_end(&section);
		return err == LWC_TOO_LONG ? -EOVERFLOW : -EINVAL;
	}
	return lwc_aead_run(&steps, &ccm, &section, req, decrypt);
}

static int ccm_encrypt(struct aead_request *req)
{
	return ccm_crypt(req, false);
}

static int ccm_decrypt(struct aead_request *req)
{
	return ccm_crypt(req, true);
}

/* Seal to the known answer and open it, at each alignment that has its own code. */
static int lwc_ccm_selftest(const struct lwc_aead_driver *driver, size_t key_len, u64 answer)
{
	const struct lwc_ccm_mode *mode = ccm_mode(driver);
	const struct lwc_ccm_cipher *cipher = mode->cipher;
	struct lwc_ccm_params params = {
		.nonce_len = is_gcm(mode) ? LWC_GCM_NONCE_SIZE : 13,
		.aad_len = 40, .len = LWC_SELFTEST_BYTES, .tag_len = 16,
	};
	struct {
		u8 plain[LWC_SELFTEST_BYTES];
		u8 data[2 + LWC_SELFTEST_BYTES + 16] __aligned(4);
		u8 key[];
	} *t = kzalloc(struct_size(t, key, cipher->context_size + LWC_CONTEXT_ALIGN), GFP_KERNEL);
	const struct lwc_ccm_ops *ops;
	struct lwc_section section;
	struct lwc_aes_key *key;
	u64 digest = answer;
	u8 *data;
	bool ok;

	if (!t)
		return -ENOMEM;
	key = lwc_context(t->key);
	if (alloc_table(mode, key)) {
		kfree(t);
		return -ENOMEM;
	}
	lwc_selftest_fill(t->plain, params.len);
	params.nonce = t->plain;
	ok = !cipher->setkey(key, t->plain, key_len);

	ops = lwc_section_begin(&section, mode->impls, driver->impl, 0).ccm;
	for (data = t->data; ok && digest == answer && data <= t->data + 2; data++) {
		lwc_ccm_message(ops, key, &params, t->plain, data, t->plain, false);
		digest = lwc_selftest_digest(data, params.len + 16);
		ok = !lwc_ccm_message(ops, key, &params, t->plain, data, data, true) &&
		     !memcmp(data, t->plain, params.len);
	}
	lwc_section_end(&section);

	free_table(mode, key);
	kfree(t);
	return lwc_selftest_verdict(&driver->alg.base, digest, answer, ok);
}

/* Describe the drivers and test each; registers nothing yet. */
static int lwc_ccm_prepare(struct lwc_ccm_mode *mode)
{
	enum lwc_impl impl;
	int err = 0, i;

	for (impl = 0; impl < LWC_NR_IMPLS; impl++) {
		struct lwc_aead_driver *driver = &mode->drivers[impl];
		struct aead_alg *alg = &driver->alg;

		if (!lwc_impl_available(mode->impls, impl))
			continue;
		driver->impl = impl;
		lwc_describe(&alg->base, mode->cipher->name, impl, mode->cipher->context_size);
		if (mode->stem)
			lwc_driver_name(alg->base.cra_driver_name, mode->stem, impl);
		alg->ivsize = is_gcm(mode) ? LWC_GCM_NONCE_SIZE : 16;
		alg->chunksize = 16;
		alg->maxauthsize = LWC_CCM_MAX_TAG_SIZE;
		alg->init = ccm_init;
		alg->exit = ccm_exit;
		alg->setkey = ccm_setkey;
		alg->setauthsize = ccm_setauthsize;
		alg->encrypt = ccm_encrypt;
		alg->decrypt = ccm_decrypt;
		for (i = 0; i < ARRAY_SIZE(mode->answers) && mode->answers[i]; i++)
			err = err ?: lwc_ccm_selftest(driver, 16 + 8 * i, mode->answers[i]);
	}
	return err;
}

#endif
