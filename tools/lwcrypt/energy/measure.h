/* SPDX-License-Identifier: GPL-2.0-only */
/* From options to a measured run. */
#ifndef LWC_MEASURE_H
#define LWC_MEASURE_H

#include "options.h"

void measure_list_sensors(const struct energy_options *options);
/* Returns the program's exit status. */
int measure_run(const struct energy_options *options);

#endif
