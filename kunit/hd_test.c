// SPDX-License-Identifier: GPL-2.0-only
/* HD's key schedule and block function against its definition. */

#include "../crypto/lib/bytes.h"
#include "../crypto/lib/hd.h"
#include "hd_model.h"
#include "support.h"

/* The key stream of the definition, k0 to k10 and the MIC key, as the core holds it. */
static u8 *key_stream(struct kunit *test, const u8 *secret)
{
	struct lwc_hd_key *key = PTR_ALIGN(lwc_test_alloc(test, sizeof(*key) + 15), 16);
	u8 *stream = lwc_test_alloc(test, 272);
	unsigned int i;

	KUNIT_ASSERT_EQ(test, lwc_hd_setkey(key, secret, 16), 0);
	for (i = 0; i < 28; i++)
		lwc_put_le32(stream + 4 * i, key->narrow[i]);
	for (i = 0; i < 36; i++)
		stream[112 + i] = key->wide[0][i % 9] >> 8 * (i / 9);
	for (i = 9; i < 36; i++)
		lwc_put_le32(stream + 112 + 4 * i, key->wide[i / 9][i % 9]);
	for (i = 0; i < 4; i++)
		lwc_put_le32(stream + 256 + 4 * i, key->mic.schedule[i]);
	return stream;
}

/* Returns the length of the field, which must equal the start of @have. */
static size_t check_field(struct kunit *test, const struct lwc_field *vector, const char *stem,
			  unsigned int number, const u8 *have)
{
	const struct lwc_field *want;
	char name[16];

	snprintf(name, sizeof(name), "%s%u", stem, number);
	want = lwc_field(vector, name);
	KUNIT_ASSERT_TRUE_MSG(test, want && !memcmp(have, want->data, want->len), "%s", name);
	return want->len;
}

static void every_round_key_and_state(struct kunit *test)
{
	const struct lwc_field *vector = lwc_next_vector(NULL, "hd", "Block function, with");
	const u8 *keys = key_stream(test, lwc_field(vector, "Key")->data);
	u8 (*states)[36] = lwc_test_alloc(test, 11 * 36);
	unsigned int round;

	lwc_hd_model(keys, lwc_field(vector, "In")->data, states);
	for (round = 0; round <= 10; round++) {
		keys += check_field(test, vector, "k", round, keys);
		check_field(test, vector, "Round", round, states[round]);
	}
	KUNIT_ASSERT_EQ(test, memcmp(keys, lwc_field(vector, "MicKey")->data, 16), 0);
}

/* Every driver's keystream from @iv must be @want. */
static void check_keystream(struct kunit *test, const u8 *key, const u8 *iv, const u8 *want,
			    size_t len)
{
	struct lwc_job job = {
		.name = "ctr(hd)", .key = key, .key_len = 16, .len = len,
		.in = lwc_test_alloc(test, len), .out = lwc_test_alloc(test, len),
	};

	lwc_for_each_driver(&job) {
		memcpy(job.iv, iv, 16);
		lwc_expect(test, &job, want);
	}
}

static void block_vectors(struct kunit *test)
{
	const struct lwc_field *vector, *out;
	int count = 0;

	lwc_for_each_vector(vector, "hd", "Block function") {
		out = lwc_field(vector, "Out") ?: lwc_field(vector, "Round10");
		check_keystream(test, lwc_field(vector, "Key")->data,
				lwc_field(vector, "In")->data, out->data, out->len);
		count++;
	}
	KUNIT_ASSERT_EQ(test, count, 2);
}

/* The cores keep two rounds between carries, so carry into every byte, at every step. */
static void carries_match_the_model(struct kunit *test)
{
	u8 (*states)[36] = lwc_test_alloc(test, 11 * 36), *want = lwc_test_alloc(test, 10 * 36);
	u8 secret[16], iv[16], counter[16];
	unsigned int ones, block;
	const u8 *keys;
	u32 seed = 1;
	int i;

	for (ones = 1; ones <= 16; ones++) {
		lwc_random_bytes(&seed, secret, 16);
		lwc_random_bytes(&seed, iv, 16);
		memset(iv + 16 - ones, 0xff, ones);
		iv[15] -= ones % 9;
		keys = key_stream(test, secret);

		memcpy(counter, iv, 16);
		for (block = 0; block < 10; block++) {
			lwc_hd_model(keys, counter, states);
			memcpy(want + 36 * block, states[10], 36);
			for (i = 15; i >= 0 && !++counter[i]; i--)
				;
		}
		check_keystream(test, secret, iv, want, 10 * 36);
	}
}

static void context_is_under_2_kib(struct kunit *test)
{
	KUNIT_ASSERT_TRUE_MSG(test, sizeof(struct lwc_hd_key) + LWC_CONTEXT_ALIGN < 2048,
			      "%zu bytes", sizeof(struct lwc_hd_key));
}

static struct kunit_case cases[] = {
	KUNIT_CASE(every_round_key_and_state),
	KUNIT_CASE(block_vectors),
	KUNIT_CASE(carries_match_the_model),
	KUNIT_CASE(context_is_under_2_kib),
	{}
};

struct kunit_suite lwc_hd_suite = { .name = "lwcrypt-hd", .test_cases = cases };
