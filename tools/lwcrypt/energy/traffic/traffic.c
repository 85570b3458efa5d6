// SPDX-License-Identifier: GPL-2.0-only

#include <math.h>

#include "../../util/output.h"
#include "outlook.h"
#include "traffic.h"

#define STOCK_SUITE "CCMP"

#define assume(outlook, ...) \
	snprintf(strchr((outlook)->assumptions, 0), \
		 sizeof((outlook)->assumptions) - strlen((outlook)->assumptions), " " __VA_ARGS__)

static void read_mix(struct frames *frames, char *list)
{
	char *rate, *length;

	while ((rate = strsep(&list, ","))) {
		length = strsep(&rate, ":");
		if (!rate)
			usage_error("--mix takes BYTES:FRAMES-A-SECOND with commas between, such as 64:900,1500:0.5; '%s' has no colon",
				    length);
		frames_add(frames, count_option("a length in --mix", length, 1, FRAMES_MAX_BYTES),
			   number_option("a rate in --mix", rate, 0, 1e8));
	}
	if (!frames->count)
		usage_error("--mix has no frames; give a rate above 0");
	frames->seconds = 1;
}

/* Takes a number and @unit, with or without milli, from *@text; returns NAN if they are not there. */
static double take_amount(const char **text, const char *unit)
{
	char *at;
	double value = strtod(*text, &at);

	at += strspn(at, " ");
	if (*at == 'm' || *at == 'M') {
		value /= 1000;
		at++;
	}
	if (!(value > 0 && value < 1e6) || strncasecmp(at, unit, strlen(unit)))
		return NAN;
	at += strlen(unit);
	*text = at + strspn(at, " ");
	return value;
}

static double battery_joules(const char *text)
{
	const char *at = text;
	double watt_hours = take_amount(&at, "Wh");

	if (isnan(watt_hours)) {
		watt_hours = take_amount(&at, "Ah");
		at += *at == '@';
		watt_hours *= take_amount(&at, "V");
	}
	if (isnan(watt_hours) || *at)
		usage_error("--battery takes a charge and a voltage, such as 2000mAh@3.7V, or an energy, such as 7.4Wh; not '%s'",
			    text);
	return 3600 * watt_hours;
}

/* Each of these three returns the watts of a busy CPU, or NAN if the costs have their joules. */
static double use_counts(struct outlook *outlook, struct costs *costs,
			 const struct energy_options *options)
{
	const struct board *board = costs_board(options->value[OPT_BOARD]);
	double megahertz = energy_number(options, OPT_MEGAHERTZ, 1, 1e4);
	const char *own = options->value[OPT_MODEL];
	struct model *model = &costs->model;
	static struct csv csv;

	if (own)
		csv_open(&csv, own);
	else
		csv_open_text(&csv, board->name, board->model);
	model_read(model, &csv);
	if (isnan(megahertz)) {
		assume(outlook, "The clock is %g MHz (--megahertz).", model->megahertz);
	} else {
		if (!options->value[OPT_CPU_WATTS])
			assume(outlook, "A cycle takes the same energy at any clock.");
		model->volts *= megahertz / model->megahertz;
		model->megahertz = megahertz;
	}
	assume(outlook, "An instruction takes one cycle, and the caches are warm.");
	if (!options->value[OPT_CPU_WATTS])
		assume(outlook, "The busy core draws about %s (--cpu-watts), by %s.",
		       rows_amount(model->volts * model->alu_amps, "W"),
		       own ? "your model" : "the energy that a cycle takes on a StrongARM SA-1100");
	costs_from_board(costs, board);
	outlook->basis = "modelled";
	snprintf(outlook->heading, sizeof(outlook->heading),
		 "MODELLED from instructions counted on an emulated %s; nothing here is measured",
		 board->name);
	return energy_number(options, OPT_CPU_WATTS, 1e-6, 1000);
}

