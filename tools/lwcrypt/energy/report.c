// SPDX-License-Identifier: GPL-2.0-only
/* Each round gives one estimate, less that round's idle power; Student's t does the rest. */

#include <math.h>

#include "report.h"

struct sample {
	double n, sum, squares;
};

struct row {
	const struct slot *first, *reference;
	struct sample joules, excess, base, idle;
	double frames, bytes, busy;
};

static void add(struct sample *sample, double value)
{
	sample->n++;
	sample->sum += value;
	sample->squares += value * value;
}

static double mean(const struct sample *sample)
{
	return sample->sum / sample->n;
}

/* Half the width of the mean's 95% confidence interval; NAN for one value. */
static double margin(const struct sample *s)
{
	static const double table[] = { NAN, 12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306 };
	double freedom = s->n - 1;
	/* Past the table, this series is within 0.1%. */
	double t = freedom < ARRAY_SIZE(table) ? table[(int)freedom] :
		   1.96 + 2.372 / freedom + 3.1 / (freedom * freedom);

	return t * sqrt(fmax(s->squares - s->sum * s->sum / s->n, 0) / freedom / s->n);
}

/* The slot of @name in the round of @slot.  A round's slots lie together. */
static const struct slot *beside(const struct slot *slots, size_t count, const struct slot *slot,
				 const char *name)
{
	const struct slot *other = slot;

	while (other > slots && other[-1].round == slot->round)
		other--;
	for (; other < slots + count && other->round == slot->round; other++)
		if (!strcmp(other->name, name))
			return other;
	fail("round %u has no '%s'; record the schedule again", slot->round, name);
}

static double above(const struct slot *slot, double idle_watts)
{
	return (slot->watts - idle_watts) * slot->seconds / slot->frames;
}

static void gather(struct row *row, const struct slot *slots, size_t count)
{
	const struct slot *slot;
	double idle, base;

	for (slot = row->first; slot < slots + count; slot++) {
		if (slot->length != row->first->length || strcmp(slot->name, row->first->name))
			continue;
		idle = beside(slots, count, slot, IDLE)->watts;
		base = above(beside(slots, count, slot, row->reference->name), idle);
		add(&row->joules, above(slot, idle));
		add(&row->excess, above(slot, idle) - base);
		add(&row->base, base);
		add(&row->idle, idle);
		row->frames += slot->frames;
		row->bytes += slot->bytes;
		row->busy += slot->busy;
	}
}

static bool clear_of_zero(const struct sample *sample)
{
	return mean(sample) > (sample->n > 1 ? margin(sample) : 0);
}

static const char *verdict(const struct row *row)
{
	if (row->joules.n < 2)
		return "one round only, so the noise is unknown";
	if (mean(&row->joules) < -margin(&row->joules))
		return "below idle; the sensor does not follow this load";
	if (!clear_of_zero(&row->joules))
		return "within the noise of idle";
	if (row->first == row->reference)
		return "above idle";
	if (fabs(mean(&row->excess)) <= margin(&row->excess))
		return "within the noise of the first";
	return mean(&row->excess) > 0 ? "more than the first" : "less than the first";
}

#define HEADER "algorithm,implementation,bytes,basis,source,rounds,joules_per_frame," \
	"ci95_joules,joules_per_byte,seconds_per_frame,idle_watts,joules_with_idle," \
	"ratio_to_first,verdict,columns,offset_seconds"
#define TABLE_ROW "%-26s %-18s %5s %9s %9s %9s %8s %5s %6s  %s\n"

static void print_row(const struct row *row, const struct source *source, enum format format)
{
	const struct slot *slot = row->first;
	double joules = clear_of_zero(&row->joules) ? mean(&row->joules) : NAN;
	double bytes = row->bytes ? row->bytes / row->frames : NAN;
	double ratio = clear_of_zero(&row->base) ? joules / mean(&row->base) : NAN;
	double seconds = row->busy / row->frames;
	char texts[3][24];

	if (format != TABLE) {
		rows_add((struct cell []){
			{ slot->name }, { slot->code }, { NULL, bytes }, { "measured" }, { source->name },
			{ NULL, row->joules.n }, { NULL, joules }, { NULL, margin(&row->joules) },
			{ NULL, joules / bytes }, { NULL, seconds }, { NULL, mean(&row->idle) },
			{ NULL, joules + mean(&row->idle) * seconds }, { NULL, ratio }, { verdict(row) },
			{ source->columns, NAN }, { NULL, source->offset }
		});
		return;
	}
	snprintf(texts[0], sizeof(texts[0]), isnan(bytes) ? "-" : "%.0f", bytes);
	snprintf(texts[1], sizeof(texts[1]), isnan(ratio) ? "-" : "%.2f", ratio);
	snprintf(texts[2], sizeof(texts[2]), "%.0f", row->joules.n);
	printf(TABLE_ROW, slot->name, slot->code, texts[0], rows_amount(joules, "J"),
	       rows_amount(margin(&row->joules), "J"), rows_amount(joules / bytes, "J"),
	       rows_amount(mean(&row->idle), "W"), texts[1], texts[2], verdict(row));
}

void report(const struct slot *slots, size_t count, const struct source *source, enum format format)
{
	const struct slot *slot, *reference = NULL;
	unsigned int first_round = 0;

	if (format == TABLE)
		printf("Energy above idle, measured by %s\n" TABLE_ROW, source->name, "LOAD", "CODE",
		       "BYTES", "A FRAME", "+-95%", "A BYTE", "IDLE", "RATIO", "ROUNDS", "VERDICT");
	else
		rows_begin(format, HEADER);
	/* The first round of each length has its loads in the order that they were named. */
	for (slot = slots; slot < slots + count; slot++) {
		struct row row = { slot };

		if (slot == slots || slot->length != slot[-1].length) {
			first_round = slot->round;
			reference = NULL;
		}
		if (slot->round != first_round || !strcmp(slot->name, IDLE))
			continue;
		reference = reference ?: slot;
		row.reference = reference;
		gather(&row, slots, count);
		print_row(&row, source, format);
	}
	if (format != TABLE)
		rows_end();
}
