// SPDX-License-Identifier: GPL-2.0-only
/*
 * Linked into a copy of hwsim, whose calls of ieee80211_NAME() come to spy_NAME().
 *
 * Its parameters show what Debian's kernels have no debugfs for, such as the replay
 * counters.  With offload=1 the radios also act as real ones do: they hold the group key
 * as ath9k does, and take on all the work that mt76 does.
 */

#include <crypto/aead.h>
#include <linux/fips.h>
#include <linux/module.h>
#include <linux/rtnetlink.h>

#include "ieee80211_i.h"

/* A kernel without forwarding in hardware also lacks decapsulation, and a radio's own lock. */
#ifndef HAVE_FORWARDING
#define wiphy_lock(wiphy)
#define wiphy_unlock(wiphy)
#endif

typeof(ieee80211_alloc_hw_nm) spy_alloc_hw_nm;
typeof(ieee80211_register_hw) spy_register_hw;
typeof(ieee80211_unregister_hw) spy_unregister_hw;
typeof(ieee80211_rx_irqsafe) spy_rx_irqsafe;

static bool offload, encapsulate, stalled;
module_param(offload, bool, 0400);
/* The radios offer to send Ethernet frames too, but only count them. */
module_param(encapsulate, bool, 0400);
/* Frames stay in mac80211's queues. */
module_param(stalled, bool, 0600);

static bool marks_plaintext, takes_keys;
/* The radios call every frame that is not protected decrypted, as rtl8xxxu's do in Linux 6.1. */
module_param(marks_plaintext, bool, 0400);
/* The radios accept each key that they are offered, though they cannot use it. */
module_param(takes_keys, bool, 0600);

/* How often the radios were given a key, a frame to protect, the keys of the handshake. */
static unsigned int keys_offered, frames_to_protect, rekey_offers;
module_param(keys_offered, uint, 0400);
module_param(frames_to_protect, uint, 0400);
module_param(rekey_offers, uint, 0400);

static struct ieee80211_hw *radios[16];
static unsigned int radio_count;
static struct ieee80211_ops ops;
static struct crypto_aead *group_key;

/* The driver's operations */

static int set_key(struct ieee80211_hw *hw, enum set_key_cmd cmd, struct ieee80211_vif *vif,
		   struct ieee80211_sta *sta, struct ieee80211_key_conf *key)
{
	if (cmd == DISABLE_KEY)
		return 0;
	keys_offered++;
	if (offload && !sta && key->cipher == WLAN_CIPHER_SUITE_CCMP)
		WARN_ON(crypto_aead_setkey(group_key, key->key, key->keylen));
	/* A refusal leaves sending to mac80211, which believes a receiving radio all the same. */
	return takes_keys ? 0 : -EOPNOTSUPP;
}

static void set_rekey_data(struct ieee80211_hw *hw, struct ieee80211_vif *vif,
			   struct cfg80211_gtk_rekey_data *data)
{
	rekey_offers++;
}

static void wake_tx_queue(struct ieee80211_hw *hw, struct ieee80211_txq *txq)
{
	struct ieee80211_tx_control control = { .sta = txq->sta };
	struct sk_buff *skb;

	while (!stalled && (skb = ieee80211_tx_dequeue(hw, txq))) {
		struct ieee80211_tx_info *info = IEEE80211_SKB_CB(skb);

		if (info->control.hw_key || info->flags & IEEE80211_TX_CTL_HW_80211_ENCAP) {
			frames_to_protect++;
			ieee80211_free_txskb(hw, skb);
		} else {
			ops.tx(hw, &control, skb);
		}
	}
}

#ifdef HAVE_FORWARDING
static unsigned int decapsulated_stations;
module_param(decapsulated_stations, uint, 0400);

static void sta_set_decap_offload(struct ieee80211_hw *hw, struct ieee80211_vif *vif,
				  struct ieee80211_sta *sta, bool enabled)
{
	decapsulated_stations += enabled ? 1 : -1;
}

static int net_fill_forward_path(struct ieee80211_hw *hw, struct ieee80211_vif *vif,
				 struct ieee80211_sta *sta, struct net_device_path_ctx *ctx,
				 struct net_device_path *path)
{
	return 0;
}
#endif

#ifdef CONFIG_PM_SLEEP
static const struct wiphy_wowlan_support wowlan_support = { .flags = WIPHY_WOWLAN_MAGIC_PKT };
static unsigned int sleeps_with_link;
module_param(sleeps_with_link, uint, 0400);

static int suspend(struct ieee80211_hw *hw, struct cfg80211_wowlan *wowlan)
{
	sleeps_with_link++;
	return 0;
}

static int resume(struct ieee80211_hw *hw)
{
	return 0;
}

