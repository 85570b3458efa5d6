/* SPDX-License-Identifier: GPL-2.0-only */
/* Finding the 802.11 frame in a captured packet, and decrypting it there. */
#ifndef LWC_PACKET_H
#define LWC_PACKET_H

#include "state.h"

/* The longest packet that is looked into; 802.11 frames end well below it. */
#define PACKET_MAX 65535

/**
 * struct packet - one captured packet
 * @data: its bytes
 * @len: how many were captured
 * @cut: whether the capture kept only its start
 * @link_type: the DLT of the capture, which says what comes before the frame
 */
struct packet {
	const uint8_t *data;
	size_t len;
	bool cut;
	int link_type;
};

/*
 * Show @packet to @wifi.  If it opens, writes it with a plain frame to @out, which
 * has room for PACKET_MAX bytes, and returns the new length; otherwise 0.
 */
size_t packet_open(struct wifi *wifi, const struct packet *packet, uint8_t *out);

#endif
