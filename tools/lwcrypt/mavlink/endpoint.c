// SPDX-License-Identifier: GPL-2.0-only
/* Keeping an endpoint open, and reading from it. */

#include <errno.h>
#include <linux/sock_diag.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <unistd.h>

#include "endpoint.h"
#include "tally.h"

#define RETRY		200
#define CONNECT_TIME	1000
/* While the link is down, TCP may try for so long to deliver what we have written. */
#define TCP_GIVE_UP	2000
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
#define MOVED		(-3)

static uint8_t input[SCANNER_INPUT];

static const char *reason(int err)
{
	return err == PLACE_IS_OTHER ? "it is now one endpoint with the other side, which would leak" :
	       err == PLACE_REFUSES ? "the port cannot do that baud rate, or RTS/CTS" :
	       err == MOVED ? "its host has a new address" :
	       err == EBUSY ? "another program is using it" :
	       err == REPLACED ? "a new client replaces the last" :
	       err == CLOSED ? "closed by the other side" : strerror(err);
}

static struct client *new_client(struct endpoint *e)
{
	struct client *client = &e->clients[e->used++];

	client->fd = -1;
	client->queue.name = e->place.name;
	client->queue.rate = e->place.baud / 10;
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
		     errno == PLACE_REFUSES ? "choose what it can" :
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
	if (client->scanner.start == client->scanner.end)
		client->last_read = 0;
}

/* Nothing that was meant for this client may go to the next. */
static void disconnect(struct endpoint *e, struct client *client)
{
	if (client->fd >= 0)
		place_close(&e->place, client->fd);
	client->fd = -1;
	client->pending = 0;
	client->in_kernel = 0;
	tally[OVERFLOWED] += queue_clear(&client->queue);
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
	if (!e->secure)
		notice_once("%s serves at most %d programs, so a newcomer gets no frames; put a router behind it",
			    e->place.name, MAX_CLIENTS);
}

