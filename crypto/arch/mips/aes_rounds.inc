/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * AES rounds for MIPS32r2 in either byte order, at 3.75 instructions a look-up.
 *
 * lwc_mips_tables is four tables of 1 KiB, one for each row, aligned to their size
 * so that INS alone makes an entry's address.  Look-ups go four at a time, so that
 * an in-order core waits neither for an address nor for a load.
 */

#include "words.inc"

#define KEY	$4

/* The state alternates between A and B.  A column has row 0 in its low byte. */
#define B0	$7
#define B1	$8
#define B2	$9
#define B3	$10
#define A0	$11
#define A1	$12
#define A2	$13
#define A3	$14

/* The addresses of four look-ups, which always point into the first table. */
#define P0	$20
#define P1	$21
#define P2	$22
#define P3	$23

#define TABLE_SIZE	1024
#define FRAME		40

/* Into T0.  This must open its function, whose address is then in $25. */
.macro	find_tables
#ifdef __PIC__
	lui	T0, %hi(_gp_disp)
	addiu	T0, %lo(_gp_disp)
	addu	T0, $25
	lw	T0, %got(lwc_mips_tables)(T0)
#else
	lui	T0, %hi(lwc_mips_tables)
	addiu	T0, %lo(lwc_mips_tables)
#endif
.endm

/* Open a function that also uses the callee-saved \registers. */
.macro	enter registers:vararg
	find_tables
	addiu	$sp, -FRAME
	frame_access sw, P0, P1, P2, P3, \registers
	.irp pointer, P0, P1, P2, P3
	move	\pointer, T0
	.endr
.endm

.macro	leave registers:vararg
	frame_access lw, P0, P1, P2, P3, \registers
	addiu	$sp, FRAME
	jr	$31
.endm

/* Between a column and the word that has its bytes in the order of memory. */
.macro	swap_if_big_endian words:vararg
#ifdef __MIPSEB__
	swap_bytes \words
#endif
.endm

.macro	shift_row scratch, x, row
	.if \row
	srl	\scratch, \x, 8 * \row
	.endif
.endm

.macro	point_at pointer, scratch, x, row
	.if \row
	ins	\pointer, \scratch, 2, 8
	.else
	ins	\pointer, \x, 2, 8
	.endif
.endm

/* Point P0 to P3 at the entries for row \i of \a, \j of \b, \k of \c and \l of \d. */
.macro	address a, b, c, d, i=0, j=1, k=2, l=3
	shift_row T0, \a, \i
	shift_row T1, \b, \j
	shift_row T2, \c, \k
	shift_row T3, \d, \l
	point_at P0, T0, \a, \i
	point_at P1, T1, \b, \j
	point_at P2, T2, \c, \k
	point_at P3, T3, \d, \l
.endm

.macro	load_terms
	lw	T0, 0 * TABLE_SIZE(P0)
	lw	T1, 1 * TABLE_SIZE(P1)
	lw	T2, 2 * TABLE_SIZE(P2)
	lw	T3, 3 * TABLE_SIZE(P3)
.endm

/* Byte 1 of an entry of the first table is the S-box, in either byte order. */
.macro	load_sboxes out
	lbu	\out, 1(P0)
	lbu	T1, 1(P1)
	lbu	T2, 1(P2)
	lbu	T3, 1(P3)
	ins	\out, T1, 8, 8
	ins	\out, T2, 16, 8
	ins	\out, T3, 24, 8
.endm

/*
 * \out = the word at \key(\base), plus SubBytes and MixColumns of row 0 of \a, row 1
 * of \b, row 2 of \c and row 3 of \d.  The four terms stay in T0 to T3.
 */
.macro	mix out, key, base, a, b, c, d
	address	\a, \b, \c, \d
	lw	\out, \key(\base)
	load_terms
	add_words \out, \out, \out, \out, T0, T1, T2, T3
.endm

/* The same without MixColumns. */
.macro	substitute out, key, base, a, b, c, d
	address	\a, \b, \c, \d
	lw	\out, \key(\base)
	load_sboxes T0
	xor	\out, T0
.endm

/* A round from \a ... \d to \e ... \h, under the round key at \key(\base). */
.macro	round step, key, base, a, b, c, d, e, f, g, h
	\step	\e, \key, \base, \a, \b, \c, \d
	\step	\f, \key+4, \base, \b, \c, \d, \a
	\step	\g, \key+8, \base, \c, \d, \a, \b
	\step	\h, \key+12, \base, \d, \a, \b, \c
.endm

