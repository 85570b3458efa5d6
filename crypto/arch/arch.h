/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Which assembly this build has; Kbuild agrees. */
#ifndef LWC_ARCH_H
#define LWC_ARCH_H

/* User Mode Linux lends no SIMD registers. */
#if defined(__x86_64__) && !defined(CONFIG_UML)
#define LWC_HAVE_X86
/* sparse does not define the second. */
#elif defined(__ARMEL__) && (defined(__ARM_ARCH_ISA_ARM) || defined(__CHECKER__))
#define LWC_HAVE_ARM
#if defined(CONFIG_KERNEL_MODE_NEON) || (!defined(__KERNEL__) && __ARM_ARCH >= 7)
#define LWC_HAVE_NEON
#endif
/* A Cortex-M, which has no ARM instructions. */
#elif defined(__ARMEL__) && !defined(__KERNEL__)
#define LWC_HAVE_THUMB
#elif defined(__AVR__)
#define LWC_HAVE_AVR
#elif defined(__AARCH64EL__)
#define LWC_HAVE_ARM64
#define LWC_HAVE_NEON
/* Release 2 brought INS, and release 6 dropped the unaligned loads. */
#elif defined(CONFIG_CPU_MIPS32_R2) || defined(CONFIG_CPU_MIPS32_R5)
#define LWC_HAVE_MIPS
#elif defined(__mips__) && !defined(__KERNEL__)
#if __mips == 32 && __mips_isa_rev >= 2 && __mips_isa_rev < 6
#define LWC_HAVE_MIPS
#endif
#endif

#endif
