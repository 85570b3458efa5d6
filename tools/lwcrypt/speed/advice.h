/* SPDX-License-Identifier: GPL-2.0-only */
/* What "lwcrypt speed" concludes from its timings. */
#ifndef LWC_SPEED_ADVICE_H
#define LWC_SPEED_ADVICE_H

#include <stdio.h>

#define SPEED_SHORT_FRAME	64
#define SPEED_LONG_FRAME	1500

static inline double speed_mbit(unsigned int bytes, double microseconds)
{
	return 8 * bytes / microseconds;
}

/* From the microseconds of a long frame, each 0 if the kernel lacks that code. */
void speed_advise(FILE *to, double kernel_ccmp, double our_ccmp, double chacha, double our_gcmp);

#endif
