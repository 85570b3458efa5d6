// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* What a vendor's start-up code and a C library would supply.  Leave it out if you have those. */

#include <stddef.h>

#include "semihosting.h"

/* From cortex_m.ld. */
extern char data_in_flash[], data_start[], data_end[], bss_start[], bss_end[], stack_top[];

void *memcpy(void *dst, const void *src, size_t len)
{
	while (len--)
		((char *)dst)[len] = ((const char *)src)[len];
	return dst;
}

void *memset(void *dst, int byte, size_t len)
{
	while (len--)
		((char *)dst)[len] = byte;
	return dst;
}

int main(void);

void reset(void)
{
	memcpy(data_start, data_in_flash, data_end - data_start);
	memset(bss_start, 0, bss_end - bss_start);
	semihost_exit(main());
}

static void fault(void)
{
	semihost_fail("the CPU faulted\n");
}

static const struct {
	void *stack;
	void (*reset)(void);
	void (*nmi)(void);
	void (*hard_fault)(void);
} vectors __attribute__((__section__(".vectors"), __used__)) = { stack_top, reset, fault, fault };