/* Only one proxy can be at the far end of SECURE, so there a newcomer replaces the last. */
static void accept_client(struct endpoint *e)
{
	int fd = accept4(e->fd, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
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
	bool quiet = e->secure ? !e->linked : e->now - e->heard > RECENT;
	int err = ETIMEDOUT;

	if (e->place.transport == UDP_OUT && quiet && place_moved(&e->place, e->now) && e->fd >= 0) {
		close(e->fd);
		e->fd = -1;
		e->blocked = false;
		e->kernel_drops = 0;
		lose(e, e->clients, MOVED);
	}
	if (e->connecting && (answered || e->now >= e->retry - RETRY + CONNECT_TIME)) {
		if (answered)
			getsockopt(e->clients->fd, SOL_SOCKET, SO_ERROR, &err, &(socklen_t){ sizeof(err) });
		if (err)
			lose(e, e->clients, err);
		else
			regain(e);
	} else if (e->fd < 0 && e->clients->fd < 0 && e->now >= e->retry) {
		e->retry = e->now + RETRY;
		if (e->place.transport == TCP_OUT)
			place_moved(&e->place, e->now);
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
	return place_sends_to(&e->place, address, true);
}

/* The one with its address, or one that is free, or else the spare. */
static struct client *client_for(struct endpoint *e, const struct address *from)
{
	struct client *client, *free = NULL, *spare = e->clients + MAX_CLIENTS;

	for_each_client(client, e) {
		if (client != spare && same_address(&client->address, from))
			return client;
		if (!free && !endpoint_remembers(e, client) && (client == spare || !client->last_read))
			free = client;
	}
	return free ?: new_client(e);
}

static void refuse_sender(const struct endpoint *e, const struct address *from)
{
	char host[NI_MAXHOST] = "", port[NI_MAXSERV] = "";

	if (tally[WRONG_SENDER]++)
		return;
	getnameinfo((const void *)&from->storage, from->len, host, sizeof(host), port, sizeof(port),
		    NI_NUMERICHOST | NI_NUMERICSERV);
	notice("%s gets replies from %s port %s, which it did not call, so they are dropped and counted as wrong_sender; have that program answer from the address and port that we call, or use udpin:",
	       e->place.name, host, port);
}

/* Returns NULL for a sender that must not be heard. */
static struct client *find_sender(struct endpoint *e, const struct address *from)
{
	struct client *client;

	if (e->place.transport == UDP_OUT && !place_sends_to(&e->place, from, false)) {
		refuse_sender(e, from);
		return NULL;
	}
	if (e->place.transport == UDP_OUT && !e->place.broadcast)
		return e->clients;
	client = client_for(e, from);
	if (!endpoint_remembers(e, client) && talks_to(e->other, from)) {
		notice_once("%s ignores a sender that is at the other side too, which would leak; give PLAIN and SECURE different far ends",
			    e->place.name);
		return NULL;
	}
	if (client == e->clients + MAX_CLIENTS)
		say_full(e);
	if (!same_address(&client->address, from)) {
		take_frames(e, client, ENDED);
		client->heard = 0;
	}
	client->address = *from;
	return client;
}

static void count_kernel_drops(struct endpoint *e)
{
	uint32_t memory[SK_MEMINFO_VARS];

	if (getsockopt(e->fd, SOL_SOCKET, SO_MEMINFO, memory, &(socklen_t){ sizeof(memory) }) ||
	    memory[SK_MEMINFO_DROPS] == e->kernel_drops)
		return;
	notice_once("%s brings datagrams faster than we read them, so some are dropped and counted as overflowed; raise net.core.rmem_max",
		    e->place.name);
	tally[OVERFLOWED] += memory[SK_MEMINFO_DROPS] - e->kernel_drops;
	e->kernel_drops = memory[SK_MEMINFO_DROPS];
}

static void read_datagrams(struct endpoint *e)
{
	struct client *client;
	struct address from;
	ssize_t len;
	int i;

	for (i = 0; i < BATCH; i++) {
		len = datagram_receive(e->fd, input, sizeof(input), &from);
		if (len < 0)
			return;
		client = len ? find_sender(e, &from) : NULL;
		if (client)
			feed(e, client, len);
	}
	count_kernel_drops(e);
}

static void read_stream(struct endpoint *e, struct client *client)
{
	ssize_t len = read(client->fd, input, STREAM_READ);

	if (len > 0)
		feed(e, client, len);
	else if (!len || (errno != EAGAIN && errno != EINTR))
		lose(e, client, len ? errno : CLOSED);
}

size_t endpoint_watch(const struct endpoint *e, struct pollfd fds[ENDPOINT_FDS])
{
	/* Or a stranger could push the other proxy out just by connecting. */
	bool taken = e->linked && e->place.transport == TCP_IN && e->clients->fd >= 0;
	bool udp = place_is_udp(&e->place), writing;
	const struct client *client;
	size_t count = 1;

	*fds = (struct pollfd){ taken ? -1 : e->fd, udp && e->paused ? 0 : POLLIN };
	for_each_client(client, e) {
		writing = client->pending || e->connecting ||
			  (udp ? !!client->queue.first : e->place.transport != SERIAL && client->in_kernel >= TCP_UNSENT);
		if (udp)
			fds->events |= writing ? POLLOUT : 0;
		else
			fds[count++] = (struct pollfd){
				e->paused && !writing ? -1 : client->fd,
				(e->paused ? 0 : POLLIN) | (writing ? POLLOUT : 0)
			};
	}
	return count;
}

void endpoint_serve(struct endpoint *e, const struct pollfd fds[ENDPOINT_FDS], int64_t now)
{
	bool udp = place_is_udp(&e->place);
	struct client *client;

	e->now = now;
	if (udp && fds->revents & ~POLLOUT)
		read_datagrams(e);
	for_each_client(client, e) {
		if (!udp && !e->connecting && fds[1 + (client - e->clients)].revents & ~POLLOUT)
			read_stream(e, client);
		if (client->last_read && !e->paused &&
		    now - client->last_read >= (e->secure || client->scanner.gap ? PAUSE : LONG_PAUSE)) {
			take_frames(e, client, PAUSED);
			client->last_read = 0;
		}
	}
	/* While a peer is heard, a connection that makes no progress only waits for its reader. */
	if (e->secure && e->clients->fd >= 0 && e->place.transport != SERIAL)
		setsockopt(e->clients->fd, IPPROTO_TCP, TCP_USER_TIMEOUT,
			   &(int){ e->linked ? 0 : TCP_GIVE_UP }, sizeof(int));
	if (!udp && fds->revents)
		accept_client(e);
	reconnect(e, !udp && fds[1].revents);
}
