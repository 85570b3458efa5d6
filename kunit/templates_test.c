// SPDX-License-Identifier: GPL-2.0-only
/* The kernel's own templates over our plain ciphers, and Rabbit across requests. */

#include <crypto/skcipher.h>
#include <linux/scatterlist.h>

#include "../crypto/lib/bytes.h"
#include "support.h"

#define LEN 608

struct buffers {
	u8 key[32], plain[LEN], want[LEN + 16], out[LEN + 16];
};

static struct lwc_job prepare(struct kunit *test, const char *name, struct buffers **b, u32 *seed)
{
	struct lwc_job job = { .name = name, .impl = LWC_NR_IMPLS, .key_len = 16, .len = LEN };

	if (!crypto_has_alg(name, 0, 0))
		kunit_skip(test, "this kernel has no template for %s", name);
	*b = lwc_test_alloc(test, sizeof(**b));
	lwc_random_bytes(seed, (*b)->key, 32);
	lwc_random_bytes(seed, (*b)->plain, LEN);
	lwc_random_bytes(seed, job.iv, 16);
	job.key = (*b)->key;
	job.in = (*b)->plain;
	job.out = (*b)->out;
	return job;
}

/* One block through our ecb(speck128), from which each template is rebuilt here. */
static void speck(struct kunit *test, const u8 *key, u8 block[16])
{
	struct lwc_job job = {
		.name = "ecb(speck128)", .key = key, .key_len = 16, .in = block, .out = block,
		.len = 16,
	};

	KUNIT_ASSERT_EQ(test, lwc_run(test, &job), 0);
}

static void expect_both_ways(struct kunit *test, struct lwc_job job, const struct buffers *b)
{
	struct lwc_job back = job;

	lwc_expect(test, &job, b->want);
	back.decrypt = true;
	back.in = b->want;
	lwc_expect(test, &back, b->plain);
}

static void cbc_over_speck128(struct kunit *test)
{
	struct buffers *b;
	u32 seed = 1;
	struct lwc_job job = prepare(test, "cbc(speck128)", &b, &seed);
	int i;

	for (i = 0; i < LEN; i += 16) {
		lwc_xor(b->want + i, b->plain + i, i ? b->want + i - 16 : job.iv, 16);
		speck(test, b->key, b->want + i);
	}
	expect_both_ways(test, job, b);
}

static void xts_over_speck128(struct kunit *test)
{
	struct buffers *b;
	u32 seed = 2;
	struct lwc_job job = prepare(test, "xts(speck128)", &b, &seed);
	u8 tweak[16], carry;
	int i, j;

	job.key_len = 32;
	memcpy(tweak, job.iv, 16);
	speck(test, b->key + 16, tweak);
	for (i = 0; i < LEN; i += 16) {
		lwc_xor(b->want + i, b->plain + i, tweak, 16);
		speck(test, b->key, b->want + i);
		lwc_xor(b->want + i, b->want + i, tweak, 16);
		carry = tweak[15] >> 7;
		for (j = 15; j; j--)
			tweak[j] = tweak[j] << 1 | tweak[j - 1] >> 7;
		tweak[0] = tweak[0] << 1 ^ carry * 0x87;
	}
	expect_both_ways(test, job, b);
}

static void ccm_over_speck128(struct kunit *test)
{
	struct buffers *b;
	u32 seed = 3;
	struct lwc_job job = prepare(test, "ccm(speck128)", &b, &seed);
	u8 *mac = b->want + LEN, block[16];
	int i;

	job.tag_len = 16;
	job.iv[0] = 1;
	memcpy(mac, job.iv, 14);
	mac[0] |= 7 << 3;
	lwc_counter_add(mac, 16, LEN);
	speck(test, b->key, mac);
	for (i = 0; i <= LEN; i += 16) {
		memcpy(block, job.iv, 14);
		block[14] = 0;
		block[15] = i < LEN ? i / 16 + 1 : 0;
		speck(test, b->key, block);
		lwc_xor(b->want + i, i < LEN ? b->plain + i : mac, block, 16);
		if (i < LEN) {
			lwc_xor(mac, mac, b->plain + i, 16);
			speck(test, b->key, mac);
		}
	}
	expect_both_ways(test, job, b);
}

