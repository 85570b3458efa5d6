/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Counter mode over Speck's rounds for ARMv4 and up, as an lwc_speck_ctr_fn on
 * word-aligned data.  The barrel shifter does every rotation, so a round of
 * Speck64 is three instructions.  Sixteen bytes are in r4-r7, and r12 walks the keys.
 */

#include "../asm.h"
#include "../speck_asm.h"

	.syntax	unified
	.arm
	.text

.macro	round32 x, y, key
	add	\x, \y, \x, ror #8
	eor	\x, \x, \key
	eor	\y, \x, \y, ror #29
.endm

.macro	one_round bits
	ldmia	r12!, {r8, r9}
	.if \bits == 32
	round32	r5, r4, r8
	round32	r7, r6, r9
	.else
	/* y is r5:r4 and x is r7:r6.  The two parts of a rotation are added one by one. */
	adds	r10, r4, r6, lsr #8
	adc	r11, r5, r7, lsr #8
	adds	r10, r10, r7, lsl #24
	adc	r11, r11, r6, lsl #24
	eor	r6, r10, r8
	eor	r7, r11, r9
	eor	r10, r6, r5, lsr #29
	eor	r11, r7, r4, lsr #29
	eor	r4, r10, r4, lsl #3
	eor	r5, r11, r5, lsl #3
	.endif
.endm

.macro	two_rounds bits
	.if \bits == 32
	ldmia	r12!, {r8-r11}
	round32	r5, r4, r8
	round32	r7, r6, r9
	round32	r5, r4, r10
	round32	r7, r6, r11
	.else
	one_round 64
	one_round 64
	.endif
.endm

/* There is no REV before ARMv6. */
.macro	swap_bytes to, from
	eor	r12, \from, \from, ror #16
	bic	r12, r12, #0xff0000
	mov	\to, \from, ror #8
	eor	\to, \to, r12, lsr #8
.endm

/* r0 key, r1 lanes, r2 dst, r3 src, len on the stack.  \least rounds are unrolled. */
.macro	speck_ctr bits, least
	push	{r0, r4-r11, lr}
	ldr	lr, [sp, #40]
	ldr	r12, [r0, #LWC_SPECK_ROUNDS]
	add	lr, r3, lr
	add	r0, r0, r12, lsl #3

1:	.if \bits == 32
	ldm	r1, {r4, r6, r8-r11}
	swap_bytes r5, r8
	.else
	ldm	r1, {r4, r5, r8-r11}
	swap_bytes r6, r8
	.endif
	swap_bytes r7, r9
	ldr	r12, [sp]
	add	r8, r8, r10
	add	r9, r9, r11
	str	r8, [r1, #LWC_SPECK_COUNT]
	str	r9, [r1, #LWC_SPECK_COUNT + 4]

	.rept \least / 2
	two_rounds \bits
	.endr
	cmp	r12, r0
	beq	3f
2:	one_round \bits
	cmp	r12, r0
	bne	2b

3:	ldmia	r3!, {r8-r11}
	eor	r4, r4, r8
	eor	r5, r5, r9
	eor	r6, r6, r10
	eor	r7, r7, r11
	stmia	r2!, {r4-r7}
	cmp	r3, lr
	bne	1b
	pop	{r0, r4-r11, pc}
.endm
