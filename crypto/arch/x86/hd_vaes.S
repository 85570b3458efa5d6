/* SPDX-License-Identifier: GPL-2.0-only */
/* ctr(hd) with VAES and AVX2, two groups at a time; struct lwc_ccm_ops has the contract. */

#define GROUPS 2

#include "../asm.h"
#include "../../lib/hd_layout.h"
#include "hd_rounds.inc"

#define PAIR_SIZE	(2 * LWC_HD_GROUP_SIZE)

	.section .rodata
	.p2align 5
/* What to add to a counter's last byte, for each register and for the next pair. */
.Lsteps:
	.irp step, 0, 4, 1, 5, 2, 6, 3, 7, 8
	.quad 0, \step << 56
	.endr

	.text

.macro	count
	cmpb	$0xf7, 15(COUNTER)
	jbe	3f
	.irp half, 0, 1
	.irp n, 10, 11, 12, 13
	vinserti128 $\half, (COUNTER), V\n, V\n
	step_counter
	.endr
	.endr
	jmp	4f
3:	vbroadcasti128 (COUNTER), V14
	.irp n, 10, 11, 12, 13
	vpaddb	.Lsteps + 32 * (\n - 10)(%rip), V14, V\n
	.endr
	vpaddb	.Lsteps + 32 * 4(%rip), %xmm14, %xmm14
	vmovdqu	%xmm14, (COUNTER)
4:
.endm

/* The \n-th 32 bytes, from the halves of \a and \b that VPERM2I128's \halves picks. */
.macro	output n, halves, a, b
	vperm2i128 $\halves, \b, \a, V0
	vpxor	32 * \n(SRC), V0, V0
	vmovdqu	V0, 32 * \n(DST)
.endm

/* The stages overlap as in lwc_hd_aesni_ctr, which also takes a last, odd group. */
SYM_TYPED_FUNC_START(lwc_hd_vaes_ctr)
	cmp	$PAIR_SIZE, LEN
	jb	lwc_hd_aesni_ctr
	narrow_rounds
1:	widen
	sub	$PAIR_SIZE, LEN
	cmp	$PAIR_SIZE, LEN
	jb	5f
	narrow_rounds
5:	wide_rounds
	output	0, 0x20, V1, V5
	output	1, 0x20, V9, V4
	output	2, 0x20, V8, V3
	output	3, 0x20, V7, V2
	output	4, 0x30, V6, V1
	output	5, 0x31, V5, V9
	output	6, 0x31, V4, V8
	output	7, 0x31, V3, V7
	output	8, 0x31, V2, V6
	add	$PAIR_SIZE, SRC
	add	$PAIR_SIZE, DST
	cmp	$PAIR_SIZE, LEN
	jae	1b
	vzeroupper
	test	LEN, LEN
	jnz	lwc_hd_aesni_ctr
	RET
SYM_FUNC_END(lwc_hd_vaes_ctr)
