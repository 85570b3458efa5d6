/* SPDX-License-Identifier: GPL-2.0-only */
/* What the MIPS assembly of AES, HD and GHASH shares: stack frames, and work on four words. */

	.set	nomips16

/* Scratch, and the results of four loads. */
#define T0	$2
#define T1	$3
#define T2	$24
#define T3	$25

.macro	frame_access insn, registers:vararg
	.set .Lslot, 0
	.irp register, \registers
	\insn	\register, .Lslot($sp)
	.set .Lslot, .Lslot + 4
	.endr
.endm

.macro	swap_bytes words:vararg
	.irp word, \words
	wsbh	\word, \word
	rotr	\word, \word, 16
	.endr
.endm

/* Apply a load or a store to four words from \offset(\base). */
.macro	four_words insn, offset, base, a, b, c, d
	\insn	\a, \offset(\base)
	\insn	\b, \offset + 4(\base)
	\insn	\c, \offset + 8(\base)
	\insn	\d, \offset + 12(\base)
.endm

/* \a ... \d ^= \e ... \h */
.macro	add_words a, b, c, d, e, f, g, h
	xor	\a, \e
	xor	\b, \f
	xor	\c, \g
	xor	\d, \h
.endm
