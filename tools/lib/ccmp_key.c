// SPDX-License-Identifier: GPL-2.0-only

#include <openssl/evp.h>

#include "../../crypto/arch/impl.h"
#include "ccmp_key.h"

void ccmp_key_set(struct ccmp_key *key, uint32_t suite, const uint8_t secret[16])
{
	key->suite = suite;
	memcpy(key->secret, secret, sizeof(key->secret));
	if (suite == SUITE_HD_CCMP)
		lwc_hd_setkey(&key->hd, secret, sizeof(key->secret));
}

static bool aes_ccm(const uint8_t *secret, const struct lwc_ccmp_frame *frame, uint8_t *dst,
		    const uint8_t *src, bool decrypt)
{
	EVP_CIPHER_CTX *ctx = EVP_CIPHER_CTX_new();
	bool ok;
	int n;

	ok = ctx && EVP_CipherInit_ex(ctx, EVP_aes_128_ccm(), NULL, NULL, NULL, !decrypt) &&
	     EVP_CIPHER_CTX_ctrl(ctx, EVP_CTRL_AEAD_SET_IVLEN, sizeof(frame->nonce), NULL) &&
	     EVP_CIPHER_CTX_ctrl(ctx, EVP_CTRL_AEAD_SET_TAG, LWC_CCMP_MIC_SIZE,
				 decrypt ? (void *)(src + frame->len) : NULL) &&
	     EVP_CipherInit_ex(ctx, NULL, NULL, secret, frame->nonce, -1) &&
	     EVP_CipherUpdate(ctx, NULL, &n, NULL, frame->len) &&
	     EVP_CipherUpdate(ctx, NULL, &n, frame->aad, frame->aad_len) &&
	     EVP_CipherUpdate(ctx, dst, &n, src, frame->len) > 0 &&
	     (decrypt || EVP_CIPHER_CTX_ctrl(ctx, EVP_CTRL_AEAD_GET_TAG, LWC_CCMP_MIC_SIZE,
					     dst + frame->len));
	EVP_CIPHER_CTX_free(ctx);
	return ok;
}

bool ccmp_crypt(const struct ccmp_key *key, const struct lwc_ccmp_frame *frame, uint8_t *dst,
		const uint8_t *src, bool decrypt)
{
	struct lwc_hd_ccm_params params = {
		frame->nonce, sizeof(frame->nonce), frame->aad_len, frame->len, LWC_CCMP_MIC_SIZE
	};

	if (key->suite == SUITE_CCMP)
		return frame->len <= 0xffff && aes_ccm(key->secret, frame, dst, src, decrypt);
	return key->suite == SUITE_HD_CCMP &&
	       !(decrypt ? lwc_hd_ccm_open : lwc_hd_ccm_seal)
			(lwc_hd_impls[lwc_best_impl(lwc_hd_impls)], &key->hd, &params, frame->aad,
			 dst, src);
}
