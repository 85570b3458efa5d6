// SPDX-License-Identifier: GPL-2.0-only
/* Every kind of our ccm(aes) and gcm(aes) against OpenSSL, on seeded random keys, sizes and lengths. */

#include <openssl/evp.h>

#include "../../../kunit/support.h"

#define LONGEST 70000

static bool openssl_seal(const struct lwc_job *job, bool gcm, u8 *out)
{
	EVP_CIPHER_CTX *ctx = EVP_CIPHER_CTX_new();
	char name[32];
	bool ok;
	int n;

	snprintf(name, sizeof(name), "AES-%zu-%s", 8 * job->key_len, gcm ? "GCM" : "CCM");
	ok = ctx && EVP_EncryptInit_ex(ctx, EVP_get_cipherbyname(name), NULL, NULL, NULL);
	if (gcm)
		ok = ok && EVP_EncryptInit_ex(ctx, NULL, NULL, job->key, job->iv);
	else
		ok = ok && EVP_CIPHER_CTX_ctrl(ctx, EVP_CTRL_AEAD_SET_IVLEN, 14 - job->iv[0], NULL) &&
		     EVP_CIPHER_CTX_ctrl(ctx, EVP_CTRL_AEAD_SET_TAG, job->tag_len, NULL) &&
		     EVP_EncryptInit_ex(ctx, NULL, NULL, job->key, job->iv + 1) &&
		     EVP_EncryptUpdate(ctx, NULL, &n, NULL, job->len);
	ok = ok && EVP_EncryptUpdate(ctx, NULL, &n, job->aad, job->aad_len) &&
	     EVP_EncryptUpdate(ctx, out, &n, job->in, job->len) &&
	     EVP_EncryptFinal_ex(ctx, out, &n) &&
	     EVP_CIPHER_CTX_ctrl(ctx, EVP_CTRL_AEAD_GET_TAG, job->tag_len, out + job->len);
	EVP_CIPHER_CTX_free(ctx);
	return ok;
}

/* Mostly as in a frame; now and then past 0xff00 bytes, where CCM encodes the AAD's differently. */
static size_t random_length(u32 *seed, size_t usual)
{
	return lwc_random(seed) % 50 ? lwc_random(seed) % usual : LONGEST - lwc_random(seed) % 6000;
}

static void compare(struct kunit *test, const char *name, bool gcm)
{
	static const u8 gcm_tags[] = { 4, 8, 12, 13, 14, 15, 16 };
	u8 *noise = lwc_test_alloc(test, 2 * LONGEST), *sealed = lwc_test_alloc(test, LONGEST + 16);
	struct lwc_job job = { .name = name, .out = lwc_test_alloc(test, LONGEST + 16) };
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
		job.tag_len = gcm ? gcm_tags[i % 7] : 4 + 2 * (i % 7);
		lwc_ccm_iv(&job, noise + i, 7 + lwc_random(&seed) % (job.len > 0xffff ? 6 : 7));
		if (gcm)
			memcpy(job.iv, noise + i, LWC_GCM_NONCE_SIZE);
		KUNIT_ASSERT_TRUE_MSG(test, openssl_seal(&job, gcm, sealed), "OpenSSL failed");
		lwc_expect_aead(test, job, job.in, sealed, &seed);
	}
}

static void aes_ccm(struct kunit *test)
{
	compare(test, "ccm(aes)", false);
}

static void aes_gcm(struct kunit *test)
{
	compare(test, "gcm(aes)", true);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(aes_ccm),
	KUNIT_CASE(aes_gcm),
	{}
};

struct kunit_suite lwc_openssl_suite = { .name = "lwcrypt-openssl", .test_cases = cases };
