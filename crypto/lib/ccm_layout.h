/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* CCM's sizes, and the offsets that assembly uses; ccm.c checks them. */
#ifndef LWC_CCM_LAYOUT_H
#define LWC_CCM_LAYOUT_H

/* Keystream is made in groups of nine blocks of AES, which are four of HD. */
#define LWC_CCM_GROUP_SIZE	144

/* struct lwc_aes_key */
#define LWC_AES_SCHEDULE	0
#define LWC_AES_FOLDED		240
#define LWC_AES_ROUNDS		256

/* struct lwc_gcm_key, which starts with a struct lwc_aes_key, and its table */
#define LWC_GCM_MULTIPLES	272
#define LWC_GCM_TABLE_SIZE	4096

/* struct lwc_ccm_counter */
#define LWC_CCM_CACHED		16

/* struct lwc_ccm, which starts with its counter */
#define LWC_CCM_MAC		40
#define LWC_CCM_KEYSTREAM	104

#endif
