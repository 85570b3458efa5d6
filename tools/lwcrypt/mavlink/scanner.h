/* SPDX-License-Identifier: GPL-2.0-only */
/* Finds the frames in a stream of bytes that may have stray or missing ones. */
#ifndef LWC_MAVLINK_SCANNER_H
#define LWC_MAVLINK_SCANNER_H

#include "frame.h"

#define SCANNER_INPUT	65536
#define TLOG_STAMP	8
#define SEEN_IDS	1021

/* Whether more bytes are on their way. */
enum flow { FLOWING, PAUSED, ENDED };

/* The bytes not yet taken.  Those that are in no frame are counted in tally[]. */
struct scanner {
	/* The caller sets these: whether only carriers are expected, and a time stamp before each. */
	bool sealed, tlog;
	/* The last frame's time stamp, and how many bytes were before that frame, the stamp's too. */
	uint8_t stamp[TLOG_STAMP];
	size_t before;
	/* How many bytes were passed over since, and what is left in @buffer. */
	size_t gap, start, end;
	/* For some message IDs, the ID and CRC_EXTRA of a frame that was surely one. */
	uint64_t seen[SEEN_IDS];
	/* It has room for a whole datagram behind what is undecided. */
	uint8_t buffer[4 * MAV_MAX_FRAME + SCANNER_INPUT];
};

/* Where to put up to SCANNER_INPUT bytes, once scanner_next() is false; add them to @end. */
uint8_t *scanner_space(struct scanner *scanner);
/* The frame lasts until scanner_space(). */
bool scanner_next(struct scanner *scanner, struct mav_frame *frame, enum flow flow);
/* Counts the next @len bytes as stray. */
void scanner_skip(struct scanner *scanner, size_t len);

#endif
