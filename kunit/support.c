// SPDX-License-Identifier: GPL-2.0-only
/* Vectors, random numbers and the common check. */

#include "support.h"

static const struct lwc_field rows[] = {
#include "vectors.inc"
	{ "", "" }
};

const struct lwc_field *lwc_next_vector(const struct lwc_field *prev, const char *file,
					const char *prefix)
{
	const struct lwc_field *row;

	for (row = prev ? prev + 1 : rows; row < rows + ARRAY_SIZE(rows); row++)
		if (row->file && !strcmp(row->file, file) &&
		    !strncmp(row->name, prefix, strlen(prefix)))
			return row;
	return NULL;
}

const struct lwc_field *lwc_field(const struct lwc_field *vector, const char *name)
{
	while (!(++vector)->file)
		if (!strcmp(vector->name, name))
			return vector;
	return NULL;
}

void lwc_next_driver(struct lwc_job *job)
{
	do {
		job->impl++;
	} while (job->impl < LWC_NR_IMPLS && !(lwc_cpu_runs(job->impl) && lwc_has_driver(job)));
}

/* Marsaglia's xorshift32. */
u32 lwc_random(u32 *state)
{
	*state ^= *state << 13;
	*state ^= *state >> 17;
	*state ^= *state << 5;
	return *state;
}

void lwc_random_bytes(u32 *state, u8 *data, size_t len)
{
	while (len--)
		*data++ = lwc_random(state) >> 8;
}

size_t lwc_random_cut(u32 *state, size_t left)
{
	size_t n;

	switch (lwc_random(state) % 4) {
	case 0:
		return left;
	case 1:
		return lwc_random(state) % (left + 1);
	default:
		n = lwc_random(state) % 40;
		return n < left ? n : left;
	}
}

void *lwc_test_alloc(struct kunit *test, size_t len)
{
	void *memory = kunit_kzalloc(test, len, GFP_KERNEL);

	KUNIT_ASSERT_TRUE_MSG(test, memory, "out of memory");
	return memory;
}

void lwc_shuffle(struct lwc_job *job, u32 *state)
{
	job->in_place = lwc_random(state) & 0x100;
	job->context = lwc_random(state) % LWC_NR_CONTEXTS;
	job->layout = lwc_random(state) * 0x9e3779b1;
}

void lwc_expect(struct kunit *test, struct lwc_job *job, const u8 *want)
{
	size_t len = job->len + (job->decrypt ? 0 : job->tag_len);
	int err = lwc_run(test, job);

	KUNIT_ASSERT_TRUE_MSG(test, !err && !memcmp(job->out, want, len),
			      "%s, %s: error %d or wrong output; length %zu, AAD %zu, layout %u, context %d, in place %d, decrypt %d",
			      job->name,
			      job->impl < LWC_NR_IMPLS ? lwc_impl_name(job->impl) : "default",
			      err, job->len, job->aad_len, job->layout, job->context,
			      job->in_place, job->decrypt);
}

void lwc_expect_aead(struct kunit *test, struct lwc_job job, const u8 *plain, const u8 *sealed,
		     u32 *seed)
{
	int decrypt;

	lwc_for_each_driver(&job) {
		for (decrypt = 0; decrypt < 2; decrypt++) {
			job.decrypt = decrypt;
			job.in = decrypt ? sealed : plain;
			lwc_shuffle(&job, seed);
			lwc_expect(test, &job, decrypt ? plain : sealed);
		}
	}
}

void lwc_ccm_iv(struct lwc_job *job, const u8 *nonce, size_t len)
{
	/* mac80211 leaves rubbish after the nonce. */
	memset(job->iv, 0xa5, sizeof(job->iv));
	job->iv[0] = 14 - len;
	memcpy(job->iv + 1, nonce, len);
}
