/* SPDX-License-Identifier: GPL-2.0-only */
/* The three ways to run lwcrypt mavlink.  Each returns the exit status. */
#ifndef LWC_MAVLINK_H
#define LWC_MAVLINK_H

#include "suite.h"

enum layout { GUESS, RAW, TLOG };

/* @suite is NULL if "open" is to find it.  @rate is in bytes a second, or 0. */
struct mavlink_settings {
	const struct suite *suite;
	const uint8_t *psk;
	size_t rate;
	bool clear_heartbeat;
	enum layout layout;
};

int mavlink_proxy(const struct mavlink_settings *settings, const char *plain, const char *secure);
int mavlink_seal(const struct mavlink_settings *settings);
int mavlink_open(const struct mavlink_settings *settings);

#endif
