// SPDX-License-Identifier: GPL-2.0-only
/*
 * libFuzzer's way into the frame parser of lwcrypt decrypt.  The input is read as a
 * pcap file, so that real captures are seeds and the passphrase opens them.
 */

#include <pcap/dlt.h>
#include <stdlib.h>

#include "../../../crypto/lib/bytes.h"
#include "../../lwcrypt/decrypt/packet.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct wifi wifi = { .passphrase = "change this passphrase" };
	static const int link_types[] = {
		DLT_IEEE802_11_RADIO, DLT_IEEE802_11, DLT_PRISM_HEADER, DLT_PPI
	};
	size_t at, i;

	/* Forget the last run, but for the PMKs, which are slow to derive. */
	for (i = 0; i < WIFI_MAX_PAIRS && wifi.pairs[i].last_used; i++)
		memset(&wifi.pairs[i], 0, sizeof(wifi.pairs[i]));
	for (i = 0; i < WIFI_MAX_NETWORKS && wifi.networks[i].last_used; i++)
		memset(&wifi.networks[i], 0, sizeof(wifi.networks[i]));

	wifi.eapol.len = 0;

	for (at = 24; at + 16 <= size;) {
		size_t len = lwc_min(lwc_get_le32(data + at + 8), size - at - 16);
		/* Buffers of the exact size, so that ASan sees any overrun. */
		uint8_t *in = memcpy(malloc(len), data + at + 16, len), *out = malloc(len);
		struct packet packet = { in, len, data[at + 15] & 1, link_types[data[at + 15] >> 1 & 3] };

		if (packet_open(&wifi, &packet, out) > len)
			abort();
		free(in);
		free(out);
		at += 16 + len;
	}
	return 0;
}
