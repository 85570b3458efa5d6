/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * What the suites share.  Those that need no kernel also run in user space,
 * where tools/testing/host stands in for KUnit and for the crypto API.
 */
#ifndef LWC_SUPPORT_H
#define LWC_SUPPORT_H

#include <kunit/test.h>

#include "../crypto/arch/impl.h"
#include "../crypto/lib/skcipher.h"

extern struct kunit_suite lwc_api_suite, lwc_ccm_suite, lwc_cores_suite, lwc_hd_suite;
extern struct kunit_suite lwc_skcipher_suite, lwc_templates_suite, lwc_cryptopp_suite;
extern struct kunit_suite lwc_aead_suite, lwc_sensor_suite, lwc_openssl_suite, lwc_table_suite;
extern struct kunit_suite lwc_stretch_suite;

/* A vector is a row with @file and its title in @name, then a row for each field. */
struct lwc_field {
	const char *file, *name;
	const u8 *data;
	size_t len;
};

/* The next vector after @prev, or the first, in @file whose title starts with @prefix. */
const struct lwc_field *lwc_next_vector(const struct lwc_field *prev, const char *file,
					const char *prefix);
/* Returns NULL if the vector has no such field. */
const struct lwc_field *lwc_field(const struct lwc_field *vector, const char *name);

#define lwc_for_each_vector(vector, file, prefix) \
	for (vector = NULL; (vector = lwc_next_vector(vector, file, prefix));)

/* A seeded generator, so that a failure repeats.  @state is never zero. */
u32 lwc_random(u32 *state);
void lwc_random_bytes(u32 *state, u8 *data, size_t len);
/* The length of the next piece of @left bytes: often tiny, sometimes empty or all. */
size_t lwc_random_cut(u32 *state, size_t left);

/* Zeroed memory that lasts as long as the test case. */
void *lwc_test_alloc(struct kunit *test, size_t len);

enum lwc_context {
	LWC_IN_TASK,
	LWC_IN_SOFTIRQ,
	LWC_SIMD_TAKEN,
	LWC_NR_CONTEXTS
};

/**
 * struct lwc_job - one request to one driver
 * @name: the algorithm
 * @impl: its driver; LWC_NR_IMPLS takes the one that the name alone gives
 * @stem: if set, what its drivers are named after in place of the algorithm
 * @key: @key_len bytes
 * @key_len: may be wrong on purpose, as may the other lengths
 * @iv: as the crypto API lays it out; updated
 * @aad: @aad_len bytes
 * @aad_len: for an AEAD
 * @tag_len: for an AEAD; 0 marks an skcipher
 * @in: @len bytes; when decrypting, a tag follows
 * @out: receives the destination's @len bytes, even on an error, and a new tag
 * @len: of the message, without the tag
 * @layout: seeds the cuts and alignments; 0 is one aligned piece
 * @context: where the request is made; user space has only one
 * @in_place: whether source and destination are one
 * @decrypt: the direction
 */
struct lwc_job {
	const char *name;
	enum lwc_impl impl;
	const char *stem;
	const u8 *key;
	size_t key_len;
	u8 iv[LWC_MAX_IV_SIZE];
	const u8 *aad;
	size_t aad_len, tag_len;
	const u8 *in;
	u8 *out;
	size_t len;
	u32 layout;
	enum lwc_context context;
	bool in_place, decrypt;
};

/* Whether @job's algorithm has a driver of the kind @job->impl here.  It loads no module. */
bool lwc_has_driver(const struct lwc_job *job);

/* Gives @job each of its drivers in turn.  The portable one must exist, so it is not asked for. */
#define lwc_for_each_driver(job) \
	for ((job)->impl = LWC_GENERIC; (job)->impl < LWC_NR_IMPLS; lwc_next_driver(job))
void lwc_next_driver(struct lwc_job *job);

/* Returns 0 or the crypto API's error. */
int lwc_run(struct kunit *test, struct lwc_job *job);

/* Where this is false of an algorithm, its jobs for LWC_SIMD_TAKEN run as a task's do. */
bool lwc_can_find_simd_taken(const char *name);

/* Pick the job's layout, context, and whether it is in place. */
void lwc_shuffle(struct lwc_job *job, u32 *state);

/* Run @job, and end the test case unless it succeeds with the output @want. */
void lwc_expect(struct kunit *test, struct lwc_job *job, const u8 *want);
/* Every driver must seal @plain to @sealed, and open it again. */
void lwc_expect_aead(struct kunit *test, struct lwc_job job, const u8 *plain, const u8 *sealed,
		     u32 *seed);

/* Lay a nonce out as CCM takes it. */
void lwc_ccm_iv(struct lwc_job *job, const u8 *nonce, size_t len);

#endif
