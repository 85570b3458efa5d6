/* SPDX-License-Identifier: BSD-3-Clause */
/* What a station remembers for lwc_station.h, within hostap's structures. */

#ifndef LWC_STATE_H
#define LWC_STATE_H

#include "common/defs.h"

struct lwc_mismatch {
	int offered_pairwise, offered_group, pairwise, group;
};

/* For each network: the latest mismatches of ciphers that have been explained. */
struct lwc_network {
	struct lwc_mismatch told[8];
	unsigned int num_told;
};

struct lwc_interface {
	int unavailable;	/* Bits of WPA_CIPHER_LWC, as of the last scan */
	bool key_refused;	/* The kernel had no algorithm for the last key */
};

/* Passes on the result of the driver's set_key(). */
static inline int lwc_note_key(struct lwc_interface *lwc, enum wpa_alg alg, int result)
{
	if (alg != WPA_ALG_NONE)
		lwc->key_refused = lwc_suite_of_alg(alg) && result == -ENOPKG;
	return result;
}

#endif /* LWC_STATE_H */
