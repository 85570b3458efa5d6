// SPDX-License-Identifier: GPL-2.0-only
/* Every kind of our ccm(aes) against OpenSSL, on seeded random keys, sizes and lengths. */

#include <openssl/evp.h>

#include "../../../kunit/support.h"

#define LONGEST 70000

static bool openssl_seal(const struct lwc_job *job, u8 *out)
{
	const EVP_CIPHER *cipher = job->key_len == 16 ? EVP_aes_128_ccm() :
				   job->key_len == 24 ? EVP_aes_192_ccm() : EVP_aes_256_ccm();
	EVP_CIPHER_CTX *ctx = EVP_CIPHER_CTX_new();
	bool ok;
	int n;

	ok = ctx && EVP_EncryptInit_ex(ctx, cipher, NULL, NULL, NULL) &&
	     EVP_CIPHER_CTX_ctrl(ctx, EVP_CTRL_AEAD_SET_IVLEN, 14 - job->iv[0], NULL) &&
	     EVP_CIPHER_CTX_ctrl(ctx, EVP_CTRL_AEAD_SET_TAG, job->tag_len, NULL) &&
	     EVP_EncryptInit_ex(ctx, NULL, NULL, job->key, job->iv + 1) &&
	     EVP_EncryptUpdate(ctx, NULL, &n, NULL, job->len) &&
	     EVP_EncryptUpdate(ctx, NULL, &n, job->aad, job->aad_len) &&
	     EVP_EncryptUpdate(ctx, out, &n, job->in, job->len) &&
	     EVP_CIPHER_CTX_ctrl(ctx, EVP_CTRL_AEAD_GET_TAG, job->tag_len, out + job->len);
	EVP_CIPHER_CTX_free(ctx);
	return ok;
}

/* Mostly as in a frame; now and then past 0xff00 bytes, where CCM encodes the AAD's differently. */
static size_t random_length(u32 *seed, size_t usual)
{
	return lwc_random(seed) % 50 ? lwc_random(seed) % usual : LONGEST - lwc_random(seed) % 6000;
}

static void aes_ccm(struct kunit *test)
{
	u8 *noise = lwc_test_alloc(test, 2 * LONGEST), *sealed = lwc_test_alloc(test, LONGEST + 16);
	struct lwc_job job = { .name = "ccm(aes)", .out = lwc_test_alloc(test, LONGEST + 16) };
	u32 seed = 1;
	int i;

	lwc_random_bytes(&seed, noise, 2 * LONGEST);
	for (i = 0; i < 1000; i++) {
		job.key = noise + lwc_random(&seed) % LONGEST;
		job.key_len = 16 + 8 * (i % 3);
		job.aad = noise + lwc_random(&seed) % LONGEST;
		job.aad_len = random_length(&seed, 70);
		job.in = noise + lwc_random(&seed) % LONGEST;
		job.len = random_length(&seed, 2400);
		job.tag_len = 4 + 2 * (lwc_random(&seed) % 7);
		lwc_ccm_iv(&job, noise + i, 7 + lwc_random(&seed) % (job.len > 0xffff ? 6 : 7));
		KUNIT_ASSERT_TRUE_MSG(test, openssl_seal(&job, sealed), "OpenSSL failed");
		lwc_expect_aead(test, job, job.in, sealed, &seed);
	}
}

static struct kunit_case cases[] = {
	KUNIT_CASE(aes_ccm),
	{}
};

struct kunit_suite lwc_openssl_suite = { .name = "lwcrypt-openssl", .test_cases = cases };
