/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Ascon's permutation for every Cortex-M.  No branch or address depends on a secret. */

#include "../arch.h"
#include "../asm.h"

/*
 * A firmware's build assembles every file, whatever the CPU.  Some of Arduino's cores, such as
 * the Zero's, name no CPU to the assembler, and get the code that any Cortex-M runs.
 */
#if defined(LWC_HAVE_THUMB) || (defined(LWC_HAVE_ARM) && defined(ARDUINO))

#ifndef LWC_HAVE_THUMB
	.arch	armv6-m
#endif
#if defined(LWC_HAVE_THUMB) && defined(__thumb2__)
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
