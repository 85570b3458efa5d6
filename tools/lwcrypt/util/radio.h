/* SPDX-License-Identifier: GPL-2.0-only */
/* The headers that a capture puts before each 802.11 frame: radiotap, Prism, AVS and PPI. */
#ifndef LWC_RADIO_H
#define LWC_RADIO_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Radiotap's flags, which stand for those of the others too. */
#define RADIO_PROTECTED	0x04
#define RADIO_FCS	0x10
#define RADIO_PADDED	0x20
#define RADIO_BAD_FCS	0x40

/**
 * struct radio_header - what a header says
 * @len: its own; the frame follows
 * @has_flags: whether it says anything of the FCS
 * @flags: RADIO_*
 * @flags_at: where radiotap keeps them, or 0
 */
struct radio_header {
	size_t len;
	bool has_flags;
	uint8_t flags;
	size_t flags_at;
};

/* Whether packets of this DLT hold 802.11 frames. */
bool radio_link_type(int link_type);

/* Returns false if the header is unsound, or the @len bytes captured end within it. */
bool radio_parse(struct radio_header *header, int link_type, const uint8_t *data, size_t len);

#endif
