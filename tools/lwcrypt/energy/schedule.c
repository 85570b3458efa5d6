// SPDX-License-Identifier: GPL-2.0-only

#include <errno.h>
#include <math.h>

#include "../util/sheet.h"
#include "meter.h"
#include "schedule.h"

#define MAGIC "lwcrypt-schedule"

FILE *schedule_create(const char *path)
{
	FILE *file = fopen(path, "wxe");

	if (!file)
		fail("cannot create %s: %s; choose a new name", path, strerror(errno));
	fprintf(file, MAGIC ",1,%.6f\nload,code,length,round,start,seconds,busy,frames,bytes\n",
		clock_seconds(CLOCK_REALTIME));
	return file;
}

void schedule_add(FILE *file, const struct slot *slot, size_t count)
{
	for (; count--; slot++)
		fprintf(file, "\"%s\",\"%s\",%u,%u,%.6f,%.6f,%.6f,%.0f,%.0f\n", slot->name, slot->code,
			slot->length, slot->round, slot->start, slot->seconds, slot->busy, slot->frames,
			slot->bytes);
	if (fflush(file))
		fail("cannot write the schedule: %s", strerror(errno));
}

void schedule_read(const char *path, struct schedule *schedule)
{
	enum { LENGTH = 2, ROUND, START, SECONDS, BUSY, FRAMES, BYTES, VERSION, STARTED };
	static const char * const titles[] = {
		"load", "code", "length", "round", "start", "seconds", "busy", "frames", "bytes",
		"the version", "the start"
	};
	struct sheet sheet = { .titles = titles, .fields = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 1, 2 } };
	struct slot *slots = schedule->slots, *slot;
	struct csv *csv = &sheet.csv;
	double of[VERSION];
	size_t i;

	/* A spreadsheet may have saved the file again, with another delimiter and rows above. */
	csv_open(csv, path);
	while (csv_line(csv) && !strstr(csv->text, MAGIC))
		;
	sheet.notation.delimiter = csv->text[strcspn(csv->text, ",;\t")] ?: ',';
	csv_split(csv, sheet.notation.delimiter);
	if (strcmp(csv->fields[0], MAGIC))
		fail("%s is no schedule; give the file that --record wrote", path);
	if (sheet_amount(&sheet, VERSION) != 1)
		fail("%s is of version %s, which needs a newer lwcrypt", path, csv->fields[1]);
	schedule->started = sheet_amount(&sheet, STARTED);
	csv_row(csv, sheet.notation.delimiter);

	for (slot = slots; csv_row(csv, sheet.notation.delimiter); slot++) {
		for (i = LENGTH; i <= BYTES; i++)
			of[i] = sheet_amount(&sheet, i);
		if (slot == slots + MAX_SLOTS || of[LENGTH] > 1e9 || of[ROUND] > 1e9)
			csv_fail(csv, "no run is this large; give the file that --record wrote");
		*slot = (struct slot){
			"", "", of[LENGTH], of[ROUND], of[START] - schedule->started, of[SECONDS],
			of[BUSY], of[FRAMES], of[BYTES]
		};
		snprintf(slot->name, sizeof(slot->name), "%s", csv->fields[0]);
		snprintf(slot->code, sizeof(slot->code), "%s", csv->fields[1]);
		/* Rounding that leaves the slots apart is within their margins. */
		if (slot > slots && of[START] == rint(of[START]) &&
		    slot->start < slot[-1].start + slot[-1].seconds)
			csv_fail(csv, "the slots overlap, as they do when a spreadsheet rounds their starts; give the file that --record wrote");
		if (slot->seconds < 0.01 || (slot > slots && slot->start < slot[-1].start))
			csv_fail(csv, "the slots are out of order; did the clock step during the run?");
	}
	if (slot == slots)
		fail("%s has no finished round; record it again", path);
	decimal_check(&sheet.notation, path);
	schedule->count = slot - slots;
	csv_close(csv);
}