/* Suspend and resume the last radio, as the system's sleep would. */
static int set_nap(const char *text, const struct kernel_param *param)
{
	struct device *dev = &radios[radio_count - 1]->wiphy->dev;

	return dev->class->pm->suspend(dev) ?: dev->class->pm->resume(dev);
}
module_param_call(nap, set_nap, NULL, NULL, 0200);
#endif

#ifdef CONFIG_CRYPTO_FIPS
/* The kernel's own switch, so that FIPS mode needs no boot of its own. */
module_param(fips_enabled, int, 0600);
#endif

struct ieee80211_hw *spy_alloc_hw_nm(size_t size, const struct ieee80211_ops *hwsim_ops,
				     const char *name)
{
	static struct lock_class_key our_parameters;

	/*
	 * Our parameters take the RTNL, and mac80211 reads its own under it.  Those are two locks,
	 * but lockdep has one class for every module's.
	 */
	lockdep_set_class(&THIS_MODULE->param_lock, &our_parameters);
	ops = *hwsim_ops;
	ops.set_key = set_key;
	if (offload) {
		ops.set_rekey_data = set_rekey_data;
		ops.wake_tx_queue = wake_tx_queue;
#ifdef HAVE_FORWARDING
		ops.sta_set_decap_offload = sta_set_decap_offload;
		ops.net_fill_forward_path = net_fill_forward_path;
#endif
#ifdef CONFIG_PM_SLEEP
		ops.suspend = suspend;
		ops.resume = resume;
#endif
	}
	return ieee80211_alloc_hw_nm(size, &ops, name);
}

int spy_register_hw(struct ieee80211_hw *hw)
{
	if (radio_count == ARRAY_SIZE(radios))
		return -ENOSPC;
	if (offload && !group_key) {
		group_key = crypto_alloc_aead("ccm(aes)", 0, CRYPTO_ALG_ASYNC);
		if (IS_ERR(group_key))
			return PTR_ERR(group_key);
		WARN_ON(crypto_aead_setauthsize(group_key, IEEE80211_CCMP_MIC_LEN));
	}
	if (offload) {
		/* What fast receive asks of a radio. */
		ieee80211_hw_set(hw, SUPPORTS_REORDERING_BUFFER);
		ieee80211_hw_set(hw, AP_LINK_PS);
		__clear_bit(IEEE80211_HW_PS_NULLFUNC_STACK, hw->flags);
		__clear_bit(IEEE80211_HW_SUPPORTS_PS, hw->flags);
#ifdef HAVE_FORWARDING
		ieee80211_hw_set(hw, SUPPORTS_RX_DECAP_OFFLOAD);
#endif
#ifdef CONFIG_PM_SLEEP
		hw->wiphy->wowlan = &wowlan_support;
#endif
	}
	if (encapsulate)
		ieee80211_hw_set(hw, SUPPORTS_TX_ENCAP_OFFLOAD);
	radios[radio_count++] = hw;
	return ieee80211_register_hw(hw);
}

/* The radios go all together, as the module is removed. */
void spy_unregister_hw(struct ieee80211_hw *hw)
{
	ieee80211_unregister_hw(hw);
	if (!--radio_count && group_key)
		crypto_free_aead(group_key);
}

/* Receiving */

/* Decrypt unicast QoS data in place if it opens under the group key, whatever its key ID. */
static bool opens_under_group_key(struct sk_buff *skb)
{
	struct ieee80211_qos_hdr *hdr = (void *)skb->data;
	int len = skb->len - sizeof(*hdr) - IEEE80211_CCMP_HDR_LEN;
	u8 *pn = (u8 *)(hdr + 1), *body = pn + IEEE80211_CCMP_HDR_LEN, *text, iv[16] = { 1 };
	const size_t aad_len = 24;
	struct aead_request *request;
	struct scatterlist sg;
	bool opens = false;

	if (len <= IEEE80211_CCMP_MIC_LEN || is_multicast_ether_addr(hdr->addr1) ||
	    !ieee80211_is_data_qos(hdr->frame_control) ||
	    !ieee80211_has_protected(hdr->frame_control))
		return false;

	request = aead_request_alloc(group_key, GFP_ATOMIC);
	text = kzalloc(aad_len + len, GFP_ATOMIC);
	if (request && text) {
		memcpy(text, skb->data, 2);
		memcpy(text + 2, skb->data + 4, 3 * ETH_ALEN);
		text[22] = le16_to_cpu(hdr->qos_ctrl) & IEEE80211_QOS_CTL_TID_MASK;
		memcpy(text + aad_len, body, len);
		iv[1] = text[22];
		memcpy(iv + 2, hdr->addr2, ETH_ALEN);
		put_unaligned_be32(get_unaligned_le32(pn + 4), iv + 8);
		put_unaligned_be16(get_unaligned_le16(pn), iv + 12);

		sg_init_one(&sg, text, aad_len + len);
		aead_request_set_callback(request, 0, NULL, NULL);
		aead_request_set_ad(request, aad_len);
		aead_request_set_crypt(request, &sg, &sg, len, iv);
		opens = !crypto_aead_decrypt(request);
		if (opens)
			memcpy(body, text + aad_len, len);
	}
	kfree(text);
	aead_request_free(request);
	return opens;
}

