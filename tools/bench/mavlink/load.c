// SPDX-License-Identifier: GPL-2.0-only
/*
 * Sends a log's frames through two proxies or relays on loopback, one frame a datagram,
 * checks each as it comes out, and prints the frames a second.
 *
 *	mavlink-load LOG FRAMES IN-PORT OUT-PORT
 *	mavlink-load relay IN-PORT OUT-PORT
 */

#include <arpa/inet.h>
#include <poll.h>

#include "log.h"

#define IN_FLIGHT 128

static int open_port(const char *port, bool in)
{
	struct sockaddr_in address = { AF_INET, htons(atoi(port)), { htonl(INADDR_LOOPBACK) } };
	int fd = socket(AF_INET, SOCK_DGRAM, 0), room = 1 << 20;

	setsockopt(fd, SOL_SOCKET, SO_RCVBUF, &room, sizeof(room));
	if (in ? bind(fd, (struct sockaddr *)&address, sizeof(address)) :
		 connect(fd, (struct sockaddr *)&address, sizeof(address)))
		fail("cannot use the port %s; run again", port);
	return fd;
}

static bool comes(int fd, int milliseconds)
{
	return poll(&(struct pollfd){ fd, POLLIN }, 1, milliseconds) > 0;
}

/* The baseline: no parsing at all. */
static void relay(int in, int out)
{
	uint8_t data[MAV_MAX_FRAME];
	ssize_t len;

	while ((len = recv(in, data, sizeof(data), 0)) >= 0)
		send(out, data, len, 0);
}

/* Until the path is up, and then until it is empty. */
static void warm_up(int in, int out)
{
	uint8_t data[MAV_MAX_FRAME];
	int tries = 0;

	do {
		if (++tries > 100)
			fail("no frame comes through");
		send(out, log_frames[0], log_lengths[0], 0);
	} while (!comes(in, 100));
	while (comes(in, 200))
		recv(in, data, sizeof(data), 0);
}

static void flood(int in, int out, size_t count, size_t total)
{
	double start = seconds_on(CLOCK_MONOTONIC);
	uint8_t data[MAV_MAX_FRAME];
	size_t sent = 0, got = 0;
	ssize_t len;

	while (got < total) {
		for (; sent < total && sent < got + IN_FLIGHT; sent++)
			send(out, log_frames[sent % count], log_lengths[sent % count], 0);
		if (!comes(in, 5000))
			fail("frame %zu was lost", got);
		for (; (len = recv(in, data, sizeof(data), MSG_DONTWAIT)) > 0; got++)
			if ((size_t)len != log_lengths[got % count] || memcmp(data, log_frames[got % count], len))
				fail("frame %zu came out changed", got);
	}
	printf("%.0f\n", total / (seconds_on(CLOCK_MONOTONIC) - start));
}

int main(int argc, char **argv)
{
	size_t count;
	int in, out;

	if (argc == 4) {
		relay(open_port(argv[2], true), open_port(argv[3], false));
		return 1;
	}
	count = read_log(argv[1]);
	out = open_port(argv[3], false);
	in = open_port(argv[4], true);
	warm_up(in, out);
	flood(in, out, count, atol(argv[2]));
	return 0;
}
