// SPDX-License-Identifier: GPL-2.0-only
/*
 * The module lwcrypt_rabbit.
 *
 * AF_ALG cuts a long message into requests and carries only the IV between them,
 * but Rabbit's state does not fit in its IV.  Left as it was, the IV would start
 * the same keystream again.  So the transform keeps the state of its last request,
 * and hands back a ticket for it in place of the IV.
 */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/random.h>
#include <linux/spinlock.h>

#include "lib/rabbit.h"
#include "glue/skcipher.h"

/* A ticket is 40 random bits that mark it as this key's, and a serial number. */
#define SERIAL_BITS 24

struct context {
	struct lwc_rabbit key;
	spinlock_t lock;	/* for the fields below */
	struct lwc_rabbit stream;
	u64 ticket;
};

static struct context *context_of(struct crypto_skcipher *tfm)
{
	return lwc_context(crypto_skcipher_ctx(tfm));
}

static int rabbit_setkey(struct crypto_skcipher *tfm, const u8 *key, unsigned int len)
{
	struct context *context = context_of(tfm);

	spin_lock_init(&context->lock);
	context->ticket = get_random_u64();
	memzero_explicit(&context->stream, sizeof(context->stream));
	return lwc_mode_setkey(tfm, key, len);
}

static void next_ticket(struct context *context)
{
	context->ticket ^= (context->ticket ^ (context->ticket + 1)) & (BIT(SERIAL_BITS) - 1);
}

static int rabbit_crypt(struct skcipher_request *req)
{
	struct context *context = context_of(crypto_skcipher_reqtfm(req));
	struct lwc_rabbit stream;
	u64 iv, difference;
	int err;

	if (!req->iv)
		return -EINVAL;
	memcpy(&iv, req->iv, sizeof(iv));

	spin_lock_bh(&context->lock);
	difference = iv ^ context->ticket;
	if (!difference) {
		stream = context->stream;
		/* A ticket is good once, even for two requests at the same moment. */
		next_ticket(context);
	}
	spin_unlock_bh(&context->lock);
	if (difference >> SERIAL_BITS)
		lwc_rabbit_start(&stream, &context->key, req->iv);
	else if (difference)
		return -ESTALE;	/* another message came between */

	err = lwc_mode_crypt(req, &stream, false);

	spin_lock_bh(&context->lock);
	context->stream = stream;
	next_ticket(context);
	memcpy(req->iv, &context->ticket, sizeof(iv));
	spin_unlock_bh(&context->lock);
	memzero_explicit(&stream, sizeof(stream));
	return err;
}

static struct lwc_mode mode = {
	&lwc_rabbit, NULL, 0x0a53ed2e244acc7eULL,
	rabbit_crypt, sizeof(struct context) - sizeof(struct lwc_rabbit)
};

static int __init lwc_rabbit_init(void)
{
	int err = lwc_modes_prepare(&mode, 1);

	mode.drivers[LWC_GENERIC].alg.setkey = rabbit_setkey;
	return err ?: lwc_modes_register(&mode, 1);
}
lwc_module_init(lwc_rabbit_init);

static void __exit lwc_rabbit_exit(void)
{
	lwc_modes_unregister(&mode, 1);
}
module_exit(lwc_rabbit_exit);

LWC_EXPORT_FOR_KUNIT(lwc_rabbit);

MODULE_DESCRIPTION("The Rabbit stream cipher");
MODULE_LICENSE("GPL");
MODULE_ALIAS_CRYPTO("rabbit");
