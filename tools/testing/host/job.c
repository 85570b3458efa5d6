// SPDX-License-Identifier: GPL-2.0-only
/*
 * Runs a struct lwc_job on crypto/lib itself.  Every piece of a message gets an
 * allocation that ends where it does, so that ASan sees any overrun.
 */

#include <stdlib.h>

#include "../../../kunit/support.h"

struct piece {
	u8 *memory, *data;
};

static struct piece piece_copy(struct lwc_job *job, const u8 *from, size_t len)
{
	size_t offset = job->layout ? lwc_random(&job->layout) % 16 : 0;
	u8 *memory = malloc(offset + len ?: 1);

	if (!memory)
		abort();
	if (len)
		memcpy(memory + offset, from, len);
	return (struct piece){ memory, memory + offset };
}

static size_t cut(struct lwc_job *job, size_t left, size_t chunk)
{
	size_t n = job->layout ? lwc_random_cut(&job->layout, left) : left;

	return n < left ? n - n % chunk : n;
}

/* A job on its way. */
struct run {
	struct lwc_job *job;
	const struct lwc_algorithm *algorithm;
	union lwc_loops loops;
	void *context;
	union lwc_state state;
	struct lwc_ccm ccm;
};

static void crypt_pieces(struct run *run)
{
	const struct lwc_skcipher *core = run->algorithm->skcipher;
	struct lwc_job *job = run->job;
	size_t done = 0, n;

	do {
		struct piece src, dst;

		n = cut(job, job->len - done, core ? core->chunk_size : 1);
		src = piece_copy(job, job->in + done, n);
		dst = job->in_place ? src : piece_copy(job, job->out + done, n);
		if (core)
			(job->decrypt ? core->decrypt : core->encrypt)
				(run->loops.any, run->context, &run->state, dst.data, src.data, n);
		else
			lwc_ccm_crypt(&run->ccm, dst.data, src.data, n, job->decrypt);
		memcpy(job->out + done, dst.data, n);
		free(src.memory);
		if (!job->in_place)
			free(dst.memory);
		done += n;
	} while (done < job->len);
}

static int run_skcipher(struct run *run)
{
	const struct lwc_skcipher *core = run->algorithm->skcipher;

	lwc_start(core, run->context, &run->state, run->job->iv);
	crypt_pieces(run);
	if (!core->start)
		memcpy(run->job->iv, run->state.iv, core->iv_size);
	return 0;
}

static int run_ccm(struct run *run)
{
	struct lwc_job *job = run->job;
	struct lwc_ccm_params params = {
		job->iv + 1, 14 - job->iv[0], job->aad_len, job->len, job->tag_len
	};
	u8 tag[LWC_CCM_MAX_TAG_SIZE];
	size_t done, n;
	int err;

	if (!job->layout && !job->decrypt)
		goto one_call;
	err = lwc_ccm_start(&run->ccm, run->loops.ccm, run->context, &params);
	if (err)
		return err;
	for (done = 0; done < job->aad_len; done += n) {
		struct piece aad;

		n = cut(job, job->aad_len - done, 1);
		aad = piece_copy(job, job->aad + done, n);
		lwc_ccm_aad(&run->ccm, aad.data, n);
		free(aad.memory);
	}
	crypt_pieces(run);
	lwc_ccm_finish(&run->ccm, tag);

	if (!job->decrypt)
		memcpy(job->out + job->len, tag, job->tag_len);
	if (!job->decrypt || !memcmp(job->in + job->len, tag, job->tag_len))
		return 0;
	/* The one-call interface must give the same verdict, and it does the wiping. */
one_call:
	return lwc_aead_message(run->algorithm, run->loops, run->context, &params, job->aad,
				job->out, job->in, job->decrypt);
}

int lwc_run(struct kunit *test, struct lwc_job *job)
{
	const struct lwc_algorithm *algorithm = lwc_find_algorithm(job->name);
	struct run run = { job, algorithm };
	u32 layout = job->layout;
	int err;

	KUNIT_ASSERT_TRUE_MSG(test, algorithm, "%s has no row in tools/lib/algorithms.c", job->name);
	run.loops = job->impl < LWC_NR_IMPLS ? lwc_loops_of(algorithm->impls, job->impl) :
					       lwc_best_loops(algorithm->impls);
	if (posix_memalign(&run.context, LWC_CONTEXT_ALIGN, lwc_context_size(algorithm)))
		abort();
	err = lwc_set_key(algorithm, run.context, job->key, job->key_len) ?:
	      algorithm->ccm ? run_ccm(&run) : run_skcipher(&run);
	free(run.context);
	job->layout = layout;
	if (err == LWC_BAD_MESSAGE)
		return -EBADMSG;
	if (err == LWC_TOO_LONG)
		return -EOVERFLOW;
	return err ? -EINVAL : 0;
}
