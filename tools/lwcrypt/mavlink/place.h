/* SPDX-License-Identifier: GPL-2.0-only */
/* Where an endpoint is: a UDP or TCP address, or a serial port. */
#ifndef LWC_MAVLINK_PLACE_H
#define LWC_MAVLINK_PLACE_H

#include <stdatomic.h>
#include <sys/types.h>

#include "address.h"

/* So many bytes may wait unsent in the kernel, where we can no longer drop them. */
#define TCP_UNSENT 1024

enum transport { UDP_IN, UDP_OUT, TCP_OUT, TCP_IN, SERIAL };

struct place {
	/* As the user gave them.  @baud is 0 for a socket. */
	const char *name, *device;
	char host[256], port[8];
	enum transport transport;
	unsigned long baud;
	bool rtscts;
	/* What we bind or send to. */
	struct address address;
	bool broadcast;
	/* A host that is @named may move.  While a thread is @looking it up, that owns @found. */
	bool named;
	atomic_bool looking;
	int64_t looked;
	struct address found;
	/* The number of the device while we have it open, or else 0. */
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
/* Call while its link is lost.  Returns true if its host has another address now. */
bool place_moved(struct place *place, int64_t now);
/* Whether what is sent to one could reach the other or its far end, however they are spelt. */
bool place_same(const struct place *a, const struct place *b);
/* Whether the UDP_OUT @place sends to @from; with @maybe, or to a socket that may be the same. */
bool place_sends_to(const struct place *place, const struct address *from, bool maybe);

/*
 * Returns a descriptor that does not block, or -1 with errno set: to PLACE_IS_OTHER if it is
 * the same as @other, to PLACE_REFUSES if a port cannot be set so, and to EBUSY if another
 * program has it.  A TCP_OUT is still connecting.
 */
#define PLACE_IS_OTHER	EDEADLK
#define PLACE_REFUSES	ERANGE
int place_open(struct place *place, const struct place *other);
void place_close(struct place *place, int fd);

#endif
