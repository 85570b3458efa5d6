// SPDX-License-Identifier: GPL-2.0-only
/* The inner loops of MAVShield's counter modes for this architecture. */

#include "impl.h"
#include "../lib/mavshield.h"
#include "speck_asm.h"

const union lwc_loops lwc_mavshield_impls[LWC_NR_IMPLS] = {
	[LWC_GENERIC].speck = &lwc_mavshield_generic,
#ifdef LWC_HAVE_X86
	[LWC_AVX2].speck = &(const struct lwc_speck_ops){ lwc_mavshield_avx2, 1 },
#endif
#ifdef LWC_HAVE_ARM
	[LWC_ARM].speck = &(const struct lwc_speck_ops){ lwc_mavshield_arm, 16, 3 },
#endif
#ifdef LWC_HAVE_NEON
	[LWC_NEON].speck = &(const struct lwc_speck_ops){
		lwc_mavshield_neon, LWC_SPECK_NEON_STRIDE
	},
#endif
};
