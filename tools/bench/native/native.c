// SPDX-License-Identifier: GPL-2.0-only
/*
 * Times our cores beside other libraries.  The candidates take turns in short bursts,
 * and each keeps its fastest: noise only ever adds.
 *
 *	bench SPEED-CSV SETUP-CSV
 */

#include <stdio.h>
#include <time.h>

#include "cryptopp.h"

#define TURNS		300
#define BURST_BYTES	60000

static const size_t sizes[] = BENCH_SIZES;

/* @best is in nanoseconds a byte, and stays 0 at a size that is not whole blocks. */
static struct entry {
	struct candidate candidate;
	size_t block;
	double best[ARRAY_SIZE(sizes)];
} entries[128], *end = entries;

static void add(const struct candidate *candidate, const struct lwc_algorithm *algorithm)
{
	bench_require(end < entries + ARRAY_SIZE(entries), "adding a candidate");
	bench_require(!candidate->set_key(candidate->state), candidate->algorithm);
	*end++ = (struct entry){
		*candidate, algorithm->kind == LWC_BLOCK ? algorithm->skcipher->chunk_size : 1
	};
}

static void add_all(const struct lwc_algorithm *algorithm)
{
	struct candidate candidate;
	int impl;

	for (impl = LWC_NR_IMPLS - 1; impl >= 0; impl--)
		if (bench_ours(&candidate, algorithm, impl))
			add(&candidate, algorithm);
	if (bench_openssl(&candidate, algorithm))
		add(&candidate, algorithm);
	if (bench_cryptopp(&candidate, algorithm))
		add(&candidate, algorithm);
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

static void take_turn(size_t size)
{
	struct entry *entry;
	double t;

	for (entry = entries; entry < end; entry++) {
		if (sizes[size] % entry->block)
			continue;
		t = burst(&entry->candidate, sizes[size]);
		if (!entry->best[size] || t < entry->best[size])
			entry->best[size] = t;
	}
}

static void start_row(const struct candidate *candidate)
{
	printf(strchr(candidate->algorithm, ',') ? "\"%s\",%s,%s," : "%s,%s,%s,",
	       candidate->algorithm, candidate->origin, candidate->implementation);
}

int main(int argc, char **argv)
{
	const struct lwc_algorithm *algorithm;
	const struct entry *entry;
	size_t turn, size;

	bench_require(argc == 3, "finding the names of two files to write");
	lwc_for_each_algorithm(algorithm)
		add_all(algorithm);
	for (turn = 0; turn < TURNS; turn++)
		for (size = 0; size < ARRAY_SIZE(sizes); size++)
			take_turn(size);

	bench_require(!!freopen(argv[1], "w", stdout), argv[1]);
	puts("algorithm,origin,implementation,bytes,unit,per_byte");
	for (entry = entries; entry < end; entry++) {
		for (size = 0; size < ARRAY_SIZE(sizes); size++) {
			if (!entry->best[size])
				continue;
			start_row(&entry->candidate);
			printf("%zu,ns,%.4f\n", sizes[size], entry->best[size]);
		}
	}

	bench_require(!fflush(stdout) && freopen(argv[2], "w", stdout), "writing the results");
	puts("algorithm,origin,implementation,unit,key_setup,context_bytes");
	for (entry = entries; entry < end; entry++) {
		start_row(&entry->candidate);
		printf("ns,%.0f,%.0zu\n", key_setup(&entry->candidate), entry->candidate.context_size);
	}
	bench_require(!fflush(stdout), "writing the results");
	return 0;
}
