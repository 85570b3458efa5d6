/* SPDX-License-Identifier: GPL-2.0-only */
#ifndef LWC_MAVLINK_ADDRESS_H
#define LWC_MAVLINK_ADDRESS_H

#include <netinet/in.h>

#include "../tool.h"

/* Where a datagram came from, and our address that it @called.  Empty on a line with two ends. */
struct address {
	socklen_t len;
	struct sockaddr_storage storage;
	struct in6_addr called;
};

static inline struct in6_addr mapped_ipv4(struct in_addr host)
{
	return (struct in6_addr){ .s6_addr32 = { 0, 0, htonl(0xffff), host.s_addr } };
}

static inline bool same_address(const struct address *a, const struct address *b)
{
	return a->len == b->len && !memcmp(&a->storage, &b->storage, a->len);
}

/* recvfrom() and sendto() for a host with several addresses, which answers from the one called. */
ssize_t datagram_receive(int fd, void *data, size_t size, struct address *from);
ssize_t datagram_send(int fd, const void *data, size_t len, const struct address *to);

#endif
