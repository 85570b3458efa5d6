// SPDX-License-Identifier: GPL-2.0-only
/* Crypto++'s baselines, for those of our modes that it has. */

#include "../../lib/cryptopp.h"
#include "cryptopp.h"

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

bool bench_cryptopp(struct candidate *candidate, const struct lwc_algorithm *algorithm)
{
	void *cipher = cryptopp_new(algorithm->name, 0);

	*candidate = (struct candidate){ algorithm->name, "cryptopp", "default", seal, set_key, cipher };
	return cipher;
}