/* The same bytes and the same next IV, as counters carry into each byte and wrap. */
static void our_ctr_is_the_kernels(struct kunit *test)
{
	static const struct {
		const char *ours, *template;
		size_t key_len, iv_len;
	} pairs[] = {
		{ "ctr(speck64)", "ctr(speck64-generic)", 12, 8 },
		{ "ctr(speck128)", "ctr(speck128-generic)", 24, 16 },
		{ "ctr(mavshield)", "ctr(mavshield-generic)", 24, 16 },
		{ "ctr(hight)", "ctr(hight-generic)", 16, 8 },
	};
	struct lwc_job theirs, ours;
	struct buffers *b;
	size_t i, ones;
	u32 seed = 4;

	for (i = 0; i < ARRAY_SIZE(pairs); i++) {
		/* Load the module: the template's name for the driver is no alias of it. */
		KUNIT_ASSERT_TRUE(test, crypto_has_alg(pairs[i].ours, 0, 0));
		for (ones = 1; ones <= pairs[i].iv_len; ones++) {
			theirs = prepare(test, pairs[i].template, &b, &seed);
			theirs.key_len = pairs[i].key_len;
			theirs.len = LEN - 3 * ones;
			memset(theirs.iv + pairs[i].iv_len - ones, 0xff, ones);
			theirs.iv[pairs[i].iv_len - 1] -= ones;
			ours = theirs;
			ours.name = pairs[i].ours;
			theirs.out = b->want;
			KUNIT_ASSERT_EQ(test, lwc_run(test, &theirs), 0);
			lwc_expect(test, &ours, b->want);
			KUNIT_EXPECT_EQ(test, memcmp(ours.iv, theirs.iv, 16), 0);
		}
	}
}

static int rabbit(struct skcipher_request *req, u8 *data, size_t len, u8 *iv)
{
	struct scatterlist sg;

	sg_init_one(&sg, data, len);
	skcipher_request_set_crypt(req, &sg, &sg, len, iv);
	return crypto_skcipher_encrypt(req);
}

static void rabbit_continues_from_its_ticket(struct kunit *test)
{
	struct buffers *b;
	u32 seed = 5;
	struct lwc_job job = prepare(test, "rabbit", &b, &seed);
	struct crypto_skcipher *tfm = crypto_alloc_skcipher("rabbit", 0, 0);
	struct skcipher_request *req = lwc_test_alloc(test, sizeof(*req));
	u8 iv[8], other[8] = { 1 };

	KUNIT_ASSERT_NOT_ERR_OR_NULL(test, tfm);
	memcpy(iv, job.iv, 8);
	KUNIT_EXPECT_EQ(test, lwc_run(test, &job), 0);
	KUNIT_EXPECT_EQ(test, crypto_skcipher_setkey(tfm, b->key, 16), 0);
	skcipher_request_set_tfm(req, tfm);

	KUNIT_EXPECT_EQ(test, rabbit(req, b->plain, 160, iv), 0);
	KUNIT_EXPECT_EQ(test, rabbit(req, b->plain + 160, LEN - 160, iv), 0);
	KUNIT_EXPECT_EQ(test, memcmp(b->plain, b->out, LEN), 0);

	/* After another message the first is refused, not given a wrong keystream. */
	KUNIT_EXPECT_EQ(test, rabbit(req, b->plain, 16, other), 0);
	KUNIT_EXPECT_EQ(test, rabbit(req, b->plain, 16, iv), -ESTALE);
	crypto_free_skcipher(tfm);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(cbc_over_speck128),
	KUNIT_CASE(xts_over_speck128),
	KUNIT_CASE(ccm_over_speck128),
	KUNIT_CASE(our_ctr_is_the_kernels),
	KUNIT_CASE(rabbit_continues_from_its_ticket),
	{}
};

struct kunit_suite lwc_templates_suite = { .name = "lwcrypt-templates", .test_cases = cases };
