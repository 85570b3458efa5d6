/* SPDX-License-Identifier: GPL-2.0-only */

#include "../arch.h"
#include "speck.inc"

SYM_TYPED_FUNC_START(lwc_mavshield_arm)
	speck_ctr 32, 10
SYM_FUNC_END(lwc_mavshield_arm)

#ifdef LWC_HAVE_NEON
#include "speck_neon.inc"

SYM_TYPED_FUNC_START(lwc_mavshield_neon)
	speck_neon_ctr 32
SYM_FUNC_END(lwc_mavshield_neon)
#endif
