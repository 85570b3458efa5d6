// SPDX-License-Identifier: GPL-2.0-only
/* cputime [PID]: the nanoseconds for which a process has run, which /proc rounds to 10 ms. */

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(int argc, char **argv)
{
	struct timespec time;
	clockid_t clock;

	if (clock_getcpuclockid(argc > 1 ? atoi(argv[1]) : 0, &clock) || clock_gettime(clock, &time)) {
		fputs("cputime: there is no such process\n", stderr);
		return 1;
	}
	printf("%lld\n", time.tv_sec * 1000000000LL + time.tv_nsec);
	return 0;
}
