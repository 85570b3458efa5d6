/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Instructions that do nothing and that no compiler emits, by which an emulated
 * guest speaks to the benchmark's QEMU plugin.
 */
#ifndef LWC_MARKS_H
#define LWC_MARKS_H

#define LWC_MARK_START	8	/* empty the caches and start counting */
#define LWC_MARK_LAP	9	/* print the counts and zero them */
#define LWC_MARK_STOP	10	/* the same, and stop */

/* orr rN, rN, rN */
#define LWC_MARK_ARM(n)		(0xe1800000 | (n) << 16 | (n) << 12 | (n))
#define LWC_MARK_ARM64(n)	(0xaa000000 | (n) << 16 | (n) << 5 | (n))
/* addiu zero, zero, 0x4c00 + N */
#define LWC_MARK_MIPS(n)	(0x24004c00 | (n))
/* nopl 0x40 + N(%rdi) */
#define LWC_MARK_X86(n)		(0x40471f0f | (n) << 24)

#define lwc_mark_as(text, code) ({ __asm__ __volatile__(text : : "i"(code) : "memory"); })

#if defined(__aarch64__)
#define lwc_mark(n) lwc_mark_as(".inst %c0", LWC_MARK_ARM64(n))
#elif defined(__arm__) && !defined(__thumb__)
#define lwc_mark(n) lwc_mark_as(".inst %c0", LWC_MARK_ARM(n))
#elif defined(__mips__) && !defined(__mips_micromips) && !defined(__mips16)
#define lwc_mark(n) lwc_mark_as(".word %0", LWC_MARK_MIPS(n))
#elif defined(__x86_64__)
/* Aligned, because the plugin cannot read an instruction that crosses a page. */
#define lwc_mark(n) lwc_mark_as(".balign 4; .long %c0", LWC_MARK_X86(n))
#else
#define lwc_mark(n) lwc_mark_as("", n)
#endif

#endif
