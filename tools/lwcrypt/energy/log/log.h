/* SPDX-License-Identifier: GPL-2.0-only */
/* The log of an outside meter. */
#ifndef LWC_LOG_H
#define LWC_LOG_H

#include "request.h"

/* Prints the figures for the loads in the schedule or, without one, the log's total. */
void log_report(const struct log_request *request);

#endif
