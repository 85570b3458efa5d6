/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The AES tables and CCM's data pass for ARMv4 and up; struct lwc_ccm_ops has the
 * contracts.  Each block is loaded once, for both the MIC and the keystream.
 */

#include "../asm.h"
#include "../../lib/ccm_layout.h"
#include "aes_rounds.inc"
#include "block_io.inc"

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
	load_\unit r0, lr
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
	store_\unit r2
	stmib	sp, {r1, r2}
	.endif
	add	r0, sp, #CONSTANTS
	ldmne	r0, {KEYS, TABLE, MASK, pc}
	b	.Ldone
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
