/* SPDX-License-Identifier: GPL-2.0-only */
/* From options to what the user's traffic costs. */
#ifndef LWC_TRAFFIC_H
#define LWC_TRAFFIC_H

#include "../options.h"

void traffic_report(const struct energy_options *options);

#endif
