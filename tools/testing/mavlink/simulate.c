// SPDX-License-Identifier: GPL-2.0-only
/*
 * Two links and the line between them, on a simulated clock.  Takes settings as NAME=NUMBER,
 * and prints results likewise.  Times are milliseconds, and rates are for a second.
 *
 * With script=1, standard input has a line "TIME HEX" for each frame that the vehicle sends, and
 * each that the ground gets is printed likewise.
 */

#include <math.h>

#include "../../../crypto/lib/bytes.h"
#include "../../lwcrypt/mavlink/throttle.h"

#define ATTITUDE	30
#define COMMAND_LONG	76
#define COMMAND_PERIOD	200
#define IN_THE_AIR	32768
#define NEVER		1e9

enum { VEHICLE, GROUND };

/* Results count only the frames made after @settle.  @commands is for each COMMAND_PERIOD. */
static double length = 60000, settle, streamed = 50, commands = 1, adapts, script;
/* @rate is what the links are told, and @capacity the truth.  A stalled line takes nothing. */
static double rate, stalled_at = NEVER, stalled_until, lost_record = -1;
static double capacity = 5760, delay = 1, jitter, drift_ppm, router, same_source;
static double calm_at = NEVER;
static double uplink_cut = NEVER, uplink_back = NEVER, downlink_cut = NEVER, downlink_back = NEVER;
static double ground_starts, ground_listens, restarts = GROUND, stop_at = NEVER, start_at = NEVER;

static double up_at, ups, false_ups, back_after, oldest, oldest_command, made, delivered;
static double commands_lost, dropped, slowdown, air_bytes, records;

#define NAMED(name) { #name, &name }
static const struct { const char *name; double *value; } settings[] = {
	NAMED(length), NAMED(settle), NAMED(streamed), NAMED(commands), NAMED(adapts),
	NAMED(capacity), NAMED(delay), NAMED(jitter), NAMED(drift_ppm), NAMED(router),
	NAMED(same_source), NAMED(calm_at),
	NAMED(uplink_cut), NAMED(uplink_back), NAMED(downlink_cut),
	NAMED(downlink_back), NAMED(ground_starts), NAMED(ground_listens), NAMED(restarts),
	NAMED(stop_at), NAMED(start_at), NAMED(script), NAMED(rate), NAMED(stalled_at),
	NAMED(stalled_until), NAMED(lost_record),
}, results[] = {
	NAMED(up_at), NAMED(ups), NAMED(false_ups), NAMED(back_after), NAMED(oldest),
	NAMED(oldest_command), NAMED(made), NAMED(delivered), NAMED(commands_lost), NAMED(dropped),
	NAMED(slowdown), NAMED(air_bytes), NAMED(records),
};

static struct end {
	struct link link;
	struct throttle throttle;
	bool running, commanded, has_news;
	uint8_t sequence;
	/* The line away from this end. */
	struct flight {
		double due;
		size_t len;
		uint8_t data[MAV_MAX_FRAME];
	} flights[IN_THE_AIR];
	size_t first, next;
	double free_at, last_due;
	bool sources[65536];
} ends[2];
static int64_t now;

static struct end *other(const struct end *end)
{
	return &ends[end == ends];
}

static bool is_cut(const struct end *from, double time)
{
	return from == &ends[GROUND] ? time >= uplink_cut && time < uplink_back :
				       time >= downlink_cut && time < downlink_back;
}

static void transmit(void *context, const uint8_t *data, size_t len, const struct address *to)
{
	struct end *end = context;
	struct flight *flight = &end->flights[end->next % IN_THE_AIR];

	end->sources[data[5] << 8 | data[6]] = true;
	if (router && other(end)->sources[data[5] << 8 | data[6]])
		return;
	end->free_at = fmax(end->free_at, now) + len * 1000 / capacity;
	if (end == &ends[VEHICLE] && now >= settle) {
		air_bytes += len;
		if (records++ == lost_record)
			return;
	}
	if (is_cut(end, now))
		return;
	if (++end->next - end->first > IN_THE_AIR)
		fail("too many frames are in the air");
	end->last_due = fmax(end->last_due, end->free_at + delay + drand48() * jitter);
	*flight = (struct flight){ end->last_due, len };
	memcpy(flight->data, data, len);
}

static enum room room(void *context)
{
	return now >= stalled_at && now < stalled_until ? NO_ROOM : HAS_ROOM;
}

/* Results leave out the frames that could still be on their way at the end. */
static bool counts(int64_t time)
{
	return time >= settle && time < length - delay - 2000;
}

static void deliver(void *context, const uint8_t *data, size_t len)
{
	int64_t time = lwc_get_le32(data + 10);
	struct end *end = context;

	if (script) {
		printf("%lld ", (long long)now);
		while (len--)
			printf("%02x", *data++);
		putchar('\n');
		return;
	}
	if (data[7] == COMMAND_LONG && time >= start_at && !end->commanded) {
		end->commanded = true;
		if (other(end)->commanded)
			back_after = now - start_at;
	}
	if (!counts(time))
		return;
	oldest = fmax(oldest, now - time);
	if (data[7] == COMMAND_LONG) {
		oldest_command = fmax(oldest_command, now - time);
		commands_lost--;
	} else {
		delivered++;
	}
}

