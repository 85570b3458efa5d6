/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Ascon's permutation for ARMv4 and up, and for Thumb-2, with the whole state in registers.
 * Words stay in plain halves: interleaving their bits would halve the linear layer, but
 * converting each block in and out costs most of that again.
 */

constant .req	r0
first	.req	r12
second	.req	lr

/* A microcontroller has little flash, and four rounds a pass would gain it only 0.6%. */
#ifdef LWC_HAVE_THUMB
#define ROUNDS_A_PASS 2
#else
#define ROUNDS_A_PASS 4
#endif

.macro	substitute x0, x1, x2, x3, x4
	eor	\x0, \x0, \x4
	eor	\x4, \x4, \x3
	eor	\x2, \x2, \x1
	/* In this order, only the first term needs its words as they were. */
	bic	first, \x2, \x1
#ifdef LWC_HAVE_THUMB
	/* Thumb-2's ORN inverts x2 on the way.  x3 is inverted too, until x2 is added to it. */
	orn	second, \x3, \x4
	eor	\x2, \x2, second
	bic	second, \x1, \x0
	eor	\x4, \x4, second
	and	second, \x3, \x2
	eor	\x1, \x1, second
	orn	second, \x4, \x0
#else
	bic	second, \x4, \x3
	eor	\x2, \x2, second
	bic	second, \x1, \x0
	eor	\x4, \x4, second
	bic	second, \x3, \x2
	eor	\x1, \x1, second
	bic	second, \x0, \x4
#endif
	eor	\x3, \x3, second
	eor	\x0, \x0, first
	eor	\x1, \x1, \x0
	eor	\x0, \x0, \x4
	eor	\x3, \x3, \x2
#ifndef LWC_HAVE_THUMB
	mvn	\x2, \x2
#endif
.endm

/* XOR in what the low @half of a word gives to each half of its rotation by @n. */
.macro	rotated to_low, to_high, from_low, from_high, half, n
	.if \n & 32
	eor	\to_low, \from_low, \half, lsl #(-\n & 31)
	eor	\to_high, \from_high, \half, lsr #(\n & 31)
	.else
	eor	\to_low, \from_low, \half, lsr #\n
	eor	\to_high, \from_high, \half, lsl #(32 - \n)
	.endif
.endm

/* A word XOR its rotations by @a and @b.  The high half is a low half 32 bits further on. */
.macro	diffuse low, high, a, b
	rotated	first, second, \low, \high, \low, \a
	rotated	first, second, first, second, \low, \b
	rotated	first, second, first, second, \high, (\a ^ 32)
	rotated	\low, \high, first, second, \high, (\b ^ 32)
.endm

/* The body of an lwc_ascon_permute_fn. */
.macro	permute
	push	{r0, r4-r11, lr}
	ldmia	r0, {r2-r11}
	/* Constants fall by 15 to 0x4b in the last round. */
	rsb	constant, r1, r1, lsl #4
	add	constant, constant, #0x3c
1:
	.rept ROUNDS_A_PASS
	eor	r6, r6, constant
	sub	constant, constant, #15
	substitute r2, r4, r6, r8, r10
	substitute r3, r5, r7, r9, r11
	diffuse	r2, r3, 19, 28
	diffuse	r4, r5, 61, 39
	diffuse	r6, r7, 1, 6
	diffuse	r8, r9, 10, 17
	diffuse	r10, r11, 7, 41
	.endr
	cmp	constant, #0x3c
	bne	1b

	pop	{r0}
	stmia	r0, {r2-r11}
#ifdef __ARM_ARCH_4T__
	/* There, only BX can return to a caller in Thumb code. */
	pop	{r4-r11, lr}
	bx	lr
#else
	pop	{r4-r11, pc}
#endif
.endm
