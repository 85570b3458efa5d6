// SPDX-License-Identifier: GPL-2.0-only

#include <math.h>

#include "meter.h"

/* A wrapped step this many times the usual one is taken for a reset. */
#define PLAUSIBLE 20

static void count(struct meter *meter, double value, double scale, double now)
{
	const struct sensor *sensor = meter->sensor;
	double step = sensor->battery ? meter->value - value : value - meter->value;
	double elapsed = now - meter->total.time, usual = meter->watts * fmax(elapsed, meter->period);
	double joules = step * scale;

	if (step < 0 && sensor->battery) {
		meter->fault = "is rising, so the battery is charging; unplug the charger";
		return;
	}
	if (step < 0) {
		joules = (step + sensor->range + 1) * scale;
		if (!sensor->range || joules < 0 || joules > PLAUSIBLE * usual) {
			joules = meter->watts * elapsed;
			meter->bridged++;
		}
	}
	meter->total = (struct reading){ meter->total.joules + joules, now };
	/* Smoothed, since one step may hold one update more or less than the next. */
	meter->watts += (joules / elapsed - meter->watts) / (meter->watts ? 4 : 1);
}

bool meter_sample(struct meter *meter)
{
	double value = 0, scale = 0, now, watts;

	if (meter->sensor && !meter->fault)
		meter->fault = sensor_read(meter->sensor, &value, &scale);
	if (meter->fault)
		return false;
	now = meter_clock();
	watts = fabs(value * scale);

	if (!meter->sampled) {
		meter->total.time = now;
	} else if (now - meter->sampled > 5) {
		meter->fault = "went unread for seconds; do not suspend the machine or stop this program";
	} else if (!meter->sensor || !meter->sensor->counter) {
		meter->total.joules += (meter->watts + watts) / 2 * (now - meter->total.time);
		meter->total.time = now;
	} else if (value != meter->value) {
		count(meter, value, scale, now);
	}
	if (meter->sensor && !meter->sensor->counter)
		meter->watts = watts;
	meter->changes += meter->sampled && value != meter->value;
	meter->value = value;
	meter->sampled = now;
	return !meter->fault;
}
