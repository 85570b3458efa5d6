/* SPDX-License-Identifier: GPL-2.0-only */
/* For each key in use: whether the radio or the CPU does its work, whose code, and what to do. */
#ifndef LWC_KEY_CHECKS_H
#define LWC_KEY_CHECKS_H

#include "radios.h"

/* Its findings stand in the way of no suite. */
void check_keys(const struct radio *radios, int count);

#endif
