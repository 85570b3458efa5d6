/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Counter mode over Speck's rounds with AVX2, as an lwc_speck_ctr_fn.  Each 64-bit
 * lane of a pair of registers, x and y, makes 16 bytes of keystream.  Four pairs
 * go at a time, to cover the latency of a round.  It takes any length, since a
 * second call for the tail would cost MAVShield a fifth of its time.
 */

#include "../asm.h"
#include "../speck_asm.h"

	.section .rodata
	.p2align 5
/* Unpacking works within 128 bits, so the lanes hold the counters in this order. */
.Lorder:	.long 0, 0, 2, 2, 1, 1, 3, 3
.Lswap:		.byte 3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12
.Lror8_d:	.byte 1, 2, 3, 0, 5, 6, 7, 4, 9, 10, 11, 8, 13, 14, 15, 12
.Lror8_q:	.byte 1, 2, 3, 4, 5, 6, 7, 0, 9, 10, 11, 12, 13, 14, 15, 8

	.text

#define ROUND_KEY	%ymm8
#define T		%ymm9
#define TURNED_Y	%ymm10
#define ROR8		%ymm11
#define SWAP_ROR8	%ymm12
#define COUNT		%ymm13
#define STEP		%ymm14
#define FIRST_Y		%ymm15

/* \w is d or q, for words of \bits bits. */
.macro	each_pair macro, w, bits
	\macro	\w, \bits, %ymm0, %ymm1
	\macro	\w, \bits, %ymm2, %ymm3
	\macro	\w, \bits, %ymm4, %ymm5
	\macro	\w, \bits, %ymm6, %ymm7
.endm

/* On the next counters.  Its y never changes, and one shuffle both swaps and rotates x. */
.macro	first_round w, bits, x, y
	vpshufb	SWAP_ROR8, COUNT, \x
	vpaddd	STEP, COUNT, COUNT
	vpadd\w	FIRST_Y, \x, \x
	vpxor	ROUND_KEY, \x, \x
	vpxor	TURNED_Y, \x, \y
.endm

.macro	round w, bits, x, y
	vpshufb	ROR8, \x, \x
	vpadd\w	\y, \x, \x
	vpsrl\w	$\bits - 3, \y, T
	vpsll\w	$3, \y, \y
	vpxor	ROUND_KEY, \x, \x
	vpor	T, \y, \y
	vpxor	\x, \y, \y
.endm

/* Into the order of the keystream: 32 bytes in \x, and the next in \y. */
.macro	unpack w, bits, x, y
	.if \bits == 32
	vpunpckldq \x, \y, T
	vpunpckhdq \x, \y, \y
	.else
	vpunpcklqdq \x, \y, T
	vpunpckhqdq \x, \y, \y
	.endif
	vmovdqa	T, \x
.endm

/* Bytes 32n to 32n + 31 of the data, or on to the last piece if fewer are left. */
.macro	add_to_data n
	vmovdqa	%ymm\n, T
	cmp	$32, %r8
	jb	3f
	vpxor	(%rcx), T, T
	vmovdqu	T, (%rdx)
	advance	32
	jz	9f
.endm

.macro	advance bytes
	add	$\bytes, %rcx
	add	$\bytes, %rdx
	sub	$\bytes, %r8
.endm

/* The last 1 to 31 bytes, from T. */
.macro	last_piece
	test	$16, %r8b
	jz	4f
	vpxor	(%rcx), %xmm9, %xmm0
	vmovdqu	%xmm0, (%rdx)
	vextracti128 $1, T, %xmm9
	advance	16
4:	vmovq	%xmm9, %rax
	test	$8, %r8b
	jz	5f
	xor	(%rcx), %rax
	mov	%rax, (%rdx)
	vpextrq	$1, %xmm9, %rax
	advance	8
5:	test	%r8, %r8
	jz	9f
6:	xor	(%rcx), %al
	mov	%al, (%rdx)
	shr	$8, %rax
	advance	1
	jnz	6b
.endm

/* rdi key, rsi lanes, rdx dst, rcx src, r8 len */
.macro	speck_ctr w, bits
	vbroadcasti128 .Lswap(%rip), SWAP_ROR8
	vbroadcasti128 .Lror8_\w(%rip), ROR8
	vpshufb	ROR8, SWAP_ROR8, SWAP_ROR8
	vpbroadcastq (%rsi), FIRST_Y
	vpsrl\w	$\bits - 3, FIRST_Y, T
	vpsll\w	$3, FIRST_Y, TURNED_Y
	vpor	T, TURNED_Y, TURNED_Y
	vpbroadcastq LWC_SPECK_COUNT(%rsi), COUNT
	vpbroadcastq LWC_SPECK_STEP(%rsi), STEP
	vpmulld	.Lorder(%rip), STEP, T
	vpaddd	T, COUNT, COUNT
	vpslld	$2, STEP, STEP
	mov	LWC_SPECK_ROUNDS(%rdi), %r9d
	lea	(%rdi, %r9, 8), %r9

1:	vpbroadcastq (%rdi), ROUND_KEY
	each_pair first_round, \w, \bits
	lea	8(%rdi), %rax
2:	vpbroadcastq (%rax), ROUND_KEY
	each_pair round, \w, \bits
	add	$8, %rax
	cmp	%r9, %rax
	jne	2b
	each_pair unpack, \w, \bits
	cmp	$256, %r8
	jb	7f
	.irp n, 0, 1, 2, 3, 4, 5, 6, 7
	vpxor	32 * \n(%rcx), %ymm\n, T
	vmovdqu	T, 32 * \n(%rdx)
	.endr
	advance	256
	jnz	1b
	jmp	9f

7:	.irp n, 0, 1, 2, 3, 4, 5, 6
	add_to_data \n
	.endr
	vmovdqa	%ymm7, T
3:	last_piece
9:	vzeroupper
	RET
.endm
