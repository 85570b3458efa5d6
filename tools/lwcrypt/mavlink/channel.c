// SPDX-License-Identifier: GPL-2.0-only

#include "channel.h"

#define NUMBER_SIZE 2

/* Returns false, with its number spent, if escaping made the record too long. */
static bool send_record(struct sender *sender, struct record *record, const uint8_t *data,
			size_t len, mav_sink *sink, void *context)
{
	uint8_t frame[MAV_MAX_FRAME];

	record->body[0] = sender->next;
	record->body[1] = sender->next >> 8;
	memcpy(record->body + NUMBER_SIZE, data, len);
	keys_seal(&sender->keys, sender->next++, record->label, record->body + NUMBER_SIZE, len);
	record->len = NUMBER_SIZE + len + TAG_SIZE;
	len = record_write(record, frame);
	if (len)
		sink(context, frame, len);
	return len;
}

bool channel_send(struct sender *sender, const struct mav_frame *frame, bool also_in_clear,
		  mav_sink *sink, void *context)
{
	uint8_t packed[MAX_PACKED];
	struct record record;
	size_t len;

	if (sender->next + 3 > MAX_RECORDS)
		return false;
	len = frame_pack(frame, record.label, packed);
	record.label[0] |= also_in_clear ? ALSO_IN_CLEAR : 0;
	if (len <= MAX_RECORD && send_record(sender, &record, packed, len, sink, context))
		return true;

	/* A half would need a hundred escapes to overflow. */
	record.label[0] |= FIRST_HALF;
	send_record(sender, &record, packed, len / 2, sink, context);
	record.label[0] ^= FIRST_HALF | SECOND_HALF;
	send_record(sender, &record, packed + len / 2, len - len / 2, sink, context);
	return true;
}

void channel_keep_alive(struct sender *sender, const uint8_t source[2], const uint8_t *report,
			mav_sink *sink, void *context)
{
	struct record record = { { KIND_KEEPALIVE, TAKES_REPORTS, source[0], source[1] } };

	if (sender->next < MAX_RECORDS)
		send_record(sender, &record, report ?: source, report ? REPORT_SIZE : 0, sink, context);
}

/* Decrypts into @data under the number nearest @next that ends in the record's 16 bits. */
static bool open_record(struct keys *keys, uint64_t next, const struct record *record,
			uint64_t *number, uint8_t *data)
{
	size_t len = record->len - NUMBER_SIZE - TAG_SIZE;
	uint64_t lowest = next < WINDOW ? 0 : next - WINDOW;

	if (record->len < NUMBER_SIZE + TAG_SIZE || len > MAX_RECORD)
		return false;
	*number = lowest + (uint16_t)((record->body[0] | record->body[1] << 8) - lowest);
	memcpy(data, record->body + NUMBER_SIZE, len + TAG_SIZE);
	return keys_open(keys, *number, record->label, data, len);
}

bool channel_sent(struct sender *sender, const struct record *record)
{
	uint8_t data[MAX_RECORD + TAG_SIZE];
	uint64_t number;

	return open_record(&sender->keys, sender->next, record, &number, data);
}

void channel_advance(struct receiver *r, uint64_t next)
{
	if (next > r->next + WINDOW)
		r->next = next - WINDOW;
	for (; r->next < next; r->next++)
		r->seen[r->next % WINDOW / 8] &= ~(1 << r->next % 8);
}

/* Returns the length of the whole, now in @data, or 0 if this half must wait. */
static size_t join(struct receiver *r, uint64_t number, bool second, uint8_t *data, size_t len)
{
	struct half *half;
	size_t other;

	for (half = r->halves; half < r->halves + ARRAY_SIZE(r->halves); half++) {
		if (!half->len || half->number != number - second)
			continue;
		other = half->len;
		half->len = 0;
		if (second)
			memmove(data + other, data, len);
		memcpy(second ? data : data + len, half->data, other);
		return len + other;
	}
	/* Use a free place, so that a half waits as long as it can. */
	for (half = r->halves; half < r->halves + ARRAY_SIZE(r->halves) && half->len; half++)
		;
	if (half == r->halves + ARRAY_SIZE(r->halves))
		half = &r->halves[r->turn++ % ARRAY_SIZE(r->halves)];
	*half = (struct half){ number - second, len };
	memcpy(half->data, data, len);
	return 0;
}

enum fate channel_receive(struct receiver *r, const struct record *record, mav_sink *sink,
			  void *context)
{
	size_t len = record->len - NUMBER_SIZE - TAG_SIZE;
	uint8_t data[2 * MAX_RECORD], frame[MAV_MAX_FRAME];
	uint64_t number;

	if (!open_record(&r->keys, r->next, record, &number, data))
		return FORGED;
	channel_advance(r, number + 1);
	if (r->seen[number % WINDOW / 8] & 1 << number % 8)
		return REPLAYED;
	r->seen[number % WINDOW / 8] |= 1 << number % 8;
	r->accounted++;
	if (number < r->after_opened)
		r->late++;
	else
		r->after_opened = number + 1;
	r->last = number;

	if (record->label[0] == KIND_KEEPALIVE) {
		r->reported = len >= REPORT_SIZE;
		memcpy(r->report, data, r->reported ? REPORT_SIZE : 0);
		return OPENED;
	}
	if (record->label[0] & (FIRST_HALF | SECOND_HALF)) {
		len = join(r, number, record->label[0] & SECOND_HALF, data, len);
		/* channel_send() tries one so short in one piece first, and spends a number. */
		r->accounted += len && len <= MAX_RECORD;
	}
	if (!len)
		return OPENED;
	len = frame_unpack(frame, record->label, data, len);
	tally[len ? OPENED : UNREADABLE]++;
	r->frames += len > 0;
	if (len && record->label[0] & ALSO_IN_CLEAR)
		tally_clear(frame, len, true);
	if (len)
		sink(context, frame, len);
	return OPENED;
}
