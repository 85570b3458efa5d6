// SPDX-License-Identifier: GPL-2.0-only
/* Crypto++'s baselines, for those of our stream modes that it has. */

#include "../../lib/algorithms.h"
#include "../../lib/cryptopp.h"
#include "../../lib/candidate.h"

static int seal(void *cipher, uint8_t *iv, uint8_t *data, size_t len)
{
	static uint8_t out[BENCH_MAX_SIZE] __attribute__((__aligned__(64)));

	cryptopp_crypt(cipher, iv, out, data, len);
	return 0;
}

static int set_key(void *cipher)
{
	cryptopp_setkey(cipher, bench_key, 16);
	return 0;
}

void bench_add_cryptopp(void)
{
	const struct lwc_algorithm *ours;

	lwc_for_each_algorithm(ours) {
		void *cipher = ours->kind == LWC_STREAM ? cryptopp_new(ours->name, 0) : NULL;

		if (cipher)
			bench_add((struct candidate){
				ours->name, "cryptopp", "default", seal, set_key, cipher
			});
	}
}
