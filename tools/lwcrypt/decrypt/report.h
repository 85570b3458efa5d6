/* SPDX-License-Identifier: GPL-2.0-only */
/* Telling the user what came of a capture. */
#ifndef LWC_DECRYPT_REPORT_H
#define LWC_DECRYPT_REPORT_H

#include <stdio.h>

#include "state.h"

/* Prints the counts to @file, and as notices, why any frames stayed shut. */
void decrypt_report(const struct wifi *wifi, FILE *file);

/* Whether there was something to open, and nothing opened. */
bool decrypt_failed(const struct counts *counts);

#endif
