// SPDX-License-Identifier: GPL-2.0-only
/* Radiotap, padding and the FCS. */

#include "../../../crypto/lib/bytes.h"
#include "packet.h"

#define RADIOTAP_TSFT	0x1
#define RADIOTAP_FLAGS	0x2
#define RADIOTAP_MORE	0x80000000

#define FLAG_PROTECTED	0x04
#define FLAG_FCS	0x10
#define FLAG_PADDED	0x20
#define FLAG_BAD_FCS	0x40

static uint32_t crc32(const uint8_t *data, size_t len)
{
	static uint32_t table[256];
	uint32_t crc, i, bit;

	for (i = table[255] ? 256 : 1; i < 256; i++) {
		for (crc = i, bit = 0; bit < 8; bit++)
			crc = crc >> 1 ^ (crc & 1) * 0xedb88320;
		table[i] = crc;
	}
	for (crc = ~0U; len--; data++)
		crc = crc >> 8 ^ table[(crc ^ *data) & 0xff];
	return ~crc;
}

/* Returns the header's length, or 0 if it is unsound, and where its Flags are, or 0. */
static size_t parse_radiotap(const uint8_t *data, size_t len, size_t *flags_at)
{
	size_t header_len, at = 8;
	uint32_t present;

	if (len < 8 || data[0])
		return 0;
	header_len = data[2] | data[3] << 8;
	if (header_len < 8 || header_len > len)
		return 0;
	present = lwc_get_le32(data + 4);
	while (at + 4 <= header_len && lwc_get_le32(data + at - 4) & RADIOTAP_MORE)
		at += 4;
	if (present & RADIOTAP_TSFT)
		at = (at + 7) / 8 * 8 + 8;
	*flags_at = present & RADIOTAP_FLAGS && at < header_len ? at : 0;
	return header_len;
}

size_t packet_open(struct wifi *wifi, const struct packet *packet, uint8_t *out)
{
	static uint8_t unpadded[PACKET_MAX];
	size_t start = 0, flags_at = 0, len = packet->len, header_len;
	const uint8_t *mpdu;
	uint8_t flags;
	bool fcs, fits;

	if (len > PACKET_MAX)
		return 0;
	if (packet->radiotap) {
		start = parse_radiotap(packet->data, len, &flags_at);
		if (!start)
			return 0;
	}
	flags = flags_at ? packet->data[flags_at] : 0;
	mpdu = packet->data + start;
	len -= start;

	header_len = lwc_wifi_header_len(mpdu, len);
	if (flags & FLAG_PADDED && header_len % 4 && len >= header_len + 2) {
		len -= 2;
		memcpy(unpadded, mpdu, header_len);
		memcpy(unpadded + header_len, mpdu + header_len + 2, len - header_len);
		mpdu = unpadded;
	}

	/* Where nothing says whether there is an FCS, a matching one does. */
	fcs = !packet->cut && len >= 4 && (!flags_at || flags & FLAG_FCS);
	fits = fcs && crc32(mpdu, len - 4) == lwc_get_le32(mpdu + len - 4);
	fcs &= flags_at || fits;
	/* Some drivers leave the FCS zero. */
	if (fcs && !fits && lwc_get_le32(mpdu + len - 4))
		flags |= FLAG_BAD_FCS;
	len = wifi_frame(wifi, mpdu, len - 4 * fcs, packet->cut || flags & FLAG_BAD_FCS, out + start);
	if (!len)
		return 0;

	memcpy(out, packet->data, start);
	if (flags_at)
		out[flags_at] &= ~(FLAG_PROTECTED | FLAG_PADDED);
	if (fcs)
		lwc_put_le32(out + start + len, crc32(out + start, len));
	return start + len + 4 * fcs;
}
