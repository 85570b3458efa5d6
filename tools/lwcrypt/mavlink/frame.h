/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * MAVLink 1 and 2 frames of any dialect.  A frame's checksum covers one byte more than
 * the frame, its message's CRC_EXTRA; we work that byte out instead of looking it up.
 */
#ifndef LWC_MAVLINK_FRAME_H
#define LWC_MAVLINK_FRAME_H

#include "../../../crypto/lib/bytes.h"
#include "../tool.h"

#define MAV_V1		0xfe
#define MAV_V2		0xfd
#define MAV_SIGNED	0x01
#define MAV_SIGNATURE	13
#define MAV_MAX_FRAME	280

#define MAV_HEARTBEAT		0
#define MAV_RADIO_STATUS	109
#define MAV_V2_EXTENSION	248
#define MAV_V2_EXTENSION_EXTRA	8

/* @origin is the sequence number, system and component; a signature follows the checksum. */
struct mav_frame {
	const uint8_t *data, *origin, *payload;
	size_t len, payload_len;
	uint32_t id;
	uint8_t extra;
};

enum mav_shape { MAV_NO_FRAME, MAV_INCOMPLETE, MAV_WHOLE };

/* What begins at @data.  Fills in @frame for MAV_WHOLE, which 1 in 256 bad checksums gets too. */
enum mav_shape mav_parse(struct mav_frame *frame, const uint8_t *data, size_t len);
/* After MAV_NO_FRAME: whether it is a frame all the same, with an unknown incompatibility flag. */
enum mav_shape mav_unknown(const uint8_t *data, size_t len);
/* Append the checksum to a header and its payload; returns the new length. */
size_t mav_finish(uint8_t *data, uint8_t extra);

static inline bool mav_is_extension(const struct mav_frame *frame)
{
	return frame->id == MAV_V2_EXTENSION && frame->extra == MAV_V2_EXTENSION_EXTRA;
}

/* Gets whole frames. */
typedef void mav_sink(void *context, const uint8_t *data, size_t len);

#endif
