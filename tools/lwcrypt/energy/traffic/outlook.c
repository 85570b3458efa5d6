// SPDX-License-Identifier: GPL-2.0-only

#include <math.h>

#include "outlook.h"

/* Less than this share of a battery's life is lost in the spread between batteries. */
#define TRIVIAL_GAIN	0.01
/* Where the board's power is not given: no board with Wi-Fi on draws less. */
#define LEAST_BASE_WATTS 0.1

#define HEADER "suite,code,algorithm,basis,frames_per_second,mbit_per_s,instructions_per_frame," \
	"cpu_share,watts,max_frames_per_second,max_mbit_per_s,hours,gain,verdict"
#define TABLE_ROW "%-18s %-8s %8s %10s %14s %9s %8s\n"

static double frames_a_second(const struct outlook *outlook)
{
	return outlook->frames->count / outlook->frames->seconds;
}

static double megabits(const struct outlook *outlook)
{
	return outlook->frames->bytes * 8e-6 / outlook->frames->seconds;
}

static double saving(const struct outlook *outlook, const struct choice *choice)
{
	return outlook->stock ? outlook->stock->cost.joules - choice->cost.joules : NAN;
}

static bool is_trivial(const struct outlook *outlook, const struct choice *choice)
{
	if (isnan(choice->gain))
		return fabs(saving(outlook, choice)) < TRIVIAL_GAIN * LEAST_BASE_WATTS;
	return fabs(choice->gain) < TRIVIAL_GAIN;
}

static const char *verdict(const struct outlook *outlook, const struct choice *choice)
{
	if (choice_overloads(choice))
		return "more than the CPU can carry";
	if (choice == outlook->stock)
		return "stock";
	if (isnan(saving(outlook, choice)))
		return "";
	if (is_trivial(outlook, choice))
		return "trivial";
	return saving(outlook, choice) > 0 ? "less than stock" : "more than stock";
}

static void print_rows(const struct outlook *outlook, enum format format)
{
	double frames = frames_a_second(outlook), rate = megabits(outlook);
	const struct choice *choice;

	rows_begin(format, HEADER);
	for (choice = outlook->choices; choice < outlook->choices + outlook->count; choice++)
		rows_add((struct cell []){
			{ choice->suite->name }, { choice_code(choice) }, { choice->suite->algorithm },
			{ outlook->basis }, { NULL, frames }, { NULL, rate },
			{ NULL, rint(choice->cost.instructions / frames) }, { NULL, choice->cost.seconds },
			{ NULL, choice->cost.joules }, { NULL, floor(frames / choice->cost.seconds) },
			{ NULL, rate / choice->cost.seconds }, { NULL, choice->hours },
			{ NULL, choice->gain }, { verdict(outlook, choice) }
		});
	rows_end();
	notice("assumptions:%s", outlook->assumptions);
}

/* Three digits or so, and never an exponent. */
static const char *figure(char text[32], const char *sign, double value, const char *unit)
{
	int decimals = fabs(value) < 9.995 ? 2 : fabs(value) < 99.95 ? 1 : 0;

	snprintf(text, 32, "%s%.*f%s", value > 0 ? sign : "", decimals, value, unit);
	return isfinite(value) ? text : "-";
}

static void print_saving(const struct outlook *outlook, const struct choice *choice)
{
	double hours = choice->hours - outlook->stock->hours;
	char text[32];

	printf("%s with %s code saves %s over stock CCMP", choice->suite->name,
	       choice->ours ? "our" : "the kernel's", rows_amount(saving(outlook, choice), "W"));
	if (!isnan(choice->gain))
		printf(": %s more battery life", figure(text, "", 100 * choice->gain, "%"));
	if (!isnan(hours))
		printf(", or %s", hours < 2 ? figure(text, "", 60 * hours, " minutes") :
					      figure(text, "", hours, " hours"));
	puts(".");
}

static const struct choice *cheaper(const struct choice *a, const struct choice *b)
{
	return b->cost.joules < a->cost.joules ? b : a;
}

static void print_advice(const struct outlook *outlook)
{
	const struct choice *stock = outlook->stock, *best = stock, *choice;
	/* The best that needs no patch, and the best that needs no new configuration either. */
	const struct choice *standard = stock, *same_suite = stock;

	for (choice = outlook->choices; choice < outlook->choices + outlook->count; choice++) {
		if (choice_overloads(choice)) {
			printf("The CPU cannot carry this traffic under %s with %s code.\n",
			       choice->suite->name, choice->ours ? "our" : "the kernel's");
		} else if (stock) {
			best = cheaper(best, choice);
			if (!choice->suite->base)
				standard = cheaper(standard, choice);
			if (choice->suite == stock->suite)
				same_suite = cheaper(same_suite, choice);
		}
	}
	if (!stock) {
		puts("There is no figure for stock CCMP to compare with.");
	} else if (isnan(stock->cost.joules)) {
		puts("For watts, give --cpu-watts: what the board draws more with its CPU busy than idle.");
	} else if (best == stock && !choice_overloads(stock)) {
		puts("Nothing here costs less than stock CCMP.");
	} else if (best != stock && choice_overloads(stock)) {
		printf("%s with %s code carries it on the least power, %s.\n", best->suite->name,
		       best->ours ? "our" : "the kernel's", rows_amount(best->cost.joules, "W"));
	} else if (best != stock) {
		print_saving(outlook, best);
		if (is_trivial(outlook, best)) {
			puts("That gain is trivial: for the battery's sake, stay with stock CCMP.");
		} else {
			if (standard != best && standard != same_suite)
				print_saving(outlook, standard);
			if (same_suite != best && same_suite != stock)
				print_saving(outlook, same_suite);
		}
		if (isnan(outlook->base_watts))
			puts("For battery life, give --base-watts and --battery.");
	}
}

/* Breaks @text, which begins with a space, into lines for a terminal. */
static void print_wrapped(const char *lead, const char *text)
{
	int column = printf("%s", lead), len;

	for (; *text; text += len) {
		len = 1 + strcspn(text + 1, " ");
		if (column + len > 80)
			column = printf("\n ");
		column += printf("%.*s", len, text);
	}
	putchar('\n');
}

void outlook_print(const struct outlook *outlook, enum format format)
{
	const struct choice *choice;
	char texts[4][32];

	if (format != TABLE) {
		print_rows(outlook, format);
		return;
	}
	printf("%s\nTraffic: %s frames a second of %.0f bytes on average, %s\n\n", outlook->heading,
	       figure(texts[0], "", frames_a_second(outlook), ""),
	       outlook->frames->bytes / outlook->frames->count,
	       megabits(outlook) < 1 ? figure(texts[1], "", 1000 * megabits(outlook), " kbit/s") :
				       figure(texts[1], "", megabits(outlook), " Mbit/s"));
	printf(TABLE_ROW, "SUITE", "CODE", "CPU", "POWER", "HIGHEST RATE", "HOURS", "GAIN");
	for (choice = outlook->choices; choice < outlook->choices + outlook->count; choice++)
		printf(TABLE_ROW, choice->suite->name, choice_code(choice),
		       figure(texts[0], "", 100 * choice->cost.seconds, "%"),
		       rows_amount(choice->cost.joules, "W"),
		       figure(texts[1], "", megabits(outlook) / choice->cost.seconds, " Mbit/s"),
		       figure(texts[2], "", choice->hours, ""),
		       choice == outlook->stock ? "stock" : figure(texts[3], "+", 100 * choice->gain, "%"));
	putchar('\n');
	print_advice(outlook);
	print_wrapped("\nAssumptions:", outlook->assumptions);
}
