/* SPDX-License-Identifier: GPL-2.0-only */
/* What became of the frames. */
#ifndef LWC_MAVLINK_TALLY_H
#define LWC_MAVLINK_TALLY_H

#include "record.h"

enum fate {
	SEALED, OPENED, FORGED, REPLAYED, REFLECTED, UNREADABLE, UNENCRYPTED, NO_SESSION, OVERFLOWED,
	STRAY_BYTES, WRONG_SENDER, UNKNOWN_FLAGS, FATES
};

extern uint64_t tally[FATES];

#define notice_once(...) do {		\
	static bool said;		\
	if (!said)			\
		notice(__VA_ARGS__);	\
	said = true;			\
} while (0)

void tally_print(void);

/*
 * Count a frame that came without a seal, or with @vouched, the sealed twin of a
 * HEARTBEAT that is also sent in the clear.  Twins cancel, in either order.
 */
void tally_clear(const uint8_t *frame, size_t len, bool vouched);

#endif
