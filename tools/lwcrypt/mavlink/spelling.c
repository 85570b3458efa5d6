// SPDX-License-Identifier: GPL-2.0-only
/* Endpoints as MAVProxy's users write them.  A word that is none may be a key, and is not shown. */

#include <netdb.h>
#include <pthread.h>

#include "place.h"

#define FORMS "write udpin:HOST:PORT, udpout:HOST:PORT, tcpin:HOST:PORT, tcp:HOST:PORT or DEVICE,BAUD[,rtscts]"
#define LOOKUP_INTERVAL 2000	/* milliseconds */

/* Sets @found, unless that is still among the host's addresses.  Returns as getaddrinfo(). */
static int look_up(struct place *place, int flags)
{
	struct addrinfo hints = { .ai_flags = AI_NUMERICSERV | flags, .ai_socktype = SOCK_DGRAM };
	struct addrinfo *all, *best, *each;
	int err = getaddrinfo(place->host, place->port, &hints, &all);

	if (err)
		return err;
	/* Ground stations listen on IPv4, whatever "localhost" gives first. */
	for (best = all, each = all; each; each = each->ai_next)
		if ((each->ai_family == AF_INET && best->ai_family != AF_INET) ||
		    !memcmp(each->ai_addr, &place->found.storage, each->ai_addrlen))
			best = each;
	place->found.len = best->ai_addrlen;
	memcpy(&place->found.storage, best->ai_addr, best->ai_addrlen);
	freeaddrinfo(all);
	return 0;
}

static void *look_up_again(void *place)
{
	look_up(place, 0);
	((struct place *)place)->looking = false;
	return NULL;
}

/* In a thread, since a lookup may take many seconds just when the network is lost. */
bool place_moved(struct place *place, int64_t now)
{
	pthread_t thread;

	if (!place->named || place->looking)
		return false;
	if (!same_address(&place->found, &place->address)) {
		place->address = place->found;
		return true;
	}
	if (now - place->looked >= LOOKUP_INTERVAL) {
		place->looked = now;
		place->looking = true;
		if (pthread_create(&thread, NULL, look_up_again, place) || pthread_detach(thread))
			place->looking = false;
	}
	return false;
}

static void parse_socket(struct place *place, const char *role, const char *text)
{
	const char *colon = strrchr(text, ':');
	bool brackets = colon && colon > text + 1 && *text == '[' && colon[-1] == ']';
	int err;

	if (!colon || colon == text)
		usage_error("%s needs both a host and a port, since neither has a default; " FORMS, role);
	snprintf(place->port, sizeof(place->port), "%lu", count_option("a port", colon + 1, 1, 65535));
	snprintf(place->host, sizeof(place->host), "%.*s", (int)(colon - text) - 2 * brackets,
		 text + brackets);
	place->named = look_up(place, AI_NUMERICHOST);
	err = place->named ? look_up(place, 0) : 0;
	if (err)
		fail("cannot find the host of %s: %s; check its name", place->name, gai_strerror(err));
	place->address = place->found;
}

static void parse_serial(struct place *place, const char *role, const char *text)
{
	char *device = strcpy(secret_alloc(strlen(text) + 1), text), *option = strrchr(device, ',');
	size_t len;

	place->rtscts = option && !strcmp(option, ",rtscts");
	if (place->rtscts)
		*option = 0;
	for (len = strlen(device); len && strchr("0123456789", device[len - 1]); len--)
		;
	if (len < 2 || !device[len] || !strchr(",:", device[len - 1]))
		usage_error("%s is no endpoint, or lacks its baud rate; " FORMS, role);
	place->transport = SERIAL;
	place->baud = count_option("a baud rate", device + len, 1200, 5e7);
	place->device = device;
	device[len - 1] = 0;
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
