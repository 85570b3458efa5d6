// SPDX-License-Identifier: GPL-2.0-only
/* One template for every skcipher and each of its drivers. */

#include "../crypto/lib/bytes.h"
#include "support.h"

#define LONGEST (65536 + 4096 + 5)

/**
 * struct subject - an algorithm under test
 * @name: also the start of its vectors' titles
 * @file: where its vectors are
 * @vectors: how many there are
 * @key_sizes: all that it accepts
 * @iv_size: in bytes
 * @chunk: a message may be continued after a multiple of this
 * @ecb: for the counter mode of a block cipher, that cipher's ECB
 * @counter: and the size of each counter in the IV
 * @ticket: whether the IV comes back as a ticket that only the same transform honours
 */
struct subject {
	const char *name, *file;
	int vectors;
	u8 key_sizes[3], iv_size, chunk;
	const char *ecb;
	u8 counter;
	bool ticket;
};

static const struct subject subjects[] = {
	{ "ctr(hd)", "hd", 5, { 16 }, 16, 36 },
	{ "ecb(speck64)", "speck", 2, { 12, 16 }, 0, 8 },
	{ "ctr(speck64)", "speck", 0, { 12, 16 }, 8, 8, "ecb(speck64)", 8 },
	{ "ecb(speck128)", "speck", 3, { 16, 24, 32 }, 0, 16 },
	{ "ctr(speck128)", "speck", 0, { 16, 24, 32 }, 16, 16, "ecb(speck128)", 16 },
	{ "ecb(mavshield)", "mavshield", 2, { 24 }, 0, 16 },
	{ "ctr(mavshield)", "mavshield", 3, { 24 }, 16, 16, "ecb(mavshield)", 16 },
	{ "splitctr(mavshield)", "mavshield", 3, { 24 }, 16, 16, "ecb(mavshield)", 8 },
	{ "ecb(hight)", "hight", 8, { 16 }, 0, 8 },
	{ "ctr(hight)", "hight", 0, { 16 }, 8, 8, "ecb(hight)", 8 },
	{ "rabbit", "rabbit", 3, { 16 }, 8, 16, .ticket = true },
};

static void describe(const struct subject *subject, char *text)
{
	snprintf(text, KUNIT_PARAM_DESC_SIZE, "%s", subject->name);
}

KUNIT_ARRAY_PARAM(subject, subjects, describe);

/* Every driver must turn @plain into @cipher and back, and leave the IV @iv_out. */
static void check_both_ways(struct kunit *test, const struct lwc_job *base, const u8 *plain,
			    const u8 *cipher, const u8 *iv_out, u32 *seed)
{
	const struct subject *subject = test->param_value;
	struct lwc_job driver = *base;
	int decrypt;

	if (subject->ticket)
		iv_out = NULL;
	lwc_for_each_driver(&driver) {
		for (decrypt = 0; decrypt < 2; decrypt++) {
			struct lwc_job job = driver;

			job.decrypt = decrypt;
			job.in = decrypt ? cipher : plain;
			lwc_shuffle(&job, seed);
			lwc_expect(test, &job, decrypt ? plain : cipher);
			KUNIT_ASSERT_TRUE_MSG(test,
					      !iv_out || !memcmp(job.iv, iv_out, subject->iv_size),
					      "%s: wrong next IV after %zu bytes",
					      lwc_impl_name(job.impl), job.len);
		}
	}
}

static void vectors(struct kunit *test)
{
	const struct subject *subject = test->param_value;
	const struct lwc_field *vector;
	int count = 0, i;
	u32 seed = 1;

	lwc_for_each_vector(vector, subject->file, subject->name) {
		const struct lwc_field *key = lwc_field(vector, "Key");
		const struct lwc_field *plain = lwc_field(vector, "PT");
		const struct lwc_field *iv_out = lwc_field(vector, "IVOut");
		struct lwc_job job = {
			.name = subject->name, .key = key->data, .key_len = key->len,
			.len = plain->len, .out = lwc_test_alloc(test, plain->len),
		};

		if (subject->iv_size)
			memcpy(job.iv, lwc_field(vector, "IV")->data, subject->iv_size);
		for (i = 0; i < 4; i++)
			check_both_ways(test, &job, plain->data, lwc_field(vector, "CT")->data,
					iv_out ? iv_out->data : NULL, &seed);
		count++;
	}
	KUNIT_ASSERT_EQ(test, count, subject->vectors);
	if (!count)
		kunit_skip(test, "none are published");
}

/* A job under a random key, with a counter that is often about to carry or wrap. */
static struct lwc_job random_job(const struct subject *subject, u8 *key, u32 *seed)
{
	struct lwc_job job = { .name = subject->name, .key = key };
	unsigned int ones = lwc_random(seed) % (subject->iv_size + 1);

	while (!job.key_len)
		job.key_len = subject->key_sizes[lwc_random(seed) % 3];
	lwc_random_bytes(seed, key, job.key_len);
	lwc_random_bytes(seed, job.iv, subject->iv_size);
	if (ones) {
		memset(job.iv + subject->iv_size - ones, 0xff, ones);
		job.iv[subject->iv_size - 1] -= lwc_random(seed) % 40;
	}
	/* The first half of a split counter carries too. */
	if (subject->iv_size == 16 && lwc_random(seed) % 3 == 0) {
		ones = 1 + lwc_random(seed) % 8;
		memset(job.iv + 8 - ones, 0xff, ones);
		job.iv[7] -= lwc_random(seed) % 40;
	}
	return job;
}

