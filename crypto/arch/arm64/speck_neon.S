/* SPDX-License-Identifier: GPL-2.0-only */

#include "speck.inc"

SYM_TYPED_FUNC_START(lwc_speck64_neon)
	speck_ctr 4s, 32
SYM_FUNC_END(lwc_speck64_neon)

SYM_TYPED_FUNC_START(lwc_speck128_neon)
	speck_ctr 2d, 64
SYM_FUNC_END(lwc_speck128_neon)
