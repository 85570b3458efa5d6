/* SPDX-License-Identifier: GPL-2.0-only */
/* The running kernel's list of crypto drivers. */
#ifndef LWC_PROC_CRYPTO_H
#define LWC_PROC_CRYPTO_H

#include <stdbool.h>
#include <stdio.h>

#define PROC_CRYPTO "/proc/crypto"

struct listed_driver {
	char algorithm[128], name[128];
	char module[64];	/* "kernel" if it is built in */
	int priority;
	int users;		/* one for each transform, such as a Wi-Fi key */
	bool async;
};

/* Reads the next driver of @algorithm.  Returns false at the end of @file, or if that is NULL. */
bool next_listed_driver(FILE *file, const char *algorithm, struct listed_driver *driver);

#endif
