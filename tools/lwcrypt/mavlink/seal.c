// SPDX-License-Identifier: GPL-2.0-only
/* lwcrypt mavlink seal */

#include <inttypes.h>
#include <openssl/rand.h>

#include "channel.h"
#include "file.h"

/* What a log loses if it was cut within a frame at both ends. */
#define FEW_BYTES (2 * (TLOG_STAMP + MAV_MAX_FRAME))

static const struct mavlink_settings *settings;
static struct file_header header;
static struct scanner scanner;
static struct sender sender;
static uint64_t kept, unstamped;

static void *stamp(void)
{
	return scanner.tlog ? scanner.stamp : NULL;
}

static void put_header(enum ending ending)
{
	header.ending = ending;
	header.next = sender.next;
	header_write(&header, settings->psk, write_frame, stamp());
}

/* A file has a record for each frame, since each has a time stamp of its own in a .tlog. */
static void put_frame(const struct mav_frame *frame, bool also_in_clear)
{
	struct record record = { .version = FILE_FORMAT };
	uint8_t packed[MAX_PACKED];
	size_t len = frame_pack(frame, record.label, packed);

	record.label[0] |= also_in_clear ? ALSO_IN_CLEAR : 0;
	if (len <= MAX_RECORD && channel_send(&sender, &record, packed, len, write_frame, stamp()))
		return;
	/* A half would need a hundred escapes to overflow. */
	record.label[0] |= FIRST_HALF;
	channel_send(&sender, &record, packed, len / 2, write_frame, stamp());
	record.label[0] ^= FIRST_HALF | SECOND_HALF;
	channel_send(&sender, &record, packed + len / 2, len - len / 2, write_frame, stamp());
}

static void seal_frame(const struct mav_frame *frame)
{
	bool clear = settings->clear_heartbeat && frame->id == MAV_HEARTBEAT;

	if (tally[SEALED] % HEADER_INTERVAL == 0)
		put_header(END_LATER);
	if (sender.next + 3 > MAX_RECORDS)
		fail("one run seals up to 2^32 records; split the input");
	put_frame(frame, clear);
	if (clear)
		write_frame(stamp(), frame->data, frame->len);
	unstamped += scanner.tlog && !scanner.before && kept;
	tally[SEALED]++;
	kept += frame->len;
}

static void wipe(void)
{
	keys_free(&sender.keys);
}

int mavlink_seal(const struct mavlink_settings *given)
{
	bool whole;

	settings = given;
	header.suite = settings->suite->id;
	must(RAND_bytes(header.salt, SALT_SIZE) > 0);
	header_keys(&sender.keys, &header, settings->psk);
	atexit(wipe);

	whole = read_frames(&scanner, settings->layout, seal_frame);
	if (whole && (kept || !tally[STRAY_BYTES]))
		put_header(END_HERE);
	end_output();

	if (tally[STRAY_BYTES] && !kept)
		fail("the input is not MAVLink; give a raw stream or a .tlog file, unpacked if it is compressed");
	if (tally[STRAY_BYTES] > FEW_BYTES || tally[STRAY_BYTES] > kept / 4)
		fail("every frame is sealed, but %" PRIu64 " bytes were in no frame and will not come back; keep the input if they matter",
		     tally[STRAY_BYTES]);
	if (unstamped)
		fail("every frame is sealed, but %" PRIu64 " had no time stamp, and now have that of another; seal a .tlog and a raw stream apart",
		     unstamped);
	if (tally[STRAY_BYTES])
		notice("warning: %" PRIu64 " bytes were in no frame, and are left out", tally[STRAY_BYTES]);
	return 0;
}
