// SPDX-License-Identifier: GPL-2.0-only
/*
 * AES-CTR and AES-CCM with all of our tuning and none of HD, to tell the cipher's
 * gain from the tuning's.  ccm(hd) with AES for its keystream and the key itself
 * for its MIC key is exactly AES-CCM, so this compiles the very same modes and
 * glue around another key schedule and keystream.
 */

#include "../../../crypto/glue/hd_ccm.c"
#include "../../../crypto/lib/hd_modes.c"

#include <crypto/aes.h>

#include "../../../crypto/arch/hd_asm.h"
#include "../../../crypto/glue/skcipher.h"
#include "tuned_aes.h"

lwc_hd_keystream_fn lwc_aes_arm_keystream;

int lwc_hd_setkey(struct lwc_hd_key *key, const u8 *secret, size_t len)
{
	struct crypto_aes_ctx aes;
	int i;

	if (len != AES_KEYSIZE_128 || aes_expandkey(&aes, secret, len))
		return LWC_BAD_KEY;
	memcpy(key->mic, aes.key_enc, sizeof(key->mic));
	for (i = 0; i < 4; i++)
		key->mic_folded[i] = key->mic[i] ^ key->mic[40 + i];
	memzero_explicit(&aes, sizeof(aes));
	return 0;
}

static void aes_ctr(LWC_CRYPT_ARGS)
{
	lwc_hd_xor(ops, context, state, dst, src, len);
	lwc_counter_add(state, AES_BLOCK_SIZE, DIV_ROUND_UP(len, AES_BLOCK_SIZE));
}

static const struct lwc_skcipher core = {
	.name = "ctr(tuned-aes)",
	.key_sizes = { AES_KEYSIZE_128 },
	.iv_size = AES_BLOCK_SIZE,
	.chunk_size = AES_BLOCK_SIZE,
	.context_size = sizeof(struct lwc_hd_key),
	.setkey = ctr_setkey,
	.encrypt = aes_ctr,
	.decrypt = aes_ctr,
};

static const void * const impls[LWC_NR_IMPLS] = {
	[LWC_ARM] = &(const struct lwc_hd_ops){
		.keystream = lwc_aes_arm_keystream,
		.mac = lwc_hd_arm_mac,
		.encrypt = lwc_hd_arm_encrypt,
		.decrypt = lwc_hd_arm_decrypt,
	},
};

/* Both answers come from OpenSSL's AES-128-CTR and AES-128-CCM. */
static struct lwc_mode ctr = { &core, impls, 0xf8ed70f32db55235ULL };
static struct lwc_ccm_driver ccm;

int tuned_aes_register(void)
{
	int err;

	lwc_ccm_describe(&ccm, "ccm(tuned-aes)", impls, LWC_ARM);
	err = lwc_ccm_selftest(&ccm, 0x59085af81ba35d58ULL) ?: lwc_modes_prepare(&ctr, 1);
	err = err ?: lwc_modes_register(&ctr, 1);
	if (err)
		return err;
	err = crypto_register_aead(&ccm.alg);
	if (err)
		lwc_modes_unregister(&ctr, 1);
	return err;
}

void tuned_aes_unregister(void)
{
	crypto_unregister_aead(&ccm.alg);
	lwc_modes_unregister(&ctr, 1);
}
