/* SPDX-License-Identifier: GPL-2.0-only */
/* The kinds of code that a cipher may have, and which of them this CPU runs. */
#ifndef LWC_IMPL_H
#define LWC_IMPL_H

#include "arch.h"
#include "../lib/port.h"

#if defined(__KERNEL__) && defined(LWC_HAVE_X86)
#include <linux/cpufeature.h>
#include <asm/fpu/api.h>
#elif defined(LWC_HAVE_X86)
#include <cpuid.h>
#elif defined(__KERNEL__) && defined(LWC_HAVE_ARM64)
#include <linux/cpufeature.h>
#elif defined(__KERNEL__) && defined(LWC_HAVE_NEON)
#include <asm/neon.h>
#elif defined(LWC_HAVE_NEON)
#include <sys/auxv.h>
#endif

/* A later one is preferred.  Those from LWC_AESNI on use SIMD registers. */
enum lwc_impl {
	LWC_GENERIC,
	LWC_ARM,
	LWC_MIPS,
	LWC_AESNI,
	LWC_CE,
	LWC_NEON,
	LWC_AVX2,
	LWC_VAES,
	LWC_NR_IMPLS
};

static inline const char *lwc_impl_name(enum lwc_impl impl)
{
	static const char * const names[LWC_NR_IMPLS] = {
		[LWC_GENERIC] = "generic",
		[LWC_ARM] = "arm",
		[LWC_MIPS] = "mips",
		[LWC_AESNI] = "aesni",
		[LWC_CE] = "ce",
		[LWC_NEON] = "neon",
		[LWC_AVX2] = "avx2",
		[LWC_VAES] = "vaes",
	};

	return names[impl];
}

static inline bool lwc_impl_uses_simd(enum lwc_impl impl)
{
	return impl >= LWC_AESNI;
}

#if defined(LWC_HAVE_X86) && !defined(__KERNEL__)
/* Not every compiler's __builtin_cpu_supports() knows VAES.  CPUID is slow, so ask once. */
static inline bool lwc_cpu_has_vaes(void)
{
	static _Atomic int has = -1;
	unsigned int a, b, c, d;

	if (has < 0)
		has = __get_cpuid_count(7, 0, &a, &b, &c, &d) && (c & bit_VAES);
	return has;
}
#endif

static inline bool lwc_cpu_runs(enum lwc_impl impl)
{
	switch (impl) {
	case LWC_GENERIC:
#ifdef LWC_HAVE_ARM
	case LWC_ARM:
#elif defined(LWC_HAVE_MIPS)
	case LWC_MIPS:
#endif
		return true;
#if defined(LWC_HAVE_X86) && defined(__KERNEL__)
	case LWC_AESNI:
		return boot_cpu_has(X86_FEATURE_AES) && boot_cpu_has(X86_FEATURE_XMM4_1);
	case LWC_AVX2:
		return boot_cpu_has(X86_FEATURE_AVX2) &&
		       cpu_has_xfeatures(XFEATURE_MASK_SSE | XFEATURE_MASK_YMM, NULL);
	case LWC_VAES:
		return boot_cpu_has(X86_FEATURE_VAES) && lwc_cpu_runs(LWC_AESNI) &&
		       lwc_cpu_runs(LWC_AVX2);
#elif defined(LWC_HAVE_X86)
	case LWC_AESNI:
		return __builtin_cpu_supports("aes") && __builtin_cpu_supports("sse4.1");
	case LWC_AVX2:
		return __builtin_cpu_supports("avx2");
	case LWC_VAES:
		return lwc_cpu_has_vaes() && lwc_cpu_runs(LWC_AESNI) && lwc_cpu_runs(LWC_AVX2);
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

/*
 * One cipher's inner loops in one kind of code.  A cipher has an array of these, by
 * enum lwc_impl, with zeros for the kinds that it lacks.  One that has only portable
 * code and takes no inner loops has NULL in place of the array.
 */
union lwc_loops {
	const struct lwc_ascon_ops *ascon;
	const struct lwc_ccm_ops *ccm;
	const struct lwc_speck_ops *speck;
	const void *any;	/* to hand to the same cipher's lwc_crypt_fn */
};

extern const union lwc_loops lwc_aes_impls[LWC_NR_IMPLS];
extern const union lwc_loops lwc_ascon_impls[LWC_NR_IMPLS];
extern const union lwc_loops lwc_gcm_impls[LWC_NR_IMPLS];
extern const union lwc_loops lwc_hd_impls[LWC_NR_IMPLS];
extern const union lwc_loops lwc_mavshield_impls[LWC_NR_IMPLS];
extern const union lwc_loops lwc_speck64_impls[LWC_NR_IMPLS];
extern const union lwc_loops lwc_speck128_impls[LWC_NR_IMPLS];

static inline bool lwc_impl_available(const union lwc_loops *impls, enum lwc_impl impl)
{
	return impl == LWC_GENERIC || (impls && impls[impl].any && lwc_cpu_runs(impl));
}

/* The best kind that is available, up to @impl. */
static inline enum lwc_impl lwc_best_impl_to(const union lwc_loops *impls, enum lwc_impl impl)
{
	while (!lwc_impl_available(impls, impl))
		impl--;
	return impl;
}

static inline enum lwc_impl lwc_best_impl(const union lwc_loops *impls)
{
	return lwc_best_impl_to(impls, LWC_NR_IMPLS - 1);
}

static inline enum lwc_impl lwc_best_scalar_impl(const union lwc_loops *impls)
{
	return lwc_best_impl_to(impls, LWC_AESNI - 1);
}

static inline union lwc_loops lwc_loops_of(const union lwc_loops *impls, enum lwc_impl impl)
{
	return impls ? impls[impl] : (union lwc_loops){ NULL };
}

static inline union lwc_loops lwc_best_loops(const union lwc_loops *impls)
{
	return lwc_loops_of(impls, lwc_best_impl(impls));
}

#endif