.macro	round_up key, base
	round	mix, \key, \base, A0, A1, A2, A3, B0, B1, B2, B3
.endm

.macro	round_down key, base, step=mix
	round	\step, \key, \base, B0, B1, B2, B3, A0, A1, A2, A3
.endm

/* \pairs times two rounds on A, under the round keys from \key(\base) on. */
.macro	round_pairs pairs, key, base
	.set .Lkey, \key
	.rept \pairs
	round_up .Lkey, \base
	round_down .Lkey+16, \base
	.set .Lkey, .Lkey + 32
	.endr
.endm

/*
 * A longer key's further rounds go first, out of line.  The rest are then those of
 * AES-128, with LATE_KEYS in the place of KEY.
 */
#define LATE_KEYS	$16
#define EARLY_KEYS	$17

.macro	find_late_keys
	lw	T0, LWC_AES_ROUNDS(KEY)
	addiu	LATE_KEYS, KEY, -16 * 10
	sll	T0, 4
	addu	LATE_KEYS, T0
.endm

/* Those further rounds, from round \first on. */
.macro	further_rounds first
	move	EARLY_KEYS, KEY
1:	round_pairs 1, LWC_AES_SCHEDULE+16*\first, EARLY_KEYS
	addiu	EARLY_KEYS, 32
	bne	EARLY_KEYS, LATE_KEYS, 1b
.endm

/* The other arguments of a function that makes keystream. */
#define COUNTER		$5
#define STREAM		$6

#ifdef __MIPSEB__
#define ROW3_BYTE	0
#else
#define ROW3_BYTE	3
#endif

/*
 * Rounds 0 to 2 of the next counter block, into A, with five look-ups: see struct
 * lwc_ccm_counter.  The round keys start at \keys(KEY).
 */
.macro	first_rounds keys
.Lnext_counter:
	lw	T0, LWC_CCM_CACHED(COUNTER)
	lbu	T1, 15(COUNTER)
	lbu	T2, \keys + 12 + ROW3_BYTE(KEY)
	beqz	T0, .Lfill_cache
	xor	T2, T1
	ins	P3, T2, 2, 8
	addiu	T1, 1
	sb	T1, 15(COUNTER)
	lw	T3, 3 * TABLE_SIZE(P3)
	lw	B0, LWC_CCM_CACHED + 4(COUNTER)
	four_words lw, LWC_CCM_CACHED+8, COUNTER, A0, A1, A2, A3
	andi	T1, 0xff
	xor	B0, T3
	beqz	T1, .Lcarry
.Lcarried:
	address	B0, B0, B0, B0
	load_terms
	add_words A0, A3, A2, A1, T0, T1, T2, T3
.endm

.macro	counter_slow_paths keys
.Lcarry:
	sw	$0, LWC_CCM_CACHED(COUNTER)
	addiu	T0, COUNTER, 15
1:	lbu	T1, -1(T0)
	addiu	T0, -1
	addiu	T1, 1
	sb	T1, 0(T0)
	andi	T1, 0xff
	bnez	T1, .Lcarried
	bne	T0, COUNTER, 1b
	b	.Lcarried

	/* Whole rounds; each term that depends on the last byte is added twice. */
.Lfill_cache:
	four_words lw, 0, COUNTER, A0, A1, A2, A3
	four_words lw, \keys, KEY, T0, T1, T2, T3
	swap_if_big_endian A0, A1, A2, A3
	add_words A0, A1, A2, A3, T0, T1, T2, T3
	mix	B0, \keys+16, KEY, A0, A1, A2, A3
	xor	B0, T3
	mix	B1, \keys+20, KEY, A1, A2, A3, A0
	mix	B2, \keys+24, KEY, A2, A3, A0, A1
	mix	B3, \keys+28, KEY, A3, A0, A1, A2
	mix	A0, \keys+32, KEY, B0, B1, B2, B3
	xor	A0, T0
	mix	A1, \keys+36, KEY, B1, B2, B3, B0
	xor	A1, T3
	mix	A2, \keys+40, KEY, B2, B3, B0, B1
	xor	A2, T2
	mix	A3, \keys+44, KEY, B3, B0, B1, B2
	xor	A3, T1
	sw	COUNTER, LWC_CCM_CACHED(COUNTER)	/* any value but zero marks it */
	sw	B0, LWC_CCM_CACHED + 4(COUNTER)
	four_words sw, LWC_CCM_CACHED+8, COUNTER, A0, A1, A2, A3
	b	.Lnext_counter
.endm
