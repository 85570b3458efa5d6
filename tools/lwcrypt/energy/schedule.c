// SPDX-License-Identifier: GPL-2.0-only

#include <errno.h>
#include <time.h>

#include "../util/csv.h"
#include "schedule.h"

#define MAGIC "lwcrypt-schedule"

FILE *schedule_create(const char *path)
{
	FILE *file = fopen(path, "wxe");
	struct timespec now;

	if (!file)
		fail("cannot create %s: %s; choose a new name", path, strerror(errno));
	clock_gettime(CLOCK_REALTIME, &now);
	fprintf(file, MAGIC ",1,%.6f\nload,code,length,round,start,seconds,busy,frames,bytes\n",
		now.tv_sec + now.tv_nsec * 1e-9);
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
	struct slot *slots = schedule->slots, *slot;
	static struct csv csv;

	csv_open(&csv, path);
	if (!csv_row(&csv, ',') || strcmp(csv.fields[0], MAGIC))
		fail("%s is no schedule; give the file that --record wrote, unchanged", path);
	if (csv_amount(&csv, 1) != 1)
		fail("%s is of version %s, which needs a newer lwcrypt", path, csv.fields[1]);
	schedule->started = csv_amount(&csv, 2);
	csv_row(&csv, ',');

	for (slot = slots; csv_row(&csv, ','); slot++) {
		if (slot == slots + MAX_SLOTS || csv_amount(&csv, 2) > 1e9 || csv_amount(&csv, 3) > 1e9)
			csv_fail(&csv, "no run is this large; give the file that --record wrote");
		*slot = (struct slot){
			"", "", csv_amount(&csv, 2), csv_amount(&csv, 3), csv_amount(&csv, 4),
			csv_amount(&csv, 5), csv_amount(&csv, 6), csv_amount(&csv, 7), csv_amount(&csv, 8)
		};
		snprintf(slot->name, sizeof(slot->name), "%s", csv.fields[0]);
		snprintf(slot->code, sizeof(slot->code), "%s", csv.fields[1]);
		slot->start -= schedule->started;
		if (slot->seconds < 0.01 || (slot > slots && slot->start < slot[-1].start))
			csv_fail(&csv, "the slots are out of order; did the clock step during the run?");
	}
	if (slot == slots)
		fail("%s has no finished round; record it again", path);
	schedule->count = slot - slots;
	csv_close(&csv);
}
