/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* ARM's semihosting, by which a Cortex-M asks QEMU or a debugger for the PC's services. */
#ifndef SEMIHOSTING_H
#define SEMIHOSTING_H

#include <stdint.h>

enum {
	SYS_OPEN = 0x01,
	SYS_WRITE0 = 0x04,
	SYS_WRITE = 0x05,
	SYS_READ = 0x06,
	SYS_SEEK = 0x0a,
	SYS_EXIT = 0x18,
};

static inline int semihost(int operation, const void *arguments)
{
	register int r0 __asm__("r0") = operation;
	register const void *r1 __asm__("r1") = arguments;

	__asm__ __volatile__("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
	return r0;
}

static inline void semihost_exit(int status)
{
	enum { RUN_TIME_ERROR = 0x20023, APPLICATION_EXIT = 0x20026 };

	for (;;)
		semihost(SYS_EXIT, (void *)(status ? RUN_TIME_ERROR : APPLICATION_EXIT));
}

/* QEMU writes @message to its standard error. */
static inline void semihost_fail(const char *message)
{
	semihost(SYS_WRITE0, message);
	semihost_exit(1);
}

#endif
