/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Counter mode over Speck's rounds with 32-bit NEON, as an lwc_speck_ctr_fn.  Each
 * 64-bit lane of a pair of registers makes 16 bytes of keystream.  The pairs (y, x)
 * are (q0, q1) and (q2, q3); q4 to q7 belong to the caller.
 */

	.arch	armv7-a
	.fpu	neon

ROUND_KEY	.req	q12
COUNT		.req	q13
STEP		.req	q14
FIRST_Y		.req	q15

.macro	neon_round bits, y, x, new_y, new_x
	vshr.u\bits \new_x, \x, #8
	vshl.u\bits \new_y, \y, #3
	vsli.\bits \new_x, \x, #\bits - 8
	vsri.\bits \new_y, \y, #\bits - 3
	vadd.i\bits \new_x, \new_x, \y
	veor	\x, \new_x, ROUND_KEY
	veor	\y, \new_y, \x
.endm

.macro	neon_counters y, x
	vrev32.8 \x, COUNT
	vadd.i32 COUNT, COUNT, STEP
	vmov	\y, FIRST_Y
.endm

/* r0 key, r1 lanes, r2 dst, r3 src, len on the stack */
.macro	speck_neon_ctr bits
	push	{r4, lr}
	vld1.32	{d30}, [r1]!
	vld1.32	{d26}, [r1]!
	vld1.32	{d28}, [r1]
	vmov	d31, d30
	vadd.i32 d27, d26, d28
	vshl.u32 d28, d28, #1
	vmov	d29, d28
	ldr	r4, [sp, #8]
	ldr	lr, [r0, #LWC_SPECK_ROUNDS]
	add	lr, r0, lr, lsl #3

1:	neon_counters q0, q1
	neon_counters q2, q3
	mov	r12, r0
2:	vld1.32	{d24}, [r12]!
	vmov	d25, d24
	neon_round \bits, q0, q1, q8, q9
	neon_round \bits, q2, q3, q10, q11
	cmp	r12, lr
	bne	2b

	.if \bits == 32
	vzip.32	q0, q1
	vzip.32	q2, q3
	.else
	vswp	d1, d2
	vswp	d5, d6
	.endif
	vld1.8	{q8, q9}, [r3]!
	vld1.8	{q10, q11}, [r3]!
	veor	q0, q0, q8
	veor	q1, q1, q9
	veor	q2, q2, q10
	veor	q3, q3, q11
	vst1.8	{q0, q1}, [r2]!
	vst1.8	{q2, q3}, [r2]!
	subs	r4, r4, #LWC_SPECK_NEON_STRIDE
	bne	1b
	pop	{r4, pc}
.endm
