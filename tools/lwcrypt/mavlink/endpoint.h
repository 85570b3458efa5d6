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

/**
 * struct client - the far end of a stream, or a sender of datagrams
 * @fd: of the stream, or -1
 * @address: of the sender to a UDP_IN
 * @heard: when its last frame came, or 0
 * @last_read: when its last bytes came, or 0 once we have stopped waiting for more
 * @queue: frames for a stream that has no room
 * @in_kernel: at least as many bytes as the kernel has yet to send
 * @pending: bytes in @output
 * @output: for the stream, or the datagram that frames are sharing
 * @scanner: its own, since frames may be cut anywhere
 */
struct client {
	int fd;
	struct address address;
	int64_t heard, last_read;
	struct queue queue;
	size_t in_kernel, pending;
	uint8_t output[OUTPUT_SIZE];
	struct scanner scanner;
};

/**
 * struct endpoint - zero it, and set the fields up to @take.  Times are milliseconds
 * @place: where it is
 * @other: the proxy's other side
 * @secure: whether it faces other proxies
 * @take: gets each frame that comes
 * @now: as of endpoint_serve()
 * @fd: the UDP socket or the TCP listener, or -1
 * @connecting: whether the first client awaits its TCP handshake
 * @lost: the errno of which the user has been told, or 0 while all is well
 * @retry: when to open it again
 * @last_read: when any bytes last came
 * @heard: when any client's last frame came
 * @said_full: whether the user has been told of MAX_CLIENTS
 * @said_shared: or of a sender that talks to both sides
 * @said_slow: or of frames that were dropped
 * @joined: how many frames share the first client's @output
 * @joined_to: where that datagram goes
 * @used: how many of @clients ever were
 * @clients: the last is for the senders to a UDP_IN that find no place, and gets no frames
 */
struct endpoint {
	struct place place;
	const struct endpoint *other;
	bool secure;
	void (*take)(const struct mav_frame *frame, const struct address *from);

	int64_t now;
	int fd;
	bool connecting;
	int lost;
	int64_t retry, last_read, heard;
	bool said_full, said_shared, said_slow;
	uint64_t joined;
	struct address joined_to;
	size_t used;
	struct client clients[MAX_CLIENTS + 1];
};

#define for_each_client(client, e) \
	for ((client) = (e)->clients; (client) < (e)->clients + (e)->used; (client)++)

/* Ends the program on a mistake. */
void endpoint_open(struct endpoint *endpoint);
void endpoint_close(struct endpoint *endpoint);
/* What to wait for; returns how many.  With @keep, a TCP_IN accepts nobody. */
size_t endpoint_watch(const struct endpoint *endpoint, struct pollfd fds[ENDPOINT_FDS], bool keep);
/* After poll(): read, accept, connect or reopen. */
void endpoint_serve(struct endpoint *endpoint, const struct pollfd fds[ENDPOINT_FDS], int64_t now);
/* Whether it has work that no descriptor will announce. */
bool endpoint_busy(const struct endpoint *endpoint);
/* Whether a sender to a UDP_IN still gets frames. */
bool endpoint_remembers(const struct endpoint *endpoint, const struct client *client);

#endif
