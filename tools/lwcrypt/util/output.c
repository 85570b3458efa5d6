// SPDX-License-Identifier: GPL-2.0-only

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "output.h"
#include "../tool.h"

static char partial[PATH_MAX + 16], target[PATH_MAX];

static void discard(void)
{
	if (*partial)
		unlink(partial);
}

static void discard_and_die(int number)
{
	discard();
	signal(number, SIG_DFL);
	raise(number);
}

bool output_is_stdout(const char *path)
{
	struct stat named, ours;

	return !strcmp(path, "-") ||
	       (!stat(path, &named) && !fstat(STDOUT_FILENO, &ours) && !S_ISCHR(ours.st_mode) &&
		named.st_dev == ours.st_dev && named.st_ino == ours.st_ino);
}

FILE *output_open(const char *path)
{
	static const int signals[] = { SIGHUP, SIGINT, SIGQUIT, SIGTERM };
	struct stat status;
	FILE *file;
	size_t i;
	int fd;

	claim_output(path);
	if (output_is_stdout(path)) {
		if (isatty(STDOUT_FILENO))
			usage_error("the output is binary; redirect it, or name a file");
		fd = dup(STDOUT_FILENO);
	} else if (!stat(path, &status) && !S_ISREG(status.st_mode)) {
		fd = open(path, O_WRONLY);
	} else if (access(path, W_OK) && errno != ENOENT) {
		/* A rename would replace even a read-only file. */
		fd = -1;
	} else {
		/* Replace what a symbolic link points to, not the link. */
		if (!realpath(path, target))
			snprintf(target, sizeof(target), "%s", path);
		snprintf(partial, sizeof(partial), "%s.XXXXXX", target);
		fd = mkstemp(partial);
		atexit(discard);
		for (i = 0; i < ARRAY_SIZE(signals); i++)
			if (signal(signals[i], discard_and_die) == SIG_IGN)
				signal(signals[i], SIG_IGN);
	}
	file = fd < 0 ? NULL : fdopen(fd, "w");
	if (!file)
		fail("cannot create %s: %s", path, strerror(errno));
	return file;
}

void output_keep(const char *path)
{
	if (*partial && rename(partial, target))
		fail("cannot create %s: %s", path, strerror(errno));
	*partial = 0;
}
