/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* HIGHT (Hong et al., CHES 2006), with byte 0 of the key and block first, as KISA's code has it. */
#ifndef LWC_HIGHT_H
#define LWC_HIGHT_H

#include "skcipher.h"

LWC_BEGIN_DECLS

#define LWC_HIGHT_KEY_SIZE	16
#define LWC_HIGHT_BLOCK_SIZE	8

/* An expanded key; wipe it after use. */
struct lwc_hight_key {
	uint8_t whitening[8], round[128];
};

/* Returns LWC_BAD_KEY unless @len is LWC_HIGHT_KEY_SIZE. */
int lwc_hight_setkey(struct lwc_hight_key *key, const uint8_t *secret, size_t len);
void lwc_hight_encrypt(const struct lwc_hight_key *key, uint8_t *dst, const uint8_t *src);
void lwc_hight_decrypt(const struct lwc_hight_key *key, uint8_t *dst, const uint8_t *src);

/* They take no inner loops. */
extern const struct lwc_skcipher lwc_ecb_hight, lwc_ctr_hight;

LWC_END_DECLS

#endif
