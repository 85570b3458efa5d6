/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * GCM's data pass for MIPS32r2; struct lwc_ccm_ops has the contracts, and multiply() in gcm.c the
 * method.  Each block is loaded once, for both GHASH and the keystream.  The table is aligned to
 * its size, so that INS alone makes a row's address.
 */

#include "../asm.h"
#include "../../lib/ccm_layout.h"
#include "words.inc"

#define KEY		$4
#define MAC		$5
#define SRC		$6
#define SRC_END		$7
#define DST		$16
#define KEYSTREAM	$17
#define STEP		$18	/* the data step for this mode and alignment */

/* The hash so far, and then the factor. */
#define X0	$19
#define X1	$20
#define X2	$21
#define X3	$22

/* The product is in $8 to $15.  Between two multiplications, its first half holds a block. */
#define Z0	$8
#define Z1	$9
#define Z2	$10
#define Z3	$11
#define Z4	$12
#define Z5	$13
#define Z6	$14
#define Z7	$15

/* The addresses of two rows in turn, so that an in-order core never waits for one. */
#define P0	KEY
#define P1	$23

#define SAVED	DST, KEYSTREAM, STEP, X0, X1, X2, X3, P1, $31
#define FRAME	40

/* X ^= the block \a ... \d, which is destroyed, as big-endian words. */
.macro	absorb a, b, c, d
#ifdef __MIPSEL__
	swap_bytes \a, \b, \c, \d
#endif
	add_words X0, X1, X2, X3, \a, \b, \c, \d
.endm

.macro	data_step mode, load, store
	four_words \load, 0, SRC, Z0, Z1, Z2, Z3
	addiu	SRC, 16
	.ifnc \mode, mac
	four_words lw, 0, KEYSTREAM, T0, T1, T2, T3
	addiu	KEYSTREAM, 16
	add_words T0, T1, T2, T3, Z0, Z1, Z2, Z3
	four_words \store, 0, DST, T0, T1, T2, T3
	addiu	DST, 16
	.endif
	.ifc \mode, encrypt
	absorb	T0, T1, T2, T3
	.else
	absorb	Z0, Z1, Z2, Z3
	.endif
	b	.Lmultiply
.endm

/* A branch and link goes to .Lstart with the address of the data step that follows it. */
.macro	entry mode
	addiu	$sp, -FRAME
	frame_access sw, SAVED
	.ifnc \mode, mac
	lw	DST, FRAME + 16($sp)
	lw	KEYSTREAM, FRAME + 20($sp)
	or	T0, SRC, DST
	andi	T0, 3
	bnez	T0, 1f
	bal	.Lstart
	data_step \mode, lw, sw
	.endif
1:	bal	.Lstart
	data_step \mode, ulw, usw
.endm

/* Point \pointer at the row for byte \lane of \x. */
.macro	point_at pointer, x, lane
	.if \lane
	srl	\x, 8
	.endif
	ins	\pointer, \x, 4, 8
.endm

/* Add a row to \a ... \d.  In the first lane, \a has no value yet. */
.macro	add_row pointer, lane, a, b, c, d
	.if \lane
	four_words lw, 0, \pointer, T0, T1, T2, T3
	xor	\a, T0
	.else
	four_words lw, 0, \pointer, \a, T1, T2, T3
	.endif
	xor	\b, T1
	xor	\c, T2
	xor	\d, T3
.endm

.macro	shift_word to, before
	srl	\to, 8
	ins	\to, \before, 24, 8
.endm

.macro	add_lane lane
	point_at P0, X3, \lane
	point_at P1, X2, \lane
	.if \lane
	/* A byte that leaves Z6 goes at once to where the last shift would leave it. */
	ins	Z7, Z6, 8 * \lane, 8
	shift_word Z6, Z5
	shift_word Z5, Z4
	shift_word Z4, Z3
	shift_word Z3, Z2
	shift_word Z2, Z1
	shift_word Z1, Z0
	srl	Z0, 8
	add_row	P0, \lane, Z3, Z4, Z5, Z6
	.else
	four_words lw, 0, P0, Z3, Z4, Z5, Z6
	.endif
	point_at P0, X1, \lane
	add_row	P1, \lane, Z2, Z3, Z4, Z5
	point_at P1, X0, \lane
	add_row	P0, \lane, Z1, Z2, Z3, Z4
	add_row	P1, \lane, Z0, Z1, Z2, Z3
.endm

/* \x = \lower, plus this word of the upper half times 1 + x + x^2 + x^7 */
.macro	reduce x, lower, upper, before
	xor	\x, \lower, \upper
	.irp bits, 1, 2, 7
	srl	T0, \upper, \bits
	.ifnb \before
	ins	T0, \before, 32 - \bits, \bits
	.endif
	xor	\x, T0
	.endr
.endm

	.text

SYM_TYPED_FUNC_START(lwc_ghash_mips_mac)
	entry	mac

.Lstart:
	lw	P0, LWC_GCM_MULTIPLES(KEY)
	move	STEP, $31
	addu	SRC_END, SRC
	four_words lw, 0, MAC, X0, X1, X2, X3
	move	P1, P0
	move	Z7, $0
	jr	STEP

.Lmultiply:
	add_lane 0
	add_lane 1
	add_lane 2
	add_lane 3
	reduce	X0, Z0, Z4
	reduce	X1, Z1, Z5, Z4
	reduce	X2, Z2, Z6, Z5
	reduce	X3, Z3, Z7, Z6
	beq	SRC, SRC_END, .Ldone
	jr	STEP

.Ldone:
	four_words sw, 0, MAC, X0, X1, X2, X3
	frame_access lw, SAVED
	addiu	$sp, FRAME
	jr	$31
SYM_FUNC_END(lwc_ghash_mips_mac)

SYM_TYPED_FUNC_START(lwc_ghash_mips_encrypt)
	entry	encrypt
SYM_FUNC_END(lwc_ghash_mips_encrypt)

SYM_TYPED_FUNC_START(lwc_ghash_mips_decrypt)
	entry	decrypt
SYM_FUNC_END(lwc_ghash_mips_decrypt)
