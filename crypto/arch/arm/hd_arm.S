/* SPDX-License-Identifier: GPL-2.0-only */
/* HD's keystream for ARMv4 and up, on the 1280 bytes of tables that the MIC uses. */

#include "../asm.h"
#include "../../lib/hd_layout.h"
#include "aes_rounds.inc"

/* The stack frame: nine words of state, then these. */
#define ROUND8_KEY	36
#define TABLE_AT	40
#define DST		44
#define DST_END		48
#define COUNTER		52
#define ROUND3_KEY	56
#define FRAME		60

/* \y = row \r after SubBytes and ShiftRows, from the columns \c0 ... \c3. */
.macro	gather_row y, r, c0, c1, c2, c3
	.if \r == 3
	ldrb	\y, [TABLE, -\c0, lsr #24]
	ldrb	r2, [TABLE, -\c1, lsr #24]
	ldrb	r3, [TABLE, -\c2, lsr #24]
	ldrb	lr, [TABLE, -\c3, lsr #24]
	.else
	and	\y, MASK, \c0, ror #8 * \r
	and	r2, MASK, \c1, ror #8 * \r
	and	r3, MASK, \c2, ror #8 * \r
	and	lr, MASK, \c3, ror #8 * \r
	.irp index, \y, r2, r3, lr
	ldrb	\index, [TABLE, -\index]
	.endr
	.endif
	orr	\y, \y, r2, lsl #8
	orr	\y, \y, r3, lsl #16
	orr	\y, \y, lr, lsl #24
.endm

/*
 * \y = 2 * \x in each byte, with 0x01010101 in r3 and 0x1b in lr.  The constant is
 * MUL's last operand, the one that decides its time.
 */
.macro	twice y, x
	and	r2, r3, \x, lsr #7
	mul	\y, r2, lr
	bic	r2, \x, r3, lsl #7
	eor	\y, \y, r2, lsl #1
.endm

.macro	add_to x, columns:vararg
	.irp column, \columns
	eor	\column, \column, \x
	.endr
.endm

/* Add H times the four rows on the stack to the nine columns in r4-r12. */
.macro	expand
	ldr	r0, [sp]		/* 2 1 1 3 1 1 1 2 4 */
	ldr	r3, .Lones
	mov	lr, #0x1b
	add_to	r0, r5, r6, r7, r8, r9, r10
	twice	r1, r0
	add_to	r1, r4, r7, r11
	twice	r0, r1
	add_to	r0, r12

	ldr	r0, [sp, #4]		/* 3 2 1 1 5 6 7 6 7 */
	add_to	r0, r6, r7, r10, r12
	twice	r1, r0
	add_to	r1, r5, r0		/* r0 is now 3 times the row */
	add_to	r0, r4, r8
	twice	r1, r0
	add_to	r1, r8, r9, r10, r11, r12

	ldr	r0, [sp, #8]		/* 1 3 2 1 6 1 8 3 5 */
	add_to	r0, r4, r7, r9, r12
	twice	r1, r0
	add_to	r1, r6, r8, r0
	add_to	r0, r5, r11
	twice	r0, r1
	add_to	r0, r8, r12
	twice	r1, r0
	add_to	r1, r10

	ldr	r0, [sp, #12]		/* 1 1 3 2 8 6 2 7 6 */
	add_to	r0, r4, r5, r6, r11
	twice	r1, r0
	add_to	r1, r6, r7, r10
	twice	r0, r1
	add_to	r0, r1			/* r1 is now 6 times the row */
	add_to	r1, r9, r11, r12
	twice	r1, r0
	add_to	r1, r8
.endm

/* \step on each of r4-r7, wholly into its fellow in r8-r11. */
.macro	own_columns step
	\step	r4, r8, r8, r8, r8
	\step	r5, r9, r9, r9, r9
	\step	r6, r10, r10, r10, r10
	\step	r7, r11, r11, r11, r11
.endm

/* Column \c of round 9, added to \out; byte loads do WideShiftRows for free. */
.macro	shifted_column out, c
	ldrb	r2, [sp, #4 * (\c)]
	ldrb	r3, [sp, #4 * ((\c + 1) % 9) + 1]
	ldrb	lr, [sp, #4 * ((\c + 3) % 9) + 2]
	ldrb	r8, [sp, #4 * ((\c + 4) % 9) + 3]
	add_terms r8, \out, \out, \out, \out
.endm

/* Rounds 9 and 10 of four columns from \c, into r8-r11. */
.macro	last_rounds c
	ldmia	KEYS!, {r4-r7}
	shifted_column r4, \c
	shifted_column r5, \c+1
	shifted_column r6, \c+2
	shifted_column r7, \c+3
	add	r2, KEYS, #36 - 16
	ldm	r2, {r8-r11}
	own_columns substitute
.endm

	.text

SYM_TYPED_FUNC_START(lwc_hd_arm_keystream)
	push	{r4-r11, lr}
	mov	r4, r1
	add	r3, r2, r3
	add	r5, r0, #LWC_HD_NARROW + 48
	add	r0, r0, #LWC_HD_WIDE + 36
	find_table
	push	{r0-r5}
	sub	sp, sp, #36

	first_rounds COUNTER, ROUND3_KEY
	.rept 2
	round_up
	round_down
	.endr

	/* Round 7, on rows, which are the columns of round 8. */
	gather_row r8, 0, r4, r5, r6, r7
	gather_row r9, 1, r5, r6, r7, r4
	gather_row r10, 2, r6, r7, r4, r5
	gather_row r11, 3, r7, r4, r5, r6
	stm	sp, {r8-r11}
	ldm	KEYS, {r4-r12}
	expand

	/* Round 8.  Each result takes the place of a column already read. */
	ldr	KEYS, [sp, #ROUND8_KEY]
	ldr	TABLE, [sp, #TABLE_AT]
	stm	sp, {r8-r12}
	mov	MASK, #0xff
	ldmia	KEYS!, {r8-r11}
	own_columns mix
	ldm	sp, {r4-r7}
	stm	sp, {r8-r11}
	ldmia	KEYS!, {r8-r11}
	own_columns mix
	ldr	r4, [sp, #16]
	add	r2, sp, #16
	stm	r2, {r8-r11}
	ldr	r8, [KEYS], #4
	mix	r4, r8, r8, r8, r8
	str	r8, [sp, #32]

	last_rounds 0
	ldr	r2, [sp, #DST]
	stm	r2, {r8-r11}
	last_rounds 4
	ldr	r5, [sp, #DST]
	ldr	r4, [KEYS]
	add	r5, r5, #16
	stmia	r5!, {r8-r11}
	ldr	r9, [KEYS, #36]
	ldr	r6, [sp, #DST_END]
	shifted_column r4, 8
	substitute r4, r9, r9, r9, r9
	str	r9, [r5], #4
	str	r5, [sp, #DST]
	cmp	r5, r6
	blo	.Lnext_counter

	/* Overwrite the state with values that are no secret. */
	mov	r0, sp
	.rept 3
	stmia	r0!, {TABLE, r5, r6}
	.endr
	add	sp, sp, #FRAME
	pop	{r4-r11, pc}

.Lones:	.word	0x01010101
	counter_slow_paths COUNTER
SYM_FUNC_END(lwc_hd_arm_keystream)
