// SPDX-License-Identifier: GPL-2.0-only
/*
 * Times our cores beside other libraries, and prints rows of CSV.  The candidates
 * take turns in short bursts, and each keeps its fastest: noise only ever adds.
 */

#include <stdio.h>
#include <time.h>

#include "../../lib/algorithms.h"
#include "../../lib/candidate.h"

#define TURNS		300
#define BURST_BYTES	60000

static struct candidate candidates[64];
static size_t count;

void bench_add(struct candidate candidate)
{
	bench_require(count < ARRAY_SIZE(candidates), "adding a candidate");
	bench_require(!candidate.set_key(candidate.state), candidate.algorithm);
	candidates[count++] = candidate;
}

static void add_all(const struct lwc_algorithm *algorithm)
{
	struct candidate candidate;
	int impl;

	for (impl = LWC_NR_IMPLS - 1; impl >= 0; impl--)
		if (bench_ours(&candidate, algorithm, impl))
			bench_add(candidate);
	if (bench_openssl(&candidate, algorithm))
		bench_add(candidate);
}

static double now(void)
{
	struct timespec t;

	clock_gettime(CLOCK_MONOTONIC, &t);
	return t.tv_sec * 1e9 + t.tv_nsec;
}

/* Nanoseconds a byte, over one burst. */
static double burst(const struct candidate *candidate, size_t len)
{
	static uint8_t buffer[64 + BENCH_MAX_SIZE + 16] __attribute__((__aligned__(64)));
	size_t messages = BURST_BYTES / len, i;
	double start = now();
	int err = 0;

	for (i = 0; i < messages; i++) {
		uint8_t iv[16] = { 0, i, i >> 8 };

		err |= candidate->seal(candidate->state, iv, buffer + 64, len);
	}
	bench_require(!err, candidate->algorithm);
	return (now() - start) / (messages * len);
}

/* Nanoseconds a key. */
static double key_setup(const struct candidate *candidate)
{
	double best = 0, start, t;
	int turn, i;

	for (turn = 0; turn < TURNS; turn++) {
		start = now();
		for (i = 0; i < 50; i++)
			candidate->set_key(candidate->state);
		t = (now() - start) / i;
		if (!turn || t < best)
			best = t;
	}
	return best;
}

int main(void)
{
	static const size_t sizes[] = BENCH_SIZES;
	static double best[ARRAY_SIZE(candidates)][ARRAY_SIZE(sizes)];
	const struct lwc_algorithm *algorithm;
	size_t turn, c, s;

	lwc_for_each_algorithm(algorithm)
		if (algorithm->kind != LWC_BLOCK)
			add_all(algorithm);
	bench_add_cryptopp();

	for (turn = 0; turn < TURNS; turn++) {
		for (s = 0; s < ARRAY_SIZE(sizes); s++) {
			for (c = 0; c < count; c++) {
				double t = burst(&candidates[c], sizes[s]);

				if (!turn || t < best[c][s])
					best[c][s] = t;
			}
		}
	}
	for (c = 0; c < count; c++)
		for (s = 0; s < ARRAY_SIZE(sizes); s++)
			printf("%s,%s,%s,%zu,ns,%.4f\n", candidates[c].algorithm,
			       candidates[c].origin, candidates[c].implementation, sizes[s],
			       best[c][s]);
	for (c = 0; c < count; c++)
		printf("setup %s,%s,%s,ns,%.0f,%.0zu\n", candidates[c].algorithm,
		       candidates[c].origin, candidates[c].implementation,
		       key_setup(&candidates[c]), candidates[c].context_size);
	return 0;
}
