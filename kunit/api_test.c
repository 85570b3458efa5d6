// SPDX-License-Identifier: GPL-2.0-only
/* What only a kernel can check: registration, and agreement with its own modes. */

#include <crypto/aead.h>
#include <crypto/skcipher.h>
#include <linux/scatterlist.h>

#include "../crypto/glue/driver.h"
#include "../crypto/lib/bytes.h"
#include "../crypto/lib/hd.h"
#include "support.h"

static void check_best(struct kunit *test, const struct crypto_alg *alg, const union lwc_loops *impls)
{
	char best[CRYPTO_MAX_ALG_NAME];

	lwc_driver_name(best, alg->cra_name, lwc_best_impl(impls));
	KUNIT_EXPECT_STREQ(test, &alg->cra_driver_name[0], &best[0]);
	KUNIT_EXPECT_FALSE(test, alg->cra_flags & (CRYPTO_ALG_ASYNC | CRYPTO_ALG_ALLOCATES_MEMORY));
}

static void names_give_the_best_driver(struct kunit *test)
{
	struct crypto_skcipher *ctr = crypto_alloc_skcipher("ctr(hd)", 0, 0);
	struct crypto_aead *ccm = crypto_alloc_aead("ccm(hd)", 0, 0);

	KUNIT_ASSERT_NOT_ERR_OR_NULL(test, ctr);
	KUNIT_ASSERT_NOT_ERR_OR_NULL(test, ccm);
	check_best(test, crypto_skcipher_tfm(ctr)->__crt_alg, lwc_hd_impls);
	check_best(test, crypto_aead_tfm(ccm)->__crt_alg, lwc_hd_impls);
	/* AF_ALG cuts a stream at multiples of this. */
	KUNIT_EXPECT_EQ(test, crypto_skcipher_chunksize(ctr), 36);
	KUNIT_EXPECT_EQ(test, crypto_aead_setauthsize(ccm, 0), -EINVAL);
	crypto_free_skcipher(ctr);
	crypto_free_aead(ccm);
}

static void short_lists_are_refused(struct kunit *test)
{
	struct crypto_skcipher *ctr = crypto_alloc_skcipher("ctr(hd)", 0, 0);
	struct crypto_aead *ccm = crypto_alloc_aead("ccm(hd)", 0, 0);
	u8 *data = lwc_test_alloc(test, 64), iv[16] = { 1 };
	struct skcipher_request *stream;
	struct aead_request *sealed;
	struct scatterlist sg;

	KUNIT_ASSERT_NOT_ERR_OR_NULL(test, ctr);
	KUNIT_ASSERT_NOT_ERR_OR_NULL(test, ccm);
	KUNIT_EXPECT_EQ(test, crypto_skcipher_setkey(ctr, data, 16), 0);
	KUNIT_EXPECT_EQ(test, crypto_aead_setkey(ccm, data, 16), 0);
	stream = lwc_test_alloc(test, sizeof(*stream) + crypto_skcipher_reqsize(ctr));
	sealed = lwc_test_alloc(test, sizeof(*sealed) + crypto_aead_reqsize(ccm));
	skcipher_request_set_tfm(stream, ctr);
	aead_request_set_tfm(sealed, ccm);
	sg_init_one(&sg, data, 64);

	aead_request_set_crypt(sealed, &sg, &sg, 49, iv);
	KUNIT_EXPECT_EQ(test, crypto_aead_encrypt(sealed), -EINVAL);
	aead_request_set_crypt(sealed, &sg, &sg, 15, iv);
	KUNIT_EXPECT_EQ(test, crypto_aead_decrypt(sealed), -EINVAL);
	skcipher_request_set_crypt(stream, &sg, &sg, 65, iv);
	KUNIT_EXPECT_EQ(test, crypto_skcipher_encrypt(stream), -EINVAL);
	crypto_free_skcipher(ctr);
	crypto_free_aead(ccm);
}

static void ecb_takes_whole_blocks(struct kunit *test)
{
	static const char * const names[] = {
		"ecb(speck64)", "ecb(hight)", "ecb(speck128)", "ecb(mavshield)"
	};
	u8 *data = lwc_test_alloc(test, 40);
	struct lwc_job job = { .key = data, .in = data, .out = lwc_test_alloc(test, 40) };
	int i;

	data[0] = 1;
	for (i = 0; i < ARRAY_SIZE(names); i++) {
		job.name = names[i];
		job.key_len = i < 2 ? 16 : 24;
		for (job.len = 0; job.len <= 40; job.len++)
			KUNIT_EXPECT_EQ(test, lwc_run(test, &job),
					job.len % (i < 2 ? 8 : 16) ? -EINVAL : 0);
	}
}

