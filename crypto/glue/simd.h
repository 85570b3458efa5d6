/* SPDX-License-Identifier: GPL-2.0-only */
/* Borrowing the SIMD registers for one request. */
#ifndef LWC_SIMD_H
#define LWC_SIMD_H

#include <linux/crypto.h>
#include <linux/sched.h>

#include "../arch/impl.h"

#ifdef CONFIG_X86_64
#include <asm/fpu/api.h>
#define lwc_simd_usable	irq_fpu_usable
#define lwc_simd_begin	kernel_fpu_begin
#define lwc_simd_end	kernel_fpu_end
#elif defined(CONFIG_KERNEL_MODE_NEON)
#include <asm/neon.h>
#include <asm/simd.h>
#define lwc_simd_usable	may_use_simd
#define lwc_simd_begin	kernel_neon_begin
#define lwc_simd_end	kernel_neon_end
#else
static inline bool lwc_simd_usable(void) { return false; }
static inline void lwc_simd_begin(void) { }
static inline void lwc_simd_end(void) { }
#endif

/* Holding the registers keeps other tasks waiting, so let go after this many bytes. */
#define LWC_SECTION_BYTES 4096

struct lwc_section {
	unsigned int done;
	bool simd, may_sleep;
};

/* Returns the inner loops to use: those of @impl, or the portable ones if SIMD is taken. */
static inline const void *lwc_section_begin(struct lwc_section *section, const void * const *impls,
					    enum lwc_impl impl, u32 request_flags)
{
	if (lwc_impl_uses_simd(impl) && !lwc_simd_usable())
		impl = LWC_GENERIC;
	section->done = 0;
	section->simd = lwc_impl_uses_simd(impl);
	section->may_sleep = request_flags & CRYPTO_TFM_REQ_MAY_SLEEP;
	if (section->simd)
		lwc_simd_begin();
	return impls[impl];
}

static inline void lwc_section_end(const struct lwc_section *section)
{
	if (section->simd)
		lwc_simd_end();
}

/* Call before working on @len more bytes. */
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
		lwc_simd_begin();
}

#endif
