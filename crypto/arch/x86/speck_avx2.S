/* SPDX-License-Identifier: GPL-2.0-only */

#include "speck.inc"

SYM_TYPED_FUNC_START(lwc_speck64_avx2)
	speck_ctr d, 32
SYM_FUNC_END(lwc_speck64_avx2)

SYM_TYPED_FUNC_START(lwc_speck128_avx2)
	speck_ctr q, 64
SYM_FUNC_END(lwc_speck128_avx2)
