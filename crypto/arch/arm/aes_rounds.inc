/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * AES rounds for ARMv4 and up, at three instructions a look-up.
 *
 * The state alternates between r4-r7 and r8-r11, and a round key is loaded as the
 * first value of the new state.  r2, r3 and lr are scratch.  Loads go four at a
 * time, so that in-order cores never wait for one.
 *
 * TABLE points 256 bytes into lwc_arm_tables.  Word x from there is the bytes
 * (S, S, 3S, 2S) for S = S(x), and the byte at TABLE - x is S too, so one register
 * reaches both.
 */

	.syntax	unified
	.arm

KEYS	.req	r0
TABLE	.req	r1
MASK	.req	r12	/* 0xff */

/*
 * Set TABLE and MASK.  A program's code may be loaded anywhere, so it needs a relative address.
 * A module needs an absolute one, since the loader of Linux 5.10 has no R_ARM_REL32.
 */
.macro	find_table
	ldr	TABLE, 8f
	mov	MASK, #0xff
#ifdef __KERNEL__
	b	9f
8:	.word	lwc_arm_tables + 256
#else
	add	TABLE, pc, TABLE
	b	9f
8:	.word	lwc_arm_tables + 256 - .
#endif
9:
.endm

/* Add the terms of the four bytes in r2, r3, lr and \x to \o0 ... \o3. */
.macro	add_terms x, o0, o1, o2, o3
	.irp index, r2, r3, lr, \x
	ldr	\index, [TABLE, \index, lsl #2]
	.endr
	eor	\o0, \o0, r2, ror #24
	eor	\o1, \o1, r3, ror #16
	eor	\o2, \o2, lr, ror #8
	eor	\o3, \o3, \x
.endm

.macro	low_bytes x
	and	r2, \x, #0xff
	and	r3, MASK, \x, lsr #8
	and	lr, MASK, \x, lsr #16
.endm

/* SubBytes and MixColumns of each row of \x, added to \o0 ... \o3.  Destroys \x. */
.macro	mix x, o0, o1, o2, o3
	low_bytes \x
	mov	\x, \x, lsr #24
	add_terms \x, \o0, \o1, \o2, \o3
.endm

/* The same without MixColumns. */
.macro	substitute x, o0, o1, o2, o3
	low_bytes \x
	ldrb	r2, [TABLE, -r2]
	ldrb	r3, [TABLE, -r3]
	ldrb	lr, [TABLE, -lr]
	ldrb	\x, [TABLE, -\x, lsr #24]
	eor	\o0, \o0, r2
	eor	\o1, \o1, r3, lsl #8
	eor	\o2, \o2, lr, lsl #16
	eor	\o3, \o3, \x, lsl #24
.endm

/* A round from \a ... \d to \e ... \h, under the next round key. */
.macro	round step, a, b, c, d, e, f, g, h
	ldmia	KEYS!, {\e, \f, \g, \h}
	\step	\a, \e, \h, \g, \f
	\step	\b, \f, \e, \h, \g
	\step	\c, \g, \f, \e, \h
	\step	\d, \h, \g, \f, \e
.endm

.macro	round_up step=mix
	round	\step, r4, r5, r6, r7, r8, r9, r10, r11
.endm

.macro	round_down step=mix
	round	\step, r8, r9, r10, r11, r4, r5, r6, r7
.endm

/* The two or four rounds more of a longer key, ahead of those that every key has. */
.macro	further_rounds
.Lfour_more:
	round_up
	round_down
.Ltwo_more:
	round_up
	round_down
.endm

/* \to = where to enter further_rounds, for the key at r0. */
.macro	find_first_round to
	ldr	\to, [r0, #LWC_AES_ROUNDS]
	cmp	\to, #12
	adr	\to, .Ltwo_more
	addlo	\to, \to, #.Ltwo_more - .Lfour_more
	subhi	\to, \to, #.Ltwo_more - .Lfour_more
.endm

/* r4-r7 ^= r8-r11 */
.macro	add_upper
	eor	r4, r4, r8
	eor	r5, r5, r9
	eor	r6, r6, r10
	eor	r7, r7, r11
.endm

/*
 * Rounds 0 to 2 of the next counter block, into r4-r7, with five look-ups: see
 * struct lwc_ccm_counter.  The stack slots \counter and \keys hold that structure
 * and the key of round 3.  "counter_slow_paths" must be within reach.
 */
.macro	first_rounds counter, keys
.Lnext_counter:
	ldr	r8, [sp, #\counter]
	ldr	KEYS, [sp, #\keys]
	add	lr, r8, #LWC_CCM_CACHED
	ldm	lr, {r2-r7}
	ldrb	r9, [r8, #15]
	ldrb	r10, [KEYS, #15 - 48]
	cmp	r2, #0
	beq	.Lfill_cache
	eor	r10, r10, r9
	ldr	r10, [TABLE, r10, lsl #2]
	add	r9, r9, #1
	strb	r9, [r8, #15]
	cmp	r9, #0x100
	eor	r10, r10, r3
	beq	.Lcarry
.Lcarried:
	mix	r10, r4, r7, r6, r5
.endm

.macro	counter_slow_paths counter
.Lcarry:
	mov	r2, #0
	str	r2, [r8, #LWC_CCM_CACHED]
	mov	r2, #14
1:	ldrb	r9, [r8, r2]
	add	r9, r9, #1
	strb	r9, [r8, r2]
	subs	r2, r2, #1
	bmi	.Lcarried
	cmp	r9, #0x100
	beq	1b
	b	.Lcarried

.Lfill_cache:
	ldm	r8, {r4-r7}
	sub	KEYS, KEYS, #48
	ldmia	KEYS!, {r8-r11}
	add_upper
	ldmia	KEYS!, {r8-r11}
	mix	r4, r8, r11, r10, r9
	mix	r5, r9, r8, r11, r10
	mix	r6, r10, r9, r8, r11
	/* The last byte's term goes to r4, to be dropped. */
	mix	r7, r11, r10, r9, r4
	ldm	KEYS, {r4-r7}
	mix	r9, r5, r4, r7, r6
	mix	r10, r6, r5, r4, r7
	mix	r11, r7, r6, r5, r4
	ldr	lr, [sp, #\counter]
	mov	r3, r8
	add	lr, lr, #LWC_CCM_CACHED
	stm	lr, {TABLE, r3-r7}	/* any value but zero marks it */
	b	.Lnext_counter
.endm