/* The reference is the portable driver on one aligned piece. */
static void compare(struct kunit *test, size_t len, u8 *buffers, u32 *seed)
{
	u8 key[LWC_MAX_KEY_SIZE], *plain = buffers, *cipher = plain + len;
	const struct subject *subject = test->param_value;
	struct lwc_job job = random_job(subject, key, seed), reference;

	if (!subject->iv_size)
		len -= len % subject->chunk;
	job.len = len;
	job.out = cipher + len;
	lwc_random_bytes(seed, plain, len);
	reference = job;
	reference.in = plain;
	reference.out = cipher;
	KUNIT_ASSERT_EQ(test, lwc_run(test, &reference), 0);
	check_both_ways(test, &job, plain, cipher, reference.iv, seed);
}

static void every_short_length(struct kunit *test)
{
	u8 *buffers = lwc_test_alloc(test, 3 * 300);
	u32 seed = 2;
	size_t len;

	for (len = 0; len <= 300; len++)
		compare(test, len, buffers, &seed);
}

static void random_lengths(struct kunit *test)
{
	u8 *buffers = lwc_test_alloc(test, 3 * 9000);
	u32 seed = 3;
	int i;

	for (i = 0; i < 30; i++)
		compare(test, lwc_random(&seed) % 9000, buffers, &seed);
}

static void past_64_kib(struct kunit *test)
{
	u32 seed = 4;

	compare(test, LONGEST, lwc_test_alloc(test, 3 * LONGEST), &seed);
}

/* The IV that one request leaves continues the message in the next. */
static void requests_chain(struct kunit *test)
{
	const struct subject *subject = test->param_value;
	u8 key[LWC_MAX_KEY_SIZE], *plain = lwc_test_alloc(test, 3 * 2048), *cipher = plain + 2048;
	u32 seed = 5;
	struct lwc_job start = random_job(subject, key, &seed), job = start;
	size_t done;

	if (subject->ticket)
		kunit_skip(test, "each job has a new transform; see lwcrypt-templates");
	lwc_random_bytes(&seed, plain, 2048);
	job.in = plain;
	job.out = cipher;
	job.len = 2048;
	KUNIT_ASSERT_EQ(test, lwc_run(test, &job), 0);

	lwc_for_each_driver(&start) {
		job = start;
		job.out = cipher + 2048;
		for (done = 0; done < 2048; done += job.len) {
			job.in = plain + done;
			job.len = lwc_random(&seed) % 12 * subject->chunk;
			if (job.len > 2048 - done)
				job.len = 2048 - done;
			lwc_expect(test, &job, cipher + done);
		}
	}
}

static void wrong_key_sizes(struct kunit *test)
{
	const struct subject *subject = test->param_value;
	u8 key[65], out[1];
	struct lwc_job job = { .name = subject->name, .key = key, .in = out, .out = out };
	u32 seed = 6;

	lwc_random_bytes(&seed, key, sizeof(key));
	for (job.key_len = 0; job.key_len <= sizeof(key); job.key_len++) {
		bool valid = job.key_len && memchr(subject->key_sizes, job.key_len, 3);

		KUNIT_ASSERT_TRUE_MSG(test, lwc_run(test, &job) == (valid ? 0 : -EINVAL),
				      "a key of %zu bytes", job.key_len);
	}
}

/* No one publishes counter vectors for these, so build the mode from its ECB. */
static void compare_with_ecb(struct kunit *test, const struct subject *subject)
{
	size_t size = subject->iv_size, width = subject->counter, at, half;
	u8 key[LWC_MAX_KEY_SIZE], *zeros = lwc_test_alloc(test, 3 * 656), *blocks = zeros + 656;
	u32 seed = 7;
	int i;

	for (i = 0; i < 30; i++) {
		struct lwc_job job = random_job(subject, key, &seed), ecb = job;

		for (at = 0; at < 656; at += size) {
			memcpy(blocks + at, job.iv, size);
			for (half = 0; half < size; half += width)
				lwc_counter_add(blocks + at + half, width, at / size);
		}
		ecb.name = subject->ecb;
		ecb.in = blocks;
		ecb.out = blocks;
		ecb.len = 640;
		KUNIT_ASSERT_EQ(test, lwc_run(test, &ecb), 0);
		job.out = blocks + 656;
		job.len = 640 - i % size;
		check_both_ways(test, &job, zeros, blocks, blocks + 640, &seed);
	}
}

static void counter_modes_follow_ecb(struct kunit *test)
{
	const struct subject *subject;

	for (subject = subjects; subject < subjects + ARRAY_SIZE(subjects); subject++) {
		test->param_value = subject;
		if (subject->ecb)
			compare_with_ecb(test, subject);
	}
}

static struct kunit_case cases[] = {
	KUNIT_CASE_PARAM(vectors, subject_gen_params),
	KUNIT_CASE_PARAM(every_short_length, subject_gen_params),
	KUNIT_CASE_PARAM(random_lengths, subject_gen_params),
	KUNIT_CASE_PARAM(past_64_kib, subject_gen_params),
	KUNIT_CASE_PARAM(requests_chain, subject_gen_params),
	KUNIT_CASE(counter_modes_follow_ecb),
	KUNIT_CASE_PARAM(wrong_key_sizes, subject_gen_params),
	{}
};

struct kunit_suite lwc_skcipher_suite = { .name = "lwcrypt-skcipher", .test_cases = cases };
