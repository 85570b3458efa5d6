// SPDX-License-Identifier: GPL-2.0-only
/* lwcrypt mavlink open */

#include <inttypes.h>

#include "channel.h"
#include "file.h"

/* Runs of "seal" that are told apart, when their outputs are joined. */
#define MAX_RUNS	64
/* Records that wait for a header, which may have been lost or overtaken. */
#define MAX_WAITING	1024

static const struct mavlink_settings *settings;
static struct scanner scanner;
static uint64_t bad_headers;

/*
 * @accounted counts the numbers that were opened or are known to have been skipped, and @late
 * the records that were opened after one with a higher number, which is below @after_opened.
 */
static struct run {
	struct file_header header;
	struct receiver receiver;
	uint64_t accounted, late, after_opened, frames;
} runs[MAX_RUNS], *latest;
static size_t run_count;

static struct waiting {
	struct record record;
	uint8_t stamp[TLOG_STAMP];
} waiting[MAX_WAITING];
static size_t waiting_start, waiting_count;

static void take_plaintext(struct run *run, const uint8_t *label, struct plaintext *plain, void *stamp)
{
	run->accounted++;
	if (plain->number < run->after_opened)
		run->late++;
	else
		run->after_opened = plain->number + 1;
	if (label[0] & (FIRST_HALF | SECOND_HALF)) {
		if (!channel_join(&run->receiver, plain, label[0] & SECOND_HALF))
			return;
		/* seal tries one so short in one piece first, and spends a number. */
		run->accounted += plain->len <= MAX_RECORD;
	}
	run->frames++;
	channel_deliver(label, plain->data, plain->len, write_frame, stamp);
}

/* Returns false if no run's keys fit. */
static bool try_record(const struct record *record, uint8_t *stamp)
{
	enum fate fate = FORGED;
	struct plaintext plain;
	size_t i;

	for (i = 0; i < run_count && fate == FORGED; i++) {
		struct run *run = &runs[(latest - runs + i) % run_count];

		fate = channel_open(&run->receiver, record, &plain);
		if (fate != FORGED)
			latest = run;
	}
	if (fate == OPENED)
		take_plaintext(latest, record->label, &plain, scanner.tlog ? stamp : NULL);
	tally[REPLAYED] += fate == REPLAYED;
	return fate != FORGED;
}

static void settle_oldest(bool retry)
{
	struct waiting *oldest = &waiting[waiting_start];

	tally[FORGED] += !retry || !try_record(&oldest->record, oldest->stamp);
	waiting_start = (waiting_start + 1) % MAX_WAITING;
	waiting_count--;
}

static struct run *new_run(const struct file_header *header)
{
	const struct suite *suite = suite_numbered(header->suite);
	struct run *run = &runs[run_count];

	if (!suite)
		fail("the input is sealed with cipher number %u, which needs a newer lwcrypt", header->suite);
	if (settings->suite && suite != settings->suite)
		fail("wrong cipher: the input is sealed with %s; leave out --cipher", suite->name);
	if (run_count == MAX_RUNS)
		fail("the input joins over %d sealed files; open them apart", MAX_RUNS);
	suite_warn(suite);
	run->header = *header;
	header_keys(&run->receiver.keys, header, settings->psk);
	run_count++;
	return run;
}

static void take_header(const struct record *record)
{
	struct file_header header;

	if (!header_read(&header, settings->psk, record)) {
		bad_headers++;
		tally[FORGED]++;
		return;
	}
	for (latest = runs; latest < runs + run_count; latest++)
		if (!memcmp(latest->header.salt, header.salt, SALT_SIZE))
			break;
	if (latest == runs + run_count)
		latest = new_run(&header);
	if (header.next > latest->header.next || header.ending == END_HERE)
		latest->header = header;
	channel_advance(&latest->receiver, header.next);
	while (waiting_count)
		settle_oldest(true);
}

/* One record in the other layout may be damage, and headers alone are files without frames. */
static void check_layout(const struct record *record)
{
	static bool was_wrong;
	bool wrong = scanner.tlog ? !scanner.before : scanner.before == TLOG_STAMP && !settings->layout;

	if (wrong && was_wrong && record->label[0] != KIND_FILE_HEADER)
		fail("the input joins a sealed .tlog to a sealed raw stream, whose frames have no time stamps; open the two apart, or give --raw to get all the frames without any");
	was_wrong = wrong;
}

static void open_frame(const struct mav_frame *frame)
{
	struct waiting *last;
	struct record record;

	if (!record_read(&record, frame)) {
		tally_clear(frame->data, frame->len, false);
		return;
	}
	check_layout(&record);
	if (record.version != FILE_FORMAT) {
		notice_once("a frame is sealed in format %u, and files in %u; it was recorded between proxies, whose keys are gone, or needs a newer lwcrypt",
			    record.version, FILE_FORMAT);
		tally[UNREADABLE]++;
	} else if (record.label[0] == KIND_FILE_HEADER) {
		take_header(&record);
	} else if (!try_record(&record, scanner.stamp)) {
		if (waiting_count == MAX_WAITING)
			settle_oldest(false);
		last = &waiting[(waiting_start + waiting_count++) % MAX_WAITING];
		last->record = record;
		memcpy(last->stamp, scanner.stamp, TLOG_STAMP);
	}
}

static void wipe(void)
{
	while (run_count)
		keys_free(&runs[--run_count].receiver.keys);
}

/* Returns whether all of it came, and in order; otherwise says what is wrong. */
static bool check_run(const struct run *run)
{
	const struct receiver *receiver = &run->receiver;
	uint64_t missing = receiver->next - run->accounted;
	bool ended = run->header.ending != END_LATER && run->header.next == receiver->next;

	if (run->header.ending == END_UNSAID && !receiver->next)
		ended = false;
	if (!ended)
		notice("the sealed input is cut short, so its last frames may be missing; look for a whole copy");
	else if (run->header.ending == END_UNSAID && !missing && !(run->frames % HEADER_INTERVAL))
		notice("warning: the input may be cut short; the release that sealed it did not mark the end");
	if (missing)
		notice("%" PRIu64 " records of the sealed input are missing or damaged; look for a whole copy",
		       missing);
	if (run->late)
		notice("%" PRIu64 " records of the sealed input are out of order, and so is the output; look for an unchanged copy",
		       run->late);
	return ended && !missing && !run->late;
}

static void explain_no_run(void)
{
	if (bad_headers)
		notice("wrong key: no header of the input fits it; give the key file that sealed it");
	else if (tally[FORGED])
		notice("the input has no header; it is cut short, or was recorded between proxies, whose keys are gone");
	else if (!tally[UNREADABLE])
		notice("the input is %s; give what 'lwcrypt mavlink seal' wrote",
		       tally[UNENCRYPTED] + tally[STRAY_BYTES] ? "not sealed" : "empty");
}

int mavlink_open(const struct mavlink_settings *given)
{
	bool whole = true;
	size_t i;

	settings = given;
	scanner.sealed = true;
	atexit(wipe);
	read_frames(&scanner, settings->layout, open_frame);
	while (waiting_count)
		settle_oldest(false);
	end_output();

	if (!run_count)
		explain_no_run();
	for (i = 0; i < run_count; i++)
		whole &= check_run(&runs[i]);
	if (run_count && whole) {
		if (!(tally[FORGED] + tally[REPLAYED] + tally[UNREADABLE] + tally[UNENCRYPTED] + tally[STRAY_BYTES]))
			return 0;
		notice("the input also has stray bytes, or repeated, foreign or plain frames, which are left out; look for an unchanged copy");
	}
	tally_print();
	return EXIT_FAILURE;
}