/* Hand QoS data to mac80211 as Ethernet, whether or not it asked for that. */
static void decapsulate(struct ieee80211_hw *hw, struct sk_buff *skb)
{
#ifdef HAVE_FORWARDING
	struct ieee80211_qos_hdr hdr = *(struct ieee80211_qos_hdr *)skb->data;
	struct ethhdr *eth = skb_pull(skb, sizeof(hdr) + sizeof(rfc1042_header) - 2 * ETH_ALEN);

	memcpy(eth->h_dest, hdr.addr1, ETH_ALEN);
	memcpy(eth->h_source, hdr.addr2, ETH_ALEN);
	IEEE80211_SKB_RXCB(skb)->flag |= RX_FLAG_8023;
	rcu_read_lock();
	ieee80211_rx_napi(hw, ieee80211_find_sta_by_ifaddr(hw, hdr.addr2, hdr.addr1), skb, NULL);
	rcu_read_unlock();
#else
	kfree_skb(skb);
#endif
}

/*
 * A test chooses what the radio says of a frame by its sequence number, which no MIC
 * covers: CLAIMED, plus a bit for each of claims[], or plus DECAPSULATED.
 */
#define CLAIMED		0xf00
#define DECAPSULATED	0x080

void spy_rx_irqsafe(struct ieee80211_hw *hw, struct sk_buff *skb)
{
	static const u32 claims[] = {
		RX_FLAG_DECRYPTED, RX_FLAG_PN_VALIDATED, RX_FLAG_IV_STRIPPED,
		RX_FLAG_MIC_STRIPPED, RX_FLAG_DUP_VALIDATED, RX_FLAG_ALLOW_SAME_PN,
	};
	struct ieee80211_rx_status *status = IEEE80211_SKB_RXCB(skb);
	struct ieee80211_hdr *hdr = (void *)skb->data;
	unsigned int sequence = 0, i;

	if (offload && skb->len > sizeof(struct ieee80211_hdr_3addr)) {
		sequence = IEEE80211_SEQ_TO_SN(le16_to_cpu(hdr->seq_ctrl));
		if (opens_under_group_key(skb))
			status->flag |= RX_FLAG_DECRYPTED;
	}
	if (marks_plaintext && !ieee80211_has_protected(hdr->frame_control))
		status->flag |= RX_FLAG_DECRYPTED;
	for (i = 0; sequence >= CLAIMED && i < ARRAY_SIZE(claims); i++)
		if (sequence & BIT(i))
			status->flag |= claims[i];
	if (sequence == (CLAIMED | DECAPSULATED))
		decapsulate(hw, skb);
	else
		ieee80211_rx_irqsafe(hw, skb);
}

/* Parameters that look at each interface, and read as the sum of what they find */

static int visit(int (*look)(struct ieee80211_sub_if_data *sdata))
{
	struct ieee80211_sub_if_data *sdata;
	unsigned int i;
	int sum = 0;

	rtnl_lock();
	for (i = 0; i < radio_count; i++) {
		wiphy_lock(radios[i]->wiphy);
		list_for_each_entry(sdata, &hw_to_local(radios[i])->interfaces, list)
			sum += look(sdata);
		wiphy_unlock(radios[i]->wiphy);
	}
	rtnl_unlock();
	return sum;
}

static int get_sum(char *text, const struct kernel_param *param)
{
	return sprintf(text, "%d\n", visit(param->arg));
}

#define SUM(name) module_param_call(name, NULL, get_sum, name, 0400)

static bool is_ccmp(const struct ieee80211_key *key)
{
	return key->conf.cipher == WLAN_CIPHER_SUITE_CCMP ||
	       key->conf.cipher == WLAN_CIPHER_SUITE_CCMP_256;
}

static bool is_gcmp(const struct ieee80211_key *key)
{
	return key->conf.cipher == WLAN_CIPHER_SUITE_GCMP ||
	       key->conf.cipher == WLAN_CIPHER_SUITE_GCMP_256;
}

