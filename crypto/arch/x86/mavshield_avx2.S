/* SPDX-License-Identifier: GPL-2.0-only */

#include "speck.inc"

SYM_TYPED_FUNC_START(lwc_mavshield_avx2)
	speck_ctr d, 32
SYM_FUNC_END(lwc_mavshield_avx2)
