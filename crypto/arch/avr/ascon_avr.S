/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * lwc_ascon_seal() and lwc_ascon_open() for the 8-bit AVR.  They need no other file of ours,
 * and no branch or address depends on a secret.
 *
 * The state is on the stack, at Y, with every bit inverted: the AVR has no "and not", and
 * on inverted words the S-box needs one COM in place of six.
 */

/* A firmware's build assembles every file, whatever the CPU. */
#ifdef __AVR__

#include <avr/io.h>

#include "avr.inc"

#define WORD(i)		(8 * (i))
#define RATE		16
#define STATE_SIZE	40
/* The caller's registers lie above the state, and hold the arguments. */
#define SAVED(register)	(STATE_SIZE + (register) - 2)
#define KEY		SAVED(24)
#define DIRECTION	SAVED(22)	/* in the place of the nonce, once that is used */
#define AAD		SAVED(20)
#define AAD_LEN		SAVED(18)
#define DST		SAVED(16)
#define SRC		SAVED(14)
#define LEN		SAVED(12)
#define RESULT		SAVED(24)
#define BAD_MESSAGE	-5

/* Three banks of eight registers.  Between rounds, word 4 is in MOVING. */
#define MOVING		2
#define WORD2		10
#define SCRATCH		18
#define BYTE(bank, i)	((bank) + ((i) & 7))
#define CONSTANT	r26

/* Bits of MODE, in duplex. */
#define MODE		r23
#define WRITES		0
#define DECRYPTS	1
#define USED		r22

.macro load bank, word
	.irp i, 0, 1, 2, 3, 4, 5, 6, 7
	ldd	\bank + \i, Y + WORD(\word) + \i
	.endr
.endm

.macro store word, bank
	.irp i, 0, 1, 2, 3, 4, 5, 6, 7
	std	Y + WORD(\word) + \i, \bank + \i
	.endr
.endm

.macro load_pair pair, offset
	ldd	\pair, Y + \offset
	ldd	\pair + 1, Y + \offset + 1
.endm

.macro store_pair offset, pair
	std	Y + \offset, \pair
	std	Y + \offset + 1, \pair + 1
.endm

.macro both op, to, from
	\op	\to, \from
	\op	\to + 1, \from + 1
.endm

/* r31:r30 = a OP b */
.macro term op, a, b
	movw	r30, \a
	both	\op, 30, \b
.endm

/*
 * The S-box on bytes @i and @i + 1 of each word, so that one MOVW copies two.  Word 4 leaves
 * MOVING for the stack, and word 0 takes its place.
 */
.macro substitute i
	x0 = SCRATCH
	x1 = SCRATCH + 2
	x2 = WORD2 + \i
	x3 = SCRATCH + 4
	x4 = MOVING + \i
	first = SCRATCH + 6
	load_pair x0, WORD(0) + \i
	load_pair x1, WORD(1) + \i
	load_pair x3, WORD(3) + \i
	both	eor, x0, x4
	both	eor, x4, x3
	both	eor, x2, x1

	movw	first, x1
	both	and, first, x2
	term	and, x3, x4
	both	eor, x2, 30
	term	or, x0, x1
	both	eor, x4, 30
	term	or, x2, x3
	both	eor, x1, 30
	term	and, x4, x0
	both	eor, x3, 30
	both	eor, x0, first

	both	eor, x1, x0
	both	eor, x0, x4
	both	eor, x3, x2
	com	x1
	com	x1 + 1
	store_pair WORD(1) + \i, x1
	store_pair WORD(3) + \i, x3
	store_pair WORD(4) + \i, x4
	movw	x4, x0
.endm

/* Rotate SCRATCH right by a few bits, or left if they are negative. */
.macro turn bits
	.if (\bits) > 0
	mov	r0, SCRATCH
	.rept \bits
	lsr	r0
	.irp i, 7, 6, 5, 4, 3, 2, 1, 0
	ror	SCRATCH + \i
	.endr
	.endr
	.else
	.rept -(\bits)
	lsl	SCRATCH
	.irp i, 1, 2, 3, 4, 5, 6, 7
	rol	SCRATCH + \i
	.endr
	adc	SCRATCH, ZERO
	.endr
	.endif
.endm

/* to ^= from, rotated right by whole bytes, which costs nothing. */
.macro mix to, from, bytes
	.irp i, 0, 1, 2, 3, 4, 5, 6, 7
	eor	\to + \i, BYTE(\from, \i + (\bytes))
	.endr
.endm

/* x ^= two rotations of x, each given as bytes and bits.  The second shares the first's bits. */
.macro diffuse x, bytes1, bits1, bytes2, bits2
	.irp i, 0, 2, 4, 6
	movw	SCRATCH + \i, \x + \i
	.endr
	turn	(\bits2) - (\bits1)
	mix	SCRATCH, \x, \bytes1 - \bytes2
	turn	\bits1
	mix	\x, SCRATCH, \bytes2
.endm

/* The 16 bytes at @pointer, inverted, become the next two words down the stack. */
.macro push_words pointer
	movw	r30, \pointer
	.irp i, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0
	ldd	r0, Z + \i
	com	r0
	push	r0
	.endr
.endm

	.section .text.lwc_ascon, "ax", @progbits

/* These keep X, Y and Z.  A round is known by its constant. */
permute12:
	ldi	r24, 0xf0
	rjmp	1f
permute8:
	ldi	r24, 0xb4
1:	.irp register, 26, 30, 31
	push	\register
	.endr
	mov	CONSTANT, r24
	load	WORD2, 2
	load	MOVING, 4
