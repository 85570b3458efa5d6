// SPDX-License-Identifier: GPL-2.0-only

#include <pcap/dlt.h>

#include "../../../crypto/lib/bytes.h"
#include "radio.h"

#define RADIOTAP_TSFT	0x1
#define RADIOTAP_FLAGS	0x2
#define RADIOTAP_MORE	0x80000000

#define PPI_ALIGNED		0x01
#define PPI_80211_COMMON	2
#define PPI_FCS			0x01
#define PPI_BAD_FCS		0x04

/* Each is given at least 8 bytes, and returns false if the header is unsound. */
typedef bool parse_fn(struct radio_header *header, const uint8_t *data, size_t len);

static size_t le16(const uint8_t *p)
{
	return p[0] | p[1] << 8;
}

static bool parse_nothing(struct radio_header *header, const uint8_t *data, size_t len)
{
	return true;
}

static bool parse_radiotap(struct radio_header *header, const uint8_t *data, size_t len)
{
	uint32_t present = lwc_get_le32(data + 4);
	size_t at = 8;

	header->len = le16(data + 2);
	if (data[0] || header->len < 8 || header->len > len)
		return false;
	while (at + 4 <= header->len && lwc_get_le32(data + at - 4) & RADIOTAP_MORE)
		at += 4;
	if (present & RADIOTAP_TSFT)
		at = (at + 7) / 8 * 8 + 8;
	if (present & RADIOTAP_FLAGS && at < header->len)
		*header = (struct radio_header){ header->len, true, data[at], at };
	return true;
}

/*
 * Prism's length is in the byte order of the machine that captured.  AVS, which often goes
 * under Prism's link type, has a big-endian one in the same place.
 */
static bool parse_prism(struct radio_header *header, const uint8_t *data, size_t len)
{
	uint32_t little = lwc_get_le32(data + 4);

	header->len = lwc_min(little, __builtin_bswap32(little));
	return header->len >= 8 && header->len <= len;
}

static bool parse_ppi(struct radio_header *header, const uint8_t *data, size_t len)
{
	size_t at = 8;

	header->len = le16(data + 2);
	if (data[0] || header->len < 8 || header->len > len ||
	    lwc_get_le32(data + 4) != DLT_IEEE802_11)
		return false;
	/* Fields of a type and a length.  The common one has flags after an 8-byte time. */
	while (at + 14 <= header->len && le16(data + at) != PPI_80211_COMMON) {
		at += 4 + le16(data + at + 2);
		if (data[1] & PPI_ALIGNED)
			at = (at + 3) / 4 * 4;
	}
	header->has_flags = at + 14 <= header->len;
	if (header->has_flags)
		header->flags = (data[at + 12] & PPI_FCS ? RADIO_FCS : 0) |
				 (data[at + 12] & PPI_BAD_FCS ? RADIO_BAD_FCS : 0);
	return true;
}

static parse_fn *parser_for(int link_type)
{
	switch (link_type) {
	case DLT_IEEE802_11:
		return parse_nothing;
	case DLT_IEEE802_11_RADIO:
		return parse_radiotap;
	case DLT_PRISM_HEADER:
	case DLT_IEEE802_11_RADIO_AVS:
		return parse_prism;
	case DLT_PPI:
		return parse_ppi;
	default:
		return NULL;
	}
}

bool radio_link_type(int link_type)
{
	return parser_for(link_type);
}

bool radio_parse(struct radio_header *header, int link_type, const uint8_t *data, size_t len)
{
	parse_fn *parse = parser_for(link_type);

	*header = (struct radio_header){ 0 };
	return parse && len >= 8 && parse(header, data, len);
}
