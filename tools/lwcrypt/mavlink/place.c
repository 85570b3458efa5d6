// SPDX-License-Identifier: GPL-2.0-only

#include <errno.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>
/* For termios2, which takes any baud rate.  <termios.h> would clash with these. */
#include <asm/ioctls.h>
#include <asm/termbits.h>

#include "place.h"

#define SOCKET_FLAGS	(SOCK_NONBLOCK | SOCK_CLOEXEC)
/* The kernel doubles it, and charges about 800 bytes for each small datagram. */
#define UDP_BUFFER	(12 << 20)

/* Any IP address as one of IPv6, which has room for those of IPv4. */
static struct sockaddr_in6 as_ipv6(const void *address)
{
	const struct sockaddr_in *v4 = address;

	if (v4->sin_family == AF_INET6)
		return *(const struct sockaddr_in6 *)address;
	return (struct sockaddr_in6){ AF_INET6, v4->sin_port, .sin6_addr = mapped_ipv4(v4->sin_addr) };
}

static bool is_wildcard(const struct in6_addr *host)
{
	return IN6_IS_ADDR_UNSPECIFIED(host) || (IN6_IS_ADDR_V4MAPPED(host) && !host->s6_addr32[3]);
}

/* Only an address of this machine can be bound.  The port has one place in both families. */
static bool is_this_machine(struct address address)
{
	int fd = socket(address.storage.ss_family, SOCK_DGRAM | SOCKET_FLAGS, 0);
	bool found;

	((struct sockaddr_in *)&address.storage)->sin_port = 0;
	found = fd < 0 || !bind(fd, (struct sockaddr *)&address.storage, address.len);
	close(fd);
	return found;
}

/* With @unbound, neither is an address that we bind, so one program may listen on both. */
static bool same_socket(const struct address *a, const struct address *b, bool unbound, bool broadcast)
{
	struct sockaddr_in6 x = as_ipv6(&a->storage), y = as_ipv6(&b->storage);

	if (x.sin6_port != y.sin6_port || broadcast)
		return x.sin6_port == y.sin6_port;
	if (IN6_ARE_ADDR_EQUAL(&x.sin6_addr, &y.sin6_addr))
		return x.sin6_scope_id == y.sin6_scope_id;
	return (unbound || is_wildcard(&x.sin6_addr) || is_wildcard(&y.sin6_addr)) &&
	       is_this_machine(*a) && is_this_machine(*b);
}

/* The device that we have open, or else the one that the name leads to now; 0 for none. */
static dev_t device_of(const struct place *place)
{
	struct stat status;

	if (place->held || place->transport != SERIAL)
		return place->held;
	return stat(place->device, &status) ? 0 : status.st_rdev;
}

bool place_same(const struct place *a, const struct place *b)
{
	if (a->transport == SERIAL || b->transport == SERIAL)
		return device_of(a) && device_of(a) == device_of(b);
	return place_is_udp(a) == place_is_udp(b) &&
	       same_socket(&a->address, &b->address, !place_listens(a) && !place_listens(b),
			   a->broadcast || b->broadcast);
}

bool place_sends_to(const struct place *place, const struct address *from, bool maybe)
{
	return place->transport == UDP_OUT && same_socket(&place->address, from, maybe, place->broadcast);
}

/* Closes @fd and returns -1 unless @ok, keeping errno. */
static int keep_if(int fd, bool ok)
{
	int err = errno;

	if (ok)
		return fd;
	if (fd >= 0)
		close(fd);
	errno = err;
	return -1;
}

static bool set_mode(int fd, const struct place *place)
{
	struct termios2 mode;

	if (ioctl(fd, TCGETS2, &mode))
		return false;
	mode = (struct termios2){
		.c_cflag = (mode.c_cflag & (CRTSCTS | HUPCL)) | (place->rtscts ? CRTSCTS : 0) |
			   CS8 | CLOCAL | CREAD | BOTHER,
		.c_cc[VMIN] = 1, .c_ospeed = place->baud
	};
	if (ioctl(fd, TCSETS2, &mode) || ioctl(fd, TCGETS2, &mode))
		return false;
	/* A driver keeps what it can do, and reports no error.  A UART bears about 3%. */
	errno = PLACE_REFUSES;
	return labs((long)mode.c_ospeed - (long)place->baud) * 33 <= (long)place->baud &&
	       (!place->rtscts || mode.c_cflag & CRTSCTS);
}

