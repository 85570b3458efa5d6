// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * A sensor node with no random source.  It sends three readings after each reset, as
 * payloads that "lwcrypt sensor open" opens.  The nonce is the count of resets and then
 * the count of readings, so no two nodes may share a key.
 */

#include <lwcrypt.h>

#include "board.h"

/* In the memory that outlasts a reset. */
#define KEY_ADDRESS	0
#define RESETS_ADDRESS	16
#define RESETS_SIZE	4

#define READINGS	3
#define READING_SIZE	4

static void send_text(const char *text)
{
	while (*text)
		board_send(*text++);
}

static void send_hex_line(const uint8_t *data, uint8_t len)
{
	static const char digits[] = "0123456789abcdef";

	for (; len; len--, data++) {
		board_send(digits[*data >> 4]);
		board_send(digits[*data & 15]);
	}
	board_send('\n');
}

/* Some chips erase to zeros, and anybody could open what that key seals. */
static bool has_key(void)
{
	uint8_t bits = 0, i;

	for (i = 0; i < LWC_AEAD_SIZE; i++)
		bits |= board_load(KEY_ADDRESS + i);
	return bits;
}

/*
 * The new count is stored before it is used, highest byte first, so that losing power
 * halfway can only raise it.  Erased memory reads as a count that is used up.
 */
static bool count_reset(uint8_t resets[RESETS_SIZE])
{
	uint8_t i;

	for (i = 0; i < RESETS_SIZE; i++)
		resets[i] = board_load(RESETS_ADDRESS + i);
	if (resets[0] == 0xff)
		return false;
	lwc_counter_add(resets, RESETS_SIZE, 1);
	for (i = 0; i < RESETS_SIZE; i++) {
		board_store(RESETS_ADDRESS + i, resets[i]);
		if (board_load(RESETS_ADDRESS + i) != resets[i])
			return false;
	}
	return true;
}

static void send_readings(uint8_t nonce[LWC_AEAD_SIZE])
{
	uint8_t key[LWC_AEAD_SIZE], sealed[LWC_AEAD_SIZE + READING_SIZE + LWC_AEAD_SIZE], i;
	uint8_t *reading = sealed + LWC_AEAD_SIZE;

	for (i = 0; i < sizeof(key); i++)
		key[i] = board_load(KEY_ADDRESS + i);
	for (i = 0; i < READINGS; i++) {
		lwc_counter_add(nonce + RESETS_SIZE, LWC_AEAD_SIZE - RESETS_SIZE, 1);
		memcpy(sealed, nonce, LWC_AEAD_SIZE);
		lwc_put_le32(reading, board_read_sensor());
		lwc_ascon_seal(key, nonce, NULL, 0, reading, reading, READING_SIZE);
		send_hex_line(sealed, sizeof(sealed));
	}
	lwc_wipe(key, sizeof(key));
}

int main(void)
{
	uint8_t nonce[LWC_AEAD_SIZE] = { 0 };
	bool counted;

	board_start();
	counted = has_key() && count_reset(nonce);
	if (counted)
		send_readings(nonce);
	else
		send_text("the memory is erased or worn out; store a new key and count\n");
	board_stop();
	return !counted;
}
