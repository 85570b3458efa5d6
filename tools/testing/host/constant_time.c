// SPDX-License-Identifier: GPL-2.0-only
/*
 * Runs under Valgrind, with the key and the message marked as undefined: it then
 * reports each branch and each address that depends on them.  Key set-up is left out.
 */

#include <stdio.h>
#include <stdlib.h>
#include <valgrind/memcheck.h>

#include "../../lib/algorithms.h"

#define LEN 700

/* What Documentation/security.rst claims; code on tables is the control, and must be caught. */
static const struct claim {
	const char *name;
	bool scalar_too;
} claims[] = {
	{ "ccm(hd)" }, { "ctr(hd)" }, { "ccm(aes)" }, { "ascon-aead128", true },
	{ "ctr(speck64)", true }, { "ctr(speck128)", true },
};

typedef uint8_t context_t[2048] __attribute__((__aligned__(LWC_CONTEXT_ALIGN)));

/* A byte is secret if it differs between keys; a count of rounds is not. */
static void set_secret_key(const struct lwc_algorithm *algorithm, context_t context)
{
	size_t len = lwc_longest_key(algorithm), i;
	static context_t other;
	uint8_t key[LWC_MAX_KEY_SIZE];

	for (i = 0; i < sizeof(key); i++)
		key[i] = 7 * i;
	memset(context, 0, sizeof(context_t));
	lwc_set_key(algorithm, context, key, len);
	for (i = 0; i < len; i++)
		key[i] = ~key[i];
	memset(other, 0, sizeof(other));
	lwc_set_key(algorithm, other, key, len);
	for (i = 0; i < sizeof(other); i++)
		if (context[i] != other[i])
			VALGRIND_MAKE_MEM_UNDEFINED(context + i, 1);
}

static unsigned int leaks(const struct lwc_algorithm *algorithm, enum lwc_impl impl, bool decrypt)
{
	static uint8_t nonce[LWC_MAX_IV_SIZE], aad[22], data[LEN + 16];
	struct lwc_ccm_params params = { nonce, algorithm->iv_size, sizeof(aad), LEN, 16 };
	union lwc_loops loops = lwc_loops_of(algorithm->impls, impl);
	const struct lwc_skcipher *core = algorithm->skcipher;
	static context_t context;
	union lwc_state state;
	unsigned int before;

	set_secret_key(algorithm, context);
	VALGRIND_MAKE_MEM_UNDEFINED(data, sizeof(data));
	before = VALGRIND_COUNT_ERRORS;
	if (core) {
		lwc_start(core, context, &state, nonce);
		(decrypt ? core->decrypt : core->encrypt)(loops.any, context, &state, data, data, LEN);
	} else {
		lwc_aead_message(algorithm, loops, context, &params, aad, data, data, decrypt);
	}
	return VALGRIND_COUNT_ERRORS - before;
}

int main(void)
{
	const struct claim *claim;
	enum lwc_impl impl;
	int status = 0;

	for (claim = claims; claim < claims + ARRAY_SIZE(claims); claim++) {
		const struct lwc_algorithm *algorithm = lwc_find_algorithm(claim->name);

		for (impl = 0; impl < LWC_NR_IMPLS; impl++) {
			bool claimed = claim->scalar_too || lwc_impl_uses_simd(impl), constant;

			if (!lwc_impl_available(algorithm->impls, impl))
				continue;
			/* Opening branches on its verdict, which is no secret. */
			constant = !leaks(algorithm, impl, false) &&
				   leaks(algorithm, impl, true) <= !!algorithm->tag_size;
			printf("%s %s %s %s\n", constant == claimed ? "ok" : "not ok", claim->name,
			       lwc_impl_name(impl), claimed ? "takes constant time" : "is seen to leak");
			status |= constant != claimed;
		}
	}
	return status;
}
