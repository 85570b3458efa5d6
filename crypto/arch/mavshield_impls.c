// SPDX-License-Identifier: GPL-2.0-only
/* The inner loops of MAVShield's counter modes for this architecture. */

#include "impl.h"
#include "../lib/mavshield.h"
#include "speck_asm.h"

const void * const lwc_mavshield_impls[LWC_NR_IMPLS] = {
	[LWC_GENERIC] = &lwc_mavshield_generic,
#ifdef __x86_64__
	[LWC_AVX2] = &(const struct lwc_speck_ops){ lwc_mavshield_avx2, 1 },
#endif
#ifdef LWC_HAVE_ARM
	[LWC_ARM] = &(const struct lwc_speck_ops){ lwc_mavshield_arm, 16, 3 },
#endif
#ifdef LWC_HAVE_NEON
	[LWC_NEON] = &(const struct lwc_speck_ops){ lwc_mavshield_neon, LWC_SPECK_NEON_STRIDE },
#endif
};
