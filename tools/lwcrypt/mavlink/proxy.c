// SPDX-License-Identifier: GPL-2.0-only
/* lwcrypt mavlink proxy: one loop between two endpoints. */

#include <signal.h>
#include <time.h>

#include "endpoint.h"
#include "mavlink.h"
#include "throttle.h"

/* Milliseconds without a link after which we say what we have heard. */
#define ADVICE_INTERVAL	3000
/* A proxy that has just started leaves PLAIN unread for up to so long, for its first handshake. */
#define START_TIMEOUT	500

static struct endpoint plain, secure;
static struct link sessions;
static struct throttle throttle;
static volatile sig_atomic_t stopping, asked;

static void on_signal(int number)
{
	*(number == SIGUSR1 ? &asked : &stopping) = 1;
}

static void deliver(void *unused, const uint8_t *frame, size_t len)
{
	outlet_deliver(&plain, frame, len);
}

static void take_plain(const struct mav_frame *frame, const struct address *from)
{
	/* No comparing of addresses shows a router or a bridge that joins the two sides. */
	if (link_sent(&sessions, frame))
		usage_error("what was sent on SECURE came back on PLAIN, so the two are joined, which would leak; keep them on separate routers and lines");
	link_send(&sessions, frame);
}

static void take_secure(const struct mav_frame *frame, const struct address *from)
{
	if (frame->id == MAV_RADIO_STATUS && link_fresh(&sessions, from))
		throttle_hear(&throttle, frame);
	link_receive(&sessions, frame, from);
}

/* Each piece of advice comes once while the link is down. */
static void advise(void)
{
	static const char * const advice[HEARD_KINDS] = {
		[HEARD_NOTHING] = "nothing; check that the other proxy runs, the addresses, that the two do not both listen, and that any router passes V2_EXTENSION",
		[HEARD_NOISE] = "bytes, but no MAVLink; check the baud rate",
		[HEARD_RADIO] = "only a radio's status; check that the radios are paired, and that the other proxy runs",
		[HEARD_PLAIN] = "only unencrypted MAVLink; check that PLAIN comes before SECURE, that the other proxy runs, and that any router passes V2_EXTENSION",
		[HEARD_OURSELVES] = "only our own frames; check that the line leads to the other proxy, and does not echo",
		[HEARD_STRANGER] = "a proxy that does not fit this one; check that both have the same release, key and --cipher",
		[HEARD_PROXY] = "another proxy, but no proof that it hears this one; check the way there, or if the delay is long, wait for three round trips",
	};
	static unsigned int given;
	static int64_t since;
	int best;

	if (sessions.state != UNHEARD)
		given = 0;
	if (sessions.state == UNHEARD && since) {
		if (sessions.now - since < ADVICE_INTERVAL)
			return;
		sessions.heard |= 1 << (secure.last_read > since ? HEARD_NOISE : HEARD_NOTHING);
		best = 31 - __builtin_clz(sessions.heard);
		if (!(given >> best & 1))
			notice("no link: %s has brought %s", secure.place.name, advice[best]);
		given |= 1U << best;
	}
	since = sessions.now;
	sessions.heard = 0;
}

static int64_t milliseconds(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return now.tv_sec * 1000LL + now.tv_nsec / 1000000 + 1;
}

static void clean_up(void)
{
	endpoint_close(&plain);
	endpoint_close(&secure);
	link_stop(&sessions);
}

static void start(const struct mavlink_settings *settings, const char *plain_name,
		  const char *secure_name)
{
	place_parse(&plain.place, "PLAIN", plain_name);
	place_parse(&secure.place, "SECURE", secure_name);
	if (!strcmp(plain_name, secure_name) || place_same(&plain.place, &secure.place))
		usage_error("PLAIN and SECURE are one endpoint, which would leak or loop; give two ports");
	signal(SIGPIPE, SIG_IGN);
	signal(SIGINT, on_signal);
	signal(SIGTERM, on_signal);
	signal(SIGUSR1, on_signal);
	atexit(clean_up);

	plain.other = &secure;
	plain.take = take_plain;
	secure.other = &plain;
	secure.take = take_secure;
	secure.secure = true;
	endpoint_open(&plain);
	endpoint_open(&secure);

	sessions.line = (struct line){ outlet_transmit, outlet_room, &secure, secure_name, secure.place.baud / 10 };
	if (settings->rate && (!sessions.line.rate || settings->rate < sessions.line.rate))
		sessions.line.rate = settings->rate;
	sessions.line.clear_heartbeat = settings->clear_heartbeat;
	sessions.deliver = deliver;
	sessions.listening = secure.place.transport == UDP_IN;
	sessions.now = milliseconds();
	link_start(&sessions, settings->suite, settings->psk);
}

int mavlink_proxy(const struct mavlink_settings *settings, const char *plain_name,
		  const char *secure_name)
{
	struct pollfd fds[2 * ENDPOINT_FDS] = { 0 }, *secure_fds = fds;
	int64_t started = milliseconds();
	size_t count;

	start(settings, plain_name, secure_name);
	while (!stopping) {
		sessions.now = milliseconds();
		/* PLAIN first, so that a program that has just come gets what SECURE brings. */
		endpoint_serve(&plain, fds, sessions.now);
		endpoint_serve(&secure, secure_fds, sessions.now);
		link_tick(&sessions);
		throttle_tick(&throttle, &sessions, deliver, NULL);
		advise();
		outlet_flush(&plain);
		outlet_flush(&secure);
		if (asked) {
			asked = 0;
			tally_print();
		}

		plain.paused = !sessions.peers ? sessions.now - started < START_TIMEOUT :
			       sessions.queued >= QUEUE_FULL && !place_is_udp(&plain.place);
		secure.paused = plain.full && !place_is_udp(&secure.place);
		sessions.paused = secure.paused;
		secure.linked = link_fresh(&sessions, NULL);
		secure.down = sessions.state == UNHEARD;
		secure_fds = fds + endpoint_watch(&plain, fds);
		count = secure_fds - fds + endpoint_watch(&secure, secure_fds);
		poll(fds, count, sessions.busy || plain.busy || secure.busy ? LINK_BUSY_TICK : LINK_TICK);
	}
	clean_up();
	tally_print();
	return 0;
}
