/* SPDX-License-Identifier: GPL-2.0-only */
/* ccm(hd) as an AEAD of the crypto API. */
#ifndef LWC_HD_CCM_H
#define LWC_HD_CCM_H

#include <crypto/internal/aead.h>

#include "../arch/impl.h"
#include "../lib/hd.h"

struct lwc_ccm_driver {
	struct aead_alg alg;
	const void * const *impls;
	enum lwc_impl impl;
};

void lwc_ccm_describe(struct lwc_ccm_driver *driver, const char *name,
		      const void * const *impls, enum lwc_impl impl);
int lwc_ccm_selftest(const struct lwc_ccm_driver *driver, u64 answer);

#endif
