// SPDX-License-Identifier: GPL-2.0-only
/* Keeping an endpoint open, and reading from it. */

#include <errno.h>
#include <unistd.h>

#include "endpoint.h"
#include "tally.h"

#define RETRY		200
#define CONNECT_TIME	1000
/* Programs send a HEARTBEAT each second. */
#define RECENT		10000
/* Without a byte for so long, a stray start of a frame holds nothing up. */
#define PAUSE		30
/* For a plain frame right behind another, whose payload may itself hold frames. */
#define LONG_PAUSE	500
/* Reads from one side before the other has its turn. */
#define BATCH		64
#define STREAM_READ	4096
/* Beside the values of errno. */
#define CLOSED		(-1)
#define REPLACED	(-2)

static uint8_t input[SCANNER_INPUT];

static const char *reason(int err)
{
	return err == PLACE_IS_OTHER ? "it is now one endpoint with the other side, which would leak" :
	       err == EBUSY ? "another program is using it" :
	       err == REPLACED ? "a new client replaces the last" :
	       err == CLOSED ? "closed by the other side" : strerror(err);
}

static struct client *new_client(struct endpoint *e)
{
	struct client *client = &e->clients[e->used++];

	client->fd = -1;
	client->scanner.sealed = e->secure;
	return client;
}

static bool try_open(struct endpoint *e)
{
	int fd = place_open(&e->place, &e->other->place);

	*(place_is_udp(&e->place) || place_listens(&e->place) ? &e->fd : &e->clients->fd) = fd;
	e->connecting = fd >= 0 && e->place.transport == TCP_OUT;
	return fd >= 0;
}

/* An outgoing socket may wait for its network; anything else that fails now is a mistake. */
void endpoint_open(struct endpoint *e)
{
	e->fd = -1;
	new_client(e);
	if (e->place.transport != TCP_OUT && e->place.transport != UDP_OUT && !try_open(e))
		fail("cannot open %s: %s; %s", e->place.name, reason(errno),
		     e->place.transport != SERIAL ? "choose an address of this machine, and a free port" :
		     errno == EBUSY ? "stop that program, or choose another port" :
		     "check the device's name, and that you are in its group");
}

static void take_frames(struct endpoint *e, struct client *client, enum flow flow)
{
	struct mav_frame frame;

	while (scanner_next(&client->scanner, &frame, flow)) {
		if (client < e->clients + MAX_CLIENTS) {
			client->heard = e->now;
			e->heard = e->now;
		}
		e->take(&frame, &client->address);
	}
	tally[STRAY_BYTES] += client->scanner.stray;
	client->scanner.stray = 0;
}

/* Nothing that was meant for this client may go to the next. */
static void disconnect(struct endpoint *e, struct client *client)
{
	if (client->fd >= 0)
		place_close(&e->place, client->fd);
	client->fd = -1;
	client->pending = 0;
	client->in_kernel = 0;
	queue_drop_all(&client->queue);
	tally[OVERFLOWED] += queue_take_dropped(&client->queue);
}

void endpoint_close(struct endpoint *e)
{
	struct client *client;

	for_each_client(client, e)
		disconnect(e, client);
}

static void lose(struct endpoint *e, struct client *client, int err)
{
	disconnect(e, client);
	take_frames(e, client, ENDED);
	e->connecting = false;
	for_each_client(client, e)
		if (client->fd >= 0)
			return;
	if (e->lost == err || (e->lost && err != PLACE_IS_OTHER && err != EBUSY))
		return;
	e->lost = err;
	notice("%s: %s; %s", e->place.name, reason(err),
	       e->place.transport == TCP_IN ? "waiting for a client" : "trying again until it is back");
}

static void regain(struct endpoint *e)
{
	if (e->lost)
		notice("%s is back", e->place.name);
	e->lost = 0;
	e->connecting = false;
}

static void say_full(struct endpoint *e)
{
	if (!e->said_full && !e->secure)
		notice("%s serves at most %d programs, so a newcomer gets no frames; put a router behind it",
		       e->place.name, MAX_CLIENTS);
	e->said_full = true;
}

/* Only one proxy can be at the far end of SECURE, so there a newcomer replaces the last. */
static void accept_client(struct endpoint *e)
{
	int fd = place_accept(e->fd);
	struct client *client;

	if (fd < 0)
		return;
	if (e->secure && e->clients->fd >= 0)
		lose(e, e->clients, REPLACED);
	for_each_client(client, e)
		if (client->fd < 0)
			break;
	if (client == e->clients + MAX_CLIENTS) {
		say_full(e);
		close(fd);
		return;
	}
	if (client == e->clients + e->used)
		new_client(e);
	client->fd = fd;
	regain(e);
}

