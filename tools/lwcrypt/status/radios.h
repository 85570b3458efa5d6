/* SPDX-License-Identifier: GPL-2.0-only */
/* What the kernel says of its radios, through nl80211. */
#ifndef LWC_RADIOS_H
#define LWC_RADIOS_H

#include "findings.h"

#define MAX_RADIOS 32

struct radio {
	uint32_t index;
	char name[64];
	unsigned int suites;	/* those of ours that it advertises */
	bool mac80211;	/* or else its firmware does the 802.11 work */
};

/* Lists up to MAX_RADIOS, and loads no module.  Returns NULL, or why it failed. */
const char *list_radios(struct radio radios[MAX_RADIOS], int *count);

#endif
