/* SPDX-License-Identifier: GPL-2.0-only */
/* HD's keystream for MIPS32r2, on the tables that the MIC uses.  The state stays in registers. */

#include "../asm.h"
#include "../hd_expand.inc"
#include "../../lib/hd_layout.h"
#include "aes_rounds.inc"

/* From round 7 on, columns 0 to 8 are in $11 to $19, the first four in the place of A. */
#define STREAM_END	$30
#define SAVED		$16, $17, $18, $19, STREAM_END

#define WIDE_KEY(round)	(LWC_HD_WIDE+36*(round-7))

/* \y = row \r after SubBytes and ShiftRows, from the columns \c0 ... \c3. */
.macro	gather_row y, r, c0, c1, c2, c3
	address	\c0, \c1, \c2, \c3, \r, \r, \r, \r
	load_sboxes \y
.endm

/*
 * Double each byte of \x, with 0x80808080 in T2 and 0x1b in T3.  The constant is
 * MUL's last operand, the one that decides its time.
 */
.macro	twice x
	and	T0, \x, T2
	srl	T1, T0, 7
	mul	T1, T1, T3
	xor	\x, T0
	sll	\x, 1
	xor	\x, T1
.endm

.macro	add_to_column n, x
	xor	$1\n, \x
.endm

/* Rounds 9 and 10 of column \n, whose rows WideShiftRows takes from \a ... \d. */
.macro	last_rounds n, a, b, c, d
	mix	B0, WIDE_KEY(9)+4*\n, KEY, \a, \b, \c, \d
	substitute B0, WIDE_KEY(10)+4*\n, KEY, B0, B0, B0, B0
	swap_if_big_endian B0
	sw	B0, 4 * \n - LWC_HD_BLOCK_SIZE(STREAM)
.endm

	.text

SYM_TYPED_FUNC_START(lwc_hd_mips_keystream)
	enter	SAVED
	addu	STREAM_END, STREAM, $7

	first_rounds LWC_HD_NARROW
	round_pairs 2, LWC_HD_NARROW+16*3, KEY

	/* Round 7, on rows, which are the columns of round 8. */
	gather_row B0, 0, A0, A1, A2, A3
	gather_row B1, 1, A1, A2, A3, A0
	gather_row B2, 2, A2, A3, A0, A1
	gather_row B3, 3, A3, A0, A1, A2
	.irp n, 1, 2, 3, 4, 5, 6, 7, 8, 9
	lw	$1\n, WIDE_KEY(7) + 4 * (\n - 1)(KEY)
	.endr
	li	T2, 0x80808080
	li	T3, 0x1b
	expand_row0 B0
	expand_row1 B1
	expand_row2 B2
	expand_row3 B3

	.irp n, 1, 2, 3, 4, 5, 6, 7, 8, 9
	mix	$1\n, WIDE_KEY(8)+4*(\n-1), KEY, $1\n, $1\n, $1\n, $1\n
	.endr

	addiu	STREAM, LWC_HD_BLOCK_SIZE
	last_rounds 0, $11, $12, $14, $15
	last_rounds 1, $12, $13, $15, $16
	last_rounds 2, $13, $14, $16, $17
	last_rounds 3, $14, $15, $17, $18
	last_rounds 4, $15, $16, $18, $19
	last_rounds 5, $16, $17, $19, $11
	last_rounds 6, $17, $18, $11, $12
	last_rounds 7, $18, $19, $12, $13
	last_rounds 8, $19, $11, $13, $14
	sltu	T0, STREAM, STREAM_END
	bnez	T0, .Lnext_counter
	leave	SAVED

	counter_slow_paths LWC_HD_NARROW
SYM_FUNC_END(lwc_hd_mips_keystream)
