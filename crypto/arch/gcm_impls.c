// SPDX-License-Identifier: GPL-2.0-only
/* The inner loops of gcm(aes) for this architecture. */

#include "../lib/gcm.h"
#include "ccm_asm.h"
#include "impl.h"
#include "load_lines.h"

#if defined(LWC_HAVE_ARM) || defined(LWC_HAVE_MIPS)
static void load_tables(const struct lwc_aes_key *key)
{
	lwc_load_aes_tables(key);
	lwc_load_4096(lwc_gcm_table(key));
}
#endif

#define GCM_LOOPS(cpu)					\
	.keystream = lwc_aes_##cpu##_keystream,		\
	.mac = lwc_ghash_##cpu##_mac,			\
	.encrypt = lwc_ghash_##cpu##_encrypt,		\
	.decrypt = lwc_ghash_##cpu##_decrypt,		\
	.load_tables = load_tables,			\
	.gcm = true

const union lwc_loops lwc_gcm_impls[LWC_NR_IMPLS] = {
	[LWC_GENERIC].ccm = &lwc_gcm_generic,
#if defined(LWC_HAVE_ARM)
	[LWC_ARM].ccm = &(const struct lwc_ccm_ops){ GCM_LOOPS(arm) },
#elif defined(LWC_HAVE_MIPS)
	[LWC_MIPS].ccm = &(const struct lwc_ccm_ops){ GCM_LOOPS(mips) },
#endif
};
