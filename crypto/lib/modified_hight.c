// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause

#include "modified_hight.h"

int lwc_modified_hight_setkey(struct lwc_modified_hight_key *key, const uint8_t *secret, size_t len)
{
	uint8_t state, whitening[8], i;

	if (lwc_hight_setkey(&key->hight, secret, len))
		return LWC_BAD_KEY;
	memcpy(whitening, key->hight.whitening, 8);
	state = secret[0] & 7 ?: 2;
	for (i = 1; i < 8; i++) {
		/* The LFSR x^3 + x^2 + 1. */
		state = (state << 1 | ((state >> 2 ^ state >> 1) & 1)) & 7;
		key->hight.whitening[i] = whitening[state];
	}
	key->step = state;
	lwc_wipe(whitening, sizeof(whitening));
	return 0;
}

void lwc_modified_hight_preprocess(const struct lwc_modified_hight_key *key, uint8_t *block)
{
	uint8_t at = key->step >> 2, kept = block[at];

	if (key->step % 4 == 1) {
		block[at] = ~kept;
	} else if (key->step % 4 == 3) {
		block[at] = block[7 - at];
		block[7 - at] = kept;
	}
}

void lwc_modified_hight_encrypt(const struct lwc_modified_hight_key *key, uint8_t *dst,
				const uint8_t *src)
{
	memmove(dst, src, LWC_HIGHT_BLOCK_SIZE);
	lwc_modified_hight_preprocess(key, dst);
	lwc_hight_encrypt(&key->hight, dst, dst);
}

void lwc_modified_hight_decrypt(const struct lwc_modified_hight_key *key, uint8_t *dst,
				const uint8_t *src)
{
	lwc_hight_decrypt(&key->hight, dst, src);
	lwc_modified_hight_preprocess(key, dst);
}

static int set_key(void *context, const uint8_t *key, size_t len)
{
	return lwc_modified_hight_setkey(context, key, len);
}

static void encrypt_blocks(const void *ops, const void *context, void *state,
			   uint8_t *dst, const uint8_t *src, size_t len)
{
	for (; len >= 8; len -= 8, dst += 8, src += 8)
		lwc_modified_hight_encrypt(context, dst, src);
}

static void decrypt_blocks(const void *ops, const void *context, void *state,
			   uint8_t *dst, const uint8_t *src, size_t len)
{
	for (; len >= 8; len -= 8, dst += 8, src += 8)
		lwc_modified_hight_decrypt(context, dst, src);
}

const struct lwc_skcipher lwc_ecb_modified_hight = {
	.name = "ecb(modified-hight)", .key_sizes = { 16 }, .chunk_size = 8, .whole_chunks = true,
	.context_size = sizeof(struct lwc_modified_hight_key),
	.setkey = set_key, .encrypt = encrypt_blocks, .decrypt = decrypt_blocks,
};
