/* SPDX-License-Identifier: GPL-2.0-only */
/* The kinds of code that a cipher may have, and which of them this CPU runs. */
#ifndef LWC_IMPL_H
#define LWC_IMPL_H

#include "arch.h"
#include "../lib/port.h"

#if defined(__KERNEL__) && defined(__x86_64__)
#include <linux/cpufeature.h>
#include <asm/fpu/api.h>
#elif defined(__KERNEL__) && defined(LWC_HAVE_ARM64)
#include <linux/cpufeature.h>
#elif defined(__KERNEL__) && defined(LWC_HAVE_NEON)
#include <asm/neon.h>
#elif defined(LWC_HAVE_NEON)
#include <sys/auxv.h>
#endif

/* A later one is preferred.  Those after LWC_ARM use SIMD registers. */
enum lwc_impl {
	LWC_GENERIC,
	LWC_ARM,
	LWC_AESNI,
	LWC_CE,
	LWC_NEON,
	LWC_AVX2,
	LWC_NR_IMPLS
};

static inline const char *lwc_impl_name(enum lwc_impl impl)
{
	static const char * const names[LWC_NR_IMPLS] = {
		[LWC_GENERIC] = "generic",
		[LWC_ARM] = "arm",
		[LWC_AESNI] = "aesni",
		[LWC_CE] = "ce",
		[LWC_NEON] = "neon",
		[LWC_AVX2] = "avx2",
	};

	return names[impl];
}

static inline bool lwc_impl_uses_simd(enum lwc_impl impl)
{
	return impl > LWC_ARM;
}

static inline bool lwc_cpu_runs(enum lwc_impl impl)
{
	switch (impl) {
	case LWC_GENERIC:
#ifdef LWC_HAVE_ARM
	case LWC_ARM:
#endif
		return true;
#if defined(__x86_64__) && defined(__KERNEL__)
	case LWC_AESNI:
		return boot_cpu_has(X86_FEATURE_AES) && boot_cpu_has(X86_FEATURE_XMM4_1);
	case LWC_AVX2:
		return boot_cpu_has(X86_FEATURE_AVX2) &&
		       cpu_has_xfeatures(XFEATURE_MASK_SSE | XFEATURE_MASK_YMM, NULL);
#elif defined(__x86_64__)
	case LWC_AESNI:
		return __builtin_cpu_supports("aes") && __builtin_cpu_supports("sse4.1");
	case LWC_AVX2:
		return __builtin_cpu_supports("avx2");
#elif defined(LWC_HAVE_ARM64) && defined(__KERNEL__)
	case LWC_CE:
		return cpu_have_named_feature(AES);
	case LWC_NEON:
		return cpu_have_named_feature(ASIMD);
#elif defined(LWC_HAVE_ARM64)
	case LWC_CE:
		return getauxval(AT_HWCAP) & HWCAP_AES;
	case LWC_NEON:
		return getauxval(AT_HWCAP) & HWCAP_ASIMD;
#elif defined(LWC_HAVE_NEON) && defined(__KERNEL__)
	case LWC_NEON:
		return cpu_has_neon();
#elif defined(LWC_HAVE_NEON)
	case LWC_NEON:
		return getauxval(AT_HWCAP) & HWCAP_ARM_NEON;
#endif
	default:
		return false;
	}
}

/* @impls is a cipher's table of inner loops, with NULL for a kind that it lacks. */
static inline bool lwc_impl_available(const void * const *impls, enum lwc_impl impl)
{
	return impls[impl] && lwc_cpu_runs(impl);
}

static inline enum lwc_impl lwc_best_impl(const void * const *impls)
{
	enum lwc_impl impl = LWC_NR_IMPLS - 1;

	while (!lwc_impl_available(impls, impl))
		impl--;
	return impl;
}

extern const void * const lwc_hd_impls[LWC_NR_IMPLS];
extern const void * const lwc_mavshield_impls[LWC_NR_IMPLS];
extern const void * const lwc_speck64_impls[LWC_NR_IMPLS];
extern const void * const lwc_speck128_impls[LWC_NR_IMPLS];

/* For a cipher that takes no inner loops, so that any pointer will do. */
static const void * const lwc_portable_only[LWC_NR_IMPLS] LWC_MAYBE_UNUSED = { [LWC_GENERIC] = "" };

#endif
