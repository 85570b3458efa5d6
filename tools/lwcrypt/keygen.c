// SPDX-License-Identifier: GPL-2.0-only
/* lwcrypt keygen */

#include <errno.h>
#include <fcntl.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tool.h"

static void write_key(const char *path, size_t len)
{
	uint8_t *key = secret_alloc(len);
	char *text = secret_alloc(2 * len + 2);
	int fd, err;
	size_t i;

	if (getentropy(key, len))
		fail("cannot get random bytes: %s", strerror(errno));
	for (i = 0; i < len; i++)
		sprintf(text + 2 * i, "%02x\n", key[i]);

	/* O_EXCL refuses a symbolic link too, even a dangling one. */
	fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
	if (fd < 0 && errno == EEXIST)
		fail("%s exists, and a key is never overwritten; choose another name", path);
	if (fd < 0)
		fail("cannot create %s: %s", path, strerror(errno));
	errno = ENOSPC;	/* for a short write */
	if (fchmod(fd, 0600) || write(fd, text, 2 * len + 1) != (ssize_t)(2 * len + 1) ||
	    fsync(fd) || close(fd)) {
		err = errno;
		unlink(path);
		fail("cannot write %s: %s", path, strerror(err));
	}
}

static int keygen(int argc, char **argv)
{
	static const struct option options[] = {
		{ "cipher", required_argument, NULL, 'c' },
		{ "bytes", required_argument, NULL, 'b' },
		HELP_OPTION, { 0 }
	};
	const struct lwc_algorithm *algorithm = NULL;
	unsigned long len = 0;
	int option;
	char *end;

	while ((option = next_option(argc, argv, options)) != -1) {
		if (option == 'c') {
			algorithm = algorithm_named(optarg);
			continue;
		}
		len = strtoul(optarg, &end, 10);
		if (*end || len < 12 || len > LWC_MAX_KEY_SIZE)
			usage_error("--bytes takes a number from 12 to %d", LWC_MAX_KEY_SIZE);
	}
	if (optind != argc - 1 || !strcmp(argv[optind], "-"))
		usage_error("name one file for the key");
	if (algorithm && len && !lwc_takes_key(algorithm, len))
		usage_error("that cipher's keys have %s bytes, not %lu", key_sizes_text(algorithm), len);

	write_key(argv[optind], len ?: algorithm ? lwc_longest_key(algorithm) : LWC_MAX_KEY_SIZE);
	return 0;
}

const struct command keygen_command = {
	"keygen", "write a random key to a new file",
	"usage: lwcrypt keygen [--cipher NAME] [--bytes N] FILE\n\n"
	"Writes a random key in hex to FILE, with mode 0600.  FILE must not exist.\n\n"
	"  --cipher NAME  the longest key that this algorithm takes\n"
	"  --bytes N      a key of N bytes, from 12 to 32; the default is 32\n",
	keygen
};
