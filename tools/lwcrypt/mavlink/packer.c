// SPDX-License-Identifier: GPL-2.0-only

#include "packer.h"

/* In an entry's first byte, beside the frame's kind and ALSO_IN_CLEAR. */
#define LONG_FORM	0x80
#define HAS_ORIGIN	0x20
#define LENGTH_256	0x10
/* With less room, the rest of a frame might not fit in the next record. */
#define LEAST_CUT	(MAX_ENTRY - FULL_RECORD)

bool packer_add(struct packer *p, const struct mav_frame *frame, bool also_in_clear)
{
	uint8_t label[LABEL_SIZE], packed[MAX_PACKED], *end = p->data + p->len;
	size_t len = frame_pack(frame, label, packed);
	bool fits, follows;

	label[0] |= also_in_clear ? ALSO_IN_CLEAR : 0;
	/* An entry that is cut may be joined out of order, so it leans on no other. */
	fits = p->len + 2 + 3 + len <= FULL_RECORD;
	follows = fits && p->label[0] && label[1] == (uint8_t)(p->label[1] + 1) &&
		  !memcmp(label + 2, p->label + 2, 2);
	if (!fits && p->len + LEAST_CUT > FULL_RECORD)
		return false;
	if (!follows || label[0] != p->label[0] || len >= LONG_FORM)
		*end++ = LONG_FORM | label[0] | (follows ? 0 : HAS_ORIGIN) | (len > 255 ? LENGTH_256 : 0);
	*end++ = len;
	end = mempcpy(end, label + 1, follows ? 0 : 3);
	p->len = (uint8_t *)mempcpy(end, packed, len) - p->data;
	p->frames++;
	memcpy(p->label, label, LABEL_SIZE);
	return true;
}

void packer_send(struct packer *p, struct sender *sender, enum state state, const uint8_t source[2],
		 mav_sink *sink, void *context)
{
	struct record record = {
		{ KIND_FRAMES | state << STATE_SHIFT, p->rest, source[0], source[1] }, LIVE_FORMAT
	};
	size_t len = lwc_min(p->len, FULL_RECORD);

	while (!channel_send(sender, &record, p->data, len, sink, context))
		;
	p->len -= len;
	p->rest = p->len;
	tally[SEALED] += p->frames - (p->rest > 0);
	p->frames = p->rest > 0;
	p->label[0] = 0;
	memmove(p->data, p->data + len, p->rest);
}

/* Delivers the whole entries from @at on, and returns where they end. */
static size_t unpack(const struct plaintext *plain, size_t at, mav_sink *sink, void *context)
{
	uint8_t label[LABEL_SIZE] = { 0 };
	size_t head, len;

	for (; at + 2 <= plain->len; at += head + len) {
		const uint8_t *entry = plain->data + at;
		uint8_t flags = *entry & LONG_FORM ? *entry : 0;

		head = !flags ? 1 : flags & HAS_ORIGIN ? 5 : 2;
		len = !flags ? *entry : entry[1] + (flags & LENGTH_256 ? 256 : 0);
		if (at + head + len > plain->len)
			break;
		if (flags)
			label[0] = flags & (KIND_MASK | ALSO_IN_CLEAR);
		label[1]++;
		if (flags & HAS_ORIGIN)
			memcpy(label + 1, entry + 2, 3);
		channel_deliver(label, entry + head, len, sink, context);
	}
	return at;
}

static void take_half(struct receiver *receiver, const struct plaintext *plain, size_t at, size_t len,
		      bool second, mav_sink *sink, void *context)
{
	struct plaintext half = { plain->number, len };

	memcpy(half.data, plain->data + at, len);
	if (len && channel_join(receiver, &half, second))
		unpack(&half, 0, sink, context);
}

enum fate packer_open(struct receiver *receiver, const struct record *record, mav_sink *sink,
		      void *context)
{
	struct plaintext plain;
	enum fate fate = channel_open(receiver, record, &plain);
	size_t at = record->label[1];

	if (fate != OPENED || at > plain.len)
		return fate;
	take_half(receiver, &plain, 0, at, true, sink, context);
	at = unpack(&plain, at, sink, context);
	take_half(receiver, &plain, at, plain.len - at, false, sink, context);
	return OPENED;
}
