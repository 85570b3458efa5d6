/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * MAVShield, as Documentation/ciphers.rst defines it.  It is two ten-round Speck64
 * ciphers side by side, so it takes Speck's key structure and inner loops.
 */
#ifndef LWC_MAVSHIELD_H
#define LWC_MAVSHIELD_H

#include "speck.h"

LWC_BEGIN_DECLS

#define LWC_MAVSHIELD_KEY_SIZE 24

/* Also returns LWC_BAD_KEY for a key whose round keys are all zero. */
int lwc_mavshield_setkey(struct lwc_speck_key *key, const uint8_t *secret, size_t len);

extern const struct lwc_speck_ops lwc_mavshield_generic;
/* lwc_ctr_mavshield repeats half of its keystream in every block; use the split counter. */
extern const struct lwc_skcipher lwc_ecb_mavshield, lwc_ctr_mavshield, lwc_splitctr_mavshield;

LWC_END_DECLS

#endif
