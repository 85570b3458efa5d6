// SPDX-License-Identifier: GPL-2.0-only

#include <ctype.h>
#include <math.h>
#include <net/if.h>

#include "experiment.h"
#include "measure.h"
#include "schedule.h"

static struct sensor sensors[MAX_SENSORS];

static size_t some_sensors(const struct energy_options *options)
{
	size_t count = find_sensors(options->value[OPT_SYSFS] ?: "/sys", sensors);

	if (!count)
		fail("no sensor: powercap, hwmon and power_supply have none; use an outside meter with --record and --log, or model the energy with --board");
	return count;
}

void measure_list_sensors(const struct energy_options *options)
{
	size_t count = some_sensors(options), i;
	enum format format = options->format;
	double value, scale;

	if (format != TABLE)
		rows_begin(format, "source,label,kind,state");
	for (i = 0; i < count; i++) {
		const char *state = sensor_read(&sensors[i], &value, &scale) ?: "readable";
		const char *kind = sensors[i].counter ? "energy" : "power";

		if (format == TABLE)
			printf("%-44s %-12s %-6s %s%s\n", sensors[i].name, sensors[i].label, kind, state,
			       i ? "" : " (the default)");
		else
			rows_add((struct cell []){
				{ sensors[i].name }, { sensors[i].label }, { kind }, { state }
			});
	}
	if (format != TABLE)
		rows_end();
}

/* The first whose name has the word, or whose label is the word. */
static const struct sensor *choose_sensor(const struct energy_options *options)
{
	const char *word = options->value[OPT_SOURCE] ?: "";
	size_t count = some_sensors(options), i;

	for (i = 0; i < count; i++)
		if (strstr(sensors[i].name, word) || !strcmp(sensors[i].label, word))
			return &sensors[i];
	fail("there is no source '%s'; 'lwcrypt energy --list' names them", word);
}

/* Cuts the next item off a list with commas, which may also stand inside parentheses. */
static char *next_item(char **list)
{
	char *item = *list, *at;
	int depth = 0;

	if (!item)
		return NULL;
	for (at = item; *at && (depth || *at != ','); at++)
		depth += (*at == '(') - (*at == ')');
	*list = *at ? at + 1 : NULL;
	*at = 0;
	return item;
}

static void plan_lengths(struct experiment *e, char *list, bool command)
{
	char *item;
	size_t i;

	while ((item = next_item(&list))) {
		if (e->length_count == (command ? 1 : MAX_LENGTHS))
			usage_error("--bytes takes up to %d lengths, and one with a command", MAX_LENGTHS);
		e->lengths[e->length_count] = count_option("--bytes", item, 1, MAX_FRAME_BYTES);
		for (i = 0; i < e->length_count; i++)
			if (e->lengths[i] == e->lengths[e->length_count])
				usage_error("--bytes has %s twice", item);
		e->length_count++;
	}
	if (!e->length_count)
		e->lengths[e->length_count++] = command ? 0 : 1500;
}

static struct load *load_named(struct experiment *e, const char *name)
{
	size_t i;

	for (i = 0; i < e->load_count; i++)
		if (!strcmp(e->loads[i].name, name))
			return &e->loads[i];
	return NULL;
}

static void plan_algorithms(struct experiment *e, const struct energy_options *options)
{
	static char usual[32] = "ccm(aes),ccm(hd)";
	char *list = options->value[OPT_ALGORITHMS] ?: usual, *name;
	struct load *load;
	size_t i;

	energy_refuse(options, OPT_BIT(OPT_FRAMES) | OPT_BIT(OPT_INTERFACE) | OPT_BIT(OPT_PREPARE),
		      "without a command");
	while ((name = next_item(&list))) {
		if (e->load_count > MAX_ALGORITHMS)
			usage_error("--algorithms takes up to %d names", MAX_ALGORITHMS);
		load = &e->loads[e->load_count];
		load_algorithm(load, name, options->value[OPT_KERNEL]);
		if (load_named(e, name))
			usage_error("--algorithms has %s twice", name);
		for (i = 0; i < e->length_count; i++)
			load_check(load, e->lengths[i]);
		e->load_count++;
	}
}

