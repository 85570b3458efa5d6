/* SPDX-License-Identifier: GPL-2.0-only */
/* The assembly of Speck and MAVShield; each function exists on its own architecture alone. */
#ifndef LWC_SPECK_ASM_H
#define LWC_SPECK_ASM_H

/* Offsets in struct lwc_speck_key and struct lwc_speck_lanes. */
#define LWC_SPECK_ROUNDS	272
#define LWC_SPECK_COUNT		8
#define LWC_SPECK_STEP		16

#define LWC_SPECK_NEON_STRIDE	64

#ifndef __ASSEMBLER__
#include "../lib/speck.h"

_Static_assert(offsetof(struct lwc_speck_key, rounds) == LWC_SPECK_ROUNDS &&
	       offsetof(struct lwc_speck_lanes, count) == LWC_SPECK_COUNT &&
	       offsetof(struct lwc_speck_lanes, step) == LWC_SPECK_STEP, "see above");

lwc_speck_ctr_fn lwc_speck64_avx2, lwc_speck128_avx2, lwc_mavshield_avx2;
lwc_speck_ctr_fn lwc_speck64_neon, lwc_speck128_neon, lwc_mavshield_neon;
lwc_speck_ctr_fn lwc_speck64_arm, lwc_speck128_arm, lwc_mavshield_arm;
#endif

#endif
