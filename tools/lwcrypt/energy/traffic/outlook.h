/* SPDX-License-Identifier: GPL-2.0-only */
/* What some traffic costs under each suite, and what that means for a battery. */
#ifndef LWC_OUTLOOK_H
#define LWC_OUTLOOK_H

#include "costs.h"

/**
 * struct choice - one suite under one code
 * @suite: its row
 * @ours: whether the code is ours, and not the kernel's
 * @cost: of one second of the traffic, so that its seconds are a share and its joules watts
 * @hours: that the battery lasts, or NAN
 * @gain: in those over stock CCMP, as a share; or NAN
 */
struct choice {
	const struct lwc_wifi_suite *suite;
	bool ours;
	struct cost cost;
	double hours, gain;
};

/**
 * struct outlook - the result
 * @frames: the traffic
 * @basis: "modelled", "timed" or "measured"
 * @heading: says so, and from what
 * @assumptions: whole sentences
 * @base_watts: of all but encryption, or NAN
 * @battery_joules: or NAN
 * @choices: in the order of the table of suites
 * @count: how many
 * @stock: CCMP under the kernel's code, or NULL
 */
struct outlook {
	const struct frames *frames;
	const char *basis;
	char heading[160], assumptions[800];
	double base_watts, battery_joules;
	struct choice choices[MAX_CURVES];
	size_t count;
	const struct choice *stock;
};

static inline const char *choice_code(const struct choice *choice)
{
	return choice->ours ? "lwcrypt" : "kernel";
}

static inline bool choice_overloads(const struct choice *choice)
{
	return choice->cost.seconds > 1;
}

void outlook_print(const struct outlook *outlook, enum format format);
/* Writes a bar for each choice, as SVG. */
void outlook_plot(const struct outlook *outlook, const char *path);

#endif
