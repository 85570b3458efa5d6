// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* AES's key expansion. */

#include "aes.h"

#ifdef __KERNEL__
#include <crypto/aes.h>

static void expand(uint32_t *keys, unsigned int words, const uint8_t *secret, size_t len)
{
	struct crypto_aes_ctx aes;

	aes_expandkey(&aes, secret, len);
	memcpy(keys, aes.key_enc, words * sizeof(*keys));
	lwc_wipe(&aes, sizeof(aes));
}
#else
static void expand(uint32_t *keys, unsigned int words, const uint8_t *secret, size_t len)
{
	unsigned int n = len / 4, i, column = 0;
	uint32_t rcon = 1;

	for (i = 0; i < n; i++)
		keys[i] = lwc_get_le32(secret + 4 * i);
	for (; i < words; i++) {
		uint32_t t = keys[i - 1];

		if (!column || (column == 4 && n == 8))
			t = lwc_aes_sub(t, t, t, t);
		if (!column) {
			t = lwc_rol32(t, 24) ^ rcon;
			rcon = rcon << 1 ^ (rcon >> 7) * 0x11b;
		}
		keys[i] = keys[i - n] ^ t;
		column = column + 1 < n ? column + 1 : 0;
	}
}
#endif

void lwc_aes_expand_key(uint32_t keys[LWC_AES_KEY_WORDS], const uint8_t key[16])
{
	expand(keys, LWC_AES_KEY_WORDS, key, 16);
}

int lwc_aes_setkey(struct lwc_aes_key *key, const uint8_t *secret, size_t len)
{
	unsigned int rounds = 6 + len / 4, i;

	if (len != 16 && len != 24 && len != 32)
		return LWC_BAD_KEY;
	expand(key->schedule, 4 * (rounds + 1), secret, len);
	for (i = 0; i < 4; i++)
		key->folded[i] = key->schedule[i] ^ key->schedule[4 * rounds + i];
	key->rounds = rounds;
	return 0;
}
