/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* One block, in place, in 8-bit AVR assembly.  The keys are those of crypto/lib. */
#ifndef LWC_AVR_H
#define LWC_AVR_H

#include "../../lib/hight.h"
#include "../../lib/speck.h"

LWC_BEGIN_DECLS

void lwc_hight_encrypt_avr(const struct lwc_hight_key *key, uint8_t block[8]);
void lwc_hight_decrypt_avr(const struct lwc_hight_key *key, uint8_t block[8]);

/* Only for 8-byte blocks under a 16-byte key. */
void lwc_speck64_128_encrypt_avr(const struct lwc_speck_key *key, uint8_t block[8]);
void lwc_speck64_128_decrypt_avr(const struct lwc_speck_key *key, uint8_t block[8]);

LWC_END_DECLS

#endif
