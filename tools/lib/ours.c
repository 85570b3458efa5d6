// SPDX-License-Identifier: GPL-2.0-only
/* Our own cores as candidates. */

#include <stdio.h>
#include <stdlib.h>

#include "algorithms.h"
#include "candidate.h"

const uint8_t bench_key[32] = "the key of our benchmark";

struct ours {
	const struct lwc_algorithm *algorithm;
	union lwc_loops loops;
	void *context;
	size_t tag_len;
};

void bench_require(int ok, const char *what)
{
	if (ok)
		return;
	fprintf(stderr, "lwcrypt: %s failed\n", what);
	exit(1);
}

size_t bench_key_size(const struct lwc_algorithm *algorithm)
{
	return algorithm->key_sizes[algorithm->key_sizes[0] < 16];
}

size_t bench_tag_size(const struct lwc_algorithm *algorithm)
{
	return algorithm->kind == LWC_CCM ? BENCH_TAG : algorithm->tag_size;
}

static int seal_skcipher(void *state, uint8_t *iv, uint8_t *data, size_t len)
{
	const struct ours *ours = state;
	const struct lwc_skcipher *core = ours->algorithm->skcipher;
	union lwc_state stream;

	lwc_start(core, ours->context, &stream, iv);
	core->encrypt(ours->loops.any, ours->context, &stream, data, data, len);
	return 0;
}

static int seal_aead(void *state, uint8_t *iv, uint8_t *data, size_t len)
{
	const struct ours *ours = state;
	struct lwc_ccm_params params = {
		iv, ours->algorithm->iv_size, BENCH_AAD, len, ours->tag_len
	};

	return lwc_aead_message(ours->algorithm, ours->loops, ours->context, &params,
				data - BENCH_AAD, data, data, false);
}

static int set_key(void *state)
{
	const struct ours *ours = state;

	return lwc_set_key(ours->algorithm, ours->context, bench_key,
			   bench_key_size(ours->algorithm));
}

bool bench_ours(struct candidate *candidate, const struct lwc_algorithm *algorithm,
		enum lwc_impl impl)
{
	size_t size = lwc_context_size(algorithm);
	struct ours *ours;

	if (!lwc_has_code(algorithm) || !lwc_impl_available(algorithm->impls, impl))
		return false;
	ours = malloc(sizeof(*ours));
	bench_require(ours && !posix_memalign(&ours->context, 64, size), algorithm->name);
	ours->algorithm = algorithm;
	ours->loops = lwc_loops_of(algorithm->impls, impl);
	ours->tag_len = bench_tag_size(algorithm);
	*candidate = (struct candidate){
		algorithm->name, "lwcrypt", lwc_impl_name(impl),
		algorithm->skcipher ? seal_skcipher : seal_aead, set_key, ours, size
	};
	return true;
}
