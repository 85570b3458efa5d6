/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* How IEEE 802.11 presents a frame to CCM; the same for CCMP and HD-CCMP. */
#ifndef LWC_CCMP_H
#define LWC_CCMP_H

#include "port.h"

LWC_BEGIN_DECLS

#define LWC_CCMP_HEADER_SIZE	8
#define LWC_CCMP_MIC_SIZE	8
#define LWC_CCMP_NONCE_SIZE	13

/**
 * struct lwc_ccmp_frame - a protected frame, taken apart
 * @header_len: of the MAC header; the CCMP header follows, then the ciphertext
 * @len: of the ciphertext, without the MIC
 * @aad_len: the bytes of @aad in use
 * @key_id: 0 to 3
 * @nonce: flags, transmitter, and the packet number, most significant byte first
 * @aad: the header fields that the MIC protects
 */
struct lwc_ccmp_frame {
	size_t header_len, len, aad_len;
	unsigned int key_id;
	uint8_t nonce[LWC_CCMP_NONCE_SIZE];
	uint8_t aad[30];
};

/* The MAC header's length in a data or management frame; 0 for others, or if cut short. */
size_t lwc_wifi_header_len(const uint8_t *mpdu, size_t len);

/* Returns LWC_BAD_MESSAGE unless @mpdu, without FCS, has the shape of a CCMP frame. */
int lwc_ccmp_parse(struct lwc_ccmp_frame *frame, const uint8_t *mpdu, size_t len);

LWC_END_DECLS

#endif
