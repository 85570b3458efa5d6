/* SPDX-License-Identifier: GPL-2.0-only */
/* The assembly of HD, AES and GHASH; each function exists on its own architecture alone. */
#ifndef LWC_CCM_ASM_H
#define LWC_CCM_ASM_H

#include "../lib/hd.h"

lwc_ccm_mac_fn lwc_mic_aesni_mac;
lwc_ccm_blocks_fn lwc_mic_aesni_encrypt, lwc_mic_aesni_decrypt;
lwc_ccm_keystream_fn lwc_hd_aesni_keystream, lwc_aes_aesni_keystream;
lwc_ccm_ctr_fn lwc_hd_aesni_ctr, lwc_hd_vaes_ctr;
lwc_ccm_ahead_fn lwc_hd_aesni_encrypt_ahead, lwc_hd_aesni_decrypt_ahead;
lwc_ccm_ahead_fn lwc_aes_aesni_encrypt_ahead, lwc_aes_aesni_decrypt_ahead;

lwc_ccm_mac_fn lwc_mic_arm_mac, lwc_ghash_arm_mac;
lwc_ccm_blocks_fn lwc_mic_arm_encrypt, lwc_mic_arm_decrypt;
lwc_ccm_blocks_fn lwc_ghash_arm_encrypt, lwc_ghash_arm_decrypt;
lwc_ccm_keystream_fn lwc_hd_arm_keystream, lwc_aes_arm_keystream;

lwc_ccm_mac_fn lwc_mic_mips_mac, lwc_ghash_mips_mac;
lwc_ccm_blocks_fn lwc_mic_mips_encrypt, lwc_mic_mips_decrypt;
lwc_ccm_blocks_fn lwc_ghash_mips_encrypt, lwc_ghash_mips_decrypt;
lwc_ccm_keystream_fn lwc_hd_mips_keystream, lwc_aes_mips_keystream;

lwc_ccm_keystream_fn lwc_hd_ce_keystream;
lwc_ccm_ctr_fn lwc_hd_ce_ctr;
lwc_ccm_mac_fn lwc_mic_ce_mac;
lwc_ccm_blocks_fn lwc_mic_ce_encrypt, lwc_mic_ce_decrypt;

/* The members of struct lwc_ccm_ops that HD and AES share. */
#define LWC_MIC_LOOPS(cpu)			\
	.mac = lwc_mic_##cpu##_mac,		\
	.encrypt = lwc_mic_##cpu##_encrypt,	\
	.decrypt = lwc_mic_##cpu##_decrypt

#endif
