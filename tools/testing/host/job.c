// SPDX-License-Identifier: GPL-2.0-only
/*
 * Runs a struct lwc_job on crypto/lib itself.  A piece of a message ends where its
 * allocation does, for ASan, or lies against a guard page, for the assembly, which
 * ASan does not see.  So does the expanded key.
 */

#include <stdlib.h>
#include <sys/mman.h>

#include "../../../crypto/lib/gcm.h"
#include "../../../kunit/support.h"

/* Each is a multiple of any page size. */
#define GUARD_SIZE	(64 << 10)
#define ROOM_SIZE	(128 << 10)

enum room { KEY, GCM_TABLE, AAD, SOURCE, DESTINATION, NR_ROOMS };

/* ROOM_SIZE bytes between two guards. */
static u8 *room_start(enum room room)
{
	static u8 *rooms[NR_ROOMS];

	if (!rooms[room]) {
		u8 *all = mmap(NULL, ROOM_SIZE + 2 * GUARD_SIZE, PROT_NONE,
			       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

		if (all == MAP_FAILED || mprotect(all + GUARD_SIZE, ROOM_SIZE, PROT_READ | PROT_WRITE))
			abort();
		rooms[room] = all + GUARD_SIZE;
	}
	return rooms[room];
}

struct piece {
	u8 *memory, *data;
};

/* Room for @size bytes, which start with @len from @from.  Free its memory after use. */
static struct piece piece_copy(struct lwc_job *job, enum room room, size_t size, const u8 *from,
			       size_t len)
{
	size_t place = job->layout ? lwc_random(&job->layout) % 32 : 0;
	struct piece piece = { NULL };

	if (place < 16) {
		piece.memory = malloc(place + size ?: 1);
		if (!piece.memory)
			abort();
		piece.data = piece.memory + place;
	} else {
		piece.data = room_start(room) + (place < 20 ? 0 : ROOM_SIZE - size);
	}
	if (len)
		memcpy(piece.data, from, len);
	return piece;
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
		src = piece_copy(job, SOURCE, n, job->in + done, n);
		dst = job->in_place ? src : piece_copy(job, DESTINATION, n, NULL, 0);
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

static int run_in_one_call(struct run *run, const struct lwc_ccm_params *params)
{
	struct lwc_job *job = run->job;
	size_t whole = job->len + job->tag_len;
	size_t in_len = job->decrypt ? whole : job->len, out_len = job->decrypt ? job->len : whole;
	struct piece aad = piece_copy(job, AAD, job->aad_len, job->aad, job->aad_len);
	struct piece src = piece_copy(job, SOURCE, job->in_place ? whole : in_len, job->in, in_len);
	struct piece dst = job->in_place ? src : piece_copy(job, DESTINATION, out_len, NULL, 0);
	int err = lwc_aead_message(run->algorithm, run->loops, run->context, params, aad.data,
				   dst.data, src.data, job->decrypt);

	memcpy(job->out, dst.data, out_len);
	free(aad.memory);
	free(src.memory);
	if (!job->in_place)
		free(dst.memory);
	return err;
}

static int run_aead(struct run *run)
{
	const struct lwc_job *job = run->job;
	struct lwc_ccm_params params = {
		job->iv, run->algorithm->iv_size, job->aad_len, job->len, job->tag_len
	};

	return run_in_one_call(run, &params);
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

	if (run->loops.ccm->gcm) {
		params.nonce = job->iv;
		params.nonce_len = LWC_GCM_NONCE_SIZE;
	}
	if (job->layout % 4 == 0)
		return run_in_one_call(run, &params);
	err = lwc_ccm_start(&run->ccm, run->loops.ccm, run->context, &params);
	if (err)
		return err;
	for (done = 0; done < job->aad_len; done += n) {
		struct piece aad;

		n = cut(job, job->aad_len - done, 1);
		aad = piece_copy(job, AAD, n, job->aad + done, n);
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
	return run_in_one_call(run, &params);
}

/* The table's own row has no code, since programs do better to take GCM from OpenSSL. */
static const struct lwc_algorithm gcm = { "gcm(aes)", .ccm = &lwc_gcm_aes, .impls = lwc_gcm_impls };

static const struct lwc_algorithm *algorithm_of(const struct lwc_job *job)
{
	return strcmp(job->name, gcm.name) ? lwc_find_algorithm(job->name) : &gcm;
}

bool lwc_has_driver(const struct lwc_job *job)
{
	const struct lwc_algorithm *algorithm = algorithm_of(job);

	return lwc_has_code(algorithm) && lwc_impl_available(algorithm->impls, job->impl);
}

int lwc_run(struct kunit *test, struct lwc_job *job)
{
	const struct lwc_algorithm *algorithm = algorithm_of(job);
	struct run run = { job, algorithm };
	u32 layout = job->layout;
	int err;

	KUNIT_ASSERT_TRUE_MSG(test, algorithm, "%s has no row in tools/lib/algorithms.c", job->name);
	run.loops = job->impl < LWC_NR_IMPLS ? lwc_loops_of(algorithm->impls, job->impl) :
					       lwc_best_loops(algorithm->impls);
	run.context = room_start(KEY) + ((ROOM_SIZE - lwc_context_size(algorithm)) & -LWC_CONTEXT_ALIGN);
	if (algorithm == &gcm)
		((struct lwc_gcm_key *)run.context)->multiples =
			(void *)(room_start(GCM_TABLE) + ROOM_SIZE - LWC_GCM_TABLE_SIZE);
	err = lwc_set_key(algorithm, run.context, job->key, job->key_len);
	if (!err)
		err = (algorithm->skcipher ? run_skcipher : algorithm->ccm ? run_ccm : run_aead)(&run);
	job->layout = layout;
	if (err == LWC_BAD_MESSAGE)
		return -EBADMSG;
	if (err == LWC_TOO_LONG)
		return -EOVERFLOW;
	return err ? -EINVAL : 0;
}
