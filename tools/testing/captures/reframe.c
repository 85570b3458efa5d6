// SPDX-License-Identifier: GPL-2.0-only
/*
 * Rewrites a capture of hwsim as other radios would have made it.
 *
 *	reframe [HEADER][+fcs][+pad][+split][+junk][+noisy] <IN >OUT
 *
 * HEADER is a name from the table below.  "fcs" appends the FCS, "pad" aligns the body to
 * 4 bytes, and "split" sends long plain data frames as two fragments.  "junk" makes every FCS
 * wrong, and "noisy" puts a damaged copy before and after each plain frame.
 */

#include <err.h>
#include <pcap/pcap.h>
#include <string.h>
#include <zlib.h>

static struct radio {
	const char *name;
	int link_type;
	size_t len;
	u_char bytes[144];
} radios[] = {
	{ "bare", DLT_IEEE802_11 },
	{ "prism-big", DLT_PRISM_HEADER, 144, { 0, 0, 0, 0x44, 0, 0, 0, 144 } },
	{ "prism", DLT_PRISM_HEADER, 144, { 0x44, 0, 0, 0, 144 } },
	{ "avs", DLT_PRISM_HEADER, 64, { 0x80, 0x21, 0x10, 1, 0, 0, 0, 64 } },
	/* An aggregation field, then the common one. */
	{ "ppi", DLT_PPI, 40, { 0, 0, 40, 0, DLT_IEEE802_11, 0, 0, 0, 8, 0, 4, 0, [16] = 2, 0, 20 } },
	/* Radiotap: a second word of presence bits, then an aligned TSFT, then Flags. */
	{ "", DLT_IEEE802_11_RADIO, 25, { 0, 0, 25, 0, 3, 0, 0, 0x80 } },
}, *radio = radios;
static int fcs, pad, junk;

static void put(pcap_dumper_t *out, struct pcap_pkthdr header, const u_char *mpdu, size_t len)
{
	static u_char packet[20000];
	size_t before = pad && mpdu[0] == 0x88 ? 26 : len;
	u_char *end = mempcpy(mempcpy(packet, radio->bytes, radio->len), mpdu, before);
	unsigned long crc = crc32(0, mpdu, len) ^ junk;

	if (radio->link_type == DLT_IEEE802_11_RADIO)
		packet[24] = fcs << 4 | pad << 5;
	if (radio->link_type == DLT_PPI)
		packet[28] = fcs;
	if (before < len)
		end = mempcpy(end + 2, mpdu + before, len - before);
	end = mempcpy(end, (u_char []){ crc, crc >> 8, crc >> 16, crc >> 24 }, 4 * fcs);
	header.caplen = end - packet;
	header.len = header.caplen;
	pcap_dump((u_char *)out, &header, packet);
}

static void put_split(pcap_dumper_t *out, struct pcap_pkthdr header, const u_char *mpdu, size_t len)
{
	size_t header_len = mpdu[0] & 0x80 ? 26 : 24;
	static u_char copy[20000];

	memcpy(copy, mpdu, 100);
	copy[1] |= 4;
	put(out, header, copy, 100);
	copy[1] &= ~4;
	copy[22]++;
	memcpy(copy + header_len, mpdu + 100, len - 100);
	put(out, header, copy, header_len + len - 100);
}

static void put_damaged(pcap_dumper_t *out, struct pcap_pkthdr header, const u_char *mpdu,
			size_t len)
{
	static u_char copy[20000];

	memcpy(copy, mpdu, len);
	/* In an EAPOL frame, this is within the nonce. */
	copy[60] ^= 1;
	junk = 1;
	put(out, header, copy, len);
	junk = 0;
}

int main(int argc, char **argv)
{
	const char *mode = argv[argc - 1];
	char error[PCAP_ERRBUF_SIZE];
	pcap_t *in = pcap_open_offline("-", error);
	struct pcap_pkthdr *header;
	pcap_dumper_t *out;
	const u_char *data;

	while (!strstr(mode, radio->name))
		radio++;
	fcs = !!strstr(mode, "fcs");
	pad = !!strstr(mode, "pad");
	junk = !!strstr(mode, "junk");
	out = pcap_dump_open(pcap_open_dead(radio->link_type, 65535), "-");
	if (!in || !out)
		errx(1, "%s", error);
	while (pcap_next_ex(in, &header, &data) == 1) {
		const u_char *mpdu = data + data[2];
		size_t len = header->caplen - data[2];
		int split = strstr(mode, "split") && mpdu[0] & 8 && !(mpdu[1] & 0x40) && len > 100;
		int noisy = strstr(mode, "noisy") && !(mpdu[1] & 0x40) && len > 60;

		if (noisy)
			put_damaged(out, *header, mpdu, len);
		(split ? put_split : put)(out, *header, mpdu, len);
		if (noisy)
			put_damaged(out, *header, mpdu, len);
	}
	pcap_dump_close(out);
	return 0;
}
