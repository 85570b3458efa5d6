/* SPDX-License-Identifier: GPL-2.0-only */
/* One temporal key, for CCMP through OpenSSL or for HD-CCMP. */
#ifndef LWC_CCMP_KEY_H
#define LWC_CCMP_KEY_H

#include "../../crypto/lib/ccmp.h"
#include "../../crypto/lib/hd.h"

#define SUITE_CCMP	0x000fac04
#define SUITE_HD_CCMP	0x02484401

/* With any other suite, such as 0, it holds no key. */
struct ccmp_key {
	uint32_t suite;
	uint8_t secret[16];
	struct lwc_hd_key hd;
};

static inline bool ccmp_suite_known(uint32_t suite)
{
	return suite == SUITE_CCMP || suite == SUITE_HD_CCMP;
}

void ccmp_key_set(struct ccmp_key *key, uint32_t suite, const uint8_t secret[16]);

/* The MIC follows the ciphertext.  Returns false on a wrong MIC, or with no key. */
bool ccmp_crypt(const struct ccmp_key *key, const struct lwc_ccmp_frame *frame, uint8_t *dst,
		const uint8_t *src, bool decrypt);

#endif
