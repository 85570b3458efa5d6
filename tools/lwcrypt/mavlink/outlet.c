// SPDX-License-Identifier: GPL-2.0-only
/* Writing to an endpoint.  What has to be dropped is counted as overflowed. */

#include <errno.h>
#include <linux/sockios.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "endpoint.h"
#include "tally.h"

/* No IP network cuts a datagram of this size, nor does mavlink-router, which reads 1120 bytes. */
#define DATAGRAM	1024
/* Datagrams to one program before we read again, since our own socket may be filling. */
#define BATCH		256
/* What is written cannot be dropped, so little may wait unsent.  In milliseconds. */
#define SERIAL_UNSENT	100
#define STALL_TIMEOUT	1000

/* Returns false if it has to be sent again, because the network is slower than we are. */
static bool send_datagram(struct endpoint *e, const uint8_t *data, size_t len, const struct address *to)
{
	bool sent = datagram_send(e->fd, data, len, to->len ? to : &e->place.address) >= 0;

	e->blocked = !sent && errno == EAGAIN;
	tally[OVERFLOWED] += !sent && !e->blocked;
	return !e->blocked;
}

/* If a stream has failed, the next read says why. */
static void flush(struct endpoint *e, struct client *client)
{
	ssize_t n = client->pending;

	if (!n || e->connecting)
		return;
	if (!place_is_udp(&e->place))
		n = write(client->fd, client->output, n);
	else if (!send_datagram(e, client->output, n, &e->joined_to))
		return;
	if (n <= 0)
		return;
	client->in_kernel += n;
	client->pending -= n;
	memmove(client->output, client->output + n, client->pending);
}

static bool stream_has_room(struct endpoint *e, struct client *client)
{
	bool serial = e->place.transport == SERIAL;
	size_t most = serial ? lwc_min(e->place.baud / 10 * SERIAL_UNSENT / 1000, OUTPUT_SIZE / 2) :
			       TCP_UNSENT;
	int unsent = 0;

	if (!e->down && client->pending + client->in_kernel < most)
		return true;
	flush(e, client);
	ioctl(client->fd, serial ? TIOCOUTQ : SIOCOUTQNSD, &unsent);
	if ((size_t)unsent < client->in_kernel || !(client->pending + unsent))
		client->drained = e->now;
	client->in_kernel = unsent;
	/* A port that is held up, as by CTS, would send its old commands when the link is back. */
	if (e->down && serial && e->now - client->drained > STALL_TIMEOUT && !tcflush(client->fd, TCOFLUSH))
		client->pending = 0;
	return client->pending + client->in_kernel < most;
}

static void append(struct client *client, const uint8_t *frame, size_t len)
{
	memcpy(client->output + client->pending, frame, len);
	client->pending += len;
}

static bool gets_frames(const struct endpoint *e, const struct client *client)
{
	if (e->place.transport == UDP_OUT)
		return client == e->clients && e->fd >= 0;
	return e->place.transport == UDP_IN ? endpoint_remembers(e, client) : client->fd >= 0;
}

void outlet_deliver(struct endpoint *e, const uint8_t *data, size_t len)
{
	struct mav_frame frame;
	struct client *client;
	bool anyone = false;

	mav_parse(&frame, data, len);
	for_each_client(client, e) {
		if (gets_frames(e, client)) {
			queue_put(&client->queue, &frame, e->now);
			anyone = true;
		}
	}
	tally[OVERFLOWED] += !anyone;
}

enum room outlet_room(void *endpoint)
{
	struct endpoint *e = endpoint;
	struct client *client = e->clients;
	bool udp = place_is_udp(&e->place);

	if ((udp ? e->fd : client->fd) < 0 || e->connecting)
		return NO_CONNECTION;
	if (udp && (e->blocked || client->pending + MAV_MAX_FRAME > DATAGRAM))
		flush(e, client);
	return (udp ? !e->blocked : stream_has_room(e, client)) ? HAS_ROOM : NO_ROOM;
}

void outlet_transmit(void *endpoint, const uint8_t *frame, size_t len, const struct address *to)
{
	struct endpoint *e = endpoint;
	struct client *client = e->clients;
	bool udp = place_is_udp(&e->place);

	/* A datagram costs far more than sealing a record does, so records share one. */
	if (udp && (client->pending + len > DATAGRAM || !same_address(to, &e->joined_to)))
		flush(e, client);
	/* Only a REPLY or a clear copy is sent without asking for room, and those come again. */
	if (udp ? e->fd < 0 || e->blocked : client->fd < 0 || client->pending + len > OUTPUT_SIZE)
		return;
	e->joined_to = *to;
	append(client, frame, len);
}

static bool send_frame(struct endpoint *e, struct client *client, const struct mav_frame *frame)
{
	if (place_is_udp(&e->place))
		return send_datagram(e, frame->data, frame->len,
				     e->place.transport == UDP_IN ? &client->address : &e->place.address);
	if (!stream_has_room(e, client))
		return false;
	append(client, frame->data, frame->len);
	return true;
}

void outlet_flush(struct endpoint *e)
{
	struct client *client;
	bool any_room = false;
	size_t left;

	e->busy = false;
	e->full = false;
	for_each_client(client, e) {
		left = place_is_udp(&e->place) ? BATCH : SIZE_MAX;
		for (; left && client->queue.first && send_frame(e, client, &client->queue.first->frame); left--)
			queue_pop(&client->queue);
		queue_thin(&client->queue, e->now);
		flush(e, client);
		/* Brings @in_kernel up to date, by which we wait for room. */
		if (client->fd >= 0)
			stream_has_room(e, client);
		e->busy |= client->queue.first || client->last_read;
		e->full |= client->queue.bytes >= QUEUE_FULL;
		any_room |= client->queue.bytes < QUEUE_FULL && gets_frames(e, client);
	}
	e->full &= !any_room;
}
