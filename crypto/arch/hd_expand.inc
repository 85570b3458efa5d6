/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * HD's Expand for SIMD assembly, on whole rows.  The including file defines
 * "twice x", which doubles each byte, and "add_to_column n, x" for n from 1 to 9.
 */

.macro	add_if x, condition, n
	.if \condition
	add_to_column \n, \x
	.endif
.endm

/* Add \x, which is \bit times a row, to the columns whose entry of H has that bit. */
.macro	add_multiple x, bit, h1, h2, h3, h4, h5, h6, h7, h8, h9
	add_if	\x, \h1&\bit, 1
	add_if	\x, \h2&\bit, 2
	add_if	\x, \h3&\bit, 3
	add_if	\x, \h4&\bit, 4
	add_if	\x, \h5&\bit, 5
	add_if	\x, \h6&\bit, 6
	add_if	\x, \h7&\bit, 7
	add_if	\x, \h8&\bit, 8
	add_if	\x, \h9&\bit, 9
.endm

/* Add the row \x times a column of H, whose highest bit is \top.  Destroys \x. */
.macro	expand x, top, h:vararg
	add_multiple \x, 1, \h
	.irp bit, 2, 4, 8
	.if \bit <= \top
	twice	\x
	add_multiple \x, \bit, \h
	.endif
	.endr
.endm

.macro	expand_row0 x
	expand	\x, 4,	2, 1, 1, 3, 1, 1, 1, 2, 4
.endm

.macro	expand_row1 x
	expand	\x, 4,	3, 2, 1, 1, 5, 6, 7, 6, 7
.endm

.macro	expand_row2 x
	expand	\x, 8,	1, 3, 2, 1, 6, 1, 8, 3, 5
.endm

.macro	expand_row3 x
	expand	\x, 8,	1, 1, 3, 2, 8, 6, 2, 7, 6
.endm
