// SPDX-License-Identifier: GPL-2.0-only

#include <errno.h>
#include <linux/sockios.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "../../../crypto/lib/bytes.h"
#include "outlet.h"
#include "tally.h"

/* No IP network cuts a datagram of this size, nor does mavlink-router, which reads 1120 bytes. */
#define DATAGRAM	1024
/* What is written can be neither dropped nor overtaken, so little may wait unsent. */
#define TCP_UNSENT	1024
#define SERIAL_UNSENT	100	/* milliseconds */
/* Past that, a stream still takes both halves of a frame, its clear copy and a handshake. */
#define GRACE		(3 * MAV_MAX_FRAME)

static bool send_datagram(const struct endpoint *e, const uint8_t *data, size_t len,
			  const struct address *to)
{
	if (e->place.transport == UDP_IN)
		return sendto(e->fd, data, len, 0, (const struct sockaddr *)&to->storage, to->len) >= 0;
	/* A refusal concerns an earlier datagram, and costs this one unless it is sent again. */
	return send(e->fd, data, len, 0) >= 0 || (errno == ECONNREFUSED && send(e->fd, data, len, 0) >= 0);
}

static void flush_datagram(struct endpoint *e)
{
	if (e->joined && !send_datagram(e, e->clients->output, e->clients->pending, &e->joined_to))
		tally[OVERFLOWED] += e->joined;
	e->clients->pending = 0;
	e->joined = 0;
}

/* If the stream has failed, the next read says why. */
static void flush_stream(const struct endpoint *e, struct client *client)
{
	ssize_t n = client->pending && !e->connecting ? write(client->fd, client->output, client->pending) : 0;

	if (n <= 0)
		return;
	client->in_kernel += n;
	client->pending -= n;
	memmove(client->output, client->output + n, client->pending);
}

static size_t most_unsent(const struct endpoint *e)
{
	if (e->place.transport != SERIAL)
		return TCP_UNSENT;
	return lwc_min(e->place.baud / 10 * SERIAL_UNSENT / 1000, OUTPUT_SIZE / 2);
}

static bool has_room(const struct endpoint *e, struct client *client)
{
	int unsent = 0;

	if (client->pending + client->in_kernel < most_unsent(e))
		return true;
	flush_stream(e, client);
	ioctl(client->fd, e->place.transport == SERIAL ? TIOCOUTQ : SIOCOUTQNSD, &unsent);
	client->in_kernel = unsent;
	return client->pending + client->in_kernel < most_unsent(e);
}

static void append(struct client *client, const uint8_t *frame, size_t len)
{
	memcpy(client->output + client->pending, frame, len);
	client->pending += len;
}

void outlet_deliver(struct endpoint *e, const uint8_t *frame, size_t len)
{
	struct client *client;
	bool anyone = false;

	for_each_client(client, e) {
		if (e->place.transport == UDP_IN ? !endpoint_remembers(e, client) :
		    e->place.transport != UDP_OUT && client->fd < 0)
			continue;
		anyone = true;
		if (place_is_udp(&e->place))
			tally[OVERFLOWED] += !send_datagram(e, frame, len, &client->address);
		else if (queue_empty(&client->queue) && has_room(e, client))
			append(client, frame, len);
		else
			queue_put(&client->queue, frame, len, e->now);
	}
	tally[OVERFLOWED] += !anyone;
}

bool outlet_has_room(struct endpoint *e)
{
	return e->clients->fd < 0 || has_room(e, e->clients);
}

bool outlet_transmit(struct endpoint *e, const uint8_t *frame, size_t len, const struct address *to)
{
	struct client *client = e->clients;

	if ((place_is_udp(&e->place) ? e->fd : client->fd) < 0)
		return false;
	if (place_is_udp(&e->place)) {
		/* A datagram costs far more than sealing a frame does, so frames share one. */
		if (client->pending + len > DATAGRAM || !same_address(to, &e->joined_to))
			flush_datagram(e);
		if (!e->joined++)
			e->joined_to = *to;
	} else if (!has_room(e, client) && client->pending + client->in_kernel > most_unsent(e) + GRACE) {
		tally[OVERFLOWED]++;
		return true;
	}
	append(client, frame, len);
	return true;
}

static void send_queued(struct endpoint *e, struct client *client)
{
	const struct queued *queued;
	enum urgency urgency;

	queue_expire(&client->queue, e->now, SERIAL_UNSENT);
	for (urgency = URGENT; urgency < URGENCIES; urgency++) {
		while ((queued = client->queue.lanes[urgency].first) && has_room(e, client)) {
			append(client, queued->data, queued->len);
			queue_pop(&client->queue, urgency);
		}
	}
	if (client->queue.dropped && !e->said_slow) {
		notice("%s is too slow for this traffic, so stale frames are dropped and counted as overflowed; check the program there, or its baud rate",
		       e->place.name);
		e->said_slow = true;
	}
	tally[OVERFLOWED] += queue_take_dropped(&client->queue);
}

void outlet_flush(struct endpoint *e)
{
	struct client *client;

	if (place_is_udp(&e->place)) {
		flush_datagram(e);
		return;
	}
	for_each_client(client, e) {
		send_queued(e, client);
		flush_stream(e, client);
	}
}
