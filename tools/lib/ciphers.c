// SPDX-License-Identifier: GPL-2.0-only

#include "../../crypto/lib/acorn.h"
#include "../../crypto/lib/ascon.h"
#include "../../crypto/lib/hd.h"
#include "../../crypto/lib/hight.h"
#include "../../crypto/lib/mavshield.h"
#include "../../crypto/lib/modified_hight.h"
#include "../../crypto/lib/rabbit.h"
#include "ciphers.h"

/* Documentation/security.rst has the reasons. */
const struct lwc_cipher lwc_ciphers[] = {
	{ &lwc_ctr_hd, lwc_hd_impls, "research cipher, unreviewed; no integrity" },
	{ &lwc_ecb_speck64, lwc_portable_only, "ECB shows patterns; 64-bit block" },
	{ &lwc_ctr_speck64, lwc_speck64_impls, "unbroken, but 64-bit block; no integrity" },
	{ &lwc_ecb_speck128, lwc_portable_only, "ECB shows patterns" },
	{ &lwc_ctr_speck128, lwc_speck128_impls, "unbroken, little used; no integrity" },
	{ &lwc_ecb_mavshield, lwc_portable_only, "broken: too few rounds; ECB shows patterns" },
	{ &lwc_ctr_mavshield, lwc_mavshield_impls, "broken: half of the keystream repeats" },
	{ &lwc_splitctr_mavshield, lwc_mavshield_impls, "broken: too few rounds; for study only" },
	{ &lwc_ecb_hight, lwc_portable_only, "ECB shows patterns; 64-bit block" },
	{ &lwc_ctr_hight, lwc_portable_only, "thin margin, 64-bit block; no integrity" },
	{ &lwc_ecb_modified_hight, lwc_portable_only, "our reading; no stronger than HIGHT" },
	{ &lwc_rabbit, lwc_portable_only, "unbroken, but 64-bit IV; no integrity" },
	{ 0 }
};

#define SIZES(name, key, nonce) (&(const struct lwc_skcipher){ name, { key }, nonce })

const struct lwc_cipher lwc_other_ciphers[] = {
	{ SIZES("ascon-aead128", 16, 16), lwc_portable_only, "NIST standard; use it for sensors",
	  lwc_ascon_aead128 },
	{ SIZES("acorn128", 16, 16), lwc_portable_only, "unbroken, but a repeated nonce is fatal",
	  lwc_acorn128 },
	{ SIZES("chaosfortress", 4, 4), lwc_portable_only, "our reconstruction; broken: 32-bit key" },
	{ 0 }
};

const struct lwc_cipher *lwc_find_cipher(const char *name)
{
	const struct lwc_cipher *cipher;

	for (cipher = lwc_ciphers; cipher->core; cipher++)
		if (!strcmp(cipher->core->name, name))
			return cipher;
	for (cipher = lwc_other_ciphers; cipher->core; cipher++)
		if (!strcmp(cipher->core->name, name))
			return cipher;
	return NULL;
}
