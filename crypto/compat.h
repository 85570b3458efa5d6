/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * All that differs between kernels.  Distributions backport, so nothing here reads a
 * version number: Kbuild searches the kernel's headers, and defines LWC_HAVE_name for
 * each name that it finds.
 */
#ifndef LWC_COMPAT_H
#define LWC_COMPAT_H

#ifdef __ASSEMBLY__

#include <linux/linkage.h>

#ifdef LWC_HAVE_SYM_TYPED_FUNC_START
#include <linux/cfi_types.h>
#else
#define SYM_TYPED_FUNC_START SYM_FUNC_START
#endif

#else

#include <linux/highmem.h>

/* No caller sleeps while it holds a mapping, so an atomic one will do. */
#ifndef LWC_HAVE_kmap_local_page
#define kmap_local_page kmap_atomic
#define kunmap_local kunmap_atomic
#endif

/*
 * From 6.16, ChaCha's state is a structure.  As an array of one, it is passed as before.
 * Its x86 code then takes the SIMD registers without asking, as tasks and softirqs always may.
 */
#ifdef LWC_HAVE_chacha_state
#include <crypto/chacha.h>
struct lwc_chacha { struct chacha_state state[1]; };
#define LWC_CHACHA_ASSUMES_SIMD IS_ENABLED(CONFIG_X86)
#else
struct lwc_chacha { u32 state[16]; };
#define LWC_CHACHA_ASSUMES_SIMD false
#endif

/* In 7.3, the kernel's GCM takes GHASH from a library that looks nothing up. */
#ifdef LWC_HAVE_ghash_preparekey
#define LWC_KERNEL_GHASH_HAS_TABLE false
#else
#define LWC_KERNEL_GHASH_HAS_TABLE true
#endif

/* From 6.19, whoever borrows arm64's registers gives the kernel a place to save them. */
#ifdef LWC_HAVE_user_fpsimd_state
struct lwc_simd_state { struct user_fpsimd_state registers; };
#define lwc_neon_begin(saved)	kernel_neon_begin(&(saved)->registers)
#define lwc_neon_end(saved)	kernel_neon_end(&(saved)->registers)
#else
struct lwc_simd_state { };
#define lwc_neon_begin(saved)	kernel_neon_begin()
#define lwc_neon_end(saved)	kernel_neon_end()
#endif

#endif

#endif
