/* SPDX-License-Identifier: GPL-2.0-only */
/* Finds a run in a log by its steps in power. */
#ifndef LWC_STEPS_H
#define LWC_STEPS_H

#include "../report.h"
#include "trace.h"

/*
 * Returns the seconds to add to the starts of @slots to get times in @trace, or NAN if no one
 * place fits.  The run may reach past an end of the trace.  It lies within half its length of @hint;
 * if that is NAN it lies anywhere, and @second is where another run may be, or NAN.
 */
double steps_find(const struct trace *trace, const struct slot *slots, size_t count, double hint,
		  double *second);

#endif
