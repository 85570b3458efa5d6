// SPDX-License-Identifier: GPL-2.0-only
/* lwcrypt energy: the choice of a job. */

#include "log/log.h"
#include "measure.h"
#include "model.h"
#include "traffic/traffic.h"

#define FORMATS OPT_SPAN(OPT_CSV, OPT_JSON)

static void take_column(struct log_request *request, const char *text)
{
	size_t len = strcspn(text, "=");
	enum quantity q;

	for (q = 0; q < QUANTITIES && text[len] && text[len + 1]; q++) {
		if (strncasecmp(text, quantity_names[q], len) || quantity_names[q][len])
			continue;
		if (request->columns[q])
			usage_error("--column names the %s twice", quantity_names[q]);
		request->columns[q] = text + len + 1;
		return;
	}
	usage_error("--column takes QUANTITY=TITLE[:UNIT], for time, power, current, voltage or energy; not '%s'",
		    text);
}

static void read_log(const struct energy_options *options)
{
	struct log_request request = {
		options->value[OPT_LOG], options->value[OPT_SCHEDULE],
		.volts = energy_number(options, OPT_VOLTS, 0.1, 1000),
		.offset = energy_number(options, OPT_OFFSET, 0, 1e7), .format = options->format,
	};
	size_t i;

	energy_refuse(options, ~(FORMATS | OPT_SPAN(OPT_LOG, OPT_COLUMN)),
		      "with --log; run the load first, with --record");
	if (!request.schedule)
		energy_refuse(options, OPT_BIT(OPT_OFFSET), "without --schedule");
	for (i = 0; i < options->count[OPT_COLUMN]; i++)
		take_column(&request, options->values[OPT_COLUMN][i]);
	log_report(&request);
}

static int energy_main(int argc, char **argv)
{
	static struct energy_options options;
	char **value = options.value;

	energy_read_options(&options, argc, argv);
	if (options.argv) {
		energy_refuse(&options, OPT_BIT(OPT_LIST) | ~OPT_SPAN(OPT_CSV, OPT_PREPARE),
			      "with a command");
		return measure_run(&options);
	}
	if (value[OPT_LIST]) {
		energy_refuse(&options, ~OPT_SPAN(OPT_CSV, OPT_SYSFS), "with --list");
		measure_list_sensors(&options);
	} else if (value[OPT_LOG]) {
		read_log(&options);
	} else if (options.given & OPT_SPAN(OPT_BOARD, OPT_PLOT)) {
		energy_refuse(&options, ~(FORMATS | OPT_SPAN(OPT_MODEL, OPT_PLOT)),
			      "for the cost of traffic");
		traffic_report(&options);
	} else if (value[OPT_MODEL]) {
		energy_refuse(&options, ~(FORMATS | OPT_SPAN(OPT_COUNTS, OPT_MODEL)), "with --model");
		if (!value[OPT_COUNTS])
			usage_error("--model needs --counts or --board; 'make energy' gives the counts");
		model_report(value[OPT_MODEL], value[OPT_COUNTS], options.format);
	} else {
		energy_refuse(&options, ~OPT_SPAN(OPT_CSV, OPT_PREPARE),
			      "here; it goes with --log or --model");
		return measure_run(&options);
	}
	return 0;
}

const struct command energy_command = {
	"energy", "what your traffic costs a battery; joules from a sensor or a meter",
	"usage: lwcrypt energy [OPTION...] [-- COMMAND...]\n\n"
	"What your traffic costs under each Wi-Fi suite:\n"
	"  --traffic FILE     a capture of it: 802.11, Ethernet or Linux cooked\n"
	"  --station MAC      only the frames to and from this address\n"
	"  --mix LIST         or BYTES:FRAMES-A-SECOND, such as 64:900,1500:100\n"
	"  --board NAME       model armhf, cerfcube, mipsel or pxa255\n"
	"  --speed FILE       or use the output of 'lwcrypt speed --csv'\n"
	"  --measured FILE    or that of a measured run with --csv\n"
	"  --megahertz N      the clock of the board that is modelled\n"
	"  --cpu-watts W      what it draws more with its CPU busy than idle\n"
	"  --base-watts W     what it draws for all but encryption\n"
	"  --battery SIZE     such as 2000mAh@3.7V or 7.4Wh\n"
	"  --plot FILE        also draw the result, as SVG\n"
	"  --csv, --json      output for programs, here and below\n\n"
	"Measuring the energy above idle of algorithms, or of COMMAND, run over and over:\n"
	"  --algorithms LIST  up to 16 of 'lwcrypt list', gcm(aes), ctr(aes), chacha20 and\n"
	"                     rfc7539(chacha20,poly1305); default 'ccm(aes),ccm(hd)'\n"
	"  --bytes LIST       up to 16 frame lengths, each up to 65535; default 1500\n"
	"  --kernel           use the kernel's drivers, through AF_ALG\n"
	"  --command LABEL=COMMAND  one of up to 16 shell commands to compare\n"
	"  --prepare LABEL=COMMAND  run this, unmeasured, before each slot of that one\n"
	"  --frames N         how many frames one run of COMMAND handles\n"
	"  --interface NAME   or count the frames and bytes that cross this interface\n"
	"  --rounds N         2 to 100; default 5\n"
	"  --seconds S        of each load in a round; at least 20 updates of the sensor\n\n"
	"Sensors:\n"
	"  --list             show them\n"
	"  --source WORD      the first with WORD in its name, or as its label\n"
	"  --update S         seconds between its updates, if the tool gets that wrong\n"
	"  --sysfs DIR        look there, not in /sys\n\n"
	"An outside meter:\n"
	"  --record FILE      run the loads while it logs, and write when each ran\n"
	"  --log FILE         its CSV or table; alone, prints the log's total\n"
	"  --column QUANTITY=TITLE[:UNIT]  where the time, power, current, voltage or\n"
	"                     energy is; TITLE may be a number, and a date's UNIT dmy or mdy\n"
	"  --schedule FILE    what --record wrote\n"
	"  --offset S         from the log's first sample to the start of that run,\n"
	"                     if its dates and its steps in power do not show it\n"
	"  --volts V          for a log of current alone\n\n"
	"A model, not a measurement:\n"
	"  --model FILE       its constants; also with --board\n"
	"  --counts FILE      counted instructions, as 'make bench' writes them\n",
	energy_main
};
