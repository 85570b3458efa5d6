/* SPDX-License-Identifier: GPL-2.0-only */

#include "../arch.h"
#include "speck.inc"

SYM_TYPED_FUNC_START(lwc_speck64_arm)
	speck_ctr 32, 26
SYM_FUNC_END(lwc_speck64_arm)

SYM_TYPED_FUNC_START(lwc_speck128_arm)
	speck_ctr 64, 32
SYM_FUNC_END(lwc_speck128_arm)

#ifdef LWC_HAVE_NEON
#include "speck_neon.inc"

SYM_TYPED_FUNC_START(lwc_speck64_neon)
	speck_neon_ctr 32
SYM_FUNC_END(lwc_speck64_neon)

SYM_TYPED_FUNC_START(lwc_speck128_neon)
	speck_neon_ctr 64
SYM_FUNC_END(lwc_speck128_neon)
#endif
