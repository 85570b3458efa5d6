/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* HD's sizes, and the offsets that assembly uses; hd.c checks them. */
#ifndef LWC_HD_LAYOUT_H
#define LWC_HD_LAYOUT_H

#include "ccm_layout.h"

#define LWC_HD_KEY_SIZE		16
#define LWC_HD_IV_SIZE		16
#define LWC_HD_BLOCK_SIZE	36
#define LWC_HD_GROUP_SIZE	LWC_CCM_GROUP_SIZE

/* struct lwc_hd_key, which starts with the MIC's struct lwc_aes_key */
#define LWC_HD_NARROW		272
#define LWC_HD_WIDE		384
#define LWC_HD_LANES		528

#endif
