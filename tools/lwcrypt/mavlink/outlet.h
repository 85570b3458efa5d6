/* SPDX-License-Identifier: GPL-2.0-only */
/* Writing to an endpoint.  What has to be dropped is counted as overflowed. */
#ifndef LWC_MAVLINK_OUTLET_H
#define LWC_MAVLINK_OUTLET_H

#include "endpoint.h"

/* For PLAIN: to every program there, each at its own speed. */
void outlet_deliver(struct endpoint *endpoint, const uint8_t *frame, size_t len);

/*
 * For SECURE, whose frames wait in the link: ask for room first.  @to is for UDP_IN.
 * outlet_transmit() counts nothing if there is no connection, and returns false.
 */
bool outlet_has_room(struct endpoint *endpoint);
bool outlet_transmit(struct endpoint *endpoint, const uint8_t *frame, size_t len,
		     const struct address *to);

/* Call before each poll(). */
void outlet_flush(struct endpoint *endpoint);

#endif
