/* SPDX-License-Identifier: GPL-2.0-only */
/* 802.11 frames: what each teaches, and which key opens it. */
#ifndef LWC_WIFI_H
#define LWC_WIFI_H

#include "state.h"

/* How much of a frame can be believed. */
enum condition { WHOLE, CUT, DAMAGED };

/*
 * Learn from @mpdu, which has no FCS.  If it is protected and opens, writes the
 * plain frame to @out, which has room for @len bytes, and returns its length.
 */
size_t wifi_frame(struct wifi *wifi, const uint8_t *mpdu, size_t len, enum condition condition,
		  uint8_t *out);

#endif
