// SPDX-License-Identifier: GPL-2.0-only
/* The inner loops of ccm(aes) for this architecture. */

#include "ccm_asm.h"
#include "impl.h"

const union lwc_loops lwc_aes_impls[LWC_NR_IMPLS] = {
	[LWC_GENERIC].ccm = &lwc_aes_generic,
#if defined(LWC_HAVE_X86)
	[LWC_AESNI].ccm = &(const struct lwc_ccm_ops){
		LWC_MIC_LOOPS(aesni),
		.keystream = lwc_aes_aesni_keystream,
		.encrypt_ahead = lwc_aes_aesni_encrypt_ahead,
		.decrypt_ahead = lwc_aes_aesni_decrypt_ahead,
	},
#elif defined(LWC_HAVE_ARM)
	[LWC_ARM].ccm = &(const struct lwc_ccm_ops){
		LWC_MIC_LOOPS(arm),
		.keystream = lwc_aes_arm_keystream,
		.table = lwc_arm_tables,
		.table_size = sizeof(lwc_arm_tables),
	},
#elif defined(LWC_HAVE_MIPS)
	[LWC_MIPS].ccm = &(const struct lwc_ccm_ops){
		LWC_MIC_LOOPS(mips),
		.keystream = lwc_aes_mips_keystream,
		.table = lwc_mips_tables,
		.table_size = sizeof(lwc_mips_tables),
	},
#endif
};
