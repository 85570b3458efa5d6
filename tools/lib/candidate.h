/* SPDX-License-Identifier: GPL-2.0-only */
/* What the native benchmark times, and "lwcrypt energy" runs. */
#ifndef LWC_BENCH_CANDIDATE_H
#define LWC_BENCH_CANDIDATE_H

#include "algorithms.h"
#include "workload.h"

/**
 * struct candidate - one implementation of one algorithm
 * @algorithm: its name in the crypto API
 * @origin: whose code it is
 * @implementation: which code
 * @seal: set @iv, then encrypt @len bytes in place; an AEAD takes its AAD from
 *	before @data and puts its tag after.  Returns 0 on success.
 * @set_key: set the shortest key of 128 bits or more.  Returns 0 on success.
 * @state: for both
 * @context_size: of the expanded key, or 0 if unknown
 */
struct candidate {
	const char *algorithm, *origin, *implementation;
	int (*seal)(void *state, uint8_t *iv, uint8_t *data, size_t len);
	int (*set_key)(void *state);
	void *state;
	size_t context_size;
};

extern const uint8_t bench_key[32];

/* The sizes that the workloads use; the nonce has the algorithm's iv_size. */
size_t bench_key_size(const struct lwc_algorithm *algorithm);
size_t bench_tag_size(const struct lwc_algorithm *algorithm);

/* Each fills in @candidate, with no key yet; false if it has no such code for this CPU. */
bool bench_ours(struct candidate *candidate, const struct lwc_algorithm *algorithm,
		enum lwc_impl impl);
bool bench_openssl(struct candidate *candidate, const struct lwc_algorithm *algorithm);

/* Ends the program unless @ok. */
void bench_require(int ok, const char *what);

#endif
