// SPDX-License-Identifier: GPL-2.0-only
/* Reading, writing, and memory for secrets. */

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <unistd.h>

#include "../tool.h"

static struct secret {
	struct secret *next;
	size_t len;
	uint8_t data[] __attribute__((__aligned__(LWC_CONTEXT_ALIGN)));
} *secrets;

static void wipe_secrets(void)
{
	while (secrets) {
		struct secret *secret = secrets;

		secrets = secret->next;
		lwc_wipe(secret->data, secret->len);
		free(secret);
	}
}

void *secret_alloc(size_t len)
{
	struct secret *secret;

	if (posix_memalign((void **)&secret, LWC_CONTEXT_ALIGN, sizeof(*secret) + len))
		fail("out of memory");
	if (!secrets)
		atexit(wipe_secrets);
	secret->next = secrets;
	secret->len = len;
	secrets = secret;
	return memset(secret->data, 0, len);
}

size_t read_full(int fd, void *data, size_t len, const char *name)
{
	size_t done = 0;

	while (done < len) {
		ssize_t n = read(fd, (uint8_t *)data + done, len - done);

		if (!n)
			break;
		if (n > 0)
			done += n;
		else if (errno != EINTR)
			fail("cannot read %s: %s", name, strerror(errno));
	}
	return done;
}

void write_full(int fd, const void *data, size_t len, const char *name)
{
	size_t done = 0;

	while (done < len) {
		ssize_t n = write(fd, (const uint8_t *)data + done, len - done);

		if (n >= 0)
			done += n;
		else if (errno != EINTR)
			fail("cannot write %s: %s", name, strerror(errno));
	}
}

bool read_line(char *line, size_t size, const char *format, ...)
{
	char path[PATH_MAX];
	va_list args;
	ssize_t len;
	int fd, err;

	va_start(args, format);
	vsnprintf(path, sizeof(path), format, args);
	va_end(args);
	*line = 0;
	fd = open(path, O_RDONLY | O_CLOEXEC);
	if (fd < 0)
		return false;
	len = read(fd, line, size - 1);
	err = errno;
	close(fd);
	errno = err;
	line[len > 0 ? len : 0] = 0;
	line[strcspn(line, "\n")] = 0;
	return len >= 0;
}
