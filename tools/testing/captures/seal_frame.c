// SPDX-License-Identifier: GPL-2.0-only
/*
 * Protects one frame, and checks that it opens again, but not with a bit of its MIC changed.
 *
 *	seal-frame SUITE HEX-PN KEY-ID <KEY-THEN-FRAME >PROTECTED
 */

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

#include "../../lib/wifi_suite.h"

int main(int argc, char **argv)
{
	const struct lwc_wifi_suite *suite = argc == 4 ? lwc_wifi_suite_named(argv[1]) : NULL;
	uint8_t secret[LWC_WIFI_MAX_KEY_SIZE], plain[2048], sealed[4096], opened[4096];
	struct lwc_wifi_key key;
	size_t len, sealed_len;

	if (!suite || fread(secret, suite->key_size, 1, stdin) != 1)
		errx(2, "wrong arguments; the usage heads the source");
	lwc_wifi_setkey(&key, suite, secret);
	len = fread(plain, 1, sizeof(plain), stdin);
	sealed_len = lwc_wifi_seal(&key, strtoull(argv[2], NULL, 16), atoi(argv[3]), sealed, plain, len);
	/* Some vectors give the header with its Protected bit set. */
	plain[1] &= ~0x40;
	if (lwc_wifi_open(&key, opened, sealed, sealed_len) != len || memcmp(opened, plain, len))
		errx(1, "it does not open");
	fwrite(sealed, 1, sealed_len, stdout);
	sealed[sealed_len - 1] ^= 0x80;
	if (lwc_wifi_open(&key, opened, sealed, sealed_len))
		errx(1, "it opens with a wrong MIC");
	return 0;
}
