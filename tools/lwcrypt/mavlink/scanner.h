/* SPDX-License-Identifier: GPL-2.0-only */
/* Finds the frames in a stream of bytes that may have stray or missing ones. */
#ifndef LWC_MAVLINK_SCANNER_H
#define LWC_MAVLINK_SCANNER_H

#include "frame.h"

#define SCANNER_INPUT	65536
#define TLOG_STAMP	8

/* Whether more bytes are on their way. */
enum flow { FLOWING, PAUSED, ENDED };

/**
 * struct scanner - the bytes not yet taken; zero it, then set the first two fields
 * @sealed: whether sealed frames are expected, so that no other may swallow one
 * @tlog: whether a time stamp goes before each frame
 * @stamp: that of the last frame
 * @stray: how many bytes were in no frame
 * @gap: how many were passed over since the last frame
 * @start: of what is left in @buffer
 * @end: likewise
 * @seen: for some message IDs, the ID and CRC_EXTRA of a frame that was surely one
 * @buffer: with room for a whole datagram behind what is undecided
 */
struct scanner {
	bool sealed, tlog;
	uint8_t stamp[TLOG_STAMP];
	uint64_t stray;
	size_t gap, start, end;
	uint64_t seen[1021];
	uint8_t buffer[4 * MAV_MAX_FRAME + SCANNER_INPUT];
};

/* Where to put up to SCANNER_INPUT bytes, once scanner_next() is false; add them to @end. */
uint8_t *scanner_space(struct scanner *scanner);
/* The frame lasts until scanner_space(). */
bool scanner_next(struct scanner *scanner, struct mav_frame *frame, enum flow flow);
/* Counts the next @len bytes as stray. */
void scanner_skip(struct scanner *scanner, size_t len);

#endif
