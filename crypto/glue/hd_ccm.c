// SPDX-License-Identifier: GPL-2.0-only
/*
 * ccm(hd) as an AEAD of the crypto API.  The kernel's ccm template cannot take
 * HD, whose blocks are wider than 16 bytes.
 */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/slab.h>

#include "aead.h"
#include "driver.h"
#include "hd_ccm.h"

static struct lwc_hd_key *ccm_key(struct crypto_aead *tfm)
{
	return lwc_context(crypto_aead_ctx(tfm));
}

static int ccm_setkey(struct crypto_aead *tfm, const u8 *key, unsigned int len)
{
	return lwc_hd_setkey(ccm_key(tfm), key, len) ? -EINVAL : 0;
}

static int ccm_setauthsize(struct crypto_aead *tfm, unsigned int len)
{
	return lwc_hd_ccm_tag_size_ok(len) ? 0 : -EINVAL;
}

static void step_aad(void *ccm, const u8 *aad, size_t len)
{
	lwc_hd_ccm_aad(ccm, aad, len);
}

static void step_crypt(void *ccm, u8 *dst, const u8 *src, size_t len, bool decrypt)
{
	lwc_hd_ccm_crypt(ccm, dst, src, len, decrypt);
}

static void step_finish(void *ccm, u8 *tag)
{
	lwc_hd_ccm_finish(ccm, tag);
}

static int ccm_crypt(struct aead_request *req, bool decrypt)
{
	static const struct lwc_aead_steps steps = { step_aad, step_crypt, step_finish };
	struct crypto_aead *tfm = crypto_aead_reqtfm(req);
	const struct lwc_ccm_driver *driver =
		container_of(crypto_aead_alg(tfm), struct lwc_ccm_driver, alg);
	struct lwc_hd_ccm_params params;
	struct lwc_section section;
	const struct lwc_hd_ops *ops;
	struct lwc_hd_ccm ccm;
	int err;

	/* The IV's first byte gives the nonce's length.  mac80211 leaves the rest unset. */
	if (!req->iv || req->iv[0] < 1 || req->iv[0] > 7)
		return -EINVAL;
	params.nonce = req->iv + 1;
	params.nonce_len = 14 - req->iv[0];
	params.aad_len = req->assoclen;
	params.tag_len = crypto_aead_authsize(tfm);
	params.len = req->cryptlen - (decrypt ? params.tag_len : 0);

	ops = lwc_section_begin(&section, driver->impls, driver->impl, req->base.flags);
	err = lwc_hd_ccm_start(&ccm, ops, ccm_key(tfm), &params);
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

void lwc_ccm_describe(struct lwc_ccm_driver *driver, const char *name,
		      const void * const *impls, enum lwc_impl impl)
{
	struct aead_alg *alg = &driver->alg;

	driver->impls = impls;
	driver->impl = impl;
	lwc_describe(&alg->base, name, impl, sizeof(struct lwc_hd_key));
	alg->ivsize = LWC_HD_IV_SIZE;
	alg->chunksize = LWC_HD_BLOCK_SIZE;
	alg->maxauthsize = LWC_HD_MAX_TAG_SIZE;
	alg->setkey = ccm_setkey;
	alg->setauthsize = ccm_setauthsize;
	alg->encrypt = ccm_encrypt;
	alg->decrypt = ccm_decrypt;
}

/* Seal to the digest @answer and open it, at each alignment that has its own code. */
int lwc_ccm_selftest(const struct lwc_ccm_driver *driver, u64 answer)
{
	struct lwc_hd_ccm_params params = {
		.nonce_len = 13, .aad_len = 40, .len = LWC_SELFTEST_BYTES, .tag_len = 16,
	};
	struct {
		u8 plain[LWC_SELFTEST_BYTES];
		u8 data[2 + LWC_SELFTEST_BYTES + 16] __aligned(4);
		u8 key[sizeof(struct lwc_hd_key) + LWC_CONTEXT_ALIGN];
	} *t = kmalloc(sizeof(*t), GFP_KERNEL);
	const struct lwc_hd_ops *ops;
	struct lwc_section section;
	struct lwc_hd_key *key;
	u8 *data;
	bool ok;

	if (!t)
		return -ENOMEM;
	key = lwc_context(t->key);
	lwc_selftest_fill(t->plain, params.len);
	params.nonce = t->plain;
	ok = !lwc_hd_setkey(key, t->plain, LWC_HD_KEY_SIZE);

	ops = lwc_section_begin(&section, driver->impls, driver->impl, 0);
	for (data = t->data; ok && data <= t->data + 2; data++)
		ok = !lwc_hd_ccm_seal(ops, key, &params, t->plain, data, t->plain) &&
		     lwc_selftest_digest(data, params.len + 16) == answer &&
		     !lwc_hd_ccm_open(ops, key, &params, t->plain, data, data) &&
		     !memcmp(data, t->plain, params.len);
	lwc_section_end(&section);

	kfree(t);
	return ok ? 0 : lwc_selftest_failed(&driver->alg.base);
}