.Lround:
	eor	WORD2, CONSTANT
	.irp pair, 0, 2, 4, 6
	substitute \pair
	.endr
	diffuse	MOVING, 2, 3, 3, 4	/* 19 and 28 */
	store	0, MOVING
	load	MOVING, 1
	diffuse	MOVING, 5, -1, 8, -3	/* 39 and 61 */
	store	1, MOVING
	diffuse	WORD2, 0, 1, 1, -2	/* 1 and 6 */
	load	MOVING, 3
	diffuse	MOVING, 2, 1, 1, 2	/* 17 and 10 */
	store	3, MOVING
	load	MOVING, 4
	diffuse	MOVING, 5, 1, 1, -1	/* 41 and 7 */
	subi	CONSTANT, 0x0f
	cpi	CONSTANT, 0x3c
	breq	1f
	rjmp	.Lround
1:	store	2, WORD2
	store	4, MOVING
	.irp register, 31, 30, 26
	pop	\register
	.endr
	ret

/* XOR the key into the two words at X. */
add_key:
	load_pair 30, KEY
	.rept 16
	ld	r0, X
	ld	r18, Z+
	eor	r0, r18
	st	X+, r0
	.endr
	ret

.macro add_key_at word
	movw	r26, r28
	adiw	r26, WORD(\word)
	rcall	add_key
.endm

/* Absorb r25:r24 bytes from Z and pad them, writing to X as MODE says.  Y walks the rate. */
duplex:
	clr	USED
.Lbyte:
	ld	r19, Y
	sbiw	r24, 1
	brcs	.Lpad
	ld	r18, Z+
	eor	r19, r18
	mov	r20, r19
	com	r20
	sbrc	MODE, WRITES
	st	X+, r20
	com	r18
	sbrc	MODE, DECRYPTS
	mov	r19, r18
	st	Y+, r19
	inc	USED
	cpi	USED, RATE
	brne	.Lbyte
	sbiw	r28, RATE
	push	MODE
	push	r24
	push	r25
	rcall	permute8
	pop	r25
	pop	r24
	pop	MODE
	rjmp	duplex
.Lpad:
	ldi	r18, 1
	eor	r19, r18
	st	Y, r19
	sub	r28, USED
	sbc	r29, ZERO
	ret

	.global	lwc_ascon_open, lwc_ascon_seal
	.type	lwc_ascon_open, @function
	.type	lwc_ascon_seal, @function
lwc_ascon_open:
	ldi	r26, 1 << WRITES | 1 << DECRYPTS
	rjmp	1f
lwc_ascon_seal:
	ldi	r26, 1 << WRITES
1:	.irp register, 29, 28, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, \
		9, 8, 7, 6, 5, 4, 3, 2
	push	\register
	.endr
	push_words r22
	push_words r24
	.irp byte, 0x00, 0x00, 0x10, 0x00, 0x80, 0x8c, 0x00, 0x01
	ldi	r18, 0xff ^ \byte
	push	r18
	.endr
	in	r28, _SFR_IO_ADDR(SPL)
	in	r29, _SFR_IO_ADDR(SPH)
	adiw	r28, 1
	std	Y + DIRECTION, r26
	rcall	permute12
	add_key_at 3

	load_pair 24, AAD_LEN
	sbiw	r24, 0
	breq	1f
	load_pair 30, AAD
	clr	MODE
	rcall	duplex
	rcall	permute8
1:	ldd	r18, Y + STATE_SIZE - 1
	subi	r18, 0x80
	std	Y + STATE_SIZE - 1, r18

	load_pair 24, LEN
	load_pair 26, DST
	load_pair 30, SRC
	ldd	MODE, Y + DIRECTION
	rcall	duplex
	/* The tag's place: behind what was read when opening, and else behind what was written. */
	sbrc	MODE, DECRYPTS
	movw	r26, r30
	store_pair AAD, 26
	add_key_at 2
	rcall	permute12
	add_key_at 3

	load_pair 26, AAD
	ldd	MODE, Y + DIRECTION
	sbrc	MODE, DECRYPTS
	rjmp	.Lcheck
	.irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
	ldd	r0, Y + WORD(3) + \i
	com	r0
	st	X+, r0
	.endr
	rjmp	.Lwipe

.Lcheck:
	/* r19 stays all ones while each byte is the inverse of the state's. */
	ser	r19
	movw	r30, r28
	adiw	r30, WORD(3)
	ldi	r20, 16
1:	ld	r0, Z+
	ld	r18, X+
	eor	r0, r18
	and	r19, r0
	dec	r20
	brne	1b
	clr	r24
	clr	r25
	cpi	r19, 0xff
	breq	3f
	load_pair 24, LEN
	load_pair 26, DST
	rjmp	2f
1:	st	X+, ZERO
2:	sbiw	r24, 1
	brcc	1b
	ldi	r24, lo8(BAD_MESSAGE)
3:	store_pair RESULT, 24

.Lwipe:
	.rept STATE_SIZE
	st	Y+, ZERO
	.endr
	sbiw	r28, 1
	in	r0, _SFR_IO_ADDR(SREG)
	cli
	out	_SFR_IO_ADDR(SPH), r29
	out	_SFR_IO_ADDR(SREG), r0
	out	_SFR_IO_ADDR(SPL), r28
	/* This also takes the last of the state out of the registers. */
	.irp register, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, \
		23, 24, 25, 28, 29
	pop	\register
	.endr
	ret

#else
/* Even an empty object must say that it needs no executable stack. */
#include "../asm.h"
#endif
