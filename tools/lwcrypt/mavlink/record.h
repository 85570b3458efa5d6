/* SPDX-License-Identifier: GPL-2.0-only */
/* Records, and the V2_EXTENSION frames that carry them: see Documentation/mavlink-format.rst. */
#ifndef LWC_MAVLINK_RECORD_H
#define LWC_MAVLINK_RECORD_H

#include "frame.h"
#include "suite.h"

#define FILE_FORMAT	1
#define LIVE_FORMAT	2
#define MAX_BODY	247
/* A frame without what a record's label gives. */
#define MAX_PACKED	(6 + 255 + MAV_SIGNATURE)

enum kind {
	KIND_HELLO = 1,
	KIND_REPLY,
	KIND_FILE_HEADER,
	KIND_FRAMES,
	KIND_V1,
	KIND_V1_TRIMMED,
	KIND_V2,
	KIND_V2_LONG,

	KIND_MASK = 0x0f,
	FIRST_HALF = 0x10,
	SECOND_HALF = 0x20,
	ALSO_IN_CLEAR = 0x40,
};

/* How the sender of a KIND_FRAMES hears its receiver, from worst to best.  It is above the kind. */
enum state { UNHEARD, CROWDED, SETTLING, HEARD };
#define STATE_SHIFT 4

/* @label[0] is the kind, with its flags. */
struct record {
	uint8_t label[LABEL_SIZE], version;
	uint8_t body[255];
	size_t len;
};

/* Returns the length of the frame, or 0 if the escaped body does not fit in one. */
size_t record_write(const struct record *record, uint8_t frame[MAV_MAX_FRAME]);
/* Returns false if @frame is no carrier.  The version may be any. */
bool record_read(struct record *record, const struct mav_frame *frame);

/* Sets the label, and returns the length. */
size_t frame_pack(const struct mav_frame *frame, uint8_t label[LABEL_SIZE], uint8_t *packed);
/* Returns the frame's length, or 0 if @packed is unsound. */
size_t frame_unpack(uint8_t frame[MAV_MAX_FRAME], const uint8_t label[LABEL_SIZE],
		    const uint8_t *packed, size_t len);

#endif
