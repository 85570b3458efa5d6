/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Speck64/128, unrolled: 35 cycles a round, and no register to save. */

#include "avr.inc"

#define ROUNDS		27
/* Of struct lwc_speck_key's words. */
#define KEY_STRIDE	8

/* Byte i of y, and of x after n rotations. */
#define WORD_Y(i)	(18 + (i))
#define WORD_X(i, n)	(22 + (((i) + (n)) & 3))

.macro add_key
	.irp i, 0, 1, 2, 3
	ldd	r0, Z + (.Lround * KEY_STRIDE - .Lbase + \i)
	eor	WORD_X(\i, .Lturns), r0
	.endr
.endm

.macro add_x_to_y
	.irp i, 0, 1, 2, 3
	eor	WORD_Y(\i), WORD_X(\i, .Lturns)
	.endr
.endm

/* \first on the low byte, then \rest with the carry. */
.macro arithmetic first, rest
	\first	WORD_X(0, .Lturns), WORD_Y(0)
	.irp i, 1, 2, 3
	\rest	WORD_X(\i, .Lturns), WORD_Y(\i)
	.endr
.endm

.macro load_block
	.irp r, 18, 19, 20, 21, 22, 23, 24, 25
	ld	\r, X+
	.endr
	.Lturns = 0
.endm

.macro store_block
	.irp i, 3, 2, 1, 0
	st	-X, WORD_X(\i, .Lturns)
	.endr
	.irp i, 3, 2, 1, 0
	st	-X, WORD_Y(\i)
	.endr
	ret
.endm

function lwc_speck64_128_encrypt_avr
	load_block
	.Lround = 0
	.Lbase = 0
	.rept ROUNDS
	/* ldd reaches 63 bytes past Z. */
	.if .Lround * KEY_STRIDE + 3 > .Lbase + 63
	adiw	r30, 63
	.Lbase = .Lbase + 63
	.endif
	.Lturns = .Lturns + 1
	arithmetic add, adc
	add_key
	.rept 3
	lsl	WORD_Y(0)
	rol	WORD_Y(1)
	rol	WORD_Y(2)
	rol	WORD_Y(3)
	adc	WORD_Y(0), ZERO
	.endr
	add_x_to_y
	.Lround = .Lround + 1
	.endr
	store_block

function lwc_speck64_128_decrypt_avr
	load_block
	.Lround = ROUNDS - 1
	.Lbase = 3 * 63
	subi	r30, lo8(-(3 * 63))
	sbci	r31, hi8(-(3 * 63))
	.rept ROUNDS
	.if .Lround * KEY_STRIDE < .Lbase
	sbiw	r30, 63
	.Lbase = .Lbase - 63
	.endif
	add_x_to_y
	.rept 3
	bst	WORD_Y(0), 0
	ror	WORD_Y(3)
	ror	WORD_Y(2)
	ror	WORD_Y(1)
	ror	WORD_Y(0)
	bld	WORD_Y(3), 7
	.endr
	add_key
	arithmetic sub, sbc
	.Lturns = .Lturns + 3
	.Lround = .Lround - 1
	.endr
	store_block
