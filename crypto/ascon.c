// SPDX-License-Identifier: GPL-2.0-only
/* The module lwcrypt_ascon. */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/slab.h>

#include "glue/aead.h"
#include "glue/driver.h"
#include "lib/ascon.h"

#define ANSWER 0xf59c61fc0a6d62d1ULL

static struct lwc_aead_driver drivers[LWC_NR_IMPLS];

static int ascon_setkey(struct crypto_aead *tfm, const u8 *key, unsigned int len)
{
	if (len != LWC_AEAD_SIZE)
		return -EINVAL;
	memcpy(crypto_aead_ctx(tfm), key, len);
	return 0;
}

/* The crypto API checks the upper limit. */
static int ascon_setauthsize(struct crypto_aead *tfm, unsigned int len)
{
	return len >= 8 ? 0 : -EINVAL;
}

static void step_aad(void *state, const u8 *aad, size_t len)
{
	lwc_ascon_aad(state, aad, len);
}

static void step_crypt(void *state, u8 *dst, const u8 *src, size_t len, bool decrypt)
{
	lwc_ascon_crypt(state, dst, src, len, decrypt);
}

static void step_finish(void *state, u8 *tag)
{
	lwc_ascon_finish(state, tag);
}

static int ascon_crypt(struct aead_request *req, bool decrypt)
{
	static const struct lwc_aead_steps steps = { step_aad, step_crypt, step_finish };
	struct crypto_aead *tfm = crypto_aead_reqtfm(req);
	const struct lwc_aead_driver *driver = lwc_aead_driver(tfm);
	struct lwc_section section;
	struct lwc_ascon ascon;
	union lwc_loops loops;

	if (!req->iv)
		return -EINVAL;
	loops = lwc_section_begin(&section, lwc_ascon_impls, driver->impl, req->base.flags);
	lwc_ascon_start_with(loops.ascon, &ascon, crypto_aead_ctx(tfm), req->iv);
	return lwc_aead_run(&steps, &ascon, &section, req, decrypt);
}

static int ascon_encrypt(struct aead_request *req)
{
	return ascon_crypt(req, false);
}

static int ascon_decrypt(struct aead_request *req)
{
	return ascon_crypt(req, true);
}

static const struct aead_alg shape __initconst = {
	.setkey = ascon_setkey, .setauthsize = ascon_setauthsize,
	.encrypt = ascon_encrypt, .decrypt = ascon_decrypt,
	.ivsize = LWC_AEAD_SIZE, .maxauthsize = LWC_AEAD_SIZE, .chunksize = 16,
};

static int __init ascon_selftest(const struct lwc_aead_driver *driver)
{
	const struct lwc_ascon_ops *ops = lwc_ascon_impls[driver->impl].ascon;
	const size_t len = LWC_SELFTEST_BYTES;
	u8 *plain = kmalloc(2 * len + LWC_AEAD_SIZE, GFP_KERNEL), *data = plain + len;
	u64 digest;
	bool ok;

	if (!plain)
		return -ENOMEM;
	lwc_selftest_fill(plain, len);
	lwc_ascon_message(ops, plain, plain + 16, plain, 41, data, plain, len, false);
	digest = lwc_selftest_digest(data, len + LWC_AEAD_SIZE);
	ok = !lwc_ascon_message(ops, plain, plain + 16, plain, 41, data, data, len, true) &&
	     !memcmp(data, plain, len);
	kfree(plain);
	return lwc_selftest_verdict(&driver->alg.base, digest, ANSWER, ok);
}

/* Every driver passes its test before any is registered. */
static int __init lwc_ascon_init(void)
{
	int impl, err = 0;

	for (impl = 0; impl < LWC_NR_IMPLS && !err; impl++) {
		if (!lwc_impl_available(lwc_ascon_impls, impl))
			continue;
		drivers[impl].alg = shape;
		drivers[impl].impl = impl;
		lwc_describe(&drivers[impl].alg.base, "ascon-aead128", impl, LWC_AEAD_SIZE);
		err = ascon_selftest(&drivers[impl]);
	}
	return err ?: lwc_aeads_register(drivers);
}
lwc_module_init(lwc_ascon_init);

static void __exit lwc_ascon_exit(void)
{
	lwc_aeads_unregister(drivers);
}
module_exit(lwc_ascon_exit);

MODULE_DESCRIPTION("Ascon-AEAD128, of NIST SP 800-232");
MODULE_LICENSE("GPL");
MODULE_ALIAS_CRYPTO("ascon-aead128");
