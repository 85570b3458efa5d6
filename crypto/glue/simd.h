/* SPDX-License-Identifier: GPL-2.0-only */
/* Borrowing the SIMD registers for one request. */
#ifndef LWC_SIMD_H
#define LWC_SIMD_H

#include <linux/crypto.h>
#include <linux/sched.h>

#include "../arch/impl.h"
#include "../compat.h"

/* Holding the registers keeps other tasks waiting, so let go after this many bytes. */
#define LWC_SECTION_BYTES 4096U

/**
 * struct lwc_section - a stretch of work during which other tasks may have to wait
 * @done: bytes since it began
 * @simd: whether it holds the registers
 * @may_sleep: whether the request allows that
 * @saved: where the kernel keeps the registers meanwhile, if it asks for a place
 */
struct lwc_section {
	unsigned int done;
	bool simd, may_sleep;
	struct lwc_simd_state saved;
};

#ifdef LWC_HAVE_X86
#include <asm/fpu/api.h>
#define lwc_simd_usable()	irq_fpu_usable()
#define lwc_simd_begin(saved)	kernel_fpu_begin()
#define lwc_simd_end(saved)	kernel_fpu_end()
#elif defined(LWC_HAVE_NEON)
#include <asm/neon.h>
#include <asm/simd.h>
#define lwc_simd_usable()	may_use_simd()
#define lwc_simd_begin(saved)	lwc_neon_begin(saved)
#define lwc_simd_end(saved)	lwc_neon_end(saved)
#else
#define lwc_simd_usable()	false
#define lwc_simd_begin(saved)	((void)0)
#define lwc_simd_end(saved)	((void)0)
#endif

/* Returns the inner loops to use: those of @impl, or the best scalar ones if SIMD is taken. */
static inline union lwc_loops lwc_section_begin(struct lwc_section *section,
						const union lwc_loops *impls, enum lwc_impl impl,
						u32 request_flags)
{
	if (lwc_impl_uses_simd(impl) && !lwc_simd_usable())
		impl = lwc_best_scalar_impl(impls);
	section->done = 0;
	section->simd = lwc_impl_uses_simd(impl);
	section->may_sleep = request_flags & CRYPTO_TFM_REQ_MAY_SLEEP;
	if (section->simd)
		lwc_simd_begin(&section->saved);
	return lwc_loops_of(impls, impl);
}

static inline void lwc_section_end(struct lwc_section *section)
{
	if (section->simd)
		lwc_simd_end(&section->saved);
}

/* Call before working on @len more bytes, which is at most LWC_SECTION_BYTES. */
static inline void lwc_section_charge(struct lwc_section *section, unsigned int len)
{
	section->done += len;
	if (section->done <= LWC_SECTION_BYTES)
		return;
	section->done = len;
	lwc_section_end(section);
	if (section->may_sleep)
		cond_resched();
	if (section->simd)
		lwc_simd_begin(&section->saved);
}

#endif
