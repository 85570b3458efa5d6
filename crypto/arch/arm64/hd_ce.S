/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * HD's inner loops with the ARMv8 crypto extensions; struct lwc_ccm_ops has their
 * contracts.  The shape is that of x86/hd_rounds.inc: four blocks at a time, and from
 * round 7 one column of all four in each register.  AESE adds its key first.
 */

#include "../asm.h"
#include "../hd_expand.inc"
#include "../../lib/hd_layout.h"

	.arch	armv8-a+crypto

	.section .rodata
	.p2align 4
/* From four blocks to their row j, with the next ShiftRows undone in advance. */
.Lconstants:
	.irp j, 0, 1, 2, 3
	.irp lane, 0, 1, 2, 3
	.irp column, 0, 1, 2, 3
	.byte ((\lane - \column) & 3) * 16 + 4 * \column + \j
	.endr
	.endr
	.endr
/* InvShiftRows, with the lanes turned by 0, 1, 2 and 3. */
	.irp turn, 0, 1, 2, 3
	.irp lane, 0, 1, 2, 3
	.irp row, 0, 1, 2, 3
	.byte ((\lane - \row - \turn) & 3) * 4 + \row
	.endr
	.endr
	.endr

	.text

/*
 * Blocks are in v0 to v3, rows in v4 to v7, columns 0 to 8 in v21 to v29, and the
 * four InvShiftRows in v16 to v19.  v20, v30 and v31 are scratch.  x5 walks the keys.
 */
.macro	twice x
	cmlt	v30.16b, \x\().16b, #0
	add	\x\().16b, \x\().16b, \x\().16b
	and	v30.16b, v30.16b, v31.16b
	eor	\x\().16b, \x\().16b, v30.16b
.endm

.macro	add_to_column n, x
	eor	v2\n\().16b, v2\n\().16b, \x\().16b
.endm

.macro	aes_round x, key
	aese	\x\().16b, \key\().16b
	aesmc	\x\().16b, \x\().16b
.endm

.macro	add_wide_key
	.irp n, 1, 2, 3, 4, 5, 6, 7, 8, 9
	ld1r	{v30.4s}, [x5], #4
	add_to_column \n, v30
	.endr
.endm

/* Blend into each register of a list, by the bits of v31, the one that follows it. */
.macro	blend this, next, rest:vararg
	bit	v\this\().16b, v\next\().16b, v31.16b
	.ifnb \rest
	blend	\next, \rest
	.endif
.endm

/* The same in a ring: the last register takes from the first. */
.macro	blend_ring first, rest:vararg
	mov	v30.16b, v\first\().16b
	blend	\first, \rest, 30
.endm

/* Round 10 of column \x, whose key of round 9 is still to add. */
.macro	last_round x, unshift
	ld1r	{v30.4s}, [x5], #4
	tbl	\x\().16b, {\x\().16b}, \unshift\().16b
	aese	\x\().16b, v30.16b
.endm

/* x0 key, x1 counter, x2 dst, x3 src, or null for zeros; x4 len */
SYM_TYPED_FUNC_START(lwc_hd_ce_ctr)
	adrp	x6, .Lconstants
	add	x6, x6, :lo12:.Lconstants
	add	x5, x6, #64
	ld1	{v16.16b-v19.16b}, [x5]
	ldp	x7, x8, [x1]
	rev	x8, x8
1:	.irp n, 0, 1, 2, 3
	rev	x9, x8
	fmov	d\n, x7
	mov	v\n\().d[1], x9
	adds	x8, x8, #1
	b.cc	2f
	rev	x7, x7
	add	x7, x7, #1
	rev	x7, x7
