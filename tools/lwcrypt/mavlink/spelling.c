// SPDX-License-Identifier: GPL-2.0-only
/* Endpoints as MAVProxy's users write them.  A word that is none may be a key, and is not shown. */

#include <netdb.h>

#include "place.h"

#define FORMS "write udpin:HOST:PORT, udpout:HOST:PORT, tcpin:HOST:PORT, tcp:HOST:PORT or DEVICE,BAUD"
#define RATE(n) { n, B##n }

static void parse_socket(struct place *place, const char *role, const char *text)
{
	struct addrinfo hints = { .ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_DGRAM }, *found, *best;
	const char *colon = strrchr(text, ':');
	bool brackets = colon && colon > text + 1 && *text == '[' && colon[-1] == ']';
	char host[256], port[8];
	int err;

	if (!colon || colon == text)
		usage_error("%s needs both a host and a port, since neither has a default; " FORMS, role);
	snprintf(port, sizeof(port), "%lu", count_option("a port", colon + 1, 1, 65535));
	snprintf(host, sizeof(host), "%.*s", (int)(colon - text) - 2 * brackets, text + brackets);
	err = getaddrinfo(host, port, &hints, &found);
	if (err)
		fail("cannot find the host of %s: %s; check its name", place->name, gai_strerror(err));
	/* Ground stations listen on IPv4, whatever "localhost" gives first. */
	for (best = found; best && best->ai_family != AF_INET; best = best->ai_next)
		;
	best = best ?: found;
	place->address.len = best->ai_addrlen;
	memcpy(&place->address.storage, best->ai_addr, best->ai_addrlen);
	freeaddrinfo(found);
}

static void parse_serial(struct place *place, const char *role, const char *text)
{
	static const struct { unsigned long baud; speed_t speed; } rates[] = {
		RATE(1200), RATE(2400), RATE(4800), RATE(9600), RATE(19200), RATE(38400), RATE(57600),
		RATE(115200), RATE(230400), RATE(460800), RATE(500000), RATE(576000), RATE(921600),
		RATE(1000000), RATE(1500000), RATE(2000000), RATE(3000000),
	};
	size_t len = strlen(text), i;

	while (len && strchr("0123456789", text[len - 1]))
		len--;
	if (len < 2 || !text[len] || !strchr(",:", text[len - 1]))
		usage_error("%s is no endpoint, or lacks its baud rate; " FORMS, role);
	for (i = 0; i < ARRAY_SIZE(rates) && rates[i].baud != strtoul(text + len, NULL, 10); i++)
		;
	if (i == ARRAY_SIZE(rates))
		usage_error("%s has no standard baud rate from 1200 to 3000000, such as 57600", role);
	place->transport = SERIAL;
	place->speed = rates[i].speed;
	place->baud = rates[i].baud;
	place->device = memcpy(secret_alloc(len), text, len - 1);
}

void place_parse(struct place *place, const char *role, const char *text)
{
	static const char * const prefixes[] = {
		[UDP_IN] = "udpin:", [UDP_OUT] = "udpout:", [TCP_OUT] = "tcp:", [TCP_IN] = "tcpin:"
	};
	size_t i;

	place->name = text;
	for (i = 0; i < ARRAY_SIZE(prefixes); i++) {
		if (!strncmp(text, prefixes[i], strlen(prefixes[i]))) {
			place->transport = i;
			parse_socket(place, role, text + strlen(prefixes[i]));
			return;
		}
	}
	if (strchr(text, ':') && !strchr(text, '/'))
		usage_error("%s is no endpoint; " FORMS, role);
	parse_serial(place, role, text);
}
