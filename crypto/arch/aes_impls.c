// SPDX-License-Identifier: GPL-2.0-only
/* The inner loops of ccm(aes) for this architecture. */

#include "ccm_asm.h"
#include "impl.h"
#include "load_lines.h"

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
		.load_tables = lwc_load_aes_tables,
	},
#elif defined(LWC_HAVE_MIPS)
	[LWC_MIPS].ccm = &(const struct lwc_ccm_ops){
		LWC_MIC_LOOPS(mips),
		.keystream = lwc_aes_mips_keystream,
		.load_tables = lwc_load_aes_tables,
	},
#endif
};