/* As ArduPilot takes a RADIO_STATUS. */
static void take_status(void *context, const uint8_t *data, size_t len)
{
	int free = data[12];

	if (adapts && context == &ends[VEHICLE])
		slowdown = fmax(0, slowdown + (free < 20 ? 60 : free < 50 ? 20 :
					       free > 95 && slowdown > 200 ? -40 : free > 90 ? -20 : 0));
}

/* 40 bytes, with the time. */
static void send_frame(struct end *end, uint8_t id)
{
	uint8_t data[MAV_MAX_FRAME] = { MAV_V2, 28, 0, 0, 0, end == ends ? 1 : 255, 1, id };
	struct mav_frame frame;

	data[4] = end->sequence++;
	lwc_put_le32(data + 10, now);
	mav_parse(&frame, data, mav_finish(data, 1));
	*(id == ATTITUDE ? &made : &commands_lost) += counts(now);
	end->has_news = true;
	if (end->running)
		link_send(&end->link, &frame);
}

static void follow_script(void)
{
	static uint8_t data[MAV_MAX_FRAME];
	static double time = -1;
	static size_t len;
	char hex[2 * MAV_MAX_FRAME + 1];
	struct mav_frame frame;

	while (time <= now) {
		if (len && mav_parse(&frame, data, len) == MAV_WHOLE)
			link_send(&ends[VEHICLE].link, &frame);
		ends[VEHICLE].has_news = true;
		if (scanf("%lf %560s", &time, hex) != 2)
			time = NEVER;
		for (len = 0; time < NEVER && hex[2 * len]; len++)
			data[len] = strtoul((char[]){ hex[2 * len], hex[2 * len + 1], 0 }, NULL, 16);
	}
}

static void start(struct end *end, int64_t clock)
{
	static const uint8_t psk[32];

	end->link = (struct link){
		{ transmit, room, end, "the line", rate }, deliver, end != ends && ground_listens, clock
	};
	end->throttle = (struct throttle){ 0 };
	link_start(&end->link, suite_named("speck128"), psk);
	if (same_source)
		memcpy(end->link.line.source, "\xf1\xf2", 2);
	end->running = true;
}

/* "Up" needs a record of ours to have opened over there, and both ways to have been whole. */
static void judge_up(const struct end *end)
{
	const struct peer *view;
	bool opened = false;

	for_each_peer(view, &other(end)->link)
		opened |= view->confirmed && !memcmp(view->instance, end->link.handshake.instance, INSTANCE_SIZE);
	ups++;
	up_at = now;
	false_ups += !opened || is_cut(other(end), now - delay - 1) || is_cut(end, now - 2 * delay - 2);
}

static void step(struct end *end)
{
	int64_t clock = end == ends ? 1 + now : 4294960000 + now * (1 + drift_ppm / 1e6);
	bool restarted = end == &ends[(int)restarts], was_up = end->link.state == HEARD;
	static const struct address nowhere;
	struct end *far = other(end);
	struct mav_frame frame;
	int i;

	if (restarted && now == stop_at) {
		link_stop(&end->link);
		end->running = false;
	}
	if (now == (end == ends ? 0 : ground_starts) || (restarted && now == start_at))
		start(end, clock);
	end->link.now = clock;
	for (; far->first < far->next && far->flights[far->first % IN_THE_AIR].due <= now; far->first++) {
		struct flight *flight = &far->flights[far->first % IN_THE_AIR];

		if (end->running && mav_parse(&frame, flight->data, flight->len) == MAV_WHOLE)
			link_receive(&end->link, &frame, &nowhere);
	}
	for (i = 0; i < commands && now % COMMAND_PERIOD == 7; i++)
		send_frame(end, COMMAND_LONG);
	if (script && end == &ends[VEHICLE])
		follow_script();
	/* A proxy ticks when a frame has come, too. */
	if (!end->running || (now % LINK_BUSY_TICK && !end->has_news))
		return;
	end->has_news = false;
	link_tick(&end->link);
	throttle_tick(&end->throttle, &end->link, take_status, end);
	if (end->link.state == HEARD && !was_up)
		judge_up(end);
}

static void take_setting(char *word)
{
	const char *name = strsep(&word, "=");
	size_t i;

	for (i = 0; i < ARRAY_SIZE(settings) && strcmp(name, settings[i].name); i++)
		;
	if (i == ARRAY_SIZE(settings) || !word)
		fail("unknown setting %s", name);
	*settings[i].value = atof(word);
}

int main(int argc, char **argv)
{
	double owed = 0;
	size_t i;

	while (*++argv)
		take_setting(*argv);
	for (now = 0; now < length; now++) {
		step(&ends[VEHICLE]);
		step(&ends[GROUND]);
		/* A slowdown adds to the period of each stream, which is 250 ms. */
		for (owed += streamed / 1000 * 250 / (250 + slowdown); owed >= 1; owed--)
			send_frame(&ends[VEHICLE], ATTITUDE);
		if (now == calm_at)
			streamed /= 4;
		if (now == settle)
			dropped = -(double)tally[OVERFLOWED];
	}
	dropped += tally[OVERFLOWED];
	link_stop(&ends[VEHICLE].link);
	link_stop(&ends[GROUND].link);
	for (i = 0; i < ARRAY_SIZE(results); i++)
		printf("%s=%.0f\n", results[i].name, *results[i].value);
	return 0;
}
