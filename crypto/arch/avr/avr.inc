/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * What the AVR ciphers share.  Registers go by number, so that a rotation by whole
 * bytes is a matter for the assembler.  The block is in r18 to r25.
 */

#define ZERO	r1

/* Z is the key, and X the block.  Each function has a section, for --gc-sections. */
.macro function name
	.section .text.\name, "ax", @progbits
	.global	\name
	.type	\name, @function
\name:
	movw	r30, r24
	movw	r26, r22
.endm
