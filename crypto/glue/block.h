/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Registers a module's block ciphers: their modes, and each also as a plain
 * cipher, on which the kernel's templates can build.
 */
#ifndef LWC_BLOCK_H
#define LWC_BLOCK_H

#include <crypto/algapi.h>

#include "skcipher.h"

/**
 * struct lwc_block - a plain cipher
 * @name: its name
 * @ecb: its ECB mode, which must be among the module's modes and so is self-tested
 * @alg: private
 */
struct lwc_block {
	const char *name;
	const struct lwc_skcipher *ecb;
	struct crypto_alg alg;
};

static const struct lwc_skcipher *lwc_block_ecb(struct crypto_tfm *tfm)
{
	return container_of(tfm->__crt_alg, struct lwc_block, alg)->ecb;
}

static int lwc_block_setkey(struct crypto_tfm *tfm, const u8 *key, unsigned int len)
{
	return lwc_block_ecb(tfm)->setkey(lwc_context(crypto_tfm_ctx(tfm)), key, len) ? -EINVAL : 0;
}

static void lwc_block_encrypt(struct crypto_tfm *tfm, u8 *dst, const u8 *src)
{
	const struct lwc_skcipher *ecb = lwc_block_ecb(tfm);

	ecb->encrypt(NULL, lwc_context(crypto_tfm_ctx(tfm)), NULL, dst, src, ecb->chunk_size);
}

static void lwc_block_decrypt(struct crypto_tfm *tfm, u8 *dst, const u8 *src)
{
	const struct lwc_skcipher *ecb = lwc_block_ecb(tfm);

	ecb->decrypt(NULL, lwc_context(crypto_tfm_ctx(tfm)), NULL, dst, src, ecb->chunk_size);
}

static void lwc_blocks_unregister(struct lwc_block *blocks, size_t count, struct lwc_mode *modes,
				  size_t mode_count)
{
	while (count--)
		crypto_unregister_alg(&blocks[count].alg);
	lwc_modes_unregister(modes, mode_count);
}

/* The modes go first, or a template might build a slower one in their place. */
static int lwc_blocks_register(struct lwc_block *blocks, size_t count, struct lwc_mode *modes,
			       size_t mode_count)
{
	int err = lwc_modes_prepare(modes, mode_count) ?: lwc_modes_register(modes, mode_count);
	size_t i;

	for (i = 0; i < count && !err; i++) {
		const struct lwc_skcipher *ecb = blocks[i].ecb;
		struct crypto_alg *alg = &blocks[i].alg;

		lwc_describe(alg, blocks[i].name, LWC_GENERIC, ecb->context_size);
		alg->cra_priority = 100;
		alg->cra_flags = CRYPTO_ALG_TYPE_CIPHER;
		alg->cra_blocksize = ecb->chunk_size;
		alg->cra_cipher = (struct cipher_alg){
			.cia_min_keysize = ecb->key_sizes[0],
			.cia_max_keysize = lwc_max_key_size(ecb),
			.cia_setkey = lwc_block_setkey,
			.cia_encrypt = lwc_block_encrypt,
			.cia_decrypt = lwc_block_decrypt,
		};
		err = crypto_register_alg(alg);
		if (err)
			lwc_blocks_unregister(blocks, i, modes, mode_count);
	}
	return err;
}

#endif
