// SPDX-License-Identifier: GPL-2.0-only

#include <errno.h>
#include <linux/if_alg.h>
#include <sys/socket.h>
#include <unistd.h>

#include "afalg.h"

#define CURE "leave out --kernel to use the program's own code"

/* Keeps errno. */
static bool restricted(void)
{
	int err = errno;
	char level[8];
	bool set = read_line(level, sizeof(level), "/proc/sys/crypto/af_alg_restrict") && atoi(level);

	errno = err;
	return set;
}

static int open_algorithm(const struct afalg_message *message)
{
	struct sockaddr_alg address = { .salg_family = AF_ALG };
	int fd = socket(AF_ALG, SOCK_SEQPACKET | SOCK_CLOEXEC, 0);

	if (fd < 0 && errno == EAFNOSUPPORT)
		fail("this kernel has no AF_ALG, or hides it; load af_alg, or " CURE);
	if (fd < 0)
		fail("AF_ALG is restricted here (%s); " CURE, strerror(errno));

	snprintf((char *)address.salg_type, sizeof(address.salg_type),
		 message->tag_len ? "aead" : "skcipher");
	snprintf((char *)address.salg_name, sizeof(address.salg_name), "%s", message->name);
	if (!bind(fd, (struct sockaddr *)&address, sizeof(address)))
		return fd;
	/* Such a kernel answers for a name that is not on its list as for one that it lacks. */
	if (restricted())
		fail("this kernel keeps %s from AF_ALG; as root, run 'sysctl crypto.af_alg_restrict=0', or "
		     CURE, message->name);
	if (errno == ENOENT)
		fail("the kernel does not offer %s through AF_ALG; load its lwcrypt module and algif_%s, or "
		     CURE, message->name, address.salg_type);
	fail("AF_ALG is restricted for %s (%s); " CURE, message->name, strerror(errno));
}

/* Append a control message of a 32-bit @value and @len more bytes. */
static void add_control(struct msghdr *header, int type, uint32_t value, const uint8_t *more,
			size_t len)
{
	struct cmsghdr *control = (void *)((char *)header->msg_control + header->msg_controllen);

	control->cmsg_level = SOL_ALG;
	control->cmsg_type = type;
	control->cmsg_len = CMSG_LEN(sizeof(value) + len);
	memcpy(CMSG_DATA(control), &value, sizeof(value));
	if (len)
		memcpy(CMSG_DATA(control) + sizeof(value), more, len);
	header->msg_controllen += CMSG_SPACE(sizeof(value) + len);
}

int afalg_start(const struct afalg_message *message)
{
	size_t controls[32] = { 0 };
	struct msghdr header = { .msg_control = controls };
	int algorithm = open_algorithm(message), fd;

	if (setsockopt(algorithm, SOL_ALG, ALG_SET_KEY, message->key, message->key_len) ||
	    (message->tag_len &&
	     setsockopt(algorithm, SOL_ALG, ALG_SET_AEAD_AUTHSIZE, NULL, message->tag_len)))
		fail("the kernel refused the key for %s: %s", message->name, strerror(errno));

	add_control(&header, ALG_SET_OP, message->decrypt ? ALG_OP_DECRYPT : ALG_OP_ENCRYPT, NULL, 0);
	if (message->iv_len)
		add_control(&header, ALG_SET_IV, message->iv_len, message->iv, message->iv_len);
	if (message->tag_len)
		add_control(&header, ALG_SET_AEAD_ASSOCLEN, message->aad_len, NULL, 0);

	fd = accept4(algorithm, NULL, NULL, SOCK_CLOEXEC);
	if (fd < 0 || sendmsg(fd, &header, MSG_MORE) < 0)
		fail("the kernel refused a request for %s: %s", message->name, strerror(errno));
	close(algorithm);
	return fd;
}

bool afalg_crypt(int fd, uint8_t *data, size_t len, size_t out_len, bool more)
{
	size_t done = 0;
	ssize_t n;

	/* Nobody else would drain a full socket, so never wait for room. */
	n = send(fd, data, len, MSG_DONTWAIT | (more ? MSG_MORE : 0));
	if (n != (ssize_t)len)
		fail("AF_ALG did not take %zu bytes (%s); " CURE, len,
		     n < 0 ? strerror(errno) : "net.core.wmem_default is too small");
	do {
		/* A read of nothing would not check the tag of an empty message. */
		n = read(fd, data + done, out_len - done ?: 1);
		if (n < 0 && errno == EBADMSG)
			return false;
		if (n < 0 || (!n && out_len))
			fail("the kernel's cipher failed: %s", n ? strerror(errno) : "no output");
		done += n;
	} while (done < out_len);
	return true;
}
