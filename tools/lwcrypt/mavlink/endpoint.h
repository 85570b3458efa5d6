/* SPDX-License-Identifier: GPL-2.0-only */
/* One side of a proxy, and those who are connected to it.  Nothing here blocks. */
#ifndef LWC_MAVLINK_ENDPOINT_H
#define LWC_MAVLINK_ENDPOINT_H

#include <poll.h>

#include "place.h"
#include "queue.h"
#include "scanner.h"

#define MAX_CLIENTS	16
#define ENDPOINT_FDS	(1 + MAX_CLIENTS)
#define OUTPUT_SIZE	4096

/* The far end of a stream, or a sender of datagrams.  Times are milliseconds. */
struct client {
	/* A stream has the first, and a sender the second; the other is -1, or empty. */
	int fd;
	struct address address;
	/* When its last frame came, its last bytes while we wait for more (or 0), and ours left. */
	int64_t heard, last_read, drained;
	struct scanner scanner;
	/* Frames go by @queue, @output and the kernel, which has at most @in_kernel bytes unsent. */
	struct queue queue;
	size_t in_kernel, pending;
	uint8_t output[OUTPUT_SIZE];
};

struct endpoint {
	/* The caller sets these: @other is the proxy's other side, and @take gets each frame. */
	struct place place;
	const struct endpoint *other;
	bool secure;
	void (*take)(const struct mav_frame *frame, const struct address *from);
	/* It keeps these up to date: if SECURE hears a peer, if its link is down, and to read nothing. */
	bool linked, down, paused;
	/* From outlet_flush(): whether any bytes wait, and whether every program's queue is full. */
	bool busy, full;

	/* The UDP socket or the TCP listener, or -1; and the errno of which the user was told. */
	int fd, lost;
	/* Whether the first client awaits its TCP handshake, or the UDP socket awaits room. */
	bool connecting, blocked;
	/* When to open it again, and when any bytes and any frame last came. */
	int64_t now, retry, last_read, heard;
	uint32_t kernel_drops;
	/* Where the datagram goes that records share in the first client's @output. */
	struct address joined_to;
	/* The last is for the senders that find no place, and gets no frames. */
	struct client clients[MAX_CLIENTS + 1];
	size_t used;
};

#define for_each_client(client, e) \
	for ((client) = (e)->clients; (client) < (e)->clients + (e)->used; (client)++)

/* Ends the program on a mistake. */
void endpoint_open(struct endpoint *endpoint);
void endpoint_close(struct endpoint *endpoint);
/* What to wait for; returns how many. */
size_t endpoint_watch(const struct endpoint *endpoint, struct pollfd fds[ENDPOINT_FDS]);
/* After poll(): read, accept, connect or reopen. */
void endpoint_serve(struct endpoint *endpoint, const struct pollfd fds[ENDPOINT_FDS], int64_t now);
/* Whether a sender to a UDP_IN still gets frames. */
bool endpoint_remembers(const struct endpoint *endpoint, const struct client *client);

/* Writing, in outlet.c.  For PLAIN: to every program there, each at its own speed. */
void outlet_deliver(struct endpoint *endpoint, const uint8_t *frame, size_t len);
/* For SECURE, whose frames wait in the link: ask for room first.  @to may be empty. */
enum room outlet_room(void *endpoint);
void outlet_transmit(void *endpoint, const uint8_t *frame, size_t len, const struct address *to);
/* Call before each poll(). */
void outlet_flush(struct endpoint *endpoint);

#endif
