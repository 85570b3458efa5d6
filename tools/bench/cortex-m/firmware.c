// SPDX-License-Identifier: GPL-2.0-only
/*
 * Seals each of MESSAGES in place with SCHEME, and prints the stack that it took and the end of
 * its tag, in hex.  The key is the bytes 0 to 15, and every other input is zeros.
 */

#include <lwcrypt.h>

#include "board.h"

#define PAINT		0xa5a5a5a5
#define PAINTED_WORDS	512
#define TAG_END		8

#define PASTE(scheme, step)	scheme##_##step
#define STEP(scheme, step)	PASTE(scheme, step)

static const uint8_t key[16] = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 };
static uint8_t zeros[32], text[2304 + LWC_AEAD_SIZE] __attribute__((__aligned__(4)));
static struct lwc_aes_key aes;

/* Each scheme's seal returns the size of its tag. */
static inline void nothing_setup(void)
{
}

static inline size_t nothing_seal(size_t aad_len LWC_MAYBE_UNUSED, size_t len LWC_MAYBE_UNUSED)
{
	return LWC_AEAD_SIZE;
}

#define ascon_setup nothing_setup

static inline size_t ascon_seal(size_t aad_len, size_t len)
{
	lwc_ascon_seal(key, zeros, zeros, aad_len, text, text, len);
	return LWC_AEAD_SIZE;
}

#define portable_ascon_setup nothing_setup

static inline size_t portable_ascon_seal(size_t aad_len, size_t len)
{
	lwc_ascon_aead128(key, zeros, zeros, aad_len, text, text, len, false);
	return LWC_AEAD_SIZE;
}

static inline void aes_setup(void)
{
	lwc_aes_setkey(&aes, key, sizeof(key));
}

static inline size_t aes_seal(size_t aad_len, size_t len)
{
	const struct lwc_ccm_params params = { zeros, 13, aad_len, len, 8 };

	lwc_aes_seal(&aes, &params, zeros, text, text);
	return params.tag_len;
}

/* One instruction, which the benchmark finds by its name in QEMU's log. */
static __attribute__((__naked__, __noinline__)) void stopwatch(void)
{
	__asm__("bx lr");
}

static void send_hex(uint8_t byte)
{
	board_send("0123456789abcdef"[byte >> 4]);
	board_send("0123456789abcdef"[byte & 15]);
}

static __attribute__((__noinline__)) void measure(size_t aad_len, size_t len)
{
	volatile uint32_t *top, *word;
	size_t stack, i;

	memset(text, 0, len);
	__asm__ __volatile__("mov %0, sp" : "=r"(top));
	for (word = top - PAINTED_WORDS; word < top; word++)
		*word = PAINT;
	stopwatch();
	len += STEP(SCHEME, seal)(aad_len, len);
	stopwatch();
	for (word = top - PAINTED_WORDS; word < top && *word == PAINT; word++)
		;

	stack = (top - word) * sizeof(*word);
	send_hex(stack >> 8);
	send_hex(stack);
	board_send(' ');
	for (i = len - TAG_END; i < len; i++)
		send_hex(text[i]);
	board_send('\n');
}

int main(void)
{
	static const struct {
		uint16_t aad_len, len;
	} messages[] = { MESSAGES };
	size_t i;

	board_start();
	STEP(SCHEME, setup)();
	for (i = 0; i < sizeof(messages) / sizeof(*messages); i++)
		measure(messages[i].aad_len, messages[i].len);
	board_stop();
	return 0;
}
