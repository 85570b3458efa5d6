// SPDX-License-Identifier: GPL-2.0-only
/*
 * On a board: every call of lwcrypt.h, as lines of "ALGORITHM KEY-SIZE IV-SIZE CIPHERTEXT".  The
 * key, the IV and the plaintext are the bytes 0, 1, 2 and so on.
 */

#include <lwcrypt.h>

#include "board.h"

#define LEN		301
#define TAG_SIZE	16

static uint8_t plain[LEN], iv[16];
static uint32_t words[(LEN + TAG_SIZE) / 4 + 2];
/* Misaligned, which a Cortex-M0+ does not forgive. */
static uint8_t *const text = (uint8_t *)words + 1;
static const uint8_t *const secret = plain;
static const struct lwc_ccm_params params = { iv, 13, 0, LEN, TAG_SIZE };

static union {
	struct lwc_aes_key aes;
	struct lwc_hd_key hd;
	struct lwc_hight_key hight;
	struct lwc_rabbit rabbit;
	struct lwc_speck_key speck;
} key;

static void send_text(const char *string)
{
	while (*string)
		board_send(*string++);
}

/* It also sets the IV back. */
static void report(const char *title, size_t len)
{
	size_t i;

	send_text(title);
	board_send(' ');
	for (i = 0; i < len; i++) {
		board_send("0123456789abcdef"[text[i] >> 4]);
		board_send("0123456789abcdef"[text[i] & 15]);
	}
	board_send('\n');
	memcpy(iv, plain, sizeof(iv));
}

/* A forgery is the plaintext that the last opening left in place, before the old tag. */
static void check_opened(int error, bool forged)
{
	size_t i;

	for (i = 0; i < LEN && text[i] == (forged ? 0 : plain[i]); i++)
		;
	if (i < LEN || error != (forged ? LWC_BAD_MESSAGE : 0))
		send_text("opening went wrong\n");
}

static void authenticated_ciphers(void)
{
	lwc_ascon_seal(secret, iv, NULL, 0, text, plain, LEN);
	report("ascon-aead128 16 16", LEN + TAG_SIZE);
	check_opened(lwc_ascon_open(secret, iv, NULL, 0, text, text, LEN), false);
	check_opened(lwc_ascon_open(secret, iv, NULL, 0, text, text, LEN), true);

	lwc_aes_setkey(&key.aes, secret, 32);
	lwc_aes_seal(&key.aes, &params, NULL, text, plain);
	report("ccm(aes) 32 13", LEN + TAG_SIZE);
	check_opened(lwc_aes_open(&key.aes, &params, NULL, text, text), false);
	check_opened(lwc_aes_open(&key.aes, &params, NULL, text, text), true);

	lwc_hd_setkey(&key.hd, secret, 16);
	lwc_hd_seal(&key.hd, &params, NULL, text, plain);
	report("ccm(hd) 16 13", LEN + TAG_SIZE);
	check_opened(lwc_hd_open(&key.hd, &params, NULL, text, text), false);
	check_opened(lwc_hd_open(&key.hd, &params, NULL, text, text), true);
}

static void stream_ciphers(void)
{
	struct lwc_rabbit stream;

	lwc_hd_setkey(&key.hd, secret, 16);
	lwc_hd_stream(&key.hd, iv, text, plain, LEN);
	report("ctr(hd) 16 16", LEN);

	lwc_hight_setkey(&key.hight, secret, 16);
	lwc_hight_stream(&key.hight, iv, text, plain, LEN);
	report("ctr(hight) 16 8", LEN);

	lwc_mavshield_setkey(&key.speck, secret, 24);
	lwc_mavshield_stream(&key.speck, iv, text, plain, LEN);
	report("splitctr(mavshield) 24 16", LEN);

	lwc_speck_setkey(&key.speck, 8, secret, 16);
	lwc_speck_stream(&key.speck, iv, text, plain, LEN);
	report("ctr(speck64) 16 8", LEN);

	lwc_speck_setkey(&key.speck, 16, secret, 32);
	lwc_speck_stream(&key.speck, iv, text, plain, LEN);
	report("ctr(speck128) 32 16", LEN);

	lwc_rabbit_setkey(&key.rabbit, secret, 16);
	lwc_rabbit_start(&stream, &key.rabbit, iv);
	lwc_rabbit_crypt(&stream, text, plain, LEN);
	report("rabbit 16 8", LEN);
}

int main(void)
{
	size_t i;

	board_start();
	for (i = 0; i < LEN; i++)
		plain[i] = i;
	memcpy(iv, plain, sizeof(iv));
	authenticated_ciphers();
	stream_ciphers();
	board_stop();
	return 0;
}
