// SPDX-License-Identifier: GPL-2.0-only
/* Our own cores as candidates. */

#include <stdio.h>
#include <stdlib.h>

#include "../../crypto/lib/hd.h"
#include "ciphers.h"
#include "candidate.h"

const uint8_t bench_key[32] = "the key of the lwcrypt benchmark";

struct ours {
	const struct lwc_skcipher *core;
	const void *ops;
	void *context;
	lwc_aead_fn *aead;
};

void bench_require(int ok, const char *what)
{
	if (ok)
		return;
	fprintf(stderr, "lwcrypt: %s failed\n", what);
	exit(1);
}

static int seal_skcipher(void *state, uint8_t *iv, uint8_t *data, size_t len)
{
	const struct ours *ours = state;
	union lwc_state stream;

	lwc_start(ours->core, ours->context, &stream, iv);
	ours->core->encrypt(ours->ops, ours->context, &stream, data, data, len);
	return 0;
}

static int set_key(void *state)
{
	const struct ours *ours = state;

	return ours->core->setkey &&
	       ours->core->setkey(ours->context, bench_key,
				  ours->core->key_sizes[ours->core->key_sizes[0] < 16]);
}

static int seal_ccm(void *state, uint8_t *iv, uint8_t *data, size_t len)
{
	struct lwc_hd_ccm_params params = { iv, BENCH_NONCE, BENCH_AAD, len, BENCH_TAG };
	const struct ours *ours = state;

	return lwc_hd_ccm_seal(ours->ops, ours->context, &params, data - BENCH_AAD, data, data);
}

static int seal_aead(void *state, uint8_t *iv, uint8_t *data, size_t len)
{
	const struct ours *ours = state;

	return ours->aead(bench_key, iv, data - BENCH_AAD, BENCH_AAD, data, data, len, false);
}

bool bench_ours(struct candidate *candidate, const char *name, int impl)
{
	bool ccm = !strcmp(name, "ccm(hd)");
	const struct lwc_cipher *cipher = lwc_find_cipher(ccm ? "ctr(hd)" : name);
	struct ours *ours;

	if (!cipher || (!cipher->core->encrypt && !cipher->aead) ||
	    !lwc_impl_available(cipher->impls, impl))
		return false;
	ours = malloc(sizeof(*ours));
	bench_require(ours && !posix_memalign(&ours->context, 64, cipher->core->context_size), name);
	ours->core = cipher->core;
	ours->aead = cipher->aead;
	ours->ops = cipher->impls[impl];
	*candidate = (struct candidate){
		name, "lwcrypt", lwc_impl_name(impl),
		ccm ? seal_ccm : cipher->aead ? seal_aead : seal_skcipher, set_key, ours,
		cipher->core->context_size
	};
	return true;
}
