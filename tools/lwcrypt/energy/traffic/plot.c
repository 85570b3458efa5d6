// SPDX-License-Identifier: GPL-2.0-only
/* SVG is written directly, so that a board needs no plotting program.  No text in it is the user's. */

#include <errno.h>
#include <math.h>

#include "../../util/output.h"
#include "outlook.h"

enum { WIDTH = 760, TOP = 70, ROW = 28, BARS_LEFT = 240, BARS_WIDTH = 360 };

/* Watts, or where those are not known, the share of the CPU. */
static double length_of(const struct choice *choice)
{
	return isnan(choice->cost.joules) ? choice->cost.seconds : choice->cost.joules;
}

static void draw_bar(FILE *file, const struct choice *choice, int top, double longest)
{
	double width = BARS_WIDTH * length_of(choice) / longest;

	fprintf(file, "<text x='%d' y='%d' text-anchor='end'>%s, %s</text>\n", BARS_LEFT - 8, top + 15,
		choice->suite->name, choice_code(choice));
	fprintf(file, "<rect x='%d' y='%d' width='%.1f' height='20' fill='%s'/>\n", BARS_LEFT, top,
		width, choice->ours ? "#0072b2" : "#777777");
	fprintf(file, "<text x='%.1f' y='%d'>", BARS_LEFT + width + 8, top + 15);
	if (isnan(choice->cost.joules))
		fprintf(file, "%.3g%%", 100 * choice->cost.seconds);
	else
		fputs(rows_amount(choice->cost.joules, "W"), file);
	if (choice_overloads(choice))
		fputs(", too slow", file);
	else if (!isnan(choice->hours))
		fprintf(file, ", %.2f h", choice->hours);
	fputs("</text>\n", file);
}

void outlook_plot(const struct outlook *outlook, const char *path)
{
	const struct frames *frames = outlook->frames;
	FILE *file = output_open(path);
	double longest = 0;
	size_t i;

	for (i = 0; i < outlook->count; i++)
		longest = fmax(longest, length_of(&outlook->choices[i]));
	fprintf(file, "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%zu' font-family='sans-serif' font-size='13'>\n"
		"<rect width='100%%' height='100%%' fill='white'/>\n"
		"<text x='16' y='28' font-size='16'>%s for encrypting %.6g frames a second of %.0f bytes on average</text>\n"
		"<text x='16' y='50'>%s</text>\n", WIDTH, TOP + ROW * outlook->count + 10,
		isnan(outlook->choices->cost.joules) ? "CPU time" : "Power",
		frames->count / frames->seconds, frames->bytes / frames->count, outlook->heading);
	for (i = 0; i < outlook->count; i++)
		draw_bar(file, &outlook->choices[i], TOP + ROW * i, longest);
	fputs("</svg>\n", file);
	if (ferror(file) | fclose(file))
		fail("cannot write %s: %s", path, strerror(errno));
	output_keep(path);
}
