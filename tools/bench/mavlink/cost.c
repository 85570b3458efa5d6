// SPDX-License-Identifier: GPL-2.0-only
/*
 * What it costs to seal a log's frames and to open them again, without any I/O, when they fill
 * 90% of a line of 57600 baud.  For "none" and each cipher, prints: name, frames, bytes on the
 * air, least nanoseconds.  The last turn of each lies between marks for the QEMU plugin.
 *
 *	mavlink-cost LOG TURNS
 */

#include "../../../crypto/arch/marks.h"
#include "../../lwcrypt/mavlink/link.h"
#include "log.h"

#define LINE_RATE	5760
#define LOAD		0.9

/* For "none", the links are not started. */
struct pair {
	struct link vehicle, ground;
	bool sealed;
	size_t air, delivered;
	size_t microseconds;
	double best;
};

static const struct address only_end;

static void deliver(void *context, const uint8_t *data, size_t len)
{
	((struct pair *)context)->delivered++;
}

static enum room room(void *context)
{
	return HAS_ROOM;
}

static void to_ground(void *context, const uint8_t *data, size_t len, const struct address *to)
{
	struct pair *pair = context;
	struct mav_frame frame;

	pair->air += len;
	if (mav_parse(&frame, data, len) != MAV_WHOLE)
		return;
	if (pair->sealed)
		link_receive(&pair->ground, &frame, &only_end);
	else
		deliver(pair, data, len);
}

static void to_vehicle(void *context, const uint8_t *data, size_t len, const struct address *to)
{
	struct mav_frame frame;

	if (mav_parse(&frame, data, len) == MAV_WHOLE)
		link_receive(&((struct pair *)context)->vehicle, &frame, &only_end);
}

static void tick(struct pair *pair, size_t microseconds)
{
	link_tick(&pair->vehicle);
	link_tick(&pair->ground);
	pair->microseconds += microseconds;
	pair->vehicle.now += pair->microseconds / 1000;
	pair->ground.now = pair->vehicle.now;
	pair->microseconds %= 1000;
}

static void connect_pair(struct pair *pair, const struct suite *suite)
{
	static const uint8_t psk[32] = "the key of our benchmark";

	*pair = (struct pair){
		{ { to_ground, room, pair, "the line", LINE_RATE }, deliver, .now = 1 },
		{ { to_vehicle, room, pair, "the line", LINE_RATE }, deliver, .now = 1 }, true
	};
	link_start(&pair->vehicle, suite, psk);
	link_start(&pair->ground, suite, psk);
	while (pair->vehicle.state != HEARD || pair->ground.state != HEARD)
		tick(pair, LINK_TICK * 1000);
}

static void pass(struct pair *pair, size_t count)
{
	struct mav_frame frame;
	size_t i;

	pair->air = 0;
	pair->delivered = 0;
	for (i = 0; i < count; i++) {
		mav_parse(&frame, log_frames[i], log_lengths[i]);
		if (pair->sealed) {
			link_send(&pair->vehicle, &frame);
			tick(pair, frame.len * (size_t)(1e6 / LOAD / LINE_RATE + 0.5));
		} else {
			to_ground(pair, frame.data, frame.len, NULL);
		}
	}
	while (pair->vehicle.busy)
		tick(pair, LINK_BUSY_TICK * 1000);
	if (pair->delivered != count)
		fail("only %zu of %zu frames came through", pair->delivered, count);
}

int main(int argc, char **argv)
{
	size_t count = read_log(argv[1]), n, i;
	static struct pair pairs[32];
	int turns = atoi(argv[2]);
	double time;

	for (n = 1; suites[n - 1].name; n++)
		connect_pair(&pairs[n], &suites[n - 1]);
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
