/* SPDX-License-Identifier: GPL-2.0-only */
/* CCM's MIC with AES-NI.  Its state is xmm15; xmm0 and xmm14 are scratch. */

#define KEY		%rdi

/* Apply the round keys 1 to \rounds - 1 to \x. */
.macro	middle_rounds rounds, x
	.set .Lround, 1
	.rept \rounds - 1
	aesenc	LWC_AES_SCHEDULE + 16 * .Lround(KEY), \x
	.set .Lround, .Lround + 1
	.endr
.endm

/* Expand "\body rounds, \args", which must return, for each size of key. */
.macro	by_key_size body, args:vararg
	cmpl	$12, LWC_AES_ROUNDS(KEY)
	jae	.Llong_key\@
	\body	10, \args
.Llong_key\@:
	ja	.Llongest_key\@
	\body	12, \args
.Llongest_key\@:
	\body	14, \args
.endm

/*
 * One block of the MIC is a chain of AES instructions and nothing else: the data
 * and the next block's first key enter through the last round key.
 */
.macro	mic_block rounds, mode, src, dst, keystream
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
	middle_rounds \rounds, %xmm15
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
