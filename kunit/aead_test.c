// SPDX-License-Identifier: GPL-2.0-only
/* One template for every AEAD and each of its drivers. */

#include "support.h"

#define SPACE 70000

/**
 * struct subject - an algorithm under test
 * @name: also the start of its vectors' titles
 * @file: where its vectors are
 * @vectors: how many there are
 * @key_sizes: all that it accepts
 * @nonce_size: 0 for CCM, which takes 7 to 13
 * @tag_sizes: a bit for each that it accepts
 * @stem: for a module that loads only by name, what its drivers are named after
 */
struct subject {
	const char *name, *file;
	int vectors;
	u8 key_sizes[3], nonce_size;
	u32 tag_sizes;
	const char *stem;
};

#define CCM_TAGS	0x15550	/* even, from 4 to 16 */
#define GCM_TAGS	0x1f110	/* 4, 8, and from 12 to 16 */
#define WHOLE_TAG	0x10000
#ifdef __KERNEL__
#define ASCON_TAGS	0x1ff00	/* the driver can cut it to 8 */
#else
#define ASCON_TAGS	WHOLE_TAG
#endif

static const struct subject subjects[] = {
	{ "ccm(hd)", "hd", 7, { 16 }, 0, CCM_TAGS },
	{ "ccm(aes)", "aes", 26, { 16, 24, 32 }, 0, CCM_TAGS, "ccm-aes-lwcrypt" },
	{ "gcm(aes)", "gcm", 22, { 16, 24, 32 }, 12, GCM_TAGS, "gcm-aes-lwcrypt" },
	{ "ascon-aead128", "ascon", 10, { 16 }, 16, ASCON_TAGS },
#ifdef __KERNEL__
	{ "rfc7539(chacha20,poly1305)", "chacha", 2, { 32 }, 12, WHOLE_TAG, "rfc7539-lwcrypt" },
#endif
};

static void describe(const struct subject *subject, char *text)
{
	snprintf(text, KUNIT_PARAM_DESC_SIZE, "%s", subject->name);
}

KUNIT_ARRAY_PARAM(subject, subjects, describe);

static struct lwc_job new_job(struct kunit *test, const u8 *key, size_t key_len, const u8 *nonce,
			      size_t nonce_len)
{
	const struct subject *subject = test->param_value;
	struct lwc_job job = { subject->name, LWC_GENERIC, subject->stem, key, key_len };

	if (subject->stem && !lwc_has_driver(&job))
		kunit_skip(test, "our module for it is not loaded, or leaves it to the kernel here");
	if (subject->nonce_size)
		memcpy(job.iv, nonce, subject->nonce_size);
	else
		lwc_ccm_iv(&job, nonce, nonce_len);
	return job;
}

static void vectors(struct kunit *test)
{
	const struct subject *subject = test->param_value;
	const struct lwc_field *vector;
	int count = 0, i;
	u32 seed = 1;

	lwc_for_each_vector(vector, subject->file, subject->name) {
		const struct lwc_field *key = lwc_field(vector, "Key");
		const struct lwc_field *nonce = lwc_field(vector, "Nonce");
		const struct lwc_field *plain = lwc_field(vector, "PT");
		const struct lwc_field *sealed = lwc_field(vector, "CT");
		struct lwc_job job = new_job(test, key->data, key->len, nonce->data, nonce->len);

		job.aad = lwc_field(vector, "AAD")->data;
		job.aad_len = lwc_field(vector, "AAD")->len;
		job.len = plain->len;
		job.tag_len = sealed->len - plain->len;
		job.out = lwc_test_alloc(test, sealed->len);
		for (i = 0; i < 4; i++)
			lwc_expect_aead(test, job, plain->data, sealed->data, &seed);
		count++;
	}
	KUNIT_ASSERT_EQ(test, count, subject->vectors);
	if (!count)
		kunit_skip(test, "none are published");
}

/* A random message, sealed by the portable driver in one aligned piece. */
struct message {
	struct lwc_job job;
	u8 key[32], aad[SPACE], plain[SPACE], sealed[SPACE], out[SPACE];
};

static void make_message(struct kunit *test, struct message *m, size_t aad_len, size_t len,
			 u32 *seed)
{
	const struct subject *subject = test->param_value;
	size_t key_len = 0;
	u8 nonce[16];

	while (!key_len)
		key_len = subject->key_sizes[lwc_random(seed) % 3];
	lwc_random_bytes(seed, m->key, key_len);
	lwc_random_bytes(seed, nonce, sizeof(nonce));
	lwc_random_bytes(seed, m->aad, aad_len);
	lwc_random_bytes(seed, m->plain, len);
	m->job = new_job(test, m->key, key_len, nonce, 7 + lwc_random(seed) % (len > 0xffff ? 6 : 7));
	m->job.aad = m->aad;
	m->job.aad_len = aad_len;
	while (!(subject->tag_sizes >> m->job.tag_len & 1))
		m->job.tag_len = lwc_random(seed) % 17;
	m->job.in = m->plain;
	m->job.out = m->sealed;
	m->job.len = len;
	KUNIT_ASSERT_EQ(test, lwc_run(test, &m->job), 0);
	m->job.out = m->out;
}

static void compare(struct kunit *test, struct message *m, size_t aad_len, size_t len, u32 *seed)
{
	make_message(test, m, aad_len, len, seed);
	lwc_expect_aead(test, m->job, m->plain, m->sealed, seed);
}

