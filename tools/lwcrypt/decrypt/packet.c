// SPDX-License-Identifier: GPL-2.0-only
/* Padding and the FCS. */

#include "../../../crypto/lib/bytes.h"
#include "../util/radio.h"
#include "packet.h"
#include "wifi.h"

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

size_t packet_open(struct wifi *wifi, const struct packet *packet, uint8_t *out)
{
	static uint8_t unpadded[PACKET_MAX];
	enum condition condition = packet->cut ? CUT : WHOLE;
	size_t len = packet->len, header_len;
	struct radio_header radio;
	const uint8_t *mpdu;
	bool fcs, fits;

	if (packet->cut) {
		wifi->counts.cut++;
		wifi->counts.snap_length = len;
	}
	if (len > PACKET_MAX || !radio_parse(&radio, packet->link_type, packet->data, len)) {
		wifi->counts.unreadable += !packet->cut;
		return 0;
	}
	mpdu = packet->data + radio.len;
	len -= radio.len;

	header_len = lwc_wifi_header_len(mpdu, len);
	if (radio.flags & RADIO_PADDED && header_len % 4 && len >= header_len + 2) {
		len -= 2;
		memcpy(unpadded, mpdu, header_len);
		memcpy(unpadded + header_len, mpdu + header_len + 2, len - header_len);
		mpdu = unpadded;
	}

	/* Where nothing says whether there is an FCS, a matching one does. */
	fcs = !packet->cut && len >= 4 && (!radio.has_flags || radio.flags & RADIO_FCS);
	fits = fcs && crc32(mpdu, len - 4) == lwc_get_le32(mpdu + len - 4);
	fcs &= radio.has_flags || fits;
	/* Some drivers leave the FCS zero. */
	if (radio.flags & RADIO_BAD_FCS || (fcs && !fits && lwc_get_le32(mpdu + len - 4)))
		condition = DAMAGED;
	len = wifi_frame(wifi, mpdu, len - 4 * fcs, condition, out + radio.len);
	if (!len)
		return 0;

	memcpy(out, packet->data, radio.len);
	if (radio.flags_at)
		out[radio.flags_at] &= ~(RADIO_PROTECTED | RADIO_PADDED);
	if (fcs)
		lwc_put_le32(out + radio.len + len, crc32(out + radio.len, len));
	return radio.len + len + 4 * fcs;
}
