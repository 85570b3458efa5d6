// SPDX-License-Identifier: GPL-2.0-only
/* HD's inner loops for this architecture. */

#include "ccm_asm.h"
#include "impl.h"
#include "load_lines.h"

const union lwc_loops lwc_hd_impls[LWC_NR_IMPLS] = {
	[LWC_GENERIC].ccm = &lwc_hd_generic,
#if defined(LWC_HAVE_X86)
	[LWC_AESNI].ccm = &(const struct lwc_ccm_ops){
		LWC_MIC_LOOPS(aesni),
		.keystream = lwc_hd_aesni_keystream,
		.ctr = lwc_hd_aesni_ctr,
		.encrypt_ahead = lwc_hd_aesni_encrypt_ahead,
		.decrypt_ahead = lwc_hd_aesni_decrypt_ahead,
	},
	[LWC_VAES].ccm = &(const struct lwc_ccm_ops){
		LWC_MIC_LOOPS(aesni),
		.keystream = lwc_hd_aesni_keystream,
		.ctr = lwc_hd_vaes_ctr,
		.encrypt_ahead = lwc_hd_aesni_encrypt_ahead,
		.decrypt_ahead = lwc_hd_aesni_decrypt_ahead,
	},
#elif defined(LWC_HAVE_ARM)
	[LWC_ARM].ccm = &(const struct lwc_ccm_ops){
		LWC_MIC_LOOPS(arm),
		.keystream = lwc_hd_arm_keystream,
		.load_tables = lwc_load_aes_tables,
	},
#elif defined(LWC_HAVE_MIPS)
	[LWC_MIPS].ccm = &(const struct lwc_ccm_ops){
		LWC_MIC_LOOPS(mips),
		.keystream = lwc_hd_mips_keystream,
		.load_tables = lwc_load_aes_tables,
	},
#elif defined(LWC_HAVE_ARM64)
	[LWC_CE].ccm = &(const struct lwc_ccm_ops){
		LWC_MIC_LOOPS(ce),
		.keystream = lwc_hd_ce_keystream,
		.ctr = lwc_hd_ce_ctr,
	},
#endif
};
