/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * HD's keystream with AES-NI and SSE4.1; struct lwc_ccm_ops has the contracts.
 * There is no AVX here because the Atoms in small boards have none.
 */

#define GROUPS 1

#include "../asm.h"
#include "../../lib/hd_layout.h"
#include "hd_rounds.inc"
#include "mic.inc"

	.section .rodata
	.p2align 4
/* 1, 2, 3 and 4, in a counter's last byte. */
.Lsteps:
	.irp step, 1, 2, 3, 4
	.quad 0, \step << 56
	.endr

	.text

.macro	count
	cmpb	$0xfb, 15(COUNTER)
	jbe	3f
	.irp n, 10, 11, 12, 13
	movdqu	(COUNTER), V\n
	step_counter
	.endr
	jmp	4f
3:	movdqu	(COUNTER), V10
	.irp n, 11, 12, 13, 14
	movdqa	V10, V\n
	paddb	.Lsteps + 16 * (\n - 11)(%rip), V\n
	.endr
	movdqu	V14, (COUNTER)
4:
.endm

/* Apply \macro to each 16 bytes of the result of wide_rounds, in order. */
.macro	each_output macro, base, offset=0
	.set .Loffset, \offset
	.irp n, 1, 5, 9, 4, 8, 3, 7, 2, 6
	\macro	V\n, .Loffset(\base)
	.set .Loffset, .Loffset + 16
	.endr
.endm

.macro	add_data x, memory
	movdqu	\memory, V0
	pxor	V0, \x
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

/*
 * The MIC's chain leaves the AES units mostly idle, so the nine blocks of one group
 * are spread through the making of the next group's keystream.
 */
.macro	shadow_block mode, n
	mic_block 10, \mode, 16*\n(SRC), 16*\n(DST), LWC_CCM_KEYSTREAM+16*\n(COUNTER)
.endm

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
