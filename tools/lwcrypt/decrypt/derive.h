/* SPDX-License-Identifier: GPL-2.0-only */
/* The key hierarchies of IEEE 802.11-2020, 12.7.1, for the AKMs with a 16-byte KCK and KEK. */
#ifndef LWC_DERIVE_H
#define LWC_DERIVE_H

#include "state.h"

/**
 * struct akm - a kind of authentication and key management
 * @selector: as in the RSN element
 * @psk: whether a passphrase gives its PMK
 * @sha1: whether it derives keys with SHA-1, and not SHA-256
 * @hmac: whether its MIC is the HMAC of that hash, and not AES-CMAC
 * @ft: whether it has the key hierarchy of fast transition
 */
struct akm {
	uint32_t selector;
	bool psk, sha1, hmac, ft;
};

/* All that a PTK depends on, but the PMK.  Only FT needs @ssid and what follows it. */
struct exchange {
	const struct akm *akm;
	const struct lwc_wifi_suite *suite;
	const uint8_t *ap, *station, *anonce, *snonce;
	const struct ssid *ssid;
	const uint8_t *mobility_domain, *r0_holder, *r1_holder;
	size_t r0_holder_len;
};

/* Under FT, @r1_name is what the station calls its PMK-R1. */
struct ptk {
	uint8_t kck[16], kek[16], tk[LWC_WIFI_MAX_KEY_SIZE];
	uint8_t r1_name[16];
};

/* Returns NULL for one that we do not follow. */
const struct akm *akm_selected(uint32_t selector);

void derive_ptk(struct ptk *ptk, const struct exchange *exchange, const uint8_t *pmk);

/* Whether @mic is right for @data. */
bool derive_mic_fits(const struct akm *akm, const uint8_t kck[16], const uint8_t *data, size_t len,
		     const uint8_t mic[16]);

/* @out has room for @len bytes.  Returns the plain length, or 0 if @kek does not fit. */
size_t derive_unwrap(const uint8_t kek[16], uint8_t *out, const uint8_t *wrapped, size_t len);

#endif
