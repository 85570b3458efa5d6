// SPDX-License-Identifier: GPL-2.0-only
/*
 * libFuzzer's way into lwcrypt mavlink.  The input is scanned as a plain stream, a tlog
 * and a sealed stream.  Each frame must cross a live link unchanged, and none may be
 * delivered when it is thrown at that link from outside.
 */

#include "../../lwcrypt/mavlink/link.h"
#include "../../lwcrypt/mavlink/scanner.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static struct link ends[2];
static const struct mav_frame *expected;
static const struct address nowhere;

static void deliver(void *unused, const uint8_t *data, size_t len)
{
	if (!expected || len != expected->len || memcmp(data, expected->data, len))
		abort();
	expected = NULL;
}

/* Frames wait here, since a link must not be entered twice. */
static struct { uint8_t data[MAV_MAX_FRAME]; int to; } air[16];
static size_t in_the_air;
static int sender;

static void transmit(void *unused, const uint8_t *data, size_t len, const struct address *to)
{
	memcpy(air[in_the_air].data, data, len);
	air[in_the_air++].to = !sender;
}

static enum room room(void *unused)
{
	return HAS_ROOM;
}

static void settle(void)
{
	struct mav_frame frame;
	size_t i;

	for (i = 0; i < in_the_air; i++) {
		if (mav_parse(&frame, air[i].data, MAV_MAX_FRAME) != MAV_WHOLE)
			abort();
		sender = air[i].to;
		link_receive(&ends[sender], &frame, &nowhere);
	}
	in_the_air = 0;
	sender = 0;
}

static void connect_ends(void)
{
	static const uint8_t psk[32];
	int i;

	for (i = 0; i < 2; i++) {
		ends[i] = (struct link){ { transmit, room }, deliver, .now = 1 };
		link_start(&ends[i], suite_named("hd"), psk);
	}
	/* For the handshake, and then the first record. */
	for (i = 0; i < 2; i++) {
		link_tick(&ends[0]);
		settle();
	}
}

static void accept_any(void *unused, const uint8_t *data, size_t len)
{
	struct mav_frame frame;

	if (mav_parse(&frame, data, len) != MAV_WHOLE || frame.len != len)
		abort();
}

static void open_entries(void *receiver, const uint8_t *data, size_t len)
{
	struct mav_frame frame;
	struct record record;

	if (mav_parse(&frame, data, len) != MAV_WHOLE || !record_read(&record, &frame) ||
	    packer_open(receiver, &record, accept_any, NULL) != OPENED)
		abort();
}

/* What a peer with the key could send. */
static void try_entries(const struct mav_frame *frame)
{
	struct record record = { { KIND_FRAMES, frame->origin[0] }, LIVE_FORMAT };
	static struct session session;
	static const uint8_t secret[32];

	if (!session.sender.keys.suite) {
		keys_derive(&session.sender.keys, suites, secret);
		keys_derive(&session.receiver.keys, suites, secret);
	}
	if (frame->payload_len <= MAX_RECORD)
		channel_send(&session.sender, &record, frame->payload, frame->payload_len, open_entries,
			     &session.receiver);
}

static void try_frame(const struct mav_frame *frame, bool sealed)
{
	try_entries(frame);
	expected = sealed ? NULL : frame;
	if (sealed)
		link_receive(&ends[0], frame, &nowhere);
	else
		link_send(&ends[0], frame);
	link_tick(&ends[0]);
	settle();
	if (expected)
		abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct scanner scanner;
	struct mav_frame frame;
	size_t at, n;
	int mode;

	if (!ends[0].now)
		connect_ends();
	for (mode = 0; mode < 3; mode++) {
		memset(&scanner, 0, offsetof(struct scanner, buffer));
		scanner.tlog = mode == 1;
		scanner.sealed = mode == 2;
		for (at = 0; at < size; at += n) {
			n = data[at] + 1U < size - at ? data[at] + 1U : size - at;
			memcpy(scanner_space(&scanner), data + at, n);
			scanner.end += n;
			while (scanner_next(&scanner, &frame, at + n == size ? ENDED : n % 4 ? FLOWING : PAUSED))
				try_frame(&frame, scanner.sealed);
			/* What is undecided must leave room for the next read. */
			if (scanner.end - scanner.start > 3 * MAV_MAX_FRAME)
				abort();
		}
	}
	return 0;
}
