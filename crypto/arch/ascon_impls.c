// SPDX-License-Identifier: GPL-2.0-only
/* Ascon's permutation for this architecture. */

#include "impl.h"
#include "../lib/ascon.h"

lwc_ascon_permute_fn lwc_ascon_permute_arm;

const union lwc_loops lwc_ascon_impls[LWC_NR_IMPLS] = {
	[LWC_GENERIC].ascon = &lwc_ascon_generic,
#ifdef LWC_HAVE_ARM
	[LWC_ARM].ascon = &(const struct lwc_ascon_ops){ lwc_ascon_permute_arm },
#endif
};
