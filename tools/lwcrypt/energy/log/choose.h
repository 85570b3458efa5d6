/* SPDX-License-Identifier: GPL-2.0-only */
/* Chooses the columns of a meter's log, by what its titles and the user say. */
#ifndef LWC_CHOOSE_H
#define LWC_CHOOSE_H

#include "columns.h"

/*
 * Ends the program, as columns_ask() does, unless the choice is certain.  @started is when the
 * schedule's run began, in seconds since 1970, or NAN.
 */
void choose_columns(struct columns *columns, const struct table *table,
		    const struct log_request *request, double started);

#endif
