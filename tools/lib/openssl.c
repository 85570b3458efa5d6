// SPDX-License-Identifier: GPL-2.0-only
/* OpenSSL's baselines, through EVP, with the key set once. */

#include <openssl/evp.h>

#include "candidate.h"

static int seal_stream(void *ctx, uint8_t *iv, uint8_t *data, size_t len)
{
	int n;

	return !EVP_EncryptInit_ex(ctx, NULL, NULL, NULL, iv) ||
	       !EVP_EncryptUpdate(ctx, data, &n, data, len);
}

static int seal_ccm(void *ctx, uint8_t *iv, uint8_t *data, size_t len)
{
	int n;

	return !EVP_EncryptInit_ex(ctx, NULL, NULL, NULL, iv) ||
	       !EVP_EncryptUpdate(ctx, NULL, &n, NULL, len) ||
	       !EVP_EncryptUpdate(ctx, NULL, &n, data - BENCH_AAD, BENCH_AAD) ||
	       !EVP_EncryptUpdate(ctx, data, &n, data, len) ||
	       !EVP_CIPHER_CTX_ctrl(ctx, EVP_CTRL_AEAD_GET_TAG, BENCH_TAG, data + len);
}

static int seal_aead(void *ctx, uint8_t *iv, uint8_t *data, size_t len)
{
	int n;

	return !EVP_EncryptInit_ex(ctx, NULL, NULL, NULL, iv) ||
	       !EVP_EncryptUpdate(ctx, NULL, &n, data - BENCH_AAD, BENCH_AAD) ||
	       !EVP_EncryptUpdate(ctx, data, &n, data, len) || !EVP_EncryptFinal_ex(ctx, data, &n) ||
	       !EVP_CIPHER_CTX_ctrl(ctx, EVP_CTRL_AEAD_GET_TAG, 16, data + len);
}

static int set_key(void *ctx)
{
	return !EVP_EncryptInit_ex(ctx, NULL, NULL, bench_key, NULL);
}

bool bench_openssl(struct candidate *candidate, const struct lwc_algorithm *algorithm)
{
	const EVP_CIPHER *cipher = algorithm->openssl ? EVP_get_cipherbyname(algorithm->openssl) : NULL;
	bool ccm = algorithm->kind == LWC_CCM;
	const char *name = algorithm->name;
	EVP_CIPHER_CTX *ctx;

	if (!cipher)
		return false;
	ctx = EVP_CIPHER_CTX_new();
	bench_require(ctx && EVP_EncryptInit_ex(ctx, cipher, NULL, NULL, NULL), name);
	if (ccm)
		bench_require(EVP_CIPHER_CTX_ctrl(ctx, EVP_CTRL_AEAD_SET_IVLEN, BENCH_NONCE, NULL) &&
			      EVP_CIPHER_CTX_ctrl(ctx, EVP_CTRL_AEAD_SET_TAG, BENCH_TAG, NULL), name);
	*candidate = (struct candidate){
		name, "openssl", EVP_CIPHER_get0_name(cipher),
		ccm ? seal_ccm : algorithm->tag_size ? seal_aead : seal_stream, set_key, ctx
	};
	return true;
}
