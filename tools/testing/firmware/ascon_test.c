// SPDX-License-Identifier: GPL-2.0-only
/* On a board: Ascon's assembly against the portable code, on seeded random messages. */

#include <lwcrypt.h>

#include "board.h"

#define MAX_LEN 270

static uint8_t random_byte(void)
{
	static uint32_t state = 1;

	state = state * 1664525 + 1013904223;
	return state >> 24;
}

static bool differ(const uint8_t *a, const uint8_t *b, size_t len)
{
	while (len--)
		if (a[len] != b[len])
			return true;
	return false;
}

static bool is_zero(const uint8_t *data, size_t len)
{
	while (len--)
		if (data[len])
			return false;
	return true;
}

/* The portable code opens what the assembly seals, and the reverse. */
static bool agrees(size_t aad_len, size_t len, size_t offset)
{
	static uint8_t head[2 * LWC_AEAD_SIZE + 44];
	static uint32_t buffers[2][(MAX_LEN + LWC_AEAD_SIZE) / 4 + 2];
	uint8_t *plain = (uint8_t *)buffers[0], *sealed = (uint8_t *)buffers[1] + offset;
	const uint8_t *key = head + offset, *nonce = key + LWC_AEAD_SIZE, *aad = nonce + LWC_AEAD_SIZE;
	size_t i;

	for (i = 0; i < sizeof(head); i++)
		head[i] = random_byte();
	for (i = 0; i < len; i++)
		plain[i] = random_byte();
	sealed[len + LWC_AEAD_SIZE] = 0xa5;
	lwc_ascon_seal(key, nonce, aad, aad_len, sealed, plain, len);
	if (sealed[len + LWC_AEAD_SIZE] != 0xa5 ||
	    lwc_ascon_aead128(key, nonce, aad, aad_len, sealed, sealed, len, true) ||
	    differ(sealed, plain, len))
		return false;

	lwc_ascon_aead128(key, nonce, aad, aad_len, sealed, plain, len, false);
	memset(plain, 0x5a, len);
	if (lwc_ascon_open(key, nonce, aad, aad_len, plain, sealed, len))
		return false;
	/* Each place in the tag has its turn. */
	sealed[len + len % LWC_AEAD_SIZE] ^= 1 << len % 8;
	if (lwc_ascon_open(key, nonce, aad, aad_len, sealed, sealed, len) != LWC_BAD_MESSAGE ||
	    !is_zero(sealed, len))
		return false;
	lwc_ascon_aead128(key, nonce, aad, aad_len, sealed, plain, len, false);
	return !lwc_ascon_open(key, nonce, aad, aad_len, sealed, sealed, len) &&
	       !differ(sealed, plain, len);
}

int main(void)
{
	uint8_t len;

	board_start();
	for (len = 0; len < 35; len++)
		board_send(agrees(len * 16 % 41, len, len % 4) ? '.' : 'X');
	board_send(agrees(32, MAX_LEN, 0) ? '.' : 'X');
	board_stop();
	return 0;
}
