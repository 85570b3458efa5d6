/* SPDX-License-Identifier: GPL-2.0-only */
/* The Wi-Fi cipher suites that programs can name, and protecting a frame under each. */
#ifndef LWC_WIFI_SUITE_H
#define LWC_WIFI_SUITE_H

#include "../../crypto/lib/ccmp.h"
#include "../../crypto/lib/hd.h"

#define LWC_WIFI_MAX_KEY_SIZE	32
#define LWC_WIFI_MAX_MIC_SIZE	16

struct lwc_wifi_key;

/**
 * struct lwc_wifi_suite - a suite whose frames have the layout of CCMP and GCMP
 * @name: as the daemons' configurations spell it
 * @selector: the OUI, then the type
 * @algorithm: the kernel's name for its AEAD
 * @key_size: of the temporal key
 * @mic_size: of the tag
 * @nonce_size: 13 for CCMP's nonce; 12 for GCMP's, which lacks the first byte
 * @crypt: private
 * @base: for one of ours, the standard suite that it is inside mac80211; or else NULL
 * @module: for one of ours, our module that provides @algorithm; or else
 * @kernel_template: the kernel's template that does
 */
struct lwc_wifi_suite {
	const char *name;
	uint32_t selector;
	const char *algorithm;
	size_t key_size, mic_size, nonce_size;
	bool (*crypt)(const struct lwc_wifi_key *key, const struct lwc_ccmp_frame *frame,
		      uint8_t *dst, const uint8_t *src, bool decrypt);
	const char *base, *module, *kernel_template;
};

/* Ends in a row without a name. */
extern const struct lwc_wifi_suite lwc_wifi_suites[];

/* Both return NULL for a suite that has no row. */
const struct lwc_wifi_suite *lwc_wifi_suite_named(const char *name);
const struct lwc_wifi_suite *lwc_wifi_suite_selected(uint32_t selector);

/* A temporal key.  Its owner wipes it. */
struct lwc_wifi_key {
	const struct lwc_wifi_suite *suite;
	uint8_t secret[LWC_WIFI_MAX_KEY_SIZE];
	struct lwc_hd_key hd;
};

/* @secret has the suite's key_size bytes. */
void lwc_wifi_setkey(struct lwc_wifi_key *key, const struct lwc_wifi_suite *suite,
		     const uint8_t *secret);

/*
 * Protect the data or management frame @mpdu, which has no FCS.  @out does not overlap
 * it, and has room for LWC_CCMP_HEADER_SIZE + mic_size bytes more than @len.  Returns
 * the new length, or 0 if @mpdu is no such frame.
 */
size_t lwc_wifi_seal(const struct lwc_wifi_key *key, uint64_t pn, unsigned int key_id,
		     uint8_t *out, const uint8_t *mpdu, size_t len);

/* The reverse, with room for @len bytes in @out.  Returns 0 unless the MIC is right. */
size_t lwc_wifi_open(const struct lwc_wifi_key *key, uint8_t *out, const uint8_t *mpdu, size_t len);

#endif
