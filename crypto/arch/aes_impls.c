// SPDX-License-Identifier: GPL-2.0-only
/* The inner loops of ccm(aes) for this architecture. */

#include "ccm_asm.h"
#include "impl.h"

const union lwc_loops lwc_aes_impls[LWC_NR_IMPLS] = {
	[LWC_GENERIC].ccm = &lwc_aes_generic,
};
