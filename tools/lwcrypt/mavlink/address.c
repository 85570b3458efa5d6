// SPDX-License-Identifier: GPL-2.0-only

#include "address.h"

/* A socket of IPv6 gives both kinds of information for a datagram of IPv4. */
union control {
	struct cmsghdr first;
	uint8_t room[2 * CMSG_SPACE(sizeof(struct in6_pktinfo))];
};

ssize_t datagram_receive(int fd, void *data, size_t size, struct address *from)
{
	union control control;
	struct msghdr message = {
		.msg_name = &from->storage, .msg_namelen = sizeof(from->storage),
		.msg_iov = &(struct iovec){ data, size }, .msg_iovlen = 1,
		.msg_control = &control, .msg_controllen = sizeof(control)
	};
	ssize_t len = recvmsg(fd, &message, 0);
	struct cmsghdr *item;

	from->len = message.msg_namelen;
	from->called = in6addr_any;
	for (item = len < 0 ? NULL : CMSG_FIRSTHDR(&message); item; item = CMSG_NXTHDR(&message, item)) {
		const struct in6_pktinfo *v6 = (void *)CMSG_DATA(item);
		const struct in_pktinfo *v4 = (void *)CMSG_DATA(item);

		/* For a broadcast, this is the address of the interface that it came by. */
		if (item->cmsg_level == IPPROTO_IP)
			from->called = mapped_ipv4(v4->ipi_spec_dst);
		else if (!IN6_IS_ADDR_V4MAPPED(&v6->ipi6_addr) && !IN6_IS_ADDR_MULTICAST(&v6->ipi6_addr))
			from->called = v6->ipi6_addr;
	}
	return len;
}

ssize_t datagram_send(int fd, const void *data, size_t len, const struct address *to)
{
	struct in_pktinfo v4 = { .ipi_spec_dst = { to->called.s6_addr32[3] } };
	struct in6_pktinfo v6 = { to->called };
	bool is_v4 = IN6_IS_ADDR_V4MAPPED(&to->called);
	size_t size = is_v4 ? sizeof(v4) : sizeof(v6);
	union control control = { {
		.cmsg_len = CMSG_LEN(size), .cmsg_level = is_v4 ? IPPROTO_IP : IPPROTO_IPV6,
		.cmsg_type = is_v4 ? IP_PKTINFO : IPV6_PKTINFO
	} };

	memcpy(control.room + CMSG_LEN(0), is_v4 ? (void *)&v4 : &v6, size);
	return sendmsg(fd, &(struct msghdr){
		.msg_name = (void *)&to->storage, .msg_namelen = to->len,
		.msg_iov = &(struct iovec){ (void *)data, len }, .msg_iovlen = 1, .msg_control = &control,
		.msg_controllen = IN6_IS_ADDR_UNSPECIFIED(&to->called) ? 0 : CMSG_SPACE(size)
	}, 0);
}
