// SPDX-License-Identifier: GPL-2.0-only
/*
 * A pretended synchronous crypto engine, for guests, to see which driver the kernel chooses.  It
 * offers the plain cipher "aes", or an AEAD, and encrypts nothing.
 */

#include <crypto/algapi.h>
#include <crypto/internal/aead.h>
#include <linux/module.h>

static char *name = "aes";
module_param(name, charp, 0);
static int priority = 300;
module_param(priority, int, 0);

static int cipher_setkey(struct crypto_tfm *tfm, const u8 *key, unsigned int len)
{
	return 0;
}

static void cipher_copy(struct crypto_tfm *tfm, u8 *dst, const u8 *src)
{
	memmove(dst, src, 16);
}

static struct crypto_alg cipher = {
	.cra_name = "aes", .cra_driver_name = "pretended-engine", .cra_module = THIS_MODULE,
	.cra_flags = CRYPTO_ALG_TYPE_CIPHER, .cra_blocksize = 16,
	.cra_cipher = { 16, 32, cipher_setkey, cipher_copy, cipher_copy },
};

static int aead_setkey(struct crypto_aead *tfm, const u8 *key, unsigned int len)
{
	return 0;
}

static int aead_ignore(struct aead_request *req)
{
	return 0;
}

static struct aead_alg aead = {
	.base = { .cra_driver_name = "pretended-engine", .cra_module = THIS_MODULE, .cra_blocksize = 1 },
	.setkey = aead_setkey, .encrypt = aead_ignore, .decrypt = aead_ignore, .maxauthsize = 16,
};

static bool is_cipher(void)
{
	return !strcmp(name, cipher.cra_name);
}

static int __init engine_init(void)
{
	cipher.cra_priority = priority;
	aead.base.cra_priority = priority;
	strscpy(aead.base.cra_name, name, sizeof(aead.base.cra_name));
	return is_cipher() ? crypto_register_alg(&cipher) : crypto_register_aead(&aead);
}
module_init(engine_init);

static void __exit engine_exit(void)
{
	if (is_cipher())
		crypto_unregister_alg(&cipher);
	else
		crypto_unregister_aead(&aead);
}
module_exit(engine_exit);

MODULE_DESCRIPTION("A pretended crypto engine, for tests");
MODULE_LICENSE("GPL");
