/* SPDX-License-Identifier: GPL-2.0-only */
/* Whose code mac80211 gets for an algorithm: that of our module, or the kernel's. */
#ifndef LWC_SOFTWARE_H
#define LWC_SOFTWARE_H

#include "../tool.h"

/* It covers only synchronous drivers, since mac80211 takes no other. */
struct software {
	const char *module;	/* ours for the algorithm, loaded or not; or NULL */
	bool registered;	/* whether it has a driver for the algorithm in this kernel */
	char next[128];		/* the driver that the next key gets; empty if none is listed yet */
	bool next_is_ours;
	size_t our_users, kernel_users;
};

struct software software_for(const char *algorithm);

#endif
