// SPDX-License-Identifier: GPL-2.0-only

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "output.h"
#include "../tool.h"

/* The output while it has no name, or -1; and the name that it is to get. */
static int unnamed = -1;
static char target[PATH_MAX];

/* A file without a name goes with the program, however that ends. */
static int open_unnamed(void)
{
	char name[PATH_MAX + 16];
	int fd = open(dirname(strcpy(name, target)), O_TMPFILE | O_RDWR | O_CLOEXEC, 0600);

	if (fd >= 0)
		return fd;
	/* FAT, JFFS2 and NFS have no O_TMPFILE, so there the name is removed before any write. */
	snprintf(name, sizeof(name), "%s.XXXXXX", target);
	fd = mkostemp(name, O_CLOEXEC);
	return fd < 0 || unlink(name) ? -1 : fd;
}

static int link_unnamed(void)
{
	char name[32];

	snprintf(name, sizeof(name), "/proc/self/fd/%d", unnamed);
	return linkat(AT_FDCWD, name, AT_FDCWD, target, AT_SYMLINK_FOLLOW);
}

static int copy_unnamed(void)
{
	int fd = open(target, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600), error;
	ssize_t copied;
	off_t at = 0;

	if (fd < 0)
		return -1;
	do {
		copied = sendfile(fd, unnamed, &at, 1 << 30);
	} while (copied > 0);
	if (!close(fd) && !copied)
		return 0;
	error = errno;
	unlink(target);
	errno = error;
	return -1;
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
	struct stat status;
	FILE *file;
	int fd;

	claim_output(path);
	if (output_is_stdout(path)) {
		if (isatty(STDOUT_FILENO))
			usage_error("the output is binary; redirect it, or name a file");
		fd = dup(STDOUT_FILENO);
	} else if (!stat(path, &status) && !S_ISREG(status.st_mode)) {
		fd = open(path, O_WRONLY);
	} else if (access(path, W_OK) && errno != ENOENT) {
		/* output_keep() would replace even a read-only file. */
		fd = -1;
	} else {
		/* Replace what a symbolic link points to, not the link. */
		if (!realpath(path, target))
			snprintf(target, sizeof(target), "%s", path);
		unnamed = open_unnamed();
		fd = unnamed < 0 ? -1 : dup(unnamed);
	}
	file = fd < 0 ? NULL : fdopen(fd, "w");
	if (!file)
		fail("cannot create %s: %s", path, strerror(errno));
	return file;
}

/* The old file goes first.  A rename would need a temporary name, which a kill could leave. */
void output_keep(const char *path)
{
	if (unnamed < 0)
		return;
	if ((unlink(target) && errno != ENOENT) || (link_unnamed() && copy_unnamed()))
		fail("cannot create %s: %s", path, strerror(errno));
	close(unnamed);
	unnamed = -1;
}
