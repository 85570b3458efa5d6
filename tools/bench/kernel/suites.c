// SPDX-License-Identifier: GPL-2.0-only
/* Prints the table of Wi-Fi suites as CSV, so that the benchmarks count every suite in it. */

#include <stdio.h>

#include "../../lib/wifi_suite.h"

int main(void)
{
	const struct lwc_wifi_suite *suite;

	puts("suite,key_size,mic_size,algorithm");
	for (suite = lwc_wifi_suites; suite->name; suite++)
		printf("%s,%zu,%zu,\"%s\"\n", suite->name, suite->key_size, suite->mic_size,
		       suite->algorithm);
	return 0;
}
