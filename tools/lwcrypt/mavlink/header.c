// SPDX-License-Identifier: GPL-2.0-only
/* The header of a sealed file. */

#include <openssl/crypto.h>

#include "file.h"

#define HEADER_FIELDS	(1 + SALT_SIZE + 4)
/* MAV_COMP_ID_TUNNEL_NODE, on a system that is seldom taken. */
#define OUR_SYSTEM	241
#define OUR_COMPONENT	242

static void header_tag(uint8_t tag[TAG_SIZE], const uint8_t psk[32], const struct record *record)
{
	uint8_t input[LABEL_SIZE + HEADER_FIELDS];

	memcpy(mempcpy(input, record->label, LABEL_SIZE), record->body, HEADER_FIELDS);
	hkdf(tag, TAG_SIZE, psk, 32, input, sizeof(input));
}

void header_write(const struct file_header *header, const uint8_t psk[32], mav_sink *sink,
		  void *context)
{
	struct record record = {
		{ KIND_FILE_HEADER, header->ending, OUR_SYSTEM, OUR_COMPONENT }, FILE_FORMAT
	};
	uint8_t frame[MAV_MAX_FRAME];

	record.body[0] = header->suite;
	lwc_put_le32(mempcpy(record.body + 1, header->salt, SALT_SIZE), header->next);
	header_tag(record.body + HEADER_FIELDS, psk, &record);
	record.len = HEADER_FIELDS + TAG_SIZE;
	sink(context, frame, record_write(&record, frame));
}

bool header_read(struct file_header *header, const uint8_t psk[32], const struct record *record)
{
	uint8_t tag[TAG_SIZE];

	if (record->len != HEADER_FIELDS + TAG_SIZE)
		return false;
	header->ending = record->label[1];
	header->suite = record->body[0];
	memcpy(header->salt, record->body + 1, SALT_SIZE);
	header->next = lwc_get_le32(record->body + 1 + SALT_SIZE);
	header_tag(tag, psk, record);
	return !CRYPTO_memcmp(tag, record->body + HEADER_FIELDS, TAG_SIZE);
}

void header_keys(struct keys *keys, const struct file_header *header, const uint8_t psk[32])
{
	uint8_t secret[32];

	hkdf(secret, sizeof(secret), psk, 32, header->salt, SALT_SIZE);
	keys_derive(keys, suite_numbered(header->suite), secret);
	lwc_wipe(secret, sizeof(secret));
}
