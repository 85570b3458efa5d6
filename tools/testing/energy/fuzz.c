// SPDX-License-Identifier: GPL-2.0-only
/* For libFuzzer: the input is a meter's log, and its first byte also picks the options. */

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <sys/mman.h>
#include <unistd.h>

#include "../../lwcrypt/energy/log/log.h"

#define SCHEDULE "lwcrypt-schedule,1,1800000000\nload\n" \
	"idle,x,9,0,1800000001,10,10,0,0\na,x,9,0,1800000013,10,10,5,45\n" \
	"a,x,9,1,1800000025,10,10,5,45\nidle,x,9,1,1800000037,10,10,0,0\n"

static jmp_buf refused;

/* These stand in for the tool's messages.  They are formatted, so that their arguments are read. */
#define FORMAT_MESSAGE(format) do {				\
	char line[8192];					\
	va_list args;						\
								\
	va_start(args, format);					\
	vsnprintf(line, sizeof(line), format, args);		\
	va_end(args);						\
} while (0)

void notice(const char *format, ...)
{
	FORMAT_MESSAGE(format);
}

void fail(const char *format, ...)
{
	FORMAT_MESSAGE(format);
	longjmp(refused, 1);
}

void usage_error(const char *format, ...)
{
	FORMAT_MESSAGE(format);
	longjmp(refused, 1);
}

void claim_input(const char *path)
{
}

static int file_of(const void *data, size_t len, char path[32])
{
	int fd = memfd_create("fuzz", 0);

	if (fd < 0 || write(fd, data, len) != (ssize_t)len)
		abort();
	snprintf(path, 32, "/proc/self/fd/%d", fd);
	return fd;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t len);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t len)
{
	static char log[32], schedule[32];
	const struct log_request requests[] = {
		{ log, .volts = NAN, .offset = NAN },
		{ log, .volts = 5, .offset = NAN, JSON },
		{ log, NULL, { [TIME] = "1:dmy", [POWER] = "Power:mW" }, NAN, NAN, CSV },
		{ log, schedule, .volts = NAN, .offset = NAN },
		{ log, schedule, { [TIME] = "1:s", [ENERGY] = "2:J" }, NAN, 1, JSON },
	};
	int fd = file_of(data, len, log);

	if (!*schedule)
		file_of(SCHEDULE, strlen(SCHEDULE), schedule);
	if (!setjmp(refused))
		log_report(&requests[len ? *data % ARRAY_SIZE(requests) : 0]);
	close(fd);
	return 0;
}
