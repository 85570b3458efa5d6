// SPDX-License-Identifier: GPL-2.0-only
/*
 * Tries each protected frame of a radiotap capture under ccm(hd) and
 * under OpenSSL's AES-CCM, and counts what opens.
 *
 *	open-capture CAPTURE <KEYS	(16 raw bytes of pairwise key, then of group key)
 */

#include <pcap/pcap.h>

#include "../../lib/wifi_suite.h"

static bool opens(const char *suite, const uint8_t *secret, const uint8_t *mpdu, size_t len)
{
	static uint8_t plain[65536];
	struct lwc_wifi_key key;

	lwc_wifi_setkey(&key, lwc_wifi_suite_named(suite), secret);
	return lwc_wifi_open(&key, plain, mpdu, len);
}

int main(int argc, char **argv)
{
	struct { unsigned int frames, hd, aes; } count[2] = { 0 };
	char error[PCAP_ERRBUF_SIZE] = "usage: open-capture CAPTURE <KEYS";
	pcap_t *pcap = argc == 2 ? pcap_open_offline(argv[1], error) : NULL;
	struct pcap_pkthdr *header;
	const uint8_t *packet;
	uint8_t keys[2][16];
	int group;

	if (!pcap || fread(keys, sizeof(keys), 1, stdin) != 1) {
		fprintf(stderr, "%s\n", error);
		return 1;
	}
	while (pcap_next_ex(pcap, &header, &packet) == 1) {
		size_t radiotap = packet[2] | packet[3] << 8;
		const uint8_t *mpdu = packet + radiotap;
		struct lwc_ccmp_frame frame;

		if (lwc_ccmp_parse(&frame, mpdu, header->caplen - radiotap))
			continue;
		group = mpdu[4] & 1;
		count[group].frames++;
		count[group].hd += opens("HD-CCMP", keys[group], mpdu, header->caplen - radiotap);
		count[group].aes += opens("CCMP", keys[group], mpdu, header->caplen - radiotap);
	}
	for (group = 0; group < 2; group++)
		printf("%s %u %u %u\n", group ? "group" : "unicast",
		       count[group].frames, count[group].hd, count[group].aes);
	return 0;
}
