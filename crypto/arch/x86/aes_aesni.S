/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * AES's keystream for CCM, with AES-NI and SSE4.1; struct lwc_ccm_ops has the
 * contracts.  The MIC's chain sets the pace, and the keystream hides in its waits.
 */

#include "../asm.h"
#include "../../lib/ccm_layout.h"
#include "mic.inc"

#define COUNTER		%rsi
#define DST		%rdx

/* The counter, with the bytes of its last half reversed so that PADDQ steps it. */
#define COUNT		%xmm1
#define REVERSE		%xmm2
#define ONE		%xmm3

	.section .rodata
	.p2align 4
.Lreverse:	.byte 0, 1, 2, 3, 4, 5, 6, 7, 15, 14, 13, 12, 11, 10, 9, 8
.Lone:		.quad 0, 1

	.text

.macro	counter_load
	movdqu	(COUNTER), COUNT
	movdqa	.Lreverse(%rip), REVERSE
	movdqa	.Lone(%rip), ONE
	pshufb	REVERSE, COUNT
.endm

.macro	counter_store
	pshufb	REVERSE, COUNT
	movdqu	COUNT, (COUNTER)
.endm

.macro	keystream_block rounds, to
	movdqa	COUNT, %xmm4
	paddq	ONE, COUNT
	pshufb	REVERSE, %xmm4
	pxor	LWC_AES_SCHEDULE(KEY), %xmm4
	middle_rounds \rounds, %xmm4
	aesenclast LWC_AES_SCHEDULE + 16 * \rounds(KEY), %xmm4
	movdqu	%xmm4, \to
.endm

/* The length is in rcx. */
.macro	keystream rounds, unused
	counter_load
1:	keystream_block \rounds, (DST)
	add	$16, DST
	sub	$16, %rcx
	ja	1b
	counter_store
	RET
.endm

SYM_TYPED_FUNC_START(lwc_aes_aesni_keystream)
	by_key_size keystream
SYM_FUNC_END(lwc_aes_aesni_keystream)

#define SRC		%rcx
#define LEN		%r8

/* Each block of keystream is replaced as soon as it is spent. */
.macro	ahead rounds, mode
	mic_load LWC_CCM_MAC(COUNTER)
	counter_load
	lea	LWC_CCM_KEYSTREAM + LWC_CCM_GROUP_SIZE(COUNTER), %r9
1:	lea	LWC_CCM_KEYSTREAM(COUNTER), %rax
2:	mic_block \rounds, \mode, (SRC), (DST), (%rax)
	keystream_block \rounds, (%rax)
	add	$16, SRC
	add	$16, DST
	add	$16, %rax
	cmp	%r9, %rax
	jne	2b
	sub	$LWC_CCM_GROUP_SIZE, LEN
	jnz	1b
	counter_store
	mic_store LWC_CCM_MAC(COUNTER)
	RET
.endm

SYM_TYPED_FUNC_START(lwc_aes_aesni_encrypt_ahead)
	by_key_size ahead, encrypt
SYM_FUNC_END(lwc_aes_aesni_encrypt_ahead)

SYM_TYPED_FUNC_START(lwc_aes_aesni_decrypt_ahead)
	by_key_size ahead, decrypt
SYM_FUNC_END(lwc_aes_aesni_decrypt_ahead)