static double use_speed(struct outlook *outlook, struct costs *costs,
			const struct energy_options *options)
{
	energy_refuse(options, OPT_BIT(OPT_BOARD) | OPT_BIT(OPT_MODEL) | OPT_BIT(OPT_MEGAHERTZ),
		      "with --speed, which stands in for the model");
	if (options->value[OPT_BASE_WATTS] && !options->value[OPT_CPU_WATTS])
		usage_error("times give no watts; add --cpu-watts, what the board draws more with its CPU busy than idle");
	costs_from_speed(costs, options->value[OPT_SPEED]);
	assume(outlook, "Cost is linear between the lengths timed, and a busy CPU draws the same under any cipher.");
	outlook->basis = "timed";
	strcpy(outlook->heading, "TIMED by lwcrypt speed; any watts are those times by --cpu-watts");
	return energy_number(options, OPT_CPU_WATTS, 1e-6, 1000);
}

static double use_run(struct outlook *outlook, struct costs *costs,
		      const struct energy_options *options)
{
	energy_refuse(options, OPT_BIT(OPT_BOARD) | OPT_BIT(OPT_MODEL) | OPT_BIT(OPT_MEGAHERTZ) |
		      OPT_BIT(OPT_SPEED) | OPT_BIT(OPT_CPU_WATTS),
		      "with --measured, which stands in for the model");
	costs_from_run(costs, options->value[OPT_MEASURED]);
	assume(outlook, "Cost is linear between the lengths measured, and the same at any rate.");
	outlook->basis = "measured";
	strcpy(outlook->heading, "From energy MEASURED by lwcrypt energy");
	return NAN;
}

static void work_out(struct outlook *outlook, const struct costs *costs, double cpu_watts)
{
	const struct curve *curve;
	struct choice *choice;
	double watts;

	for (curve = costs->curves; curve < costs->curves + costs->count; curve++) {
		choice = &outlook->choices[outlook->count++];
		*choice = (struct choice){
			curve->suite, curve->ours, costs_of_traffic(costs, curve, outlook->frames), NAN, NAN
		};
		if (!isnan(cpu_watts))
			choice->cost.joules = choice->cost.seconds * cpu_watts;
		if (!curve->ours && !strcmp(curve->suite->name, STOCK_SUITE))
			outlook->stock = choice;
	}
	for (choice = outlook->choices; choice < outlook->choices + outlook->count; choice++) {
		if (choice_overloads(choice))
			continue;
		watts = outlook->base_watts + choice->cost.joules;
		choice->hours = outlook->battery_joules / watts / 3600;
		if (outlook->stock && !choice_overloads(outlook->stock))
			choice->gain = (outlook->base_watts + outlook->stock->cost.joules) / watts - 1;
	}
}

void traffic_report(const struct energy_options *options)
{
	static struct frames frames;
	static struct costs costs;
	char * const *value = options->value;
	struct outlook outlook = {
		&frames, .base_watts = energy_number(options, OPT_BASE_WATTS, 0, 1000),
		.battery_joules = value[OPT_BATTERY] ? battery_joules(value[OPT_BATTERY]) : NAN,
	};
	double cpu_watts;

	if (!value[OPT_TRAFFIC] == !value[OPT_MIX])
		usage_error("give the traffic, with either --traffic CAPTURE or --mix 64:900,1500:100");
	if (!value[OPT_BOARD] && !value[OPT_SPEED] && !value[OPT_MEASURED])
		usage_error("give --board, or from your own board --speed or --measured");
	if (value[OPT_BATTERY] && !value[OPT_BASE_WATTS])
		usage_error("--battery needs --base-watts, what the board draws for all but encryption");
	if (value[OPT_PLOT] && output_is_stdout(value[OPT_PLOT]))
		usage_error("--plot needs a file of its own, since the figures go to standard output");

	cpu_watts = (value[OPT_MEASURED] ? use_run : value[OPT_SPEED] ? use_speed :
		     use_counts)(&outlook, &costs, options);
	assume(&outlook, "Opening a frame costs what sealing one does. The radio does no encryption itself; one that does CCMP beats all of these.");
	if (value[OPT_MIX]) {
		energy_refuse(options, OPT_BIT(OPT_STATION), "with --mix");
		read_mix(&frames, value[OPT_MIX]);
	} else {
		frames_from_capture(&frames, value[OPT_TRAFFIC], value[OPT_STATION]);
		assume(&outlook, "The capture lasts %s, and is typical of the traffic.",
		       frames_duration(frames.seconds));
	}
	work_out(&outlook, &costs, cpu_watts);
	if (value[OPT_PLOT])
		outlook_plot(&outlook, value[OPT_PLOT]);
	outlook_print(&outlook, options->format);
}
