// SPDX-License-Identifier: GPL-2.0-only

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "output.h"
#include "state_file.h"
#include "../tool.h"

/* False also if the owner saved between our open() and our flock(), and so holds a newer file. */
static bool try_to_own(int fd, const char *path)
{
	struct stat locked, named;

	if (flock(fd, LOCK_EX | LOCK_NB)) {
		if (errno != EWOULDBLOCK)
			fail("cannot lock %s: %s", path, strerror(errno));
		return false;
	}
	return !fstat(fd, &locked) && !stat(path, &named) && locked.st_ino == named.st_ino;
}

size_t state_file_open(struct state_file *file, const char *path, void *data, size_t size)
{
	struct stat status;
	char *directory;

	claim_output(path);
	if (output_is_stdout(path) || (!stat(path, &status) && !S_ISREG(status.st_mode)))
		usage_error("%s cannot be kept between runs; name an ordinary file that nothing else writes",
			    path);
	file->fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
	file->path = file->fd < 0 ? NULL : realpath(path, NULL);
	if (!file->path)
		fail("cannot open %s: %s", path, strerror(errno));
	if (!try_to_own(file->fd, path))
		fail("another run is using %s; stop that one first", path);

	directory = strdup(file->path);
	if (!directory || asprintf(&file->next_path, "%s.lwcrypt-new", file->path) < 0)
		fail("out of memory");
	file->directory = open(dirname(directory), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
	if (file->directory < 0 || faccessat(file->directory, ".", W_OK, 0))
		fail("cannot write in the directory of %s, as replacing it safely needs: %s", path,
		     strerror(errno));
	free(directory);
	return read_full(file->fd, data, size, path);
}

void state_file_save(struct state_file *file, const void *data, size_t len)
{
	struct stat old;
	int fd;

	/* A crash may have left one. */
	unlink(file->next_path);
	fd = open(file->next_path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
	if (fd < 0)
		fail("cannot create %s: %s", file->next_path, strerror(errno));
	/* Not every file system has modes. */
	if (!fstat(file->fd, &old))
		fchmod(fd, old.st_mode & 0777);
	write_full(fd, data, len, file->next_path);
	/* Locked before it takes the name, so that no other run finds the name free. */
	if (flock(fd, LOCK_EX | LOCK_NB) || fsync(fd) || rename(file->next_path, file->path) ||
	    fsync(file->directory))
		fail("cannot save %s: %s", file->path, strerror(errno));
	close(file->fd);
	file->fd = fd;
}
