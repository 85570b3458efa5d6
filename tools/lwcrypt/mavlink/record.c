// SPDX-License-Identifier: GPL-2.0-only

#include "record.h"

/* The high byte of message_type is this plus the version, in the range for local use. */
#define FAMILY		0xc0
#define PREFIX		5
#define ESCAPE		0xfc
#define ESCAPE_XOR	0x80

/*
 * The payload has no byte that begins a frame, so not even a parser that has lost its
 * place finds one in ciphertext.  It does not end in a zero, which relays trim and pad.
 */
size_t record_write(const struct record *record, uint8_t frame[MAV_MAX_FRAME])
{
	const uint8_t head[10 + PREFIX] = {
		MAV_V2, 0, 0, 0, record->label[1], record->label[2], record->label[3],
		MAV_V2_EXTENSION, 0, 0, record->label[0], FAMILY + record->version
	};
	uint8_t *body = mempcpy(frame, head, sizeof(head)), byte;
	size_t len = 0, i;

	for (i = 0; i < record->len && len <= MAX_BODY; i++) {
		byte = record->body[i];
		if ((byte >= ESCAPE && byte <= MAV_V1) || (!byte && i + 1 == record->len)) {
			body[len++] = ESCAPE;
			byte ^= ESCAPE_XOR;
		}
		body[len++] = byte;
	}
	frame[1] = PREFIX + len;
	return len > MAX_BODY ? 0 : mav_finish(frame, MAV_V2_EXTENSION_EXTRA);
}

bool record_read(struct record *record, const struct mav_frame *frame)
{
	const uint8_t *at = frame->payload + PREFIX, *end = frame->payload + frame->payload_len;

	if (!mav_is_extension(frame) || frame->payload_len <= PREFIX ||
	    (frame->payload[1] & 0xf0) != FAMILY)
		return false;
	record->version = frame->payload[1] - FAMILY;
	record->label[0] = frame->payload[0];
	memcpy(record->label + 1, frame->origin, 3);
	while (end > at && !end[-1])
		end--;
	for (record->len = 0; at < end; at++)
		record->body[record->len++] = *at == ESCAPE && at + 1 < end ? *++at ^ ESCAPE_XOR : *at;
	/* No tag covers the targets, so one that was changed must fail some other way. */
	if (frame->payload[2] | frame->payload[3] | frame->payload[4])
		record->len = 0;
	return true;
}

size_t frame_pack(const struct mav_frame *frame, uint8_t label[LABEL_SIZE], uint8_t *packed)
{
	const uint8_t *data = frame->data, *signature = frame->payload + frame->payload_len + 2;
	size_t len = frame->payload_len;
	uint8_t *end = packed;

	*end++ = frame->extra;
	*end++ = frame->id;
	label[0] = *data == MAV_V1 ? KIND_V1 : KIND_V2;
	if (*data == MAV_V1 && len >= 2 && !frame->payload[len - 1] && !frame->payload[len - 2]) {
		label[0] = KIND_V1_TRIMMED;
		*end++ = len;
		while (len && !frame->payload[len - 1])
			len--;
	} else if (*data == MAV_V2 && (data[2] || data[3] || frame->id > 0xff)) {
		label[0] = KIND_V2_LONG;
		end = mempcpy(mempcpy(end, data + 8, 2), data + 2, 2);
	}
	memcpy(label + 1, frame->origin, 3);
	end = mempcpy(end, frame->payload, len);
	end = mempcpy(end, signature, data + frame->len - signature);
	return end - packed;
}

size_t frame_unpack(uint8_t frame[MAV_MAX_FRAME], const uint8_t label[LABEL_SIZE],
		    const uint8_t *packed, size_t len)
{
	enum kind kind = label[0] & KIND_MASK;
	size_t head = kind == KIND_V2_LONG ? 6 : kind == KIND_V1_TRIMMED ? 3 : 2, signature = 0, n;
	bool v1 = kind == KIND_V1 || kind == KIND_V1_TRIMMED;

	if (kind < KIND_V1 || kind > KIND_V2_LONG || len < head)
		return 0;
	memset(frame, 0, MAV_MAX_FRAME);
	if (kind == KIND_V2_LONG) {
		memcpy(frame + 8, packed + 2, 2);
		memcpy(frame + 2, packed + 4, 2);
		signature = frame[2] & MAV_SIGNED ? MAV_SIGNATURE : 0;
	}
	n = len - head - signature;
	if (len < head + signature || frame[2] & ~MAV_SIGNED ||
	    n > (kind == KIND_V1_TRIMMED ? packed[2] : 255))
		return 0;

	frame[0] = v1 ? MAV_V1 : MAV_V2;
	frame[1] = kind == KIND_V1_TRIMMED ? packed[2] : n;
	memcpy(frame + (v1 ? 2 : 4), label + 1, 3);
	frame[v1 ? 5 : 7] = packed[1];
	memcpy(frame + (v1 ? 6 : 10), packed + head, n);
	n = mav_finish(frame, packed[0]);
	memcpy(frame + n, packed + len - signature, signature);
	return n + signature;
}