static void reconnect(struct endpoint *e, bool answered)
{
	int err = ETIMEDOUT;

	if (e->connecting && (answered || e->now >= e->retry - RETRY + CONNECT_TIME)) {
		if (answered)
			getsockopt(e->clients->fd, SOL_SOCKET, SO_ERROR, &err, &(socklen_t){ sizeof(err) });
		if (err)
			lose(e, e->clients, err);
		else
			regain(e);
	} else if (e->fd < 0 && e->clients->fd < 0 && e->now >= e->retry) {
		e->retry = e->now + RETRY;
		if (!try_open(e))
			lose(e, e->clients, errno);
		else if (!e->connecting)
			regain(e);
	}
}

/* A bridge from a serial port may cut frames anywhere, so datagrams join like a stream. */
static void feed(struct endpoint *e, struct client *client, size_t len)
{
	e->last_read = e->now;
	client->last_read = e->now;
	memcpy(scanner_space(&client->scanner), input, len);
	client->scanner.end += len;
	take_frames(e, client, FLOWING);
}

/* A program that only listens may have spoken just once, so the last is never forgotten. */
bool endpoint_remembers(const struct endpoint *e, const struct client *client)
{
	return client->heard && (client->heard == e->heard || e->now - client->heard < RECENT);
}

static bool talks_to(const struct endpoint *e, const struct address *address)
{
	const struct client *client;

	for_each_client(client, e)
		if (endpoint_remembers(e, client) && same_address(&client->address, address))
			return true;
	return place_sends_to(&e->place, address);
}

static bool undecided(const struct client *client)
{
	return client->last_read && client->scanner.start < client->scanner.end;
}

/* The one with its address, or one that is free, or else the spare. */
static struct client *client_for(struct endpoint *e, const struct address *from)
{
	struct client *client, *free = NULL, *spare = e->clients + MAX_CLIENTS;

	for_each_client(client, e) {
		if (client != spare && same_address(&client->address, from))
			return client;
		if (!free && !endpoint_remembers(e, client) && (client == spare || !undecided(client)))
			free = client;
	}
	return free ?: new_client(e);
}

/* Returns NULL for a sender that must not be heard. */
static struct client *find_sender(struct endpoint *e, const struct address *from)
{
	struct client *client = client_for(e, from);

	if (endpoint_remembers(e, client))
		return client;
	if (talks_to(e->other, from)) {
		if (!e->said_shared)
			notice("%s ignores a sender that is at the other side too, which would leak; give PLAIN and SECURE different far ends",
			       e->place.name);
		e->said_shared = true;
		return NULL;
	}
	if (client == e->clients + MAX_CLIENTS)
		say_full(e);
	if (!same_address(&client->address, from)) {
		take_frames(e, client, ENDED);
		client->address = *from;
		client->heard = 0;
	}
	return client;
}

static void read_datagrams(struct endpoint *e)
{
	struct client *client;
	struct address from;
	ssize_t len;
	int i;

	for (i = 0; i < BATCH; i++) {
		from.len = sizeof(from.storage);
		len = recvfrom(e->fd, input, sizeof(input), 0, (struct sockaddr *)&from.storage, &from.len);
		if (len <= 0)
			break;
		client = e->place.transport == UDP_IN ? find_sender(e, &from) : e->clients;
		if (client)
			feed(e, client, len);
	}
}

static void read_stream(struct endpoint *e, struct client *client)
{
	ssize_t len = read(client->fd, input, STREAM_READ);

	if (len > 0)
		feed(e, client, len);
	else if (!len || (errno != EAGAIN && errno != EINTR))
		lose(e, client, len ? errno : CLOSED);
}

size_t endpoint_watch(const struct endpoint *e, struct pollfd fds[ENDPOINT_FDS], bool keep)
{
	const struct client *client;
	size_t count = 0;

	keep &= e->place.transport == TCP_IN && e->clients->fd >= 0;
	fds[count++] = (struct pollfd){ keep ? -1 : e->fd, POLLIN };
	if (place_is_udp(&e->place))
		return count;
	for_each_client(client, e)
		fds[count++] = (struct pollfd){
			client->fd, POLLIN | (client->pending || e->connecting ? POLLOUT : 0)
		};
	return count;
}

void endpoint_serve(struct endpoint *e, const struct pollfd fds[ENDPOINT_FDS], int64_t now)
{
	bool udp = place_is_udp(&e->place);
	struct client *client;

	e->now = now;
	if (udp && fds->revents)
		read_datagrams(e);
	for_each_client(client, e) {
		if (!udp && !e->connecting && fds[1 + (client - e->clients)].revents & ~POLLOUT)
			read_stream(e, client);
		if (undecided(client) &&
		    now - client->last_read >= (e->secure || client->scanner.gap ? PAUSE : LONG_PAUSE)) {
			take_frames(e, client, PAUSED);
			client->last_read = 0;
		}
	}
	if (!udp && fds->revents)
		accept_client(e);
	reconnect(e, !udp && fds[1].revents);
}

bool endpoint_busy(const struct endpoint *e)
{
	const struct client *client;

	for_each_client(client, e)
		if (undecided(client) || !queue_empty(&client->queue))
			return true;
	return false;
}
