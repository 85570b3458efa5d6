/* SPDX-License-Identifier: GPL-2.0-only */
/* One output file, which takes its name only once it is whole. */
#ifndef LWC_OUTPUT_H
#define LWC_OUTPUT_H

#include <stdbool.h>
#include <stdio.h>

/* Whether @path is "-", or another name for standard output. */
bool output_is_stdout(const char *path);
/* It is claimed as an output.  A new file has mode 0600. */
FILE *output_open(const char *path);
/* Call after closing it.  Without this, the file is gone however the program ends. */
void output_keep(const char *path);

#endif
