// SPDX-License-Identifier: GPL-2.0-only
/*
 * Tries each protected frame of a radiotap capture under every suite whose keys have
 * that size.  For unicast and for group frames, it prints how many there are, and then
 * each suite that opens any, with how many.
 *
 *	open-capture CAPTURE <KEYS	(the raw pairwise key, then the group key)
 */

#include <err.h>
#include <pcap/pcap.h>

#include "../../lib/wifi_suite.h"

/* How many protected frames of this kind open under @key; with no key, how many there are. */
static unsigned int count(const char *path, bool group, const struct lwc_wifi_key *key)
{
	static uint8_t plain[65536];
	char error[PCAP_ERRBUF_SIZE];
	pcap_t *pcap = pcap_open_offline(path, error);
	struct pcap_pkthdr *header;
	const uint8_t *packet;
	unsigned int frames = 0;

	if (!pcap)
		errx(1, "%s", error);
	while (pcap_next_ex(pcap, &header, &packet) == 1) {
		size_t radiotap = packet[2] | packet[3] << 8, len = header->caplen - radiotap;
		const uint8_t *mpdu = packet + radiotap;

		if (lwc_wifi_header_len(mpdu, len) && mpdu[1] & 0x40 && (mpdu[4] & 1) == group)
			frames += !key || lwc_wifi_open(key, plain, mpdu, len);
	}
	pcap_close(pcap);
	return frames;
}

int main(int argc, char **argv)
{
	uint8_t secrets[2 * LWC_WIFI_MAX_KEY_SIZE];
	const struct lwc_wifi_suite *suite;
	struct lwc_wifi_key key;
	unsigned int opened;
	size_t key_size;
	int group;

	if (argc != 2)
		errx(2, "wrong arguments; the usage heads the source");
	key_size = fread(secrets, 1, sizeof(secrets), stdin) / 2;
	for (group = 0; group < 2; group++) {
		printf("%s %u", group ? "group" : "unicast", count(argv[1], group, NULL));
		for (suite = lwc_wifi_suites; suite->name; suite++) {
			if (suite->key_size != key_size)
				continue;
			lwc_wifi_setkey(&key, suite, secrets + group * key_size);
			opened = count(argv[1], group, &key);
			if (opened)
				printf(" %s %u", suite->name, opened);
		}
		putchar('\n');
	}
	return 0;
}
