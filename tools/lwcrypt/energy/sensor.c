// SPDX-License-Identifier: GPL-2.0-only
/* Names and units are those of the kernel's ABI for powercap, hwmon and power_supply. */

#include <errno.h>
#include <glob.h>
#include <unistd.h>

#include "sensor.h"

enum rank { PLATFORM, PACKAGE, SHUNT, BATTERY, IDLE_BATTERY, OTHER };

struct search {
	struct sensor *sensors;
	size_t count;
	const char *class, *device, *dir;
	char label[64];
};

static bool has(const char *dir, const char *file)
{
	char path[PATH_MAX + 64];

	snprintf(path, sizeof(path), "%s/%s", dir, file);
	return !access(path, F_OK);
}

static bool read_number(const char *dir, const char *file, double *value)
{
	char text[32], *end;

	if (!read_line(text, sizeof(text), "%s/%s", dir, file))
		return false;
	*value = *text == '-' ? (double)strtoll(text, &end, 10) : (double)strtoull(text, &end, 10);
	errno = ENODATA;
	return end > text && !*end;
}

/* Returns NULL unless its attributes exist.  @volts may be NULL. */
static struct sensor *add(struct search *search, const char *file, const char *volts, double scale)
{
	struct sensor *sensor = &search->sensors[search->count];

	if (search->count == MAX_SENSORS || !has(search->dir, file) ||
	    (volts && !has(search->dir, volts)))
		return NULL;
	*sensor = (struct sensor){ .scale = scale, .rank = OTHER };
	snprintf(sensor->name, sizeof(sensor->name), "%s/%.64s/%s", search->class, search->device,
		 file);
	snprintf(sensor->dir, sizeof(sensor->dir), "%s", search->dir);
	snprintf(sensor->file, sizeof(sensor->file), "%s", file);
	snprintf(sensor->volts, sizeof(sensor->volts), "%s", volts ?: "");
	if (!read_line(sensor->label, sizeof(sensor->label), "%s/name", search->dir))
		memcpy(sensor->label, search->label, sizeof(sensor->label));
	search->count++;
	return sensor;
}

static void add_powercap(struct search *search)
{
	struct sensor *sensor = add(search, "energy_uj", NULL, 1e-6);

	if (!sensor)
		return;
	sensor->counter = true;
	if (!read_number(search->dir, "max_energy_range_uj", &sensor->range))
		sensor->range = 0;
	sensor->rank = !strcmp(sensor->label, "psys") ? PLATFORM :
		       !strncmp(sensor->label, "package", 7) ? PACKAGE : OTHER;
}

static void add_hwmon_channels(struct search *search)
{
	static const struct { const char *kind, *suffix; double scale; } inputs[] = {
		{ "energy", "input", 1e-6 }, { "power", "input", 1e-6 },
		{ "power", "average", 1e-6 }, { "curr", "input", 1e-3 * 1e-3 },
	};
	char file[32], volts[32], chip[64];
	unsigned int channels, i, n;
	struct sensor *sensor;

	/* Past its three channels, an INA3221 has their sum and the drops over their shunts. */
	read_line(chip, sizeof(chip), "%s/name", search->dir);
	channels = strcmp(chip, "ina3221") ? 16 : 3;
	for (i = 0; i < ARRAY_SIZE(inputs); i++) {
		for (n = 1; n <= channels; n++) {
			snprintf(file, sizeof(file), "%s%u_%s", inputs[i].kind, n, inputs[i].suffix);
			/* On INA2xx, in0 is the drop over the shunt and in1 the bus. */
			snprintf(volts, sizeof(volts), "in%u_input", n);
			sensor = add(search, file, *file == 'c' ? volts : NULL, inputs[i].scale);
			if (!sensor)
				continue;
			sensor->counter = *file == 'e';
			if (!strncmp(sensor->label, "ina", 3))
				sensor->rank = SHUNT;
			snprintf(file, sizeof(file), "power%u_average_interval", n);
			if (read_number(search->dir, "update_interval", &sensor->period) ||
			    read_number(search->dir, file, &sensor->period))
				sensor->period /= 1000;
		}
	}
}

