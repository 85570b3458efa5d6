/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The AES tables and CCM's data pass for ARMv4 and up; struct lwc_ccm_ops has the
 * contracts.  Each block is loaded once, for both the MIC and the keystream.
 */

#include "../asm.h"
#include "../../lib/ccm_layout.h"
#include "aes_rounds.inc"

/* Subsections sort the plain S-box backwards, before the words. */
.macro	table_entry s
	.if .Lindex
	.subsection 256 - .Lindex
	.byte	\s
	.endif
	.subsection 256
	.set .Ltwice, (\s << 1) ^ ((\s >> 7) * 0x11b)
	.byte	\s, \s, .Ltwice ^ \s, .Ltwice
	.set .Lindex, .Lindex + 1
.endm

	.section .rodata
	.p2align 5
	.globl	lwc_arm_tables
	.hidden	lwc_arm_tables
lwc_arm_tables:
	.byte	0
	.subsection 256
	.set .Lindex, 0
#define S(s) table_entry s;
#include "../../lib/aes_sbox.inc"

	.text

/* Sixteen bytes between r8-r11 and memory; loads advance r0, and stores r2. */
.macro	load_words
	ldmia	r0!, {r8-r11}
.endm

.macro	store_words
	stmia	r2!, {r8-r11}
.endm

/* \low = its own high half, and the low half of \high */
.macro	join low, high
	mov	\low, \low, lsr #16
	orr	\low, \low, \high, lsl #16
.endm

.macro	load_halves
	ldrh	r8, [r0], #2
	ldmia	r0!, {r9-r11}
	ldrh	lr, [r0], #2
	orr	r8, r8, r9, lsl #16
	join	r9, r10
	join	r10, r11
	join	r11, lr
.endm

.macro	store_halves
	strh	r8, [r2], #2
	join	r8, r9
	join	r9, r10
	join	r10, r11
	mov	r11, r11, lsr #16
	stmia	r2!, {r8-r10}
	strh	r11, [r2], #2
.endm

.macro	load_bytes
	.irp word, r8, r9, r10, r11
	ldrb	\word, [r0], #1
	.irp shift, 8, 16, 24
	ldrb	lr, [r0], #1
	orr	\word, \word, lr, lsl #\shift
	.endr
	.endr
.endm

.macro	store_bytes
	.irp word, r8, r9, r10, r11
	.rept 3
	strb	\word, [r2], #1
	mov	\word, \word, lsr #8
	.endr
	strb	\word, [r2], #1
	.endr
.endm

/*
 * The rounds take every register, so the rest lives on the stack, in the order
 * that one load wants: source, keystream, destination, the source's end, and the
 * data step for this mode and alignment; then KEYS, TABLE, MASK and the first round
 * for this size of key; then the folded key.
 */
#define CONSTANTS	20
#define FIRST_ROUND	32
#define FOLDED_KEY	36
#define FRAME		40

.macro	data_step mode, unit
.L\mode\()_\unit:
	load_\unit
	cmp	r0, r3
	str	r0, [sp]
	.ifnc \mode, decrypt
	add_upper
	.endif
	.ifnc \mode, mac
	ldmia	r1!, {r0, r3, r12, lr}
	eor	r8, r8, r0
	eor	r9, r9, r3
	eor	r10, r10, r12
	eor	r11, r11, lr
	.ifc \mode, decrypt
	add_upper
	.endif
	store_\unit
	stmib	sp, {r1, r2}
	.endif
	add	r0, sp, #CONSTANTS
	ldmne	r0, {KEYS, TABLE, MASK, pc}
	b	.Ldone
.endm

.macro	entry mode
	push	{r1, r4-r11, lr}
	.ifc \mode, mac
	mov	r6, r2
	.else
	ldr	r6, [sp, #40]
	ldr	r5, [sp, #44]
	.endif
	/* Words or halves need the source and the destination aligned alike. */
	and	r4, r2, #3
	and	r7, r6, #3
	adr	r8, .L\mode\()_bytes
	orrs	lr, r4, r7
	adreq	r8, .L\mode\()_words
	cmp	r4, #2
	cmpeq	r7, #2
	adreq	r8, .L\mode\()_halves
	b	.Lstart
	data_step \mode, words
	data_step \mode, halves
	data_step \mode, bytes
.endm

SYM_TYPED_FUNC_START(lwc_mic_arm_mac)
	entry	mac

.Lstart:
	add	r7, r2, r3
	mov	r3, r1
	find_first_round lr
	find_table
	add	r4, r0, #LWC_AES_FOLDED
	push	{r4}
	add	KEYS, r0, #LWC_AES_SCHEDULE + 16
	push	{KEYS, TABLE, MASK, lr}
	push	{r2, r5-r8}
	ldm	r3, {r4-r7}
	ldmdb	KEYS, {r8-r11}
	add_upper
	ldr	pc, [sp, #FIRST_ROUND]

	further_rounds
	.rept 4
	round_up
	round_down
	.endr
	round_up
	ldr	KEYS, [sp, #FOLDED_KEY]
	round_down substitute
	ldm	sp, {r0-r3, pc}

.Ldone:
	ldr	KEYS, [r0]
	ldmdb	KEYS, {r8-r11}
	ldr	r1, [sp, #FRAME]
	add_upper
	stm	r1, {r4-r7}
	add	sp, sp, #FRAME + 4
	pop	{r4-r11, pc}
SYM_FUNC_END(lwc_mic_arm_mac)

SYM_TYPED_FUNC_START(lwc_mic_arm_encrypt)
	entry	encrypt
SYM_FUNC_END(lwc_mic_arm_encrypt)

SYM_TYPED_FUNC_START(lwc_mic_arm_decrypt)
	entry	decrypt
SYM_FUNC_END(lwc_mic_arm_decrypt)
