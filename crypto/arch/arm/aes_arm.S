/* SPDX-License-Identifier: GPL-2.0-only */
/* AES's keystream for ARMv4 and up, on the 1280 bytes of tables that the MIC uses. */

#include "../asm.h"
#include "../../lib/ccm_layout.h"
#include "aes_rounds.inc"

/* The stack frame. */
#define DST		0
#define DST_END		4
#define COUNTER		8
#define ROUND3_KEY	12
#define FIRST_ROUND	16
#define FRAME		20

	.text

SYM_TYPED_FUNC_START(lwc_aes_arm_keystream)
	push	{r4-r11, lr}
	add	r3, r2, r3
	mov	r4, r1
	add	r5, r0, #LWC_AES_SCHEDULE + 48
	find_first_round r6
	push	{r2-r6}
	find_table

	first_rounds COUNTER, ROUND3_KEY
	ldr	pc, [sp, #FIRST_ROUND]
	further_rounds
	.rept 3
	round_up
	round_down
	.endr
	round_up
	round_down substitute
	ldm	sp, {r2, r3}
	stmia	r2!, {r4-r7}
	str	r2, [sp, #DST]
	cmp	r2, r3
	blo	.Lnext_counter

	add	sp, sp, #FRAME
	pop	{r4-r11, pc}
	counter_slow_paths COUNTER
SYM_FUNC_END(lwc_aes_arm_keystream)
