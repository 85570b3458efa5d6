/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */

#include "../arch.h"
#include "../asm.h"

/* A firmware's build assembles every file, whatever the CPU. */
#ifdef LWC_HAVE_ARM

#include "ascon.inc"

	.syntax	unified
	.arm
	.text

SYM_TYPED_FUNC_START(lwc_ascon_permute_arm)
	permute
SYM_FUNC_END(lwc_ascon_permute_arm)

#endif