/* The lock stops programs that look for one, root's too; TIOCEXCL stops all others but root's. */
static int open_serial(struct place *place, const struct place *other)
{
	int fd = open(place->device, O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
	unsigned int device;

	/* The name may have changed its meaning just now, or stand for another, as /dev/tty does. */
	if (fd < 0 || ioctl(fd, TIOCGDEV, &device))
		return keep_if(fd, false);
	if (device == device_of(other) || flock(fd, LOCK_EX | LOCK_NB)) {
		errno = device == device_of(other) ? PLACE_IS_OTHER : EBUSY;
		return keep_if(fd, false);
	}
	if (!set_mode(fd, place) || ioctl(fd, TIOCEXCL))
		return keep_if(fd, false);
	place->held = device;
	return fd;
}

static void set_option(int fd, int level, int name, int value)
{
	setsockopt(fd, level, name, &value, sizeof(value));
}

/* A listener passes these on.  A dead program would otherwise stay for a quarter of an hour. */
static void tune_tcp(int fd)
{
	set_option(fd, IPPROTO_TCP, TCP_NODELAY, 1);
	set_option(fd, IPPROTO_TCP, TCP_NOTSENT_LOWAT, TCP_UNSENT);
	set_option(fd, IPPROTO_TCP, TCP_USER_TIMEOUT, 10000);
}

static void tune_udp(int fd)
{
	/* The second passes the limit in net.core.rmem_max, but needs a privilege. */
	set_option(fd, SOL_SOCKET, SO_RCVBUF, UDP_BUFFER);
	set_option(fd, SOL_SOCKET, SO_RCVBUFFORCE, UDP_BUFFER);
	set_option(fd, IPPROTO_IP, IP_PKTINFO, 1);
	set_option(fd, IPPROTO_IPV6, IPV6_RECVPKTINFO, 1);
}

/* Connects only to learn of the route: a connected socket would hide replies from elsewhere. */
static bool find_route(int fd, struct place *place)
{
	const struct sockaddr *address = (const void *)&place->address.storage;

	place->broadcast = connect(fd, address, place->address.len) && errno == EACCES;
	set_option(fd, SOL_SOCKET, SO_BROADCAST, place->broadcast);
	return !connect(fd, address, place->address.len) &&
	       !connect(fd, &(struct sockaddr){ AF_UNSPEC }, sizeof(struct sockaddr));
}

static int open_socket(struct place *place, const struct place *other)
{
	const struct sockaddr *address = (const void *)&place->address.storage;
	bool udp = place_is_udp(place);
	int fd = socket(address->sa_family, (udp ? SOCK_DGRAM : SOCK_STREAM) | SOCKET_FLAGS, 0);

	if (fd < 0 || (place->transport == UDP_OUT && !find_route(fd, place)))
		return keep_if(fd, false);
	if (place_same(place, other)) {
		errno = PLACE_IS_OTHER;
		return keep_if(fd, false);
	}
	if (udp)
		tune_udp(fd);
	else
		tune_tcp(fd);
	if (place->transport == TCP_IN)
		set_option(fd, SOL_SOCKET, SO_REUSEADDR, 1);
	if (place_listens(place))
		return keep_if(fd, !bind(fd, address, place->address.len) && (udp || !listen(fd, SOMAXCONN)));
	return keep_if(fd, udp || !connect(fd, address, place->address.len) || errno == EINPROGRESS);
}

int place_open(struct place *place, const struct place *other)
{
	return place->transport == SERIAL ? open_serial(place, other) : open_socket(place, other);
}

void place_close(struct place *place, int fd)
{
	/* A pseudo-terminal would stay exclusive after we have gone. */
	if (place->held)
		ioctl(fd, TIOCNXCL);
	place->held = 0;
	close(fd);
}
