/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * HD's inner loops with AES-NI and SSE4.1; struct lwc_ccm_ops has their contracts.
 * There is no AVX here because the Atoms in small boards have none.
 *
 * Four blocks go at a time.  Up to round 7 a register is a block.  From there it
 * is one column of all four blocks, one in each 32-bit lane, so AESENC does the
 * wide rounds too once a shuffle has cancelled its ShiftRows.
 */

#include "../asm.h"
#include "../hd_expand.inc"
#include "../../lib/hd_layout.h"

#define KEY		%rdi
/* The arguments of the functions that make keystream. */
#define COUNTER		%rsi
#define DST		%rdx
#define SRC		%rcx
#define LEN		%r8

	.section .rodata
	.p2align 4
.Lreduce:	.fill 16, 1, 0x1b
.Lodd_bytes:	.fill 8, 2, 0xff00
.Lby_rows:	.byte 0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15
/* InvShiftRows, with the lanes turned by 0, 1, 2 and 3. */
.Lunshift:
	.irp turn, 0, 1, 2, 3
	.irp lane, 0, 1, 2, 3
	.irp row, 0, 1, 2, 3
	.byte ((\lane - \row - \turn) & 3) * 4 + \row
	.endr
	.endr
	.endr
/* 1, 2, 3 and 4, in a counter's last byte. */
.Lsteps:
	.irp step, 1, 2, 3, 4
	.quad 0, \step << 56
	.endr

	.text

/*
 * Blocks, and then rows, are in xmm10 to xmm13; columns 0 to 8 in xmm1 to xmm9.
 * xmm0 and xmm14 are scratch, and xmm15 is the MIC.
 */
.macro	each_block insn, operand
	.irp n, 10, 11, 12, 13
	\insn	\operand, %xmm\n
	.endr
.endm

/* A round of the nine columns, under key \round.  If \turn, column c turns by c lanes. */
.macro	wide_round insn, round, shuffle, turn=0
	.irp n, 1, 2, 3, 4, 5, 6, 7, 8, 9
	.if \shuffle
	pshufb	.Lunshift + 16 * (\turn * (\n - 1) & 3)(%rip), %xmm\n
	.endif
	\insn	LWC_HD_LANES + 16 * (9 * (\round - 7) + \n - 1)(KEY), %xmm\n
	.endr
.endm

/* Double the sixteen field elements of \x. */
.macro	twice x
	pxor	%xmm14, %xmm14
	pcmpgtb	\x, %xmm14
	paddb	\x, \x
	pand	.Lreduce(%rip), %xmm14
	pxor	%xmm14, \x
.endm

.macro	add_to_column n, x
	pxor	\x, %xmm\n
.endm

/* Interleave \a and \b by \unit: the low halves into \a, the high into \high. */
.macro	interleave unit, a, b, high
	movdqa	\a, \high
	punpckl\unit \b, \a
	punpckh\unit \b, \high
.endm

/* Blend into each register of a list, by the words in \mask, the one that follows it. */
.macro	blend_words mask, this, next, rest:vararg
	pblendw	$\mask, %xmm\next, %xmm\this
	.ifnb \rest
	blend_words \mask, \next, \rest
	.endif
.endm

/* The same by the bytes that xmm0 marks. */
.macro	blend_bytes this, next, rest:vararg
	pblendvb %xmm0, %xmm\next, %xmm\this
	.ifnb \rest
	blend_bytes \next, \rest
	.endif
.endm

/*
 * One block of the MIC is a chain of ten AES instructions and nothing else: the
 * data and the next block's first key enter through the last round key.
 */
.macro	mic_block mode, src, dst, keystream
	movdqu	\src, %xmm0
	.ifnc \mode, mac
	movdqu	\keystream, %xmm14
	pxor	%xmm0, %xmm14
	movdqu	%xmm14, \dst
	.endif
	.ifc \mode, decrypt
	movdqa	%xmm14, %xmm0
	.endif
	pxor	LWC_AES_FOLDED(KEY), %xmm0
	.irp round, 1, 2, 3, 4, 5, 6, 7, 8, 9
	aesenc	LWC_AES_SCHEDULE + 16 * \round(KEY), %xmm15
	.endr
	aesenclast %xmm0, %xmm15
