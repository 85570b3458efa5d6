// SPDX-License-Identifier: GPL-2.0-only

#include <linux/nl80211.h>
#include <netlink/genl/ctrl.h>
#include <netlink/genl/genl.h>
#include <unistd.h>

#include "radios.h"

struct dump {
	struct radio *radios;
	int count;
};

/* Each radio comes in many messages, one after another. */
static int on_radio(struct nl_msg *message, void *context)
{
	struct nlattr *attributes[NL80211_ATTR_MAX + 1], *suites, *software;
	struct dump *dump = context;
	struct radio *radio;
	uint32_t index;
	int i;

	if (genlmsg_parse(nlmsg_hdr(message), 0, attributes, NL80211_ATTR_MAX, NULL) ||
	    !attributes[NL80211_ATTR_WIPHY] || !attributes[NL80211_ATTR_WIPHY_NAME])
		return NL_SKIP;
	index = nla_get_u32(attributes[NL80211_ATTR_WIPHY]);
	if (!dump->count || dump->radios[dump->count - 1].index != index) {
		if (dump->count == MAX_RADIOS)
			return NL_SKIP;
		dump->radios[dump->count++] = (struct radio){ index };
	}
	radio = &dump->radios[dump->count - 1];
	nla_strlcpy(radio->name, attributes[NL80211_ATTR_WIPHY_NAME], sizeof(radio->name));

	suites = attributes[NL80211_ATTR_CIPHER_SUITES];
	for (i = 0; suites && i < nla_len(suites) / 4; i++)
		radio->suites |= suite_bit(lwc_wifi_suite_selected(((uint32_t *)nla_data(suites))[i]));
	/* mac80211 gives every radio a monitor interface in software. */
	software = attributes[NL80211_ATTR_SOFTWARE_IFTYPES];
	if (software && nla_find(nla_data(software), nla_len(software), NL80211_IFTYPE_MONITOR))
		radio->mac80211 = true;
	return NL_OK;
}

static int ask(struct nl_sock *socket, struct nl_msg *request, struct dump *dump)
{
	int err = genl_connect(socket), family;

	family = err ?: genl_ctrl_resolve(socket, NL80211_GENL_NAME);
	if (family < 0)
		return family;
	genlmsg_put(request, NL_AUTO_PORT, NL_AUTO_SEQ, family, 0, NLM_F_DUMP,
		    NL80211_CMD_GET_WIPHY, 0);
	nla_put_flag(request, NL80211_ATTR_SPLIT_WIPHY_DUMP);
	nl_socket_modify_cb(socket, NL_CB_VALID, NL_CB_CUSTOM, on_radio, dump);
	err = nl_send_auto(socket, request);
	return err < 0 ? err : nl_recvmsgs_default(socket);
}

const char *list_radios(struct radio radios[MAX_RADIOS], int *count)
{
	struct nl_sock *socket = nl_socket_alloc();
	struct nl_msg *request = nlmsg_alloc();
	struct dump dump = { radios };
	int err = 0;

	if (!socket || !request)
		fail("out of memory");
	/* Asking for nl80211 would load cfg80211. */
	if (!access("/sys/class/ieee80211", F_OK))
		err = ask(socket, request, &dump);
	nlmsg_free(request);
	nl_socket_free(socket);
	*count = dump.count;
	return err < 0 ? nl_geterror(err) : NULL;
}
