// SPDX-License-Identifier: GPL-2.0-only
/*
 * Seed the guest's random pool from standard input.  A board with no generator, on a clock that
 * follows its instructions, has nothing else, and the daemons would wait a minute for it.
 */

#include <err.h>
#include <fcntl.h>
#include <linux/random.h>
#include <sys/ioctl.h>
#include <unistd.h>

int main(void)
{
	struct {
		int bits, bytes;
		char seed[32];
	} pool = { 8 * sizeof(pool.seed), sizeof(pool.seed) };

	if (read(STDIN_FILENO, pool.seed, sizeof(pool.seed)) != sizeof(pool.seed))
		errx(1, "the seed must have %d bytes", pool.bytes);
	if (ioctl(open("/dev/random", O_WRONLY), RNDADDENTROPY, &pool))
		err(1, "cannot seed /dev/random");
	return 0;
}
