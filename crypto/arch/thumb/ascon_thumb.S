/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Ascon's permutation for every Cortex-M.  No branch or address depends on a secret. */

#include "../arch.h"

/* A firmware's build assembles every file, whatever the CPU. */
#ifdef LWC_HAVE_THUMB

#include "../asm.h"
#ifdef __thumb2__
#include "../arm/ascon.inc"
#else
#include "ascon_thumb1.inc"
#endif

	.syntax	unified
	.thumb
	.text

SYM_TYPED_FUNC_START(lwc_ascon_permute_thumb)
	permute
SYM_FUNC_END(lwc_ascon_permute_thumb)

#endif
