/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * GCM's data pass for ARMv4 and up; struct lwc_ccm_ops has the contracts, and multiply() in gcm.c
 * the method.  Each block is loaded once, for both GHASH and the keystream.
 *
 * The product grows in r0-r7, and rows of the table pass through r8-r11.  No register is left for
 * the other factor, whose bytes come from the stack, each a look-up ahead of its use.
 */

#include "../asm.h"
#include "../../lib/ccm_layout.h"
#include "block_io.inc"

	.syntax	unified
	.arm

INDEX	.req	r12
TABLE	.req	lr

/*
 * The stack frame, in the order that one store and one load want: the factor, the source, the
 * keystream, the destination, the source's end, and the data step for this mode and alignment.
 */
#define POINTERS	16
#define FRAME		36

/* \sum ^= \word with its bytes reversed */
.macro	add_reversed sum, word
	eor	r12, \word, \word, ror #16
	bic	r12, r12, #0xff0000
	eor	\sum, \sum, \word, ror #8
	eor	\sum, \sum, r12, lsr #8
.endm

.macro	absorb
	add_reversed r0, r8
	add_reversed r1, r9
	add_reversed r2, r10
	add_reversed r3, r11
.endm

.macro	add_keystream a, b
	ldmia	r5!, {r7, r12}
	eor	\a, \a, r7
	eor	\b, \b, r12
.endm

/* It leaves the flags at "equal" for the last block, and the multiplication keeps them. */
.macro	data_step mode, unit
.L\mode\()_\unit:
	load_\unit r4, r12
	cmp	r4, r7
	.ifnc \mode, encrypt
	absorb
	.endif
	.ifnc \mode, mac
	add_keystream r8, r9
	add_keystream r10, r11
	.ifc \mode, encrypt
	absorb
	.endif
	store_\unit r6
	.endif
	b	.Lmultiply
.endm

/* Load the row for byte \lane of word \word, and fetch the index of the row after it. */
.macro	load_row lane, word, registers:vararg
	add	r8, TABLE, INDEX, lsl #4
	.if \word
	ldrb	INDEX, [sp, #4 * (\word - 1) + \lane]
	.elseif \lane < 3
	ldrb	INDEX, [sp, #4 * 3 + \lane + 1]
	.endif
	ldm	r8, {\registers}
.endm

/* \b, \c and \d ^= the last three words of a row */
.macro	add_rest b, c, d
	eor	\b, \b, r9
	eor	\c, \c, r10
	eor	\d, \d, r11
.endm

/* \to = \row ^ its own value shifted by a byte, into which \before shifts */
.macro	shift_and_add to, row, before
	eor	\to, \row, \to, lsr #8
	.ifnb \before
	eor	\to, \to, \before, lsl #24
	.endif
.endm

/* Each word of the product is shifted as the first row is added to it. */
.macro	later_lane lane
	load_row \lane, 3, r8-r11
	.if \lane == 1
	mov	r7, r6, lsl #24
	.else
	mov	r7, r7, lsr #8
	orr	r7, r7, r6, lsl #24
	.endif
	shift_and_add r6, r11, r5
	shift_and_add r5, r10, r4
	shift_and_add r4, r9, r3
	shift_and_add r3, r8, r2
	load_row \lane, 2, r8-r11
	shift_and_add r2, r8, r1
	add_rest r3, r4, r5
	load_row \lane, 1, r8-r11
	shift_and_add r1, r8, r0
	add_rest r2, r3, r4
	load_row \lane, 0, r8-r11
	shift_and_add r0, r8
	add_rest r1, r2, r3
.endm

/* Add \upper times 1 + x + x^2 + x^7 to \to, and what that shifts out to \next. */
.macro	reduce upper, to, next
	eor	\to, \to, \upper
	.irp bits, 1, 2, 7
	eor	\to, \to, \upper, lsr #\bits
	.ifnb \next
	eor	\next, \next, \upper, lsl #32 - \bits
	.endif
	.endr
.endm

	.text

SYM_TYPED_FUNC_START(lwc_ghash_arm_mac)
	entry	mac

.Lstart:
	ldr	TABLE, [r0, #LWC_GCM_MULTIPLES]
	add	r7, r2, r3
	mov	r4, r2
	push	{r7, r8}
	sub	sp, sp, #FRAME - 8
	ldm	r1, {r0-r3}
	mov	pc, r8

.Lmultiply:
	and	INDEX, r3, #0xff
	stm	sp, {r0-r6}
	load_row 0, 3, r3-r6
	load_row 0, 2, r2, r9-r11
	add_rest r3, r4, r5
	load_row 0, 1, r1, r9-r11
	add_rest r2, r3, r4
	load_row 0, 0, r0, r9-r11
	add_rest r1, r2, r3
	later_lane 1
	later_lane 2
	later_lane 3
	reduce	r4, r0, r1
	reduce	r5, r1, r2
	reduce	r6, r2, r3
	reduce	r7, r3
	add	r12, sp, #POINTERS
	ldmne	r12, {r4-r7, pc}

	ldr	r12, [sp, #FRAME]
	stm	r12, {r0-r3}
	/* Overwrite the factor with values that are no secret. */
	mov	r0, sp
	stmia	r0!, {r12, lr}
	stmia	r0!, {r12, lr}
	add	sp, sp, #FRAME + 4
	pop	{r4-r11, pc}
SYM_FUNC_END(lwc_ghash_arm_mac)

SYM_TYPED_FUNC_START(lwc_ghash_arm_encrypt)
	entry	encrypt
SYM_FUNC_END(lwc_ghash_arm_encrypt)

SYM_TYPED_FUNC_START(lwc_ghash_arm_decrypt)
	entry	decrypt
SYM_FUNC_END(lwc_ghash_arm_decrypt)
