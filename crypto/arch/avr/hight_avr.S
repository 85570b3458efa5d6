/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* HIGHT without tables.  The roles of the bytes come round after eight rounds, so eight are unrolled. */

#include "avr.inc"

#define BYTE(i)	(18 + ((i) & 7))
#define TURNED	r0
#define SUM	r16
#define PASSES	r17
/* Of struct lwc_hight_key. */
#define WHITENING_SIZE	8
#define KEY_SIZE	136

.macro turn bits
	.rept \bits
	lsl	TURNED
	adc	TURNED, ZERO
	.endr
.endm

/* SUM = the rotations of a byte by 1, 2 and 7. */
.macro f0 i
	mov	TURNED, BYTE(\i)
	turn	1
	mov	SUM, TURNED
	turn	1
	eor	SUM, TURNED
	swap	TURNED
	turn	1
	eor	SUM, TURNED
.endm

/* SUM = its rotations by 4, 6 and 3. */
.macro f1 i
	mov	TURNED, BYTE(\i)
	swap	TURNED
	mov	SUM, TURNED
	turn	2
	eor	SUM, TURNED
	swap	TURNED
	turn	1
	eor	SUM, TURNED
.endm

/* A quarter of a round, on bytes \i and \i + 1; \key is "Z+" or "-Z". */
.macro added i, key, add_or_sub
	f1	\i
	ld	r0, \key
	eor	SUM, r0
	\add_or_sub BYTE(\i + 1), SUM
.endm

.macro xored i, key
	f0	\i
	ld	r0, \key
	add	SUM, r0
	eor	BYTE(\i + 1), SUM
.endm

/* With the four whitening keys from \at, on every other byte from \first. */
.macro whiten at, first, add_or_sub
	.irp i, 0, 2
	ldd	r0, Z + \at + \i
	\add_or_sub BYTE(\first + 2 * \i), r0
	ldd	r0, Z + \at + \i + 1
	eor	BYTE(\first + 2 * \i + 2), r0
	.endr
.endm

.macro load_block first
	push	SUM
	push	PASSES
	ldi	PASSES, 4
	.irp i, 0, 1, 2, 3, 4, 5, 6, 7
	ld	BYTE(\first + \i), X+
	.endr
.endm

.macro store_block first
	.irp i, 7, 6, 5, 4, 3, 2, 1, 0
	st	-X, BYTE(\first + \i)
	.endr
	pop	PASSES
	pop	SUM
	ret
.endm

/* The loop is too long for a conditional branch. */
.macro repeat label
	dec	PASSES
	breq	.+2
	rjmp	\label
.endm

function lwc_hight_encrypt_avr
	load_block 0
	whiten	0, 0, add
	adiw	r30, WHITENING_SIZE
1:	.irp r, 0, 1, 2, 3, 4, 5, 6, 7
	added	(8-\r), "Z+", add
	xored	(10-\r), "Z+"
	added	(12-\r), "Z+", add
	xored	(14-\r), "Z+"
	.endr
	repeat	1b
	subi	r30, KEY_SIZE
	sbci	r31, 0
	/* The last round does not turn. */
	whiten	4, 1, add
	store_block 1

function lwc_hight_decrypt_avr
	load_block 1
	whiten	4, 1, sub
	subi	r30, lo8(-KEY_SIZE)
	sbci	r31, hi8(-KEY_SIZE)
1:	.irp r, 7, 6, 5, 4, 3, 2, 1, 0
	xored	(14-\r), "-Z"
	added	(12-\r), "-Z", sub
	xored	(10-\r), "-Z"
	added	(8-\r), "-Z", sub
	.endr
	repeat	1b
	sbiw	r30, WHITENING_SIZE
	whiten	0, 0, sub
	store_block 0
