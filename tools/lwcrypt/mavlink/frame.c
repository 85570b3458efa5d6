// SPDX-License-Identifier: GPL-2.0-only

#include "frame.h"

static uint16_t crc_table[256];
/* No two entries have the same high byte, so that byte names its entry. */
static uint8_t entry_with[256];

static void __attribute__((__constructor__)) make_tables(void)
{
	unsigned int i, bit, crc;

	for (i = 0; i < 256; i++) {
		for (crc = i, bit = 0; bit < 8; bit++)
			crc = crc >> 1 ^ (crc & 1) * 0x8408;
		crc_table[i] = crc;
		entry_with[crc >> 8] = i;
	}
}

static uint16_t crc_step(uint16_t crc, uint8_t byte)
{
	return crc >> 8 ^ crc_table[(crc ^ byte) & 0xff];
}

static size_t header_size(const uint8_t *data)
{
	return *data == MAV_V1 ? 6 : 10;
}

/* Over the header after its first byte, and the payload, which ends at @end. */
static uint16_t crc_of(const uint8_t *data, size_t end)
{
	uint16_t crc = 0xffff;
	size_t i;

	for (i = 1; i < end; i++)
		crc = crc_step(crc, data[i]);
	return crc;
}

/* Returns the CRC_EXTRA that makes the checksum at @end right, or -1 if none does. */
static int solve_extra(const uint8_t *data, size_t end)
{
	uint16_t crc = crc_of(data, end);
	uint8_t extra = entry_with[data[end + 1]] ^ crc;

	return (uint8_t)crc_step(crc, extra) == data[end] ? extra : -1;
}

enum mav_shape mav_parse(struct mav_frame *frame, const uint8_t *data, size_t len)
{
	bool v2 = *data == MAV_V2;
	int extra;

	if (!v2 && *data != MAV_V1)
		return MAV_NO_FRAME;
	if (len < 3)
		return MAV_INCOMPLETE;
	/* An unknown incompatibility flag means an unknown length. */
	if (v2 && data[2] & ~MAV_SIGNED)
		return MAV_NO_FRAME;
	frame->len = header_size(data) + data[1] + 2 + (v2 && data[2] ? MAV_SIGNATURE : 0);
	if (len < frame->len)
		return MAV_INCOMPLETE;

	frame->data = data;
	frame->origin = data + (v2 ? 4 : 2);
	frame->payload = data + header_size(data);
	frame->payload_len = data[1];
	frame->id = v2 ? data[7] | data[8] << 8 | data[9] << 16 : data[5];
	extra = solve_extra(data, header_size(data) + data[1]);
	frame->extra = extra;
	return extra < 0 ? MAV_NO_FRAME : MAV_WHOLE;
}

/* Such a flag may lengthen the header, so we look for a checksum with a frame or nothing behind. */
enum mav_shape mav_unknown(const uint8_t *data, size_t len)
{
	size_t more, end;

	for (more = 0; *data == MAV_V2 && data[2] & ~MAV_SIGNED && more <= 8; more++) {
		end = 10 + more + data[1] + 2 + (data[2] & MAV_SIGNED ? MAV_SIGNATURE : 0);
		if (len < end)
			return MAV_INCOMPLETE;
		if ((len == end || data[end] == MAV_V1 || data[end] == MAV_V2) &&
		    solve_extra(data, 10 + more + data[1]) >= 0)
			return MAV_WHOLE;
	}
	return MAV_NO_FRAME;
}

size_t mav_finish(uint8_t *data, uint8_t extra)
{
	size_t len = header_size(data) + data[1];
	uint16_t crc = crc_step(crc_of(data, len), extra);

	data[len] = crc;
	data[len + 1] = crc >> 8;
	return len + 2;
}