2:
	.endr

	add	x5, x0, #LWC_HD_NARROW
	.rept 6
	ld1	{v30.16b}, [x5], #16
	.irp n, 0, 1, 2, 3
	aes_round v\n, v30
	.endr
	.endr

	/* Round 7 */
	ld1	{v30.16b}, [x5], #16
	.irp n, 0, 1, 2, 3
	aese	v\n\().16b, v30.16b
	.endr
	ld1	{v4.16b-v7.16b}, [x6]
	.irp n, 4, 5, 6, 7
	tbl	v\n\().16b, {v0.16b-v3.16b}, v\n\().16b
	.endr
	ld4r	{v21.4s-v24.4s}, [x5], #16
	ld4r	{v25.4s-v28.4s}, [x5], #16
	ld1r	{v29.4s}, [x5], #4
	movi	v31.16b, #0x1b
	expand_row0 v4
	expand_row1 v5
	expand_row2 v6
	expand_row3 v7

	/* Round 8 */
	movi	v20.16b, #0
	.irp n, 1, 2, 3, 4, 5, 6, 7, 8, 9
	aes_round v2\n, v20
	.endr
	add_wide_key

	/* Round 9: rows 1 and 3 move by one column, then rows 2 and 3 by three. */
	movi	v31.2d, #0xff00ff00ff00ff00
	blend_ring 21, 22, 23, 24, 25, 26, 27, 28, 29
	movi	v31.2d, #0xffff0000ffff0000
	blend_ring 21, 24, 27
	blend_ring 22, 25, 28
	blend_ring 23, 26, 29
	.irp n, 1, 2, 3, 4, 5, 6, 7, 8, 9
	tbl	v2\n\().16b, {v2\n\().16b}, v16.16b
	aes_round v2\n, v20
	.endr

	/* Round 10, with column c turned by c lanes so that blends gather the output. */
	last_round v21, v16
	last_round v22, v17
	last_round v23, v18
	last_round v24, v19
	last_round v25, v16
	last_round v26, v17
	last_round v27, v18
	last_round v28, v19
	last_round v29, v16
	add_wide_key
	movi	v31.2d, #0xffffffff00000000
	blend_ring 21, 22, 23, 24, 25, 26, 27, 28, 29
	zip1	v31.4s, v31.4s, v31.4s
	blend_ring 21, 23, 25, 27, 29, 22, 24, 26, 28

	cbz	x3, 3f
	.irp n, 1, 5, 9, 4, 8, 3, 7, 2, 6
	ld1	{v30.16b}, [x3], #16
	add_to_column \n, v30
	.endr
3:	.irp n, 1, 5, 9, 4, 8, 3, 7, 2, 6
	st1	{v2\n\().16b}, [x2], #16
	.endr
	subs	x4, x4, #LWC_HD_GROUP_SIZE
	b.ne	1b

	rev	x8, x8
	stp	x7, x8, [x1]
	ret
SYM_FUNC_END(lwc_hd_ce_ctr)

SYM_TYPED_FUNC_START(lwc_hd_ce_keystream)
	mov	x3, #0
	mov	x4, #LWC_HD_GROUP_SIZE
	b	lwc_hd_ce_ctr
SYM_FUNC_END(lwc_hd_ce_keystream)

/*
 * The MIC, under AES-128 alone: the kernel's own ccm(aes) already has these
 * instructions in one pass, so only HD needs ours.
 *
 * x0 key, x1 mac, x2 src, x3 len, x4 dst, x5 keystream
 */
.macro	chain mode
	ld1	{v16.16b-v19.16b}, [x0], #64
	ld1	{v20.16b-v23.16b}, [x0], #64
	ld1	{v24.16b-v26.16b}, [x0]
	ld1	{v0.16b}, [x1]
1:	ld1	{v1.16b}, [x2], #16
	.ifnc \mode, mac
	ld1	{v2.16b}, [x5], #16
	eor	v2.16b, v2.16b, v1.16b
	st1	{v2.16b}, [x4], #16
	.endif
	.ifc \mode, decrypt
	eor	v1.16b, v2.16b, v26.16b
	.else
	eor	v1.16b, v1.16b, v26.16b
	.endif
	.irp key, 16, 17, 18, 19, 20, 21, 22, 23, 24
	aes_round v0, v\key
	.endr
	aese	v0.16b, v25.16b
	eor	v0.16b, v0.16b, v1.16b
	subs	x3, x3, #16
	b.ne	1b
	st1	{v0.16b}, [x1]
	ret
.endm

SYM_TYPED_FUNC_START(lwc_mic_ce_mac)
	chain	mac
SYM_FUNC_END(lwc_mic_ce_mac)

SYM_TYPED_FUNC_START(lwc_mic_ce_encrypt)
	chain	encrypt
SYM_FUNC_END(lwc_mic_ce_encrypt)

SYM_TYPED_FUNC_START(lwc_mic_ce_decrypt)
	chain	decrypt
SYM_FUNC_END(lwc_mic_ce_decrypt)
