// SPDX-License-Identifier: GPL-2.0-only

#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "place.h"

#define SOCKET_FLAGS (SOCK_NONBLOCK | SOCK_CLOEXEC)

/* Any IP address as one of IPv6, which has room for those of IPv4. */
static struct sockaddr_in6 as_ipv6(const void *address)
{
	const struct sockaddr_in *v4 = address;
	struct sockaddr_in6 v6 = { AF_INET6, v4->sin_port };

	if (v4->sin_family == AF_INET6)
		return *(const struct sockaddr_in6 *)address;
	v6.sin6_addr.s6_addr32[2] = htonl(0xffff);
	v6.sin6_addr.s6_addr32[3] = v4->sin_addr.s_addr;
	return v6;
}

static bool is_wildcard(const struct in6_addr *host)
{
	return IN6_IS_ADDR_UNSPECIFIED(host) || (IN6_IS_ADDR_V4MAPPED(host) && !host->s6_addr32[3]);
}

static bool is_this_machine(const struct in6_addr *host)
{
	bool found = is_wildcard(host) || IN6_IS_ADDR_LOOPBACK(host) ||
		     (IN6_IS_ADDR_V4MAPPED(host) && host->s6_addr[12] == IN_LOOPBACKNET);
	struct ifaddrs *all, *each;
	struct sockaddr_in6 own;

	if (found || getifaddrs(&all))
		return found;
	for (each = all; each; each = each->ifa_next) {
		if (!each->ifa_addr ||
		    (each->ifa_addr->sa_family != AF_INET && each->ifa_addr->sa_family != AF_INET6))
			continue;
		own = as_ipv6(each->ifa_addr);
		found |= IN6_ARE_ADDR_EQUAL(host, &own.sin6_addr);
	}
	freeifaddrs(all);
	return found;
}

/* With @unbound, neither is an address that we bind, so one program may listen on both. */
static bool same_socket(const struct address *a, const struct address *b, bool unbound)
{
	struct sockaddr_in6 x = as_ipv6(&a->storage), y = as_ipv6(&b->storage);

	if (x.sin6_port != y.sin6_port)
		return false;
	if (IN6_ARE_ADDR_EQUAL(&x.sin6_addr, &y.sin6_addr))
		return x.sin6_scope_id == y.sin6_scope_id;
	return (unbound || is_wildcard(&x.sin6_addr) || is_wildcard(&y.sin6_addr)) &&
	       is_this_machine(&x.sin6_addr) && is_this_machine(&y.sin6_addr);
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
	       same_socket(&a->address, &b->address, !place_listens(a) && !place_listens(b));
}

bool place_sends_to(const struct place *place, const struct address *from)
{
	return place->transport == UDP_OUT && same_socket(&place->address, from, true);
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

/* The lock stops programs that look for one, root's too; TIOCEXCL stops all others but root's. */
static int open_serial(struct place *place, const struct place *other)
{
	int fd = open(place->device, O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
	unsigned int device;
	struct termios mode;

	/* The name may have changed its meaning just now, or stand for another, as /dev/tty does. */
	if (fd < 0 || tcgetattr(fd, &mode) || ioctl(fd, TIOCGDEV, &device))
		return keep_if(fd, false);
	if (device == device_of(other) || flock(fd, LOCK_EX | LOCK_NB)) {
		errno = device == device_of(other) ? PLACE_IS_OTHER : EBUSY;
		return keep_if(fd, false);
	}
	cfmakeraw(&mode);
	mode.c_iflag &= ~(IXOFF | IXANY);
	mode.c_cflag = (mode.c_cflag & ~(CRTSCTS | CSTOPB)) | CLOCAL | CREAD;
	if (cfsetspeed(&mode, place->speed) || tcsetattr(fd, TCSANOW, &mode) || ioctl(fd, TIOCEXCL))
		return keep_if(fd, false);
	place->held = device;
	return fd;
}

static void set_option(int fd, int level, int name, int value)
{
	setsockopt(fd, level, name, &value, sizeof(value));
}

/* A dead peer would otherwise keep its place for a quarter of an hour. */
static void tune_tcp(int fd)
{
	set_option(fd, IPPROTO_TCP, TCP_NODELAY, 1);
	set_option(fd, IPPROTO_TCP, TCP_USER_TIMEOUT, 10000);
}

static int open_socket(const struct place *place)
{
	const struct sockaddr *address = (const void *)&place->address.storage;
	bool udp = place_is_udp(place);
	int fd = socket(address->sa_family, (udp ? SOCK_DGRAM : SOCK_STREAM) | SOCKET_FLAGS, 0);

	if (fd < 0)
		return -1;
	if (udp)
		set_option(fd, SOL_SOCKET, SO_RCVBUF, 1 << 20);
	else
		tune_tcp(fd);
	if (place->transport == TCP_IN)
		set_option(fd, SOL_SOCKET, SO_REUSEADDR, 1);
	if (place_listens(place))
		return keep_if(fd, !bind(fd, address, place->address.len) && (udp || !listen(fd, SOMAXCONN)));
	return keep_if(fd, !connect(fd, address, place->address.len) || errno == EINPROGRESS);
}

int place_open(struct place *place, const struct place *other)
{
	if (place_same(place, other)) {
		errno = PLACE_IS_OTHER;
		return -1;
	}
	return place->transport == SERIAL ? open_serial(place, other) : open_socket(place);
}

int place_accept(int listener)
{
	int fd = accept4(listener, NULL, NULL, SOCKET_FLAGS);

	if (fd >= 0)
		tune_tcp(fd);
	return fd;
}

void place_close(struct place *place, int fd)
{
	/* A pseudo-terminal would stay exclusive after we have gone. */
	if (place->held)
		ioctl(fd, TIOCNXCL);
	place->held = 0;
	close(fd);
}