/* Seal @message with the AEAD, and return the tag less the mask that @ctr gives for A0. */
static void bare_mic(struct kunit *test, const struct lwc_job *message, const char *aead,
		     const char *ctr, const u8 *key, u8 mic[16])
{
	struct lwc_job job = *message;

	job.name = aead;
	job.key = key;
	KUNIT_ASSERT_EQ(test, lwc_run(test, &job), 0);

	job = (struct lwc_job){
		.name = ctr, .impl = LWC_NR_IMPLS, .key = key, .key_len = 16,
		.in = message->out + message->len, .out = mic, .len = 16,
	};
	memcpy(job.iv, message->iv, 15 - message->iv[0]);
	KUNIT_ASSERT_EQ(test, lwc_run(test, &job), 0);
}

/* No vector has AAD long enough for CCM's second length encoding, so ask ccm(aes). */
static void mic_is_that_of_aes_ccm(struct kunit *test)
{
	static const size_t aad_lens[] = { 0, 1, 14, 15, 0xfeff, 0xff00, 0x10001 };
	struct lwc_hd_key *key = lwc_context(lwc_test_alloc(test, sizeof(*key) + 15));
	u8 *data = lwc_test_alloc(test, 0x10001), mic_key[16], ours[16], theirs[16];
	struct lwc_job job = {
		.impl = LWC_NR_IMPLS, .key_len = 16, .aad = data, .tag_len = 16,
		.in = data, .out = lwc_test_alloc(test, 316), .len = 300,
	};
	u32 seed = 1;
	int i;

	if (!crypto_has_alg("ccm(aes)", 0, 0))
		kunit_skip(test, "this kernel has no ccm(aes) to compare with");
	lwc_random_bytes(&seed, data, 0x10001);
	KUNIT_ASSERT_EQ(test, lwc_hd_setkey(key, data, 16), 0);
	for (i = 0; i < 4; i++)
		lwc_put_le32(mic_key + 4 * i, key->mic.schedule[i]);

	for (i = 0; i < ARRAY_SIZE(aad_lens); i++) {
		lwc_random_bytes(&seed, job.iv, 16);
		job.iv[0] = 1 + i;
		job.aad_len = aad_lens[i];
		bare_mic(test, &job, "ccm(hd)", "ctr(hd)", data, ours);
		bare_mic(test, &job, "ccm(aes)", "ctr(aes)", mic_key, theirs);
		KUNIT_EXPECT_EQ_MSG(test, memcmp(ours, theirs, 16), 0, "AAD %zu", job.aad_len);
	}
}

/* The other suites pick contexts at random.  This says whether that one is real here. */
static void seal_with_simd_taken(struct kunit *test, const char *name, size_t key_len)
{
	u8 *data = lwc_test_alloc(test, 300), *want = lwc_test_alloc(test, 316);
	struct lwc_job job = {
		.name = name, .impl = LWC_NR_IMPLS, .key = data, .key_len = key_len, .iv = { 1 },
		.tag_len = 16, .in = data, .len = 300,
	};
	struct lwc_job in_task = job;
	u32 seed = 1;

	if (!crypto_has_alg(name, 0, 0))
		kunit_skip(test, "this kernel has no %s", name);
	if (!lwc_can_find_simd_taken(name))
		kunit_skip(test, "here no driver of %s can find the SIMD registers taken", name);
	lwc_random_bytes(&seed, data, 300);
	in_task.out = want;
	KUNIT_ASSERT_EQ(test, lwc_run(test, &in_task), 0);
	job.out = lwc_test_alloc(test, 316);
	job.context = LWC_SIMD_TAKEN;
	lwc_expect(test, &job, want);
}

static void hd_works_with_simd_taken(struct kunit *test)
{
	seal_with_simd_taken(test, "ccm(hd)", 16);
}

static void chacha_works_with_simd_taken(struct kunit *test)
{
	seal_with_simd_taken(test, "rfc7539(chacha20,poly1305)", 32);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(names_give_the_best_driver),
	KUNIT_CASE(short_lists_are_refused),
	KUNIT_CASE(ecb_takes_whole_blocks),
	KUNIT_CASE(mic_is_that_of_aes_ccm),
	KUNIT_CASE(hd_works_with_simd_taken),
	KUNIT_CASE(chacha_works_with_simd_taken),
	{}
};

struct kunit_suite lwc_api_suite = { .name = "lwcrypt-api", .test_cases = cases };
