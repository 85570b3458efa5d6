/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Modified HIGHT, for study only, as Documentation/sensors.rst reads its paper. */
#ifndef LWC_MODIFIED_HIGHT_H
#define LWC_MODIFIED_HIGHT_H

#include "hight.h"

LWC_BEGIN_DECLS

/* An expanded key; wipe it after use.  @step is the LFSR's last state. */
struct lwc_modified_hight_key {
	struct lwc_hight_key hight;
	uint8_t step;
};

/* Returns LWC_BAD_KEY unless @len is LWC_HIGHT_KEY_SIZE. */
int lwc_modified_hight_setkey(struct lwc_modified_hight_key *key, const uint8_t *secret, size_t len);
/* It is its own inverse. */
void lwc_modified_hight_preprocess(const struct lwc_modified_hight_key *key, uint8_t *block);
void lwc_modified_hight_encrypt(const struct lwc_modified_hight_key *key, uint8_t *dst,
				const uint8_t *src);
void lwc_modified_hight_decrypt(const struct lwc_modified_hight_key *key, uint8_t *dst,
				const uint8_t *src);

/* It takes no inner loops. */
extern const struct lwc_skcipher lwc_ecb_modified_hight;

LWC_END_DECLS

#endif
