/* SPDX-License-Identifier: GPL-2.0-only */
/* Where an endpoint is: a UDP or TCP address, or a serial port. */
#ifndef LWC_MAVLINK_PLACE_H
#define LWC_MAVLINK_PLACE_H

#include <termios.h>

#include "address.h"

enum transport { UDP_IN, UDP_OUT, TCP_OUT, TCP_IN, SERIAL };

/**
 * struct place - from place_parse()
 * @name: as the user gave it
 * @transport: its kind
 * @address: to bind or connect to
 * @device: or the serial port
 * @baud: of that
 * @speed: the same, for termios
 * @held: the number of the device while we have it open, or else 0
 */
struct place {
	const char *name;
	enum transport transport;
	struct address address;
	char *device;
	unsigned long baud;
	speed_t speed;
	dev_t held;
};

static inline bool place_is_udp(const struct place *place)
{
	return place->transport == UDP_IN || place->transport == UDP_OUT;
}

static inline bool place_listens(const struct place *place)
{
	return place->transport == UDP_IN || place->transport == TCP_IN;
}

/* Ends the program on a mistake.  @role is "PLAIN" or "SECURE". */
void place_parse(struct place *place, const char *role, const char *text);
/* Whether what is sent to one could reach the other or its far end, however they are spelt. */
bool place_same(const struct place *a, const struct place *b);
/* Whether a datagram from @from comes from where the UDP_OUT @place sends. */
bool place_sends_to(const struct place *place, const struct address *from);

/*
 * Returns a descriptor that does not block, or -1 with errno set: to PLACE_IS_OTHER if it is
 * the same as @other, and to EBUSY if another program has it.  A TCP_OUT is still connecting.
 */
#define PLACE_IS_OTHER EDEADLK
int place_open(struct place *place, const struct place *other);
int place_accept(int listener);
void place_close(struct place *place, int fd);

#endif
