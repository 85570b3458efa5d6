// SPDX-License-Identifier: GPL-2.0-only
/*
 * What it costs to seal a log's frames and to open them again, without any I/O.  For
 * "none" and each cipher, prints: name, frames, bytes on the air, least nanoseconds.
 * The last turn of each lies between marks for the QEMU plugin.
 *
 *	mavlink-cost LOG TURNS
 */

#include "../../../crypto/arch/marks.h"
#include "../../lwcrypt/mavlink/channel.h"
#include "log.h"

struct pair {
	struct sender sender;
	struct receiver receiver;
	size_t air, delivered;
	double best;
};

static void deliver(void *context, const uint8_t *data, size_t len)
{
	((struct pair *)context)->delivered++;
}

static void cross(void *context, const uint8_t *data, size_t len)
{
	struct pair *pair = context;
	struct mav_frame frame;
	struct record record;

	pair->air += len;
	if (mav_parse(&frame, data, len) != MAV_WHOLE)
		return;
	if (!pair->sender.keys.suite)
		deliver(pair, data, len);
	else if (admit(&record, &frame))
		channel_receive(&pair->receiver, &record, deliver, pair);
}

static void pass(struct pair *pair, size_t count)
{
	struct mav_frame frame;
	size_t i;

	pair->air = 0;
	pair->delivered = 0;
	for (i = 0; i < count; i++) {
		mav_parse(&frame, log_frames[i], log_lengths[i]);
		if (pair->sender.keys.suite)
			channel_send(&pair->sender, &frame, false, cross, pair);
		else
			cross(pair, frame.data, frame.len);
	}
	if (pair->delivered != count)
		fail("only %zu of %zu frames came through", pair->delivered, count);
}

int main(int argc, char **argv)
{
	static const uint8_t secret[32] = "the key of our benchmark";
	size_t count = read_log(argv[1]), n, i;
	static struct pair pairs[32];
	int turns = atoi(argv[2]);
	double time;

	for (n = 1; suites[n - 1].name; n++) {
		keys_derive(&pairs[n].sender.keys, &suites[n - 1], secret);
		keys_derive(&pairs[n].receiver.keys, &suites[n - 1], secret);
	}
	while (turns--) {
		for (i = 0; i < n; i++) {
			time = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
			if (!turns)
				lwc_mark(LWC_MARK_START);
			pass(&pairs[i], count);
			if (!turns)
				lwc_mark(LWC_MARK_STOP);
			time = seconds_on(CLOCK_PROCESS_CPUTIME_ID) - time;
			if (!pairs[i].best || time < pairs[i].best)
				pairs[i].best = time;
		}
	}
	for (i = 0; i < n; i++)
		printf("%s,%zu,%zu,%.0f\n", i ? suites[i - 1].name : "none", count, pairs[i].air,
		       pairs[i].best * 1e9);
	return 0;
}
