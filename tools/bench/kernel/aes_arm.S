/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * For the benchmark alone: an AES keystream from the rounds, the table and the
 * counter cache that HD uses, and a copy of the MIC's code to go with it.
 */

#include "../../../crypto/arch/arm/mic_arm.S"

#define DST		0
#define COUNTER		8
#define ROUND3_KEY	12

SYM_TYPED_FUNC_START(lwc_aes_arm_keystream)
	add	r3, r2, r3
	add	r12, r0, #LWC_HD_MIC + 48
	push	{r4-r11, lr}
	push	{r1, r12}
	push	{r2, r3}
	find_table

	first_rounds COUNTER, ROUND3_KEY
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

	add	sp, sp, #16
	pop	{r4-r11, pc}
	counter_slow_paths COUNTER
SYM_FUNC_END(lwc_aes_arm_keystream)
