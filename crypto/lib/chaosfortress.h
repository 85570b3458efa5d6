/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Our reconstruction of ChaosFortress, for study only; Documentation/sensors.rst defines
 * it.  It will not interoperate with the authors' own, and its key is found in seconds.
 */
#ifndef LWC_CHAOSFORTRESS_H
#define LWC_CHAOSFORTRESS_H

#include "bytes.h"

LWC_BEGIN_DECLS

/* Readings are kept in hundredths. */
#define LWC_CHAOS_SCALE		100
#define LWC_CHAOS_MAX_READING	10000000

/* Either end of a session; wipe it after use.  @counter is 0 once it is used up. */
struct lwc_chaos {
	uint32_t key, nonce;
	uint16_t counter;
};

/* Both are big-endian, and a nonce must never repeat under one key. */
void lwc_chaos_start(struct lwc_chaos *chaos, const uint8_t key[4], const uint8_t nonce[4]);
/*
 * Returns LWC_BAD_MESSAGE for NaN or a reading out of range, and LWC_TOO_LONG after
 * 65535 readings.  Neither uses up a count.
 */
int lwc_chaos_seal(struct lwc_chaos *chaos, double reading, char hex[9]);
/* Likewise, but bad hex or a value out of range does use one, as its sender did. */
int lwc_chaos_open(struct lwc_chaos *chaos, const char hex[8], double *reading);

/* Returns LWC_BAD_MESSAGE as lwc_chaos_seal() does. */
int lwc_chaos_scale(double reading, int32_t *hundredths);

static inline void lwc_chaos_round(uint32_t *a, uint32_t *b, uint32_t *x, uint32_t *y)
{
	*a += *b;
	*y = lwc_rol32(*y ^ *a, 16);
	*x += *y;
	*b = lwc_rol32(*b ^ *x, 12);
	*a += *b;
	*y = lwc_rol32(*y ^ *a, 8);
	*x += *y;
	*b = lwc_rol32(*b ^ *x, 7);
}

/* The cipher has two @rounds. */
static inline uint32_t lwc_chaos_keystream(uint32_t key, uint32_t nonce, uint16_t counter,
					   unsigned int rounds)
{
	uint32_t a = key >> 16, b = key & 0xffff, x = nonce, y = counter;

	while (rounds--)
		lwc_chaos_round(&a, &b, &x, &y);
	return (a + x) ^ (b + y);
}

LWC_END_DECLS

#endif
