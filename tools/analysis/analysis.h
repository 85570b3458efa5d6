/* SPDX-License-Identifier: GPL-2.0-only */
/* What the experiments of "make analysis" share. */
#ifndef LWC_ANALYSIS_H
#define LWC_ANALYSIS_H

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

#include "../../crypto/lib/bytes.h"
#include "../lib/algorithms.h"

/* Each prints its findings, and returns whether they are what the manual states. */
typedef bool experiment_fn(char **args);

experiment_fn run_ciphers, run_stream, run_nist, run_nist_examples, run_diffusion, run_matrix;
experiment_fn run_repeats, run_differential, run_search, run_shape;

/* Keys and plaintexts come from one generator, whose seed is fixed. */
uint64_t random_word(void);
void random_bytes(void *out, size_t len);

void print_hex(const char *label, const uint8_t *data, size_t len);

/* Over AES's field, of @n rows with a stride of 4. */
uint8_t determinant(const uint8_t *rows, unsigned int n);

#endif
