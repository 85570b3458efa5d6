// SPDX-License-Identifier: GPL-2.0-only
/*
 * Frames for the link tests, on the guest's simulated radios.
 *
 *	frames listen
 *		print each frame of our EtherType that wlan0 delivers
 *	frames sweep MAC
 *		send one of every length through wlan0, and print what listen should
 *	frames inject SUITE KEY PN KEY-ID HEADER BODY [flips MASK | cuts]
 *		protect a frame, unless SUITE is "none", and send it raw from mon0.  With
 *		"flips", send it once for each bit of MASK, flipped; with "cuts", cut to each
 *		length past the header.  Prints how many went.  Byte strings are in hex.
 */

#include <arpa/inet.h>
#include <err.h>
#include <linux/if_ether.h>
#include <linux/if_packet.h>
#include <net/if.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "../../lib/wifi_suite.h"

#define MTU 1500

static size_t unhex(uint8_t *out, const char *text)
{
	size_t len = 0;
	int used;

	while (sscanf(text, "%2hhx%n", out + len, &used) == 1) {
		text += used + (text[used] == ':');
		len++;
	}
	return len;
}

static int open_link(const char *name, int type, struct sockaddr_ll *address)
{
	int fd = socket(AF_PACKET, type, 0), room = 1 << 24;

	*address = (struct sockaddr_ll){
		AF_PACKET, htons(ETH_P_802_EX1), if_nametoindex(name), .sll_halen = ETH_ALEN
	};
	if (fd < 0 || bind(fd, (struct sockaddr *)address, sizeof(*address)) ||
	    setsockopt(fd, SOL_SOCKET, SO_RCVBUFFORCE, &room, sizeof(room)))
		err(1, "%s", name);
	return fd;
}

/* A word as itself, and anything else as its length and a checksum. */
static void print_payload(const uint8_t *data, size_t len)
{
	uint32_t sum = 0;
	size_t i;

	for (i = 0; i < len; i++)
		sum = sum * 31 + data[i];
	if (len && data[0] >= 'a' && data[0] <= 'z')
		printf("%.*s\n", (int)len, data);
	else
		printf("%zu %08x\n", len, sum);
}

static int listen_for_frames(void)
{
	struct sockaddr_ll address;
	/* With the header, since a packet socket drops an empty message. */
	int fd = open_link("wlan0", SOCK_RAW, &address);
	uint8_t data[4096];
	ssize_t len;

	setvbuf(stdout, NULL, _IOLBF, 0);
	fputs("listening\n", stderr);
	while ((len = recv(fd, data, sizeof(data), 0)) >= ETH_HLEN)
		print_payload(data + ETH_HLEN, len - ETH_HLEN);
	err(1, "recv");
}

static int sweep(const char *mac)
{
	struct sockaddr_ll address;
	int fd = open_link("wlan0", SOCK_DGRAM, &address);
	uint8_t data[MTU];
	size_t len, i;

	unhex(address.sll_addr, mac);
	for (len = 0; len <= MTU; len++) {
		for (i = 0; i < len; i++)
			data[i] = i * len;
		if (sendto(fd, data, len, 0, (struct sockaddr *)&address, sizeof(address)) < 0)
			err(1, "sendto");
		print_payload(data, len);
		usleep(300);
	}
	return 0;
}

static void transmit(int fd, const uint8_t *mpdu, size_t len)
{
	/* Radiotap: expect no ACK, and leave the sequence number alone. */
	uint8_t packet[4096] = { 0, 0, 10, 0, 0, 0x80, 0, 0, 0x18, 0 };

	memcpy(packet + 10, mpdu, len);
	if (send(fd, packet, 10 + len, 0) < 0)
		err(1, "send");
	usleep(300);
}

static size_t protect(uint8_t *mpdu, size_t len, char **arg)
{
	const struct lwc_wifi_suite *suite = lwc_wifi_suite_named(arg[0]);
	uint8_t secret[LWC_WIFI_MAX_KEY_SIZE], plain[2048];
	struct lwc_wifi_key key;

	if (!suite || strlen(arg[1]) != 2 * suite->key_size)
		errx(1, "bad suite or key");
	unhex(secret, arg[1]);
	lwc_wifi_setkey(&key, suite, secret);
	memcpy(plain, mpdu, len);
	len = lwc_wifi_seal(&key, strtoull(arg[2], NULL, 0), atoi(arg[3]), mpdu, plain, len);
	if (!len)
		errx(1, "bad header");
	return len;
}

static int inject(int count, char **arg)
{
	uint8_t mpdu[2048], mask[2048] = { 0 };
	size_t header_len = unhex(mpdu, arg[4]), len, i, sent = 0;
	struct sockaddr_ll address;
	int fd = open_link("mon0", SOCK_RAW, &address);

	len = header_len + unhex(mpdu + header_len, arg[5]);
	if (strcmp(arg[0], "none"))
		len = protect(mpdu, len, arg);
	if (count == 6) {
		transmit(fd, mpdu, len);
		sent++;
	} else if (count == 7) {
		for (i = header_len; i < len; i++, sent++)
			transmit(fd, mpdu, i);
	} else {
		unhex(mask, arg[7]);
		for (i = 0; i < 8 * len; i++) {
			uint8_t bit = mask[i / 8] & 1 << i % 8;

			mpdu[i / 8] ^= bit;
			if (bit)
				transmit(fd, mpdu, len);
			mpdu[i / 8] ^= bit;
			sent += !!bit;
		}
	}
	printf("%zu\n", sent);
	return 0;
}

int main(int argc, char **argv)
{
	if (argc == 2 && !strcmp(argv[1], "listen"))
		return listen_for_frames();
	if (argc == 3 && !strcmp(argv[1], "sweep"))
		return sweep(argv[2]);
	if (argc >= 8 && argc <= 10 && !strcmp(argv[1], "inject"))
		return inject(argc - 2, argv + 2);
	errx(2, "wrong arguments; the usage heads the source");
}
