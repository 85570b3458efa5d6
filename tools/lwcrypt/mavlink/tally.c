// SPDX-License-Identifier: GPL-2.0-only

#include <inttypes.h>

#include "tally.h"

uint64_t tally[FATES];

void tally_print(void)
{
	static const char * const names[FATES] = {
		"sealed", "opened", "forged", "replayed", "reflected", "unreadable", "unencrypted",
		"no_session", "overflowed", "stray_bytes", "wrong_sender", "unknown_flags"
	};
	char line[FATES * 40], *end = line;
	int i;

	for (i = 0; i < FATES; i++)
		end += sprintf(end, " %s=%" PRIu64, names[i], tally[i]);
	notice("frames:%s", line);
}

void tally_clear(const uint8_t *frame, size_t len, bool vouched)
{
	static struct single {
		uint8_t data[MAV_MAX_FRAME];
		size_t len;
		bool vouched;
	} singles[32], *single;
	static unsigned int turn;

	for (single = singles; single < singles + ARRAY_SIZE(singles); single++) {
		if (single->len == len && single->vouched != vouched && !memcmp(single->data, frame, len)) {
			tally[UNENCRYPTED] -= vouched;
			single->len = 0;
			return;
		}
	}
	tally[UNENCRYPTED] += !vouched;
	single = &singles[turn++ % ARRAY_SIZE(singles)];
	memcpy(single->data, frame, len);
	single->len = len;
	single->vouched = vouched;
}