/* Ends @text after its label, and makes @argv run the rest in a shell. */
static char **split_label(const char *option, char *text, char *argv[4])
{
	size_t len = 0;

	while (isalnum((unsigned char)text[len]) || text[len] & 0x80 ||
	       (len && text[len] && strchr(" ()+-./:_", text[len])))
		len++;
	if (!len || len > MAX_LABEL || text[len] != '=' || !text[len + 1])
		usage_error("%s takes LABEL=COMMAND, where the label has up to %d letters, digits, spaces and ()+-./:_, and begins with a letter or digit",
			    option, MAX_LABEL);
	text[len] = 0;
	argv[0] = "/bin/sh";
	argv[1] = "-c";
	argv[2] = text + len + 1;
	return argv;
}

static void add_command(struct experiment *e, const struct energy_options *options,
			const char *label, char **argv)
{
	const char *interface = options->value[OPT_INTERFACE], *frames = options->value[OPT_FRAMES];
	struct load *load = &e->loads[e->load_count];

	if (load_named(e, label))
		usage_error("the label '%s' is taken; give each command its own", label);
	*load = (struct load){
		label, .argv = argv, .interface = interface,
		.frames = count_option("--frames", frames ?: "1", 1, 4e9),
	};
	strcpy(load->code, interface || frames ? "by frames" : "a frame is one run");
	e->load_count++;
}

static void plan_commands(struct experiment *e, const struct energy_options *options)
{
	static char *runs[MAX_ALGORITHMS][4], *preparations[MAX_ALGORITHMS][4];
	const char *interface = options->value[OPT_INTERFACE];
	char *label, **argv;
	struct load *load;
	size_t i;

	energy_refuse(options, OPT_BIT(OPT_ALGORITHMS) | OPT_BIT(OPT_KERNEL), "with a command");
	if (interface) {
		energy_refuse(options, OPT_BIT(OPT_FRAMES) | OPT_BIT(OPT_BYTES),
			      "with --interface, which counts for itself");
		if (!if_nametoindex(interface))
			fail("there is no interface %s; 'ip link' names them", interface);
	}
	if (options->argv) {
		energy_refuse(options, OPT_BIT(OPT_COMMAND) | OPT_BIT(OPT_PREPARE),
			      "with a command after --");
		add_command(e, options, "command", options->argv);
	}
	for (i = 0; i < options->count[OPT_COMMAND]; i++) {
		label = options->values[OPT_COMMAND][i];
		add_command(e, options, label, split_label("--command", label, runs[i]));
	}
	for (i = 0; i < options->count[OPT_PREPARE]; i++) {
		label = options->values[OPT_PREPARE][i];
		argv = split_label("--prepare", label, preparations[i]);
		load = load_named(e, label);
		if (!load || !load->argv || load->prepare)
			usage_error("--prepare goes once with the label of a --command, and not so with '%s'",
				    label);
		load->prepare = argv;
	}
}

int measure_run(const struct energy_options *options)
{
	static struct experiment e = { { { IDLE } }, 1 };
	static struct slot slots[MAX_SLOTS];
	bool commands = options->argv || options->value[OPT_COMMAND], whole;
	const char *record = options->value[OPT_RECORD];

	e.slots = slots;
	e.rounds = count_option("--rounds", options->value[OPT_ROUNDS] ?: "5", 2, MAX_ROUNDS);
	e.seconds = fmax(energy_number(options, OPT_SECONDS, 0.1, 3600), 0);
	e.meter.period = fmax(energy_number(options, OPT_UPDATE, 0.001, 600), 0);
	plan_lengths(&e, options->value[OPT_BYTES], commands);
	if (commands)
		plan_commands(&e, options);
	else
		plan_algorithms(&e, options);
	if (record) {
		energy_refuse(options, OPT_BIT(OPT_CSV) | OPT_BIT(OPT_JSON) | OPT_BIT(OPT_SYSFS) |
			      OPT_BIT(OPT_SOURCE), "with --record, which reads no sensor");
		e.schedule = schedule_create(record);
	} else {
		e.meter.sensor = choose_sensor(options);
	}

	whole = experiment_run(&e);
	if (e.slot_count && record)
		notice("now stop the meter, and run: lwcrypt energy --schedule %s --log FILE", record);
	else if (e.slot_count)
		report(slots, e.slot_count, &(struct source){ e.meter.sensor->name, NULL, NAN },
		       options->format);
	return whole ? EXIT_SUCCESS : interrupted ? 128 + interrupted : EXIT_FAILURE;
}
