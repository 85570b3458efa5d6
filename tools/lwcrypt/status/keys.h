/* SPDX-License-Identifier: GPL-2.0-only */
/* What mac80211's debugfs says of the keys in use.  The keys' own bytes are never read. */
#ifndef LWC_KEYS_H
#define LWC_KEYS_H

#include "../tool.h"

#define DEBUGFS "/sys/kernel/debug"

struct key {
	char radio[64], interface[32];
	char peer[18];		/* its address, or empty for a key of the whole network */
	unsigned int index;
	uint32_t selector;
	bool in_radio;		/* the driver has taken it */
	bool readable;		/* or else only @radio is known */
};

/* Those of every radio, in any network namespace.  The array is never freed. */
size_t list_keys(struct key **keys);

enum key_access { KEYS_SHOWN, KEYS_NEED_ROOT, KEYS_NOT_MOUNTED, KEYS_NOT_IN_KERNEL };

/* Whether list_keys() has those of @radio, and if not, why. */
enum key_access access_to_keys(const char *radio);

#endif
