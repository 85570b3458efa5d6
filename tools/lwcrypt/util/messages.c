// SPDX-License-Identifier: GPL-2.0-only
/* Lines on standard error. */

#include <stdarg.h>

#include "../tool.h"

/* The shortest key that keygen makes by size. */
#define KEY_DIGITS 24

const struct command *current_command;

/* A key that was typed in the place of a name or a number must not come back in a log. */
static void hide_keys(char *line)
{
	while (*line) {
		size_t digits = strspn(line, "0123456789abcdefABCDEF");

		if (digits >= KEY_DIGITS)
			memset(line, '*', digits);
		line += digits ?: 1;
	}
}

/* In one write, so that the lines of two programs never mix. */
static void report(const char *format, va_list args, const char *ending)
{
	char line[8192];

	vsnprintf(line, sizeof(line), format, args);
	hide_keys(line);
	fprintf(stderr, "lwcrypt: %s%s\n", line, ending);
}

void notice(const char *format, ...)
{
	va_list args;

	va_start(args, format);
	report(format, args, "");
	va_end(args);
}

void fail(const char *format, ...)
{
	va_list args;

	va_start(args, format);
	report(format, args, "");
	va_end(args);
	exit(EXIT_FAILURE);
}

void usage_error(const char *format, ...)
{
	char ending[64] = "; see 'lwcrypt --help'";
	va_list args;

	if (current_command)
		snprintf(ending, sizeof(ending), "; see 'lwcrypt %s --help'", current_command->name);
	va_start(args, format);
	report(format, args, ending);
	va_end(args);
	exit(EXIT_USAGE);
}
