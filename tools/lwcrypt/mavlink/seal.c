// SPDX-License-Identifier: GPL-2.0-only
/* lwcrypt mavlink seal */

#include <inttypes.h>
#include <openssl/rand.h>

#include "channel.h"
#include "file.h"
#include "header.h"

/* What a log loses if it was cut within a frame at both ends. */
#define FEW_BYTES (2 * (TLOG_STAMP + MAV_MAX_FRAME))

static const struct mavlink_settings *settings;
static struct file_header header;
static struct scanner scanner;
static struct sender sender;
static uint64_t kept;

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

static void seal_frame(const struct mav_frame *frame)
{
	bool clear = settings->clear_heartbeat && frame->id == MAV_HEARTBEAT;

	if (tally[SEALED] % HEADER_INTERVAL == 0)
		put_header(END_LATER);
	if (!channel_send(&sender, frame, clear, write_frame, stamp()))
		fail("one run seals up to 2^32 records; split the input");
	if (clear)
		write_frame(stamp(), frame->data, frame->len);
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
	if (whole && (kept || !scanner.stray))
		put_header(END_HERE);
	end_output();

	if (scanner.stray && !kept)
		fail("the input is not MAVLink; give a raw stream or a .tlog file, unpacked if it is compressed");
	if (scanner.stray > FEW_BYTES || scanner.stray > kept / 4)
		fail("every frame is sealed, but %" PRIu64 " bytes were in no frame and will not come back; keep the input if they matter",
		     scanner.stray);
	if (scanner.stray)
		notice("warning: %" PRIu64 " bytes were in no frame, and are left out", scanner.stray);
	return 0;
}
