// SPDX-License-Identifier: GPL-2.0-only
/* Every kind of our code against Crypto++, on seeded random keys, IVs and lengths. */

#include "../../../kunit/support.h"
#include "../../lib/cryptopp.h"

#define LONGEST 70000

static void compare(struct kunit *test, const struct lwc_algorithm *cipher, u8 *buffers, u32 *seed)
{
	const struct lwc_skcipher *core = cipher->skcipher;
	u8 key[LWC_MAX_KEY_SIZE], iv[16], *want = buffers + LONGEST;
	struct lwc_job job = { .name = core->name, .key = key, .in = buffers, .out = want + LONGEST };
	unsigned int ones = lwc_random(seed) % (core->iv_size + 1);
	void *theirs;

	while (!job.key_len)
		job.key_len = core->key_sizes[lwc_random(seed) % 3];
	job.len = lwc_random(seed) % (lwc_random(seed) % 50 ? 2000 : LONGEST);
	job.len -= core->whole_chunks ? job.len % core->chunk_size : 0;
	job.decrypt = lwc_random(seed) & 0x100;
	lwc_random_bytes(seed, key, sizeof(key));
	lwc_random_bytes(seed, buffers, job.len);
	lwc_random_bytes(seed, iv, sizeof(iv));
	if (ones > 1)
		memset(iv + core->iv_size - ones, 0xff, ones - 1);

	theirs = cryptopp_new(core->name, job.decrypt);
	cryptopp_setkey(theirs, key, job.key_len);
	cryptopp_crypt(theirs, iv, want, buffers, job.len);
	cryptopp_free(theirs);
	lwc_for_each_driver(&job) {
		memcpy(job.iv, iv, sizeof(iv));
		lwc_shuffle(&job, seed);
		lwc_expect(test, &job, want);
	}
}

static void speck_hight_and_rabbit(struct kunit *test)
{
	u8 *buffers = lwc_test_alloc(test, 3 * LONGEST);
	const struct lwc_algorithm *cipher;
	int compared = 0, i;
	u32 seed = 1;

	lwc_for_each_algorithm(cipher) {
		void *theirs = cryptopp_new(cipher->name, false);

		for (i = 0; theirs && i < 500; i++)
			compare(test, cipher, buffers, &seed);
		compared += !!theirs;
		cryptopp_free(theirs);
	}
	KUNIT_ASSERT_EQ(test, compared, 7);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(speck_hight_and_rabbit),
	{}
};

struct kunit_suite lwc_cryptopp_suite = { .name = "lwcrypt-cryptopp", .test_cases = cases };
