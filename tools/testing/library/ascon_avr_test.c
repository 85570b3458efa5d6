// SPDX-License-Identifier: GPL-2.0-only
/* On the AVR: the assembly against the portable Ascon, on seeded random messages. */

#include <stdlib.h>

#include <lwcrypt.h>

#include "board.h"

#define MAX_LEN 270

static uint8_t plain[MAX_LEN], sealed[MAX_LEN + LWC_AEAD_SIZE + 1];

static bool is_zero(const uint8_t *data, size_t len)
{
	while (len--)
		if (data[len])
			return false;
	return true;
}

/* The portable code opens what the assembly seals, and the reverse. */
static bool agrees(size_t aad_len, size_t len)
{
	static uint8_t head[2 * LWC_AEAD_SIZE + 40];
	const uint8_t *key = head, *nonce = key + LWC_AEAD_SIZE, *aad = nonce + LWC_AEAD_SIZE;
	size_t i;

	for (i = 0; i < sizeof(head); i++)
		head[i] = rand();
	for (i = 0; i < len; i++)
		plain[i] = rand();
	sealed[len + LWC_AEAD_SIZE] = 0xa5;
	lwc_ascon_seal(key, nonce, aad, aad_len, sealed, plain, len);
	if (sealed[len + LWC_AEAD_SIZE] != 0xa5 ||
	    lwc_ascon_aead128(key, nonce, aad, aad_len, sealed, sealed, len, true) ||
	    memcmp(sealed, plain, len))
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
	       !memcmp(sealed, plain, len);
}

int main(void)
{
	uint8_t len;

	board_start();
	for (len = 0; len < 35; len++)
		board_send(agrees(len * 16 % 41, len) ? '.' : 'X');
	board_send(agrees(32, MAX_LEN) ? '.' : 'X');
	board_stop();
	return 0;
}
