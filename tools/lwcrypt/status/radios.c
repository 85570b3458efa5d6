// SPDX-License-Identifier: GPL-2.0-only

#include <errno.h>
#include <linux/genetlink.h>
#include <linux/nl80211.h>
#include <sys/socket.h>
#include <unistd.h>

#include "../../lib/wifi_suite.h"
#include "radios.h"

struct dump {
	struct radio *radios;
	int count;
	uint16_t family;
};

static const void *payload(const struct nlattr *attribute)
{
	return (const char *)attribute + NLA_HDRLEN;
}

static const struct nlattr *find(const void *at, int len, int type)
{
	const struct nlattr *attribute = at;

	while (len >= NLA_HDRLEN && attribute->nla_len >= NLA_HDRLEN && attribute->nla_len <= len) {
		if ((attribute->nla_type & NLA_TYPE_MASK) == type)
			return attribute;
		len -= NLA_ALIGN(attribute->nla_len);
		attribute = (const void *)((const char *)attribute + NLA_ALIGN(attribute->nla_len));
	}
	return NULL;
}

static void on_family(struct dump *dump, const void *at, int len)
{
	const struct nlattr *id = find(at, len, CTRL_ATTR_FAMILY_ID);

	if (id)
		dump->family = *(const uint16_t *)payload(id);
}

/* Each radio comes in many messages, one after another. */
static void on_radio(struct dump *dump, const void *at, int len)
{
	const struct nlattr *index = find(at, len, NL80211_ATTR_WIPHY);
	const struct nlattr *name = find(at, len, NL80211_ATTR_WIPHY_NAME);
	const struct nlattr *suites = find(at, len, NL80211_ATTR_CIPHER_SUITES);
	const struct nlattr *software = find(at, len, NL80211_ATTR_SOFTWARE_IFTYPES);
	struct radio *radio;
	int i;

	if (!index || !name)
		return;
	if (!dump->count || dump->radios[dump->count - 1].index != *(const uint32_t *)payload(index)) {
		if (dump->count == MAX_RADIOS)
			return;
		dump->radios[dump->count++] = (struct radio){ *(const uint32_t *)payload(index) };
	}
	radio = &dump->radios[dump->count - 1];
	snprintf(radio->name, sizeof(radio->name), "%s", (const char *)payload(name));
	for (i = 0; suites && i < (suites->nla_len - NLA_HDRLEN) / 4; i++)
		radio->hd_ccmp |= ((const uint32_t *)payload(suites))[i] ==
				  lwc_wifi_suite_named("HD-CCMP")->selector;
	/* mac80211 gives every radio a monitor interface in software. */
	if (software && find(payload(software), software->nla_len - NLA_HDRLEN, NL80211_IFTYPE_MONITOR))
		radio->mac80211 = true;
}

struct request {
	struct nlmsghdr header;
	struct genlmsghdr command;
	struct nlattr attribute;
	char value[8];
};

static int ask(int fd, struct request *request, struct dump *dump,
	       void (*on_reply)(struct dump *dump, const void *at, int len))
{
	static uint32_t buffer[16384];
	struct nlmsghdr *reply;
	int len;

	request->header.nlmsg_len = NLMSG_LENGTH(GENL_HDRLEN) + request->attribute.nla_len;
	if (send(fd, request, request->header.nlmsg_len, 0) < 0)
		return -errno;
	while ((len = recv(fd, buffer, sizeof(buffer), 0)) > 0) {
		for (reply = (void *)buffer; NLMSG_OK(reply, len); reply = NLMSG_NEXT(reply, len)) {
			/* Both begin with an error number, or 0. */
			if (reply->nlmsg_type == NLMSG_DONE || reply->nlmsg_type == NLMSG_ERROR)
				return *(int *)NLMSG_DATA(reply);
			on_reply(dump, (char *)NLMSG_DATA(reply) + GENL_HDRLEN,
				 NLMSG_PAYLOAD(reply, GENL_HDRLEN));
		}
	}
	return -errno;
}

int list_radios(struct radio radios[MAX_RADIOS])
{
	struct request family = {
		{ 0, GENL_ID_CTRL, NLM_F_REQUEST | NLM_F_ACK }, { CTRL_CMD_GETFAMILY, 1 },
		{ NLA_HDRLEN + 8, CTRL_ATTR_FAMILY_NAME }, NL80211_GENL_NAME
	}, wiphys = {
		{ 0, 0, NLM_F_REQUEST | NLM_F_DUMP }, { NL80211_CMD_GET_WIPHY, 1 },
		{ NLA_HDRLEN, NL80211_ATTR_SPLIT_WIPHY_DUMP }
	};
	struct dump dump = { radios };
	int fd, err;

	/* Asking for nl80211 would load cfg80211. */
	if (access("/sys/class/ieee80211", F_OK))
		return 0;
	fd = socket(AF_NETLINK, SOCK_RAW | SOCK_CLOEXEC, NETLINK_GENERIC);
	if (fd < 0)
		return -errno;
	err = ask(fd, &family, &dump, on_family);
	wiphys.header.nlmsg_type = dump.family;
	err = err ?: ask(fd, &wiphys, &dump, on_radio);
	close(fd);
	return err ?: dump.count;
}
