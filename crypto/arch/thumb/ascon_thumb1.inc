/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Ascon's permutation for the Cortex-M0, M0+ and M23, where only r0 to r7 can compute.
 *
 * Between rounds, the words' low halves are in r0 to r4, and their high halves in r5 and
 * r9 to r12.  The S-box takes one set of halves at a time, while the other waits above r7.
 */

first	.req	r6
second	.req	r7
constant .req	lr

/* @to ^= @x & ~@y */
.macro	xor_and_not to, x, y
	movs	second, \x
	bics	second, \y
	eors	\to, second
.endm

.macro	substitute x0, x1, x2, x3, x4
	eors	\x0, \x4
	eors	\x4, \x3
	eors	\x2, \x1
	/* In this order, only the first term needs its words as they were. */
	movs	first, \x2
	bics	first, \x1
	xor_and_not \x2, \x4, \x3
	xor_and_not \x4, \x1, \x0
	xor_and_not \x1, \x3, \x2
	xor_and_not \x3, \x0, \x4
	eors	\x0, first
	eors	\x1, \x0
	eors	\x0, \x4
	eors	\x3, \x2
	mvns	\x2, \x2
.endm

/* What stays in @half when its word rotates by @n.  With @n ^ 32, what goes to the other half. */
.macro	shifted to, half, n
	.if \n & 32
	lsls	\to, \half, #(-\n & 31)
	.else
	lsrs	\to, \half, #\n
	.endif
.endm

.macro	xor_shifted to, half, n
	shifted	second, \half, \n
	eors	\to, second
.endm

/* A word XOR its rotations by @a and @b.  Its low half comes from @waiting, and goes to @low. */
.macro	diffuse low, waiting, high, a, b
	mov	first, \waiting
	shifted	\low, first, \a
	eors	\low, first
	xor_shifted \low, first, \b
	xor_shifted \low, \high, (\a ^ 32)
	xor_shifted \low, \high, (\b ^ 32)
	shifted	second, first, (\a ^ 32)
	shifted	first, first, (\b ^ 32)
	eors	first, second
	xor_shifted first, \high, \a
	xor_shifted first, \high, \b
	eors	\high, first
.endm

/* The body of an lwc_ascon_permute_fn. */
.macro	permute
	push	{r4-r7, lr}
	mov	r4, r8
	mov	r5, r9
	mov	r6, r10
	mov	r7, r11
	push	{r0, r4-r7}
	/* Constants fall by 15 to 0x4b in the last round. */
	lsls	first, r1, #4
	subs	first, r1
	adds	first, #0x3c
	movs	second, r0
	ldmia	second!, {r0, r5}
	ldmia	second!, {r1, r4}
	mov	r9, r4
	ldmia	second!, {r2, r4}
	mov	r10, r4
	ldmia	second!, {r3, r4}
	mov	r11, r4
	ldmia	second, {r4, second}
	mov	r12, second

1:	mov	constant, first
	eors	r2, first
	substitute r0, r1, r2, r3, r4
	mov	r8, r0
	mov	r0, r9
	mov	r9, r1
	mov	r1, r10
	mov	r10, r2
	mov	r2, r11
	mov	r11, r3
	mov	r3, r12
	mov	r12, r4
	substitute r5, r0, r1, r2, r3
	diffuse	r4, r12, r3, 7, 41
	mov	r12, r3
	diffuse	r3, r11, r2, 10, 17
	mov	r11, r2
	diffuse	r2, r10, r1, 1, 6
	mov	r10, r1
	diffuse	r1, r9, r0, 61, 39
	mov	r9, r0
	diffuse	r0, r8, r5, 19, 28
	mov	first, constant
	subs	first, #15
	cmp	first, #0x3c
	/* A round is too long for a conditional branch to reach back. */
	beq	2f
	b	1b

2:	pop	{second}
	stmia	second!, {r0, r5}
	mov	r5, r9
	stmia	second!, {r1, r5}
	mov	r5, r10
	stmia	second!, {r2, r5}
	mov	r5, r11
	stmia	second!, {r3, r5}
	mov	r5, r12
	stmia	second!, {r4, r5}
	pop	{r4-r7}
	mov	r8, r4
	mov	r9, r5
	mov	r10, r6
	mov	r11, r7
	pop	{r4-r7, pc}
.endm