static void add_hwmon(struct search *search)
{
	struct search inner = *search;
	char device[PATH_MAX];

	/* A battery shows here too, without the status that tells charging from draining. */
	if (has(search->dir, "device/status") && has(search->dir, "device/type"))
		return;
	add_hwmon_channels(search);
	if (search->count > inner.count)
		return;
	/* Drivers on the old interface, such as acpi_power_meter, keep their attributes here. */
	snprintf(device, sizeof(device), "%s/device", search->dir);
	inner.dir = device;
	read_line(inner.label, sizeof(inner.label), "%s/name", search->dir);
	add_hwmon_channels(&inner);
	search->count = inner.count;
}

static void add_battery(struct search *search)
{
	static const struct { const char *file; double scale; bool with_volts, counter; } inputs[] = {
		{ "power_now", 1e-6 }, { "current_now", 1e-6 * 1e-6, true },
		{ "power_avg", 1e-6 }, { "current_avg", 1e-6 * 1e-6, true },
		{ "energy_now", 3600e-6, false, true }, { "charge_now", 3600e-6 * 1e-6, true, true },
	};
	const char *volts = has(search->dir, "voltage_now") ? "voltage_now" : "voltage_avg";
	char type[16], scope[16];
	struct sensor *sensor;
	double value, scale;
	unsigned int i;

	read_line(type, sizeof(type), "%s/type", search->dir);
	read_line(scope, sizeof(scope), "%s/scope", search->dir);
	/* The scope "Device" is a mouse or the like. */
	if (strcmp(type, "Battery") || !strcmp(scope, "Device"))
		return;
	for (i = 0; i < ARRAY_SIZE(inputs); i++) {
		sensor = add(search, inputs[i].file, inputs[i].with_volts ? volts : NULL, inputs[i].scale);
		if (!sensor)
			continue;
		sensor->counter = inputs[i].counter;
		sensor->battery = true;
		sensor->rank = sensor_read(sensor, &value, &scale) ? IDLE_BATTERY : BATTERY;
		strcpy(sensor->label, "battery");
	}
}

size_t find_sensors(const char *sysfs, struct sensor sensors[MAX_SENSORS])
{
	static const struct { const char *name; void (*add)(struct search *search); } classes[] = {
		{ "powercap", add_powercap }, { "hwmon", add_hwmon }, { "power_supply", add_battery },
	};
	struct search search = { sensors };
	char pattern[PATH_MAX];
	struct sensor moved;
	size_t i, j;
	glob_t found;

	for (i = 0; i < ARRAY_SIZE(classes); i++) {
		snprintf(pattern, sizeof(pattern), "%s/class/%s/*", sysfs, classes[i].name);
		if (glob(pattern, 0, NULL, &found))
			continue;
		search.class = classes[i].name;
		for (j = 0; j < found.gl_pathc; j++) {
			search.dir = found.gl_pathv[j];
			search.device = strrchr(search.dir, '/') + 1;
			classes[i].add(&search);
		}
		globfree(&found);
	}
	/* A stable sort: within a rank, the better attribute was added first. */
	for (i = 1; i < search.count; i++) {
		moved = sensors[i];
		for (j = i; j && sensors[j - 1].rank > moved.rank; j--)
			sensors[j] = sensors[j - 1];
		sensors[j] = moved;
	}
	return search.count;
}

const char *sensor_read(const struct sensor *sensor, double *value, double *scale)
{
	static char why[160];
	char status[32];

	*scale = 1;
	if (sensor->battery && read_line(status, sizeof(status), "%s/status", sensor->dir) &&
	    strcmp(status, "Discharging") && strcmp(status, "Unknown")) {
		snprintf(why, sizeof(why),
			 "reports '%s', so the battery is not what feeds the machine; unplug the charger",
			 status);
		return why;
	}
	if (read_number(sensor->dir, sensor->file, value) &&
	    (!*sensor->volts || read_number(sensor->dir, sensor->volts, scale))) {
		*scale *= sensor->scale;
		return NULL;
	}
	if (errno == EACCES || errno == EPERM)
		return "needs root to be read; use sudo";
	if (errno == ENOENT || errno == ENODEV || errno == ENXIO)
		return "has vanished; check its device and driver";
	snprintf(why, sizeof(why), "gives no value (%s); check its device, or choose another with --source",
		 strerror(errno));
	return why;
}
