/* SPDX-License-Identifier: GPL-2.0-only */
/* What lwcrypt status has found, and which of our suites each finding stands in the way of. */
#ifndef LWC_FINDINGS_H
#define LWC_FINDINGS_H

#include "../../lib/wifi_suite.h"
#include "keys.h"

/* The first row at or after @suite that is one of ours, or NULL. */
const struct lwc_wifi_suite *our_suite_from(const struct lwc_wifi_suite *suite);
#define for_each_of_our_suites(suite) \
	for (suite = our_suite_from(lwc_wifi_suites); suite; suite = our_suite_from(suite + 1))

/* A set of our suites has a bit for each.  Any other suite, and NULL, gives 0. */
unsigned int suite_bit(const struct lwc_wifi_suite *suite);
unsigned int our_suites(void);
/* Such as "HD-CCMP and CHACHA20-POLY1305"; valid until the next call. */
const char *suite_names(unsigned int suites);

void found_ok(const char *check, const char *format, ...)
	__attribute__((__format__(printf, 2, 3)));
/* It is a problem if @blocks has the suite that was asked about, and otherwise a note. */
void found_fault(const char *check, unsigned int blocks, const char *cure, const char *format, ...)
	__attribute__((__format__(printf, 4, 5)));

struct key_finding {
	const struct key *key;
	const char *suite;
	const char *code;	/* our module, or "kernel"; NULL in the radio, or if it is unknown */
	const char *advice;
	bool could_be_better;	/* which makes it a note, and its advice a cure */
};

void found_key(const struct key_finding *key, const char *format, ...)
	__attribute__((__format__(printf, 2, 3)));

/* Text for a finding, which is never freed. */
const char *text_of(const char *format, ...) LWC_PRINTF;

/* Returns whether @asked can work. */
bool print_findings(const struct lwc_wifi_suite *asked, bool json);

#endif
