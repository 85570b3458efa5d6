// SPDX-License-Identifier: GPL-2.0-only

#include "channel.h"

#define NUMBER_SIZE 2

bool channel_send(struct sender *sender, struct record *record, const uint8_t *data, size_t len,
		  mav_sink *sink, void *context)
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

/* Under the number nearest @next that ends in the record's 16 bits. */
static bool decrypt(struct keys *keys, uint64_t next, const struct record *record,
		    struct plaintext *plain)
{
	uint64_t lowest = next < WINDOW ? 0 : next - WINDOW;

	plain->len = record->len - NUMBER_SIZE - TAG_SIZE;
	if (record->len < NUMBER_SIZE + TAG_SIZE || plain->len > MAX_RECORD)
		return false;
	plain->number = lowest + (uint16_t)((record->body[0] | record->body[1] << 8) - lowest);
	memcpy(plain->data, record->body + NUMBER_SIZE, plain->len + TAG_SIZE);
	return keys_open(keys, plain->number, record->label, plain->data, plain->len);
}

bool channel_sent(struct sender *sender, const struct record *record)
{
	return decrypt(&sender->keys, sender->next, record, &(struct plaintext){ 0 });
}

void channel_advance(struct receiver *r, uint64_t next)
{
	if (next > r->next + WINDOW)
		r->next = next - WINDOW;
	for (; r->next < next; r->next++)
		r->seen[r->next % WINDOW / 8] &= ~(1 << r->next % 8);
}

enum fate channel_open(struct receiver *r, const struct record *record, struct plaintext *plain)
{
	if (!decrypt(&r->keys, r->next, record, plain))
		return FORGED;
	channel_advance(r, plain->number + 1);
	if (r->seen[plain->number % WINDOW / 8] & 1 << plain->number % 8)
		return REPLAYED;
	r->seen[plain->number % WINDOW / 8] |= 1 << plain->number % 8;
	return OPENED;
}

bool channel_join(struct receiver *r, struct plaintext *plain, bool second)
{
	struct plaintext *half, *place = NULL;

	plain->number -= second;
	for (half = r->halves; half < r->halves + ARRAY_SIZE(r->halves); half++) {
		/* Use a free place, so that a half waits as long as it can. */
		if (!half->len)
			place = half;
		if (!half->len || half->number != plain->number)
			continue;
		if (second)
			memmove(plain->data + half->len, plain->data, plain->len);
		memcpy(plain->data + (second ? 0 : plain->len), half->data, half->len);
		plain->len += half->len;
		half->len = 0;
		return true;
	}
	*(place ?: &r->halves[r->turn++ % ARRAY_SIZE(r->halves)]) = *plain;
	return false;
}

void channel_deliver(const uint8_t label[LABEL_SIZE], const uint8_t *packed, size_t len,
		     mav_sink *sink, void *context)
{
	uint8_t frame[MAV_MAX_FRAME];

	len = frame_unpack(frame, label, packed, len);
	tally[len ? OPENED : UNREADABLE]++;
	if (len && label[0] & ALSO_IN_CLEAR)
		tally_clear(frame, len, true);
	if (len)
		sink(context, frame, len);
}