.endm

.macro	mic_load mac
	movdqu	\mac, %xmm15
	pxor	LWC_AES_SCHEDULE(KEY), %xmm15
.endm

.macro	mic_store mac
	pxor	LWC_AES_SCHEDULE(KEY), %xmm15
	movdqu	%xmm15, \mac
.endm

/* Block \n of the group before, if \mode is encrypt or decrypt. */
.macro	shadow mode, n
	.ifnb \mode
	mic_block \mode, 16*\n(SRC), 16*\n(DST), LWC_CCM_KEYSTREAM+16*\n(COUNTER)
	.endif
.endm

/* The next four counters into xmm10 to xmm13. */
.macro	count
	cmpb	$0xfb, 15(COUNTER)
	jbe	3f
	.irp n, 10, 11, 12, 13
	movdqu	(COUNTER), %xmm\n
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
	.endr
	jmp	4f
3:	movdqu	(COUNTER), %xmm10
	.irp n, 11, 12, 13, 14
	movdqa	%xmm10, %xmm\n
	paddb	.Lsteps + 16 * (\n - 11)(%rip), %xmm\n
	.endr
	movdqu	%xmm14, (COUNTER)
4:
.endm

/*
 * A group of keystream takes the three stages below.  The MIC's chain leaves the AES
 * units mostly idle, so with a \mode, the nine blocks of the group before are spread
 * through them.  Only the second stage needs both the blocks' and the columns' registers.
 */
.macro	narrow_rounds mode
	shadow	\mode, 0
	count
	movdqa	LWC_HD_NARROW(KEY), %xmm0
	each_block pxor, %xmm0
	shadow	\mode, 1
	.irp round, 1, 2, 3, 4, 5, 6
	movdqa	LWC_HD_NARROW + 16 * \round(KEY), %xmm0
	each_block aesenc, %xmm0
	.endr
	shadow	\mode, 2
.endm

/* Round 7.  Rows 0 to 3 of the four blocks land in xmm10, 11, 12 and 13, and expand. */
.macro	widen mode
	pxor	%xmm0, %xmm0
	each_block aesenclast, %xmm0
	movdqa	.Lby_rows(%rip), %xmm0
	each_block pshufb, %xmm0
	interleave dq, %xmm10, %xmm11, %xmm14
	interleave dq, %xmm12, %xmm13, %xmm0
	interleave qdq, %xmm10, %xmm12, %xmm11
	interleave qdq, %xmm14, %xmm0, %xmm13
	movdqa	%xmm14, %xmm12
	/* Expand is bytewise, so four shuffles here spare round 8 nine. */
	movdqa	.Lunshift(%rip), %xmm0
	each_block pshufb, %xmm0
	shadow	\mode, 3
	wide_round movdqa, 7, 0
	expand_row3 %xmm13
	shadow	\mode, 4
	expand_row2 %xmm12
	expand_row1 %xmm11
	shadow	\mode, 5
	expand_row0 %xmm10
.endm

.macro	wide_rounds mode
	wide_round aesenc, 8, 0
	shadow	\mode, 6

	/* WideShiftRows: rows 1 and 3 move by one column, then rows 2 and 3 by three. */
	movdqa	.Lodd_bytes(%rip), %xmm0
	movdqa	%xmm1, %xmm14
	blend_bytes 1, 2, 3, 4, 5, 6, 7, 8, 9, 14
	movdqa	%xmm1, %xmm14
	blend_words 0xaa, 1, 4, 7, 14
	movdqa	%xmm2, %xmm14
	blend_words 0xaa, 2, 5, 8, 14
	movdqa	%xmm3, %xmm14
	blend_words 0xaa, 3, 6, 9, 14
	wide_round aesenc, 9, 1
	shadow	\mode, 7

	/*
	 * Word 9b + c of the output is column c of block b, and belongs in lane
	 * (b + c) mod 4.  With column c turned by c lanes, blends alone gather it.
	 */
	wide_round aesenclast, 10, 1, 1
	shadow	\mode, 8
	movdqa	%xmm1, %xmm14
	blend_words 0xcc, 1, 2, 3, 4, 5, 6, 7, 8, 9, 14
	movdqa	%xmm1, %xmm14
	blend_words 0xf0, 1, 3, 5, 7, 9, 2, 4, 6, 8, 14