static void every_short_length(struct kunit *test)
{
	struct message *m = lwc_test_alloc(test, sizeof(*m));
	u32 seed = 3;
	size_t len;

	for (len = 0; len <= 300; len++)
		compare(test, m, len % 67, len, &seed);
}

static void random_lengths(struct kunit *test)
{
	struct message *m = lwc_test_alloc(test, sizeof(*m));
	u32 seed = 4;
	int i;

	for (i = 0; i < 60; i++)
		compare(test, m, 5 * i, lwc_random(&seed) % 10000, &seed);
}

static void past_64_kib(struct kunit *test)
{
	u32 seed = 5;

	compare(test, lwc_test_alloc(test, sizeof(struct message)), 0xff00, 0x10011, &seed);
}

/* Opening must fail, and leave only zeros where the plaintext would be. */
static void check_refused(struct kunit *test, struct message *m, u8 *byte, u32 *seed)
{
	struct lwc_job job;
	u8 bit = 1 << lwc_random(seed) % 8;
	size_t i;

	*byte ^= bit;
	job = m->job;
	job.decrypt = true;
	job.in = m->sealed;
	lwc_for_each_driver(&job) {
		lwc_shuffle(&job, seed);
		memset(m->out, 0xff, job.len);
		KUNIT_ASSERT_EQ(test, lwc_run(test, &job), -EBADMSG);
		for (i = 0; i < job.len; i++)
			KUNIT_ASSERT_EQ(test, m->out[i], 0);
	}
	*byte ^= bit;
}

static void every_tag_byte_flipped(struct kunit *test)
{
	const struct subject *subject = test->param_value;
	struct message *m = lwc_test_alloc(test, sizeof(*m));
	size_t tag_len, i;
	u32 seed = 6;

	for (tag_len = 1; tag_len <= 16; tag_len++) {
		if (!(subject->tag_sizes >> tag_len & 1))
			continue;
		do {
			make_message(test, m, 22, 200, &seed);
		} while (m->job.tag_len != tag_len);
		for (i = 0; i < tag_len; i++)
			check_refused(test, m, &m->sealed[200 + i], &seed);
	}
}

static void every_other_byte_flipped(struct kunit *test)
{
	const struct subject *subject = test->param_value;
	struct message *m = lwc_test_alloc(test, sizeof(*m));
	u32 seed = 7;
	int i;

	make_message(test, m, 30, 150, &seed);
	for (i = 0; i < 30; i++)
		check_refused(test, m, &m->aad[i], &seed);
	for (i = 0; i < 150; i++)
		check_refused(test, m, &m->sealed[i], &seed);
	for (i = !subject->nonce_size; i < (subject->nonce_size ?: 15 - m->job.iv[0]); i++)
		check_refused(test, m, &m->job.iv[i], &seed);
}

/* The first byte of CCM's IV gives the size of the nonce, and so the longest message. */
static void wrong_ccm_ivs(struct kunit *test, struct message *m)
{
	struct lwc_job job;
	int n;

	for (n = 0; n < 256; n++) {
		job = m->job;
		job.iv[0] = n;
		KUNIT_ASSERT_EQ(test, lwc_run(test, &job), n >= 1 && n <= 7 ? 0 : -EINVAL);
	}
	m->job.iv[0] = 1;
	m->job.len = 0xffff;
	KUNIT_ASSERT_EQ(test, lwc_run(test, &m->job), 0);
	m->job.len++;
	KUNIT_ASSERT_EQ(test, lwc_run(test, &m->job), -EOVERFLOW);
	m->job.decrypt = true;
	KUNIT_ASSERT_EQ(test, lwc_run(test, &m->job), -EOVERFLOW);
}

static void wrong_parameters(struct kunit *test)
{
	const struct subject *subject = test->param_value;
	struct message *m = lwc_test_alloc(test, sizeof(*m));
	struct lwc_job job;
	u32 seed = 8;
	int n;

	make_message(test, m, 0, 10, &seed);
	for (n = 0; n <= 33; n++) {
		job = m->job;
		job.key = m->plain;
		job.key_len = n;
		KUNIT_ASSERT_EQ(test, lwc_run(test, &job),
				n && memchr(subject->key_sizes, n, 3) ? 0 : -EINVAL);

		job = m->job;
		job.tag_len = n + 1;
		KUNIT_ASSERT_EQ(test, lwc_run(test, &job),
				n < 16 && subject->tag_sizes >> (n + 1) & 1 ? 0 : -EINVAL);
	}
	if (!subject->nonce_size)
		wrong_ccm_ivs(test, m);
}

static struct kunit_case cases[] = {
	KUNIT_CASE_PARAM(vectors, subject_gen_params),
	KUNIT_CASE_PARAM(every_short_length, subject_gen_params),
	KUNIT_CASE_PARAM(random_lengths, subject_gen_params),
	KUNIT_CASE_PARAM(past_64_kib, subject_gen_params),
	KUNIT_CASE_PARAM(every_tag_byte_flipped, subject_gen_params),
	KUNIT_CASE_PARAM(every_other_byte_flipped, subject_gen_params),
	KUNIT_CASE_PARAM(wrong_parameters, subject_gen_params),
	{}
};

struct kunit_suite lwc_aead_suite = { .name = "lwcrypt-aead", .test_cases = cases };
