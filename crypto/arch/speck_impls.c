// SPDX-License-Identifier: GPL-2.0-only
/* The inner loops of Speck's counter modes for this architecture. */

#include "impl.h"
#include "../lib/speck.h"
#include "speck_asm.h"

const union lwc_loops lwc_speck64_impls[LWC_NR_IMPLS] = {
	[LWC_GENERIC].speck = &lwc_speck64_generic,
#ifdef LWC_HAVE_X86
	[LWC_AVX2].speck = &(const struct lwc_speck_ops){ lwc_speck64_avx2, 1 },
#endif
#ifdef LWC_HAVE_ARM
	[LWC_ARM].speck = &(const struct lwc_speck_ops){ lwc_speck64_arm, 16, 3 },
#endif
#ifdef LWC_HAVE_NEON
	[LWC_NEON].speck = &(const struct lwc_speck_ops){
		lwc_speck64_neon, LWC_SPECK_NEON_STRIDE
	},
#endif
};

const union lwc_loops lwc_speck128_impls[LWC_NR_IMPLS] = {
	[LWC_GENERIC].speck = &lwc_speck128_generic,
#ifdef LWC_HAVE_X86
	[LWC_AVX2].speck = &(const struct lwc_speck_ops){ lwc_speck128_avx2, 1 },
#endif
#ifdef LWC_HAVE_ARM
	[LWC_ARM].speck = &(const struct lwc_speck_ops){ lwc_speck128_arm, 16, 3 },
#endif
#ifdef LWC_HAVE_NEON
	[LWC_NEON].speck = &(const struct lwc_speck_ops){
		lwc_speck128_neon, LWC_SPECK_NEON_STRIDE
	},
#endif
};
