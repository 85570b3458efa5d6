/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * HD's rounds with AES instructions.  The including file defines GROUPS: 1 for SSE4.1,
 * or 2 for AVX2, where each half of a register works as a whole one does under SSE.
 *
 * A group of four blocks goes at a time.  Up to round 7 a register is a block.  From
 * there it is one column of all four blocks, one in each 32-bit lane, so AESENC does
 * the wide rounds too once a shuffle has cancelled its ShiftRows.
 *
 * Blocks, and then rows, are in V10 to V13; columns 0 to 8 in V1 to V9.  V0 and V14
 * are scratch, and so is V15 under AVX2.
 */

#include "../hd_expand.inc"

#define KEY		%rdi
/* The other arguments of the functions that make keystream. */
#define COUNTER		%rsi
#define DST		%rdx
#define SRC		%rcx
#define LEN		%r8

	.irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
#if GROUPS == 1
	.set V\n, %xmm\n
#else
	.set V\n, %ymm\n
#endif
	.endr

/* An instruction as SSE spells it, with \control if it has three operands. */
.macro	op insn, src, dst, control
#if GROUPS == 1
	.ifb \control
	\insn	\src, \dst
	.else
	\insn	\control, \src, \dst
	.endif
#else
	.ifb \control
	v\insn	\src, \dst, \dst
	.else
	v\insn	\control, \src, \dst, \dst
	.endif
#endif
.endm

#if GROUPS == 1
#define COPY		movdqa
#define LOAD_KEY	movdqa
#else
#define COPY		vmovdqa
#define LOAD_KEY	vbroadcasti128
#endif

.macro	op_with_key insn, key, dst
#if GROUPS == 1
	op	\insn, \key, \dst
#else
	LOAD_KEY \key, V15
	op	\insn, V15, \dst
#endif
.endm

	.section .rodata
	.balign	16 * GROUPS
.Lreduce:	.fill 16 * GROUPS, 1, 0x1b
.Lodd_bytes:	.fill 8 * GROUPS, 2, 0xff00
.Lby_rows:
	.rept GROUPS
	.byte 0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15
	.endr
/* InvShiftRows, with the lanes turned by 0, 1, 2 and 3. */
.Lunshift:
	.irp turn, 0, 1, 2, 3
	.rept GROUPS
	.irp lane, 0, 1, 2, 3
	.irp row, 0, 1, 2, 3
	.byte ((\lane - \row - \turn) & 3) * 4 + \row
	.endr
	.endr
	.endr
	.endr

	.text

.macro	each_block insn, operand
	.irp n, 10, 11, 12, 13
	op	\insn, \operand, V\n
	.endr
.endm

#define WIDE_KEY(round, n)	LWC_HD_LANES+16*(9*(round-7)+n-1)(KEY)

/* A round of the nine columns, under key \round.  If \turn, column c turns by c lanes. */
.macro	wide_round insn, round, shuffle, turn=0
	.irp n, 1, 2, 3, 4, 5, 6, 7, 8, 9
	.if \shuffle
	op	pshufb, .Lunshift+16*GROUPS*(\turn*(\n-1)&3)(%rip), V\n
	.endif
	op_with_key \insn, WIDE_KEY(\round, \n), V\n
	.endr
.endm

/* Double the field elements of \x. */
.macro	twice x
	op	pxor, V14, V14
	op	pcmpgtb, \x, V14
	op	paddb, \x, \x
	op	pand, .Lreduce(%rip), V14
	op	pxor, V14, \x
.endm

.macro	add_to_column n, x
	op	pxor, \x, V\n
.endm

/* Interleave \a and \b by \unit: the low halves into \a, the high into \high. */
.macro	interleave unit, a, b, high
	COPY	\a, \high
	op	punpckl\unit, \b, \a
	op	punpckh\unit, \b, \high
.endm

.macro	blend_list insn, control, this, next, rest:vararg
	op	\insn, V\next, V\this, \control
	.ifnb \rest
	blend_list \insn, \control, \next, \rest
	.endif
.endm

/* Blend into each register of a ring the one that follows it. */
.macro	blend_ring insn, control, first, rest:vararg
	COPY	V\first, V14
	blend_list \insn, \control, \first, \rest, 14
.endm

/* Add one to the counter in memory. */
.macro	step_counter
	mov	(COUNTER), %r9
	mov	8(COUNTER), %rax
	bswap	%r9
	bswap	%rax
	add	$1, %rax
	adc	$0, %r9
	bswap	%r9
	bswap	%rax
	mov	%r9, (COUNTER)
	mov	%rax, 8(COUNTER)
.endm

/* With a \mode, the including file's "shadow_block mode, n" is run here. */
.macro	shadow mode, n
	.ifnb \mode
	shadow_block \mode, \n
	.endif
.endm

/*
 * Keystream takes the three stages below, after the including file's "count" has put
 * the counters into V10 to V13.  Only the second stage needs both the blocks' and the
 * columns' registers.
 */
.macro	narrow_rounds mode
	shadow	\mode, 0
	count
	LOAD_KEY LWC_HD_NARROW(KEY), V0
	each_block pxor, V0
	shadow	\mode, 1
	.irp round, 1, 2, 3, 4, 5, 6
	LOAD_KEY LWC_HD_NARROW + 16 * \round(KEY), V0
	each_block aesenc, V0
	.endr
	shadow	\mode, 2
.endm

/* Round 7.  Rows 0 to 3 of the four blocks land in V10, 11, 12 and 13, and expand. */
.macro	widen mode
	op	pxor, V0, V0
	each_block aesenclast, V0
	COPY	.Lby_rows(%rip), V0
	each_block pshufb, V0
	interleave dq, V10, V11, V14
	interleave dq, V12, V13, V0
	interleave qdq, V10, V12, V11
	interleave qdq, V14, V0, V13
	COPY	V14, V12
	/* Expand is bytewise, so four shuffles here spare round 8 nine. */
	COPY	.Lunshift(%rip), V0
	each_block pshufb, V0
	shadow	\mode, 3
	.irp n, 1, 2, 3, 4, 5, 6, 7, 8, 9
	LOAD_KEY WIDE_KEY(7, \n), V\n
	.endr
	expand_row3 V13
	shadow	\mode, 4
	expand_row2 V12
	expand_row1 V11
	shadow	\mode, 5
	expand_row0 V10
.endm

/* Each 16 bytes of a group come out in a register of its own: 1, 5, 9, 4, 8, 3, 7, 2, 6. */
.macro	wide_rounds mode
	wide_round aesenc, 8, 0
	shadow	\mode, 6

	/* WideShiftRows: rows 1 and 3 move by one column, then rows 2 and 3 by three. */
	COPY	.Lodd_bytes(%rip), V0
	blend_ring pblendvb, V0, 1, 2, 3, 4, 5, 6, 7, 8, 9
	blend_ring pblendw, $0xaa, 1, 4, 7
	blend_ring pblendw, $0xaa, 2, 5, 8
	blend_ring pblendw, $0xaa, 3, 6, 9
	wide_round aesenc, 9, 1
	shadow	\mode, 7

	/*
	 * Word 9b + c of the output is column c of block b, and belongs in lane
	 * (b + c) mod 4.  With column c turned by c lanes, blends alone gather it.
	 */
	wide_round aesenclast, 10, 1, 1
	shadow	\mode, 8
	blend_ring pblendw, $0xcc, 1, 2, 3, 4, 5, 6, 7, 8, 9
	blend_ring pblendw, $0xf0, 1, 3, 5, 7, 9, 2, 4, 6, 8
.endm
