/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The AES tables and CCM's data pass for MIPS32r2; struct lwc_ccm_ops has the
 * contracts.  Each block is loaded once, for both the MIC and the keystream, and
 * costs the same at any alignment.
 */

#include "../asm.h"
#include "../../lib/ccm_layout.h"
#include "aes_rounds.inc"

/* MixColumns of the column that has \s in row .Lrow. */
.macro	table_entry s
	.set .Ltwice, (\s << 1) ^ ((\s >> 7) * 0x11b)
	.set .Lcolumn, (.Ltwice * 0x01000001) ^ (\s * 0x01010100)
	.word	((.Lcolumn << (8 * .Lrow)) | (.Lcolumn >> (32 - 8 * .Lrow))) & 0xffffffff
.endm

	.section .rodata
	.balign	TABLE_SIZE
	.globl	lwc_mips_tables
	.hidden	lwc_mips_tables
lwc_mips_tables:
	.irp row, 0, 1, 2, 3
	.set .Lrow, \row
#define S(s) table_entry s;
#include "../../lib/aes_sbox.inc"
	.endr

	.text

#define MAC		$5
#define SRC		$6
#define SRC_END		$15
#define DST		$18	/* null if there is only the MIC to make */
#define KEYSTREAM	$19
#define DECRYPTING	$30
#define SAVED		LATE_KEYS, EARLY_KEYS, DST, KEYSTREAM, DECRYPTING

.macro	crypt_entry decrypting
	enter	SAVED
	lw	DST, FRAME + 16($sp)
	lw	KEYSTREAM, FRAME + 20($sp)
	li	DECRYPTING, \decrypting
	b	.Lstart
.endm

.macro	add_first_key
	four_words lw, LWC_AES_SCHEDULE, KEY, T0, T1, T2, T3
	add_words A0, A1, A2, A3, T0, T1, T2, T3
.endm

SYM_TYPED_FUNC_START(lwc_mic_mips_mac)
	enter	SAVED
	move	DST, $0
.Lstart:
	addu	SRC_END, SRC, $7
	find_late_keys
	four_words lw, 0, MAC, A0, A1, A2, A3
	swap_if_big_endian A0, A1, A2, A3
	add_first_key
.Lblock:
	addiu	SRC, 16
	bne	KEY, LATE_KEYS, .Llong_key
.Lten_rounds:
	round_pairs 4, LWC_AES_SCHEDULE+16, LATE_KEYS
	round_up LWC_AES_SCHEDULE+16*9, LATE_KEYS
	round_down LWC_AES_FOLDED, KEY, substitute

	four_words ulw, -16, SRC, B0, B1, B2, B3
	beqz	DST, .Labsorb
	four_words lw, 0, KEYSTREAM, T0, T1, T2, T3
	add_words T0, T1, T2, T3, B0, B1, B2, B3
	four_words usw, 0, DST, T0, T1, T2, T3
	addiu	KEYSTREAM, 16
	addiu	DST, 16
	beqz	DECRYPTING, .Labsorb
	move	B0, T0
	move	B1, T1
	move	B2, T2
	move	B3, T3
.Labsorb:
	swap_if_big_endian B0, B1, B2, B3
	add_words A0, A1, A2, A3, B0, B1, B2, B3
	bne	SRC, SRC_END, .Lblock

	add_first_key
	swap_if_big_endian A0, A1, A2, A3
	four_words sw, 0, MAC, A0, A1, A2, A3
	leave	SAVED

.Llong_key:
	further_rounds 1
	b	.Lten_rounds
SYM_FUNC_END(lwc_mic_mips_mac)

SYM_TYPED_FUNC_START(lwc_mic_mips_encrypt)
	crypt_entry 0
SYM_FUNC_END(lwc_mic_mips_encrypt)

SYM_TYPED_FUNC_START(lwc_mic_mips_decrypt)
	crypt_entry 1
SYM_FUNC_END(lwc_mic_mips_decrypt)
