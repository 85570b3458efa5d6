/* SPDX-License-Identifier: GPL-2.0-only */
/* Energy modelled from counted instructions, as Documentation/energy.rst describes. */
#ifndef LWC_MODEL_H
#define LWC_MODEL_H

#include "rows.h"

/* Prints a row for each of the file @counts, with the constants in the file @model. */
void model_report(const char *model, const char *counts, enum format format);

#endif
