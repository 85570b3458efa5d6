/* SPDX-License-Identifier: GPL-2.0-only */
/* ctr(tuned-aes) and ccm(tuned-aes), which exist while the benchmark runs. */
#ifndef LWC_BENCH_TUNED_AES_H
#define LWC_BENCH_TUNED_AES_H

#include "../../../crypto/arch/impl.h"

#ifdef LWC_HAVE_ARM
int tuned_aes_register(void);
void tuned_aes_unregister(void);
#else
static inline int tuned_aes_register(void) { return 0; }
static inline void tuned_aes_unregister(void) { }
#endif

#endif
