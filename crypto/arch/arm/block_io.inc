/* SPDX-License-Identifier: GPL-2.0-only */
/* Sixteen bytes between r8-r11 and memory, at each alignment.  The pointer \at advances. */

.macro	load_words at, scratch
	ldmia	\at!, {r8-r11}
.endm

.macro	store_words at
	stmia	\at!, {r8-r11}
.endm

/* \low = its own high half, and the low half of \high */
.macro	join low, high
	mov	\low, \low, lsr #16
	orr	\low, \low, \high, lsl #16
.endm

.macro	load_halves at, scratch
	ldrh	r8, [\at], #2
	ldmia	\at!, {r9-r11}
	ldrh	\scratch, [\at], #2
	orr	r8, r8, r9, lsl #16
	join	r9, r10
	join	r10, r11
	join	r11, \scratch
.endm

.macro	store_halves at
	strh	r8, [\at], #2
	join	r8, r9
	join	r9, r10
	join	r10, r11
	mov	r11, r11, lsr #16
	stmia	\at!, {r8-r10}
	strh	r11, [\at], #2
.endm

.macro	load_bytes at, scratch
	.irp word, r8, r9, r10, r11
	ldrb	\word, [\at], #1
	.irp shift, 8, 16, 24
	ldrb	\scratch, [\at], #1
	orr	\word, \word, \scratch, lsl #\shift
	.endr
	.endr
.endm

.macro	store_bytes at
	.irp word, r8, r9, r10, r11
	.rept 3
	strb	\word, [\at], #1
	mov	\word, \word, lsr #8
	.endr
	strb	\word, [\at], #1
	.endr
.endm

/*
 * The entry of a function of struct lwc_ccm_ops for \mode, which is mac, encrypt or decrypt.  It
 * goes on at .Lstart with the keystream in r5, the destination in r6, and in r8 the one of the
 * including file's "data_step"s that suits the alignment.
 */
.macro	entry mode
	push	{r1, r4-r11, lr}
	.ifc \mode, mac
	mov	r6, r2
	.else
	ldr	r6, [sp, #40]
	ldr	r5, [sp, #44]
	.endif
	/* Words or halves need the source and the destination aligned alike. */
	and	r4, r2, #3
	and	r7, r6, #3
	adr	r8, .L\mode\()_bytes
	orrs	lr, r4, r7
	adreq	r8, .L\mode\()_words
	cmp	r4, #2
	cmpeq	r7, #2
	adreq	r8, .L\mode\()_halves
	b	.Lstart
	data_step \mode, words
	data_step \mode, halves
	data_step \mode, bytes
.endm
