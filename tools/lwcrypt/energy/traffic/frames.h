/* SPDX-License-Identifier: GPL-2.0-only */
/* The frames that a link encrypts, by their lengths. */
#ifndef LWC_FRAMES_H
#define LWC_FRAMES_H

#include "../../tool.h"

/* The longest frame of IEEE 802.11. */
#define FRAMES_MAX_BYTES 11454

/**
 * struct frames - some traffic
 * @counts: how many frames have each number of bytes to encrypt
 * @count: of all
 * @bytes: in all
 * @seconds: that they take
 */
struct frames {
	double counts[FRAMES_MAX_BYTES + 1];
	double count, bytes, seconds;
};

static inline void frames_add(struct frames *frames, size_t len, double count)
{
	frames->counts[len] += count;
	frames->count += count;
	frames->bytes += count * len;
}

/* Such as "6.01 hours"; valid until the next call. */
const char *frames_duration(double seconds);
/* @station is a MAC address as the user wrote it, or NULL for all frames. */
void frames_from_capture(struct frames *frames, const char *path, const char *station);

#endif
