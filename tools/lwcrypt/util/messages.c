// SPDX-License-Identifier: GPL-2.0-only
/* Lines on standard error. */

#include <stdarg.h>

#include "../tool.h"

/* In one write, so that the lines of two programs never mix. */
static void report(const char *format, va_list args)
{
	char line[8192];

	vsnprintf(line, sizeof(line), format, args);
	fprintf(stderr, "lwcrypt: %s\n", line);
}

void notice(const char *format, ...)
{
	va_list args;

	va_start(args, format);
	report(format, args);
	va_end(args);
}

void fail(const char *format, ...)
{
	va_list args;

	va_start(args, format);
	report(format, args);
	va_end(args);
	exit(EXIT_FAILURE);
}
