/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Counter mode over Speck's rounds with 64-bit NEON, as an lwc_speck_ctr_fn.  Each
 * 64-bit lane of a pair of registers makes 16 bytes of keystream.  The pairs (y, x)
 * are (v0, v1) and (v2, v3); v16 to v19 hold the round key, counts, steps and y.
 */

#include "../asm.h"
#include "../speck_asm.h"

	.text

/* \w is 4s or 2d, for words of \bits bits. */
.macro	round w, bits, y, x, new_y, new_x
	ushr	\new_x\().\w, \x\().\w, #8
	shl	\new_y\().\w, \y\().\w, #3
	sli	\new_x\().\w, \x\().\w, #\bits - 8
	sri	\new_y\().\w, \y\().\w, #\bits - 3
	add	\new_x\().\w, \new_x\().\w, \y\().\w
	eor	\x\().16b, \new_x\().16b, v16.16b
	eor	\y\().16b, \new_y\().16b, \x\().16b
.endm

.macro	next_counters y, x
	rev32	\x\().16b, v17.16b
	add	v17.4s, v17.4s, v18.4s
	mov	\y\().16b, v19.16b
.endm

.macro	add_to_data w, y, x
	ld1	{v6.16b, v7.16b}, [x3], #32
	zip1	v4.\w, \y\().\w, \x\().\w
	zip2	v5.\w, \y\().\w, \x\().\w
	eor	v4.16b, v4.16b, v6.16b
	eor	v5.16b, v5.16b, v7.16b
	st1	{v4.16b, v5.16b}, [x2], #32
.endm

/* x0 key, x1 lanes, x2 dst, x3 src, x4 len */
.macro	speck_ctr w, bits
	ld1r	{v19.2d}, [x1], #8
	ld1r	{v17.2d}, [x1], #8
	ld1r	{v18.2d}, [x1]
	add	v4.4s, v17.4s, v18.4s
	mov	v17.d[1], v4.d[1]
	shl	v18.4s, v18.4s, #1
	ldr	w6, [x0, #LWC_SPECK_ROUNDS]
	add	x6, x0, x6, lsl #3

1:	next_counters v0, v1
	next_counters v2, v3
	mov	x5, x0
2:	ld1r	{v16.2d}, [x5], #8
	round	\w, \bits, v0, v1, v4, v5
	round	\w, \bits, v2, v3, v6, v7
	cmp	x5, x6
	b.ne	2b
	add_to_data \w, v0, v1
	add_to_data \w, v2, v3
	subs	x4, x4, #LWC_SPECK_NEON_STRIDE
	b.ne	1b
	ret
.endm
