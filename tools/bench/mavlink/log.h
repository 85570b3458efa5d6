/* SPDX-License-Identifier: GPL-2.0-only */
/* The traffic of the MAVLink benchmarks. */
#ifndef LWC_BENCH_MAVLINK_LOG_H
#define LWC_BENCH_MAVLINK_LOG_H

#include <time.h>

#include "../../lwcrypt/mavlink/scanner.h"

#define LOG_FRAMES 5000

static uint8_t log_frames[LOG_FRAMES][MAV_MAX_FRAME];
static size_t log_lengths[LOG_FRAMES];

/* The first LOG_FRAMES frames of a .tlog file or a raw stream.  Returns how many there are. */
static inline size_t read_log(const char *path)
{
	static struct scanner scanner;
	FILE *file = fopen(path, "re");
	struct mav_frame frame;
	size_t count = 0, n;

	scanner.tlog = strstr(path, ".tlog");
	do {
		n = file ? fread(scanner_space(&scanner), 1, SCANNER_INPUT, file) : 0;
		scanner.end += n;
		while (count < LOG_FRAMES && scanner_next(&scanner, &frame, n ? FLOWING : ENDED)) {
			memcpy(log_frames[count], frame.data, frame.len);
			log_lengths[count++] = frame.len;
		}
	} while (n && count < LOG_FRAMES);
	if (!count)
		fail("cannot read MAVLink from %s; set LOG to a .tlog file or a raw stream", path);
	fclose(file);
	return count;
}

static inline double seconds_on(clockid_t clock)
{
	struct timespec t;

	clock_gettime(clock, &t);
	return t.tv_sec + t.tv_nsec * 1e-9;
}

#endif