static int replays(struct ieee80211_sub_if_data *sdata)
{
	struct ieee80211_key *key;
	int sum = 0;

	list_for_each_entry(key, &sdata->key_list, list)
		sum += is_ccmp(key) ? key->u.ccmp.replays : is_gcmp(key) ? key->u.gcmp.replays : 0;
	return sum;
}
SUM(replays);

/* Whether the pairwise key runs on a driver of lwcrypt's. */
static int keys_on_lwcrypt(struct ieee80211_sub_if_data *sdata)
{
	struct ieee80211_key *key;
	struct crypto_aead *aead;

	list_for_each_entry(key, &sdata->key_list, list) {
		if (!key->sta)
			continue;
		aead = is_ccmp(key) ? key->u.ccmp.tfm : key->u.gcmp.tfm;
		return !!strstr(crypto_tfm_alg_driver_name(crypto_aead_tfm(aead)), "lwcrypt");
	}
	return 0;
}
SUM(keys_on_lwcrypt);

static int fast_stations(struct ieee80211_sub_if_data *sdata)
{
	struct sta_info *sta;
	int sum = 0;

	list_for_each_entry(sta, &sdata->local->sta_list, list)
		sum += sta->sdata == sdata && rcu_access_pointer(sta->fast_rx);
	return sum;
}
SUM(fast_stations);

#ifdef HAVE_FORWARDING
/* Ask as a flow table does, on behalf of an Ethernet chip that would feed the radio itself. */
static int forwarded_stations(struct ieee80211_sub_if_data *sdata)
{
	const struct net_device_ops *netdev = sdata->dev->netdev_ops;
	struct net_device_path_ctx ctx = { .dev = sdata->dev };
	struct net_device_path path;
	struct sta_info *sta;
	int sum = 0;

	list_for_each_entry(sta, &sdata->local->sta_list, list) {
		memcpy(ctx.daddr, sta->addr, ETH_ALEN);
		sum += sta->sdata == sdata && netdev->ndo_fill_forward_path &&
		       !netdev->ndo_fill_forward_path(&ctx, &path);
	}
	return sum;
}
SUM(forwarded_stations);
#endif

static void count_key(struct ieee80211_hw *hw, struct ieee80211_vif *vif,
		      struct ieee80211_sta *sta, struct ieee80211_key_conf *key, void *sum)
{
	++*(int *)sum;
}

/* Newer kernels show only the keys in hardware.  With all so marked, they act as older ones. */
static int keys_iterated(struct ieee80211_sub_if_data *sdata)
{
	struct ieee80211_key *key;
	int sum = 0;

	list_for_each_entry(key, &sdata->key_list, list)
		key->flags |= KEY_FLAG_UPLOADED_TO_HARDWARE;
	ieee80211_iter_keys(&sdata->local->hw, &sdata->vif, count_key, &sum);
	list_for_each_entry(key, &sdata->key_list, list)
		key->flags &= ~KEY_FLAG_UPLOADED_TO_HARDWARE;
	return sum;
}
SUM(keys_iterated);

/* Report a group key that the firmware got while the host slept. */
static int keys_from_firmware(struct ieee80211_sub_if_data *sdata)
{
	u8 room[sizeof(struct ieee80211_key_conf) + WLAN_MAX_KEY_LEN] __aligned(8) = { 0 };
	struct ieee80211_key_conf *conf = (void *)room;

	if (sdata->vif.type != NL80211_IFTYPE_STATION || !sdata->u.mgd.associated)
		return 0;
	conf->cipher = WLAN_CIPHER_SUITE_CCMP;
	conf->keylen = WLAN_KEY_LEN_CCMP;
	/* The daemons use slots 1 and 2, and a key there could not give way to another cipher. */
	conf->keyidx = 3;
	sdata->local->wowlan = true;
#if defined(REKEY_TAKES_BYTES)
	conf = ieee80211_gtk_rekey_add(&sdata->vif, conf->keyidx, conf->key, WLAN_MAX_KEY_LEN, -1);
#elif defined(REKEY_TAKES_LINK)
	conf = ieee80211_gtk_rekey_add(&sdata->vif, conf, -1);
#else
	conf = ieee80211_gtk_rekey_add(&sdata->vif, conf);
#endif
	sdata->local->wowlan = false;
	return !IS_ERR(conf);
}
SUM(keys_from_firmware);

/* The last PN that every key has sent. */
static u64 last_pn;

static int move_pn(struct ieee80211_sub_if_data *sdata)
{
	struct ieee80211_key *key;

	list_for_each_entry(key, &sdata->key_list, list)
		atomic64_set(&key->conf.tx_pn, last_pn);
	return 0;
}

static int set_pn(const char *text, const struct kernel_param *param)
{
	return kstrtou64(text, 0, &last_pn) ?: visit(move_pn);
}
module_param_call(pn, set_pn, NULL, NULL, 0200);