.endm

/* Apply \macro to each 16 bytes of the result of wide_rounds, in order. */
.macro	each_output macro, base, offset=0
	.set .Loffset, \offset
	.irp n, 1, 5, 9, 4, 8, 3, 7, 2, 6
	\macro	%xmm\n, .Loffset(\base)
	.set .Loffset, .Loffset + 16
	.endr
.endm

.macro	add_data x, memory
	movdqu	\memory, %xmm0
	pxor	%xmm0, \x
.endm

/*
 * A null SRC stands for zeros.  The next group's narrow rounds are four short chains
 * that would leave the CPU waiting, so they run beside this group's wide ones.
 */
SYM_TYPED_FUNC_START(lwc_hd_aesni_ctr)
	narrow_rounds
1:	widen
	sub	$LWC_HD_GROUP_SIZE, LEN
	jz	5f
	narrow_rounds
5:	wide_rounds
	test	SRC, SRC
	jz	2f
	each_output add_data, SRC
	add	$LWC_HD_GROUP_SIZE, SRC
2:	each_output movdqu, DST
	add	$LWC_HD_GROUP_SIZE, DST
	test	LEN, LEN
	jnz	1b
	RET
SYM_FUNC_END(lwc_hd_aesni_ctr)

SYM_TYPED_FUNC_START(lwc_hd_aesni_keystream)
	xor	SRC, SRC
	mov	$LWC_HD_GROUP_SIZE, LEN
	jmp	lwc_hd_aesni_ctr
SYM_FUNC_END(lwc_hd_aesni_keystream)

.macro	ahead mode
	mic_load LWC_CCM_MAC(COUNTER)
1:	narrow_rounds \mode
	widen	\mode
	wide_rounds \mode
	each_output movdqu, COUNTER, LWC_CCM_KEYSTREAM
	add	$LWC_HD_GROUP_SIZE, SRC
	add	$LWC_HD_GROUP_SIZE, DST
	sub	$LWC_HD_GROUP_SIZE, LEN
	jnz	1b
	mic_store LWC_CCM_MAC(COUNTER)
	RET
.endm

SYM_TYPED_FUNC_START(lwc_hd_aesni_encrypt_ahead)
	ahead	encrypt
SYM_FUNC_END(lwc_hd_aesni_encrypt_ahead)

SYM_TYPED_FUNC_START(lwc_hd_aesni_decrypt_ahead)
	ahead	decrypt
SYM_FUNC_END(lwc_hd_aesni_decrypt_ahead)

/* Arguments: the key, mac in rsi, src in rdx, len in rcx, dst in r8, keystream in r9. */
.macro	chain mode
	mic_load (%rsi)
1:	mic_block \mode, (%rdx), (%r8), (%r9)
	.irp pointer, rdx, r8, r9
	add	$16, %\pointer
	.endr
	sub	$16, %rcx
	jnz	1b
	mic_store (%rsi)
	RET
.endm

SYM_TYPED_FUNC_START(lwc_hd_aesni_mac)
	chain	mac
SYM_FUNC_END(lwc_hd_aesni_mac)

SYM_TYPED_FUNC_START(lwc_hd_aesni_encrypt)
	chain	encrypt
SYM_FUNC_END(lwc_hd_aesni_encrypt)

SYM_TYPED_FUNC_START(lwc_hd_aesni_decrypt)
	chain	decrypt
SYM_FUNC_END(lwc_hd_aesni_decrypt)
