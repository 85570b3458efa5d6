// SPDX-License-Identifier: GPL-2.0-only
/*
 * Runs SCHEME once: reads a key, IV, AAD and plaintext, and writes the ciphertext and
 * what it opens to.  STEPS is a mask of the steps to build, so that each can be weighed.
 */

#include <avr/io.h>

#include "ports.h"
#include "schemes.h"

#define PASTE(scheme, step)	scheme##_##step
#define STEP(scheme, step)	PASTE(scheme, step)

uint8_t key[24], iv[16], aad[40], text[144], key_len, aad_len, text_len;

/* One cycle: it writes the zero register, and the port is the meaning. */
static inline ALWAYS void mark(uint8_t port)
{
	__asm__ __volatile__("out %0, __zero_reg__" : : "I"(port - __SFR_OFFSET) : "memory");
}

static __attribute__((__noinline__)) uint8_t read_field(uint8_t *field)
{
	uint8_t len = _SFR_MEM8(DATA_PORT), i;

	for (i = 0; i < len; i++)
		field[i] = _SFR_MEM8(DATA_PORT);
	return len;
}

static __attribute__((__noinline__)) void write_text(void)
{
	uint8_t i;

	for (i = 0; i < text_len; i++)
		_SFR_MEM8(DATA_PORT) = text[i];
	mark(FIELD_PORT);
}

#define MEASURE(step, bit) do {			\
	mark(STOPWATCH_PORT);			\
	if (STEPS & (bit))			\
		STEP(SCHEME, step)();		\
	mark(STOPWATCH_PORT);			\
} while (0)

int main(void)
{
	key_len = read_field(key);
	read_field(iv);
	aad_len = read_field(aad);
	text_len = read_field(text);

	MEASURE(setup, 1);
	MEASURE(encrypt, 2);
	write_text();
	MEASURE(decrypt, 4);
	write_text();
	return 0;
}
