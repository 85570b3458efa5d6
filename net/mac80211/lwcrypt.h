/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * lwcrypt's Wi-Fi suites and their rules, for every kernel series.  The patches
 * beside this file only call it.
 *
 * A key of ours stays a key of its base suite inside mac80211, so that the base's
 * rules for replays, fragments and management frames all apply.  The price is that
 * mac80211 would trust the hardware with it as it does with AES.  Hardware never has
 * our keys, so whatever it claims to have done with one is false.
 *
 * No structure changes, so every exported symbol keeps its CRC and stock drivers load.
 */
#ifndef LWC_MAC80211_H
#define LWC_MAC80211_H

#include <linux/bitfield.h>
#include <linux/fips.h>

/* The stock module has no version. */
#define LWC_MAC80211_VERSION "hd-ccmp-3"

/**
 * struct lwc_suite - a standard suite with another AEAD
 * @selector: the OUI, then the type
 * @base: the CCMP or GCMP suite whose frames and rules it has
 * @key_len: in bytes
 * @algorithm: its name in the crypto API
 * @last_pn: a key sends no frame past this one
 */
struct lwc_suite {
	u32 selector, base;
	int key_len;
	const char *algorithm;
	u64 last_pn;
};

static const struct lwc_suite lwc_suites[] = {
	{
		.selector = SUITE(0x024844, 1),		/* HD-CCMP */
		.base = WLAN_CIPHER_SUITE_CCMP,
		.key_len = WLAN_KEY_LEN_CCMP,
		.algorithm = "ccm(hd)",
		.last_pn = BIT_ULL(36),
	}, {
		.selector = SUITE(0x024844, 32),	/* CHACHA20-POLY1305 */
		.base = WLAN_CIPHER_SUITE_GCMP_256,
		.key_len = WLAN_KEY_LEN_GCMP_256,
		.algorithm = "rfc7539(chacha20,poly1305)",
		.last_pn = BIT_ULL(48) - 1,
	},
};

/* In the flags of a key: its row in the table, from 1; or 0 for a stock key. */
#define LWC_KEY_ROW		GENMASK(31, 24)

/* In the state of an interface, far above mac80211's own bits. */
#define LWC_SDATA_HAS_KEY	30
#define LWC_SDATA_HAS_GROUP_KEY	31

static inline const struct lwc_suite *lwc_suite_find(u32 selector)
{
	size_t i;

	for (i = 0; i < ARRAY_SIZE(lwc_suites); i++)
		if (lwc_suites[i].selector == selector)
			return &lwc_suites[i];
	return NULL;
}

/* mac80211's @list starts with room for our suites.  FIPS approves none of them. */
static inline void lwc_advertise_suites(struct wiphy *wiphy, u32 *list)
{
	size_t i;

	for (i = 0; i < ARRAY_SIZE(lwc_suites); i++)
		list[i] = lwc_suites[i].selector;
	if (fips_enabled) {
		wiphy->cipher_suites += ARRAY_SIZE(lwc_suites);
		wiphy->n_cipher_suites -= ARRAY_SIZE(lwc_suites);
	}
}

/* Keys */

/* NULL for a stock key, or for no key. */
static inline const struct lwc_suite *lwc_key_suite(const struct ieee80211_key *key)
{
	unsigned int row = key ? FIELD_GET(LWC_KEY_ROW, key->flags) : 0;

	return row ? &lwc_suites[row - 1] : NULL;
}

/* The suite as user space knows it. */
static inline u32 lwc_key_selector(const struct ieee80211_key *key)
{
	const struct lwc_suite *suite = lwc_key_suite(key);

	return suite ? suite->selector : key->conf.cipher;
}

static inline const char *lwc_key_algorithm(const struct ieee80211_key *key, const char *stock)
{
	const struct lwc_suite *suite = lwc_key_suite(key);

	return suite ? suite->algorithm : stock;
}

/* cfg80211 validates nothing for a vendor's suite. */
static inline bool lwc_key_is_malformed(struct wiphy *wiphy, const struct key_params *params,
					u8 index, bool pairwise)
{
	bool extended_id = wiphy_ext_feature_isset(wiphy, NL80211_EXT_FEATURE_EXT_KEY_ID);
	const struct lwc_suite *suite = lwc_suite_find(params->cipher);

	return suite && (params->key_len != suite->key_len ||
			 (params->seq && params->seq_len != IEEE80211_CCMP_PN_LEN) ||
			 index >= (pairwise ? 1 + extended_id : NUM_DEFAULT_KEYS) ||
			 params->mode == NL80211_KEY_SET_TX ||
			 (params->mode == NL80211_KEY_NO_TX && !pairwise));
}

/* Mark a new key if @selector is ours.  Returns the suite that mac80211 is to see. */
static inline u32 lwc_key_mark(struct ieee80211_key *key, u32 selector)
{
	const struct lwc_suite *suite = lwc_suite_find(selector);

	if (!suite)
		return selector;
	key->flags |= FIELD_PREP(LWC_KEY_ROW, suite - lwc_suites + 1);
	return suite->base;
}

/* A missing algorithm gives -ENOENT, which to user space means "no such station". */
static inline int lwc_key_error(u32 selector, int err)
{
	return err == -ENOENT && lwc_suite_find(selector) ? -ENOPKG : err;
}

/* The lock of the keys is held.  Other rules run without it, so they read these bits. */
static inline void lwc_keys_changed(struct ieee80211_sub_if_data *sdata)
{
	bool any = false, group = false;
	struct ieee80211_key *key;

	list_for_each_entry(key, &sdata->key_list, list) {
		if (lwc_key_suite(key)) {
			any = true;
			group |= !(key->conf.flags & IEEE80211_KEY_FLAG_PAIRWISE);
		}
	}
	assign_bit(LWC_SDATA_HAS_KEY, &sdata->state, any);
	assign_bit(LWC_SDATA_HAS_GROUP_KEY, &sdata->state, group);
}

/* In either slot, since a key with an extended ID receives before it sends. */
static inline bool lwc_sta_has_pairwise_key(struct sta_info *sta)
{
	bool found;

	rcu_read_lock();
	found = lwc_key_suite(rcu_dereference(sta->ptk[0])) ||
		lwc_key_suite(rcu_dereference(sta->ptk[1]));
	rcu_read_unlock();
	return found;
}

/* Offload */

/* Fast receive, decapsulation offload and forwarding in hardware all leave a station's
 * frames to the radio.  It would let any frame in, and send ours in the clear.
 */
static inline bool lwc_sta_forbids_offload(struct sta_info *sta)
{
	return lwc_sta_has_pairwise_key(sta) ||
	       test_bit(LWC_SDATA_HAS_GROUP_KEY, &sta->sdata->state);
}

/* mac80211 reconsiders fast receive for a station's own keys, but not for a group key.
 * This comes after every check that may refuse the key, so that a refusal changes nothing.
 */
static inline void lwc_key_arrives(struct ieee80211_sub_if_data *sdata, struct ieee80211_key *key)
{
	if (lwc_key_suite(key) && !(key->conf.flags & IEEE80211_KEY_FLAG_PAIRWISE)) {
		set_bit(LWC_SDATA_HAS_GROUP_KEY, &sdata->state);
		__ieee80211_check_fast_rx_iface(sdata);
	}
}

/* Firmware that renews a group key by itself would unwrap ours, and take it for AES. */
static inline bool lwc_forbids_rekey_offload(struct ieee80211_sub_if_data *sdata)
{
	return test_bit(LWC_SDATA_HAS_KEY, &sdata->state);
}

/* Firmware that keeps up a link while the host sleeps would do so without a key. */
static inline bool lwc_forbids_wowlan(struct ieee80211_local *local)
{
	struct ieee80211_sub_if_data *sdata;
	bool found = false;

	rcu_read_lock();
	list_for_each_entry_rcu(sdata, &local->interfaces, list)
		found |= test_bit(LWC_SDATA_HAS_KEY, &sdata->state);
	rcu_read_unlock();
	return found;
}

/* Without a stable fix of late 2024, ieee80211_iter_keys() shows drivers every key. */
struct lwc_key_iterator {
	void (*iter)(struct ieee80211_hw *hw, struct ieee80211_vif *vif,
		     struct ieee80211_sta *sta, struct ieee80211_key_conf *conf, void *data);
	void *data;
};

static inline void lwc_iterate_stock_key(struct ieee80211_hw *hw, struct ieee80211_vif *vif,
					 struct ieee80211_sta *sta,
					 struct ieee80211_key_conf *conf, void *data)
{
	struct lwc_key_iterator *driver = data;

	if (!lwc_key_suite(container_of(conf, struct ieee80211_key, conf)))
		driver->iter(hw, vif, sta, conf, driver->data);
}

/* Frames */

#define LWC_RX_CLAIMS (RX_FLAG_DECRYPTED | RX_FLAG_PN_VALIDATED | RX_FLAG_ALLOW_SAME_PN | \
		       RX_FLAG_IV_STRIPPED | RX_FLAG_MIC_STRIPPED)

/* Whether the driver vouches for a frame that a key of ours must protect.  A radio that
 * holds some AES key, such as a mixed network's group key, vouches for all that opens
 * under it.  This comes before mac80211 picks a key, which it does not for every claim.
 */
static inline bool lwc_rx_claim_is_false(struct ieee80211_rx_data *rx)
{
	struct ieee80211_hdr *hdr = (struct ieee80211_hdr *)rx->skb->data;

	if (!(IEEE80211_SKB_RXCB(rx->skb)->flag & LWC_RX_CLAIMS))
		return false;
	if (!is_multicast_ether_addr(hdr->addr1))
		return rx->sta && lwc_sta_has_pairwise_key(rx->sta);
	/* Group management frames keep BIP, which hardware may check. */
	return (ieee80211_is_data(hdr->frame_control) ||
		ieee80211_has_protected(hdr->frame_control)) &&
	       test_bit(LWC_SDATA_HAS_GROUP_KEY, &rx->sdata->state);
}

/* Some drivers, such as rtl8xxxu in Linux 6.1, also vouch for frames that were never
 * protected, and most management frames need not be.  With the claim taken off, mac80211
 * judges such a frame as the plaintext that it is, and drops it if it needs protection.
 */
static inline void lwc_rx_ignore_claim_on_plaintext(struct ieee80211_rx_data *rx)
{
	struct ieee80211_hdr *hdr = (struct ieee80211_hdr *)rx->skb->data;

	if (!ieee80211_has_protected(hdr->frame_control) && lwc_rx_claim_is_false(rx))
		IEEE80211_SKB_RXCB(rx->skb)->flag &= ~LWC_RX_CLAIMS;
}

/* Whether a frame was queued for the hardware to protect, before our key came.  It would
 * leave in the clear, and fast transmit would hand the driver the key along with it.
 */
static inline bool lwc_tx_counts_on_hardware(struct ieee80211_tx_data *tx)
{
	struct ieee80211_tx_info *info = IEEE80211_SKB_CB(tx->skb);

	return lwc_key_suite(tx->key) && (info->flags & IEEE80211_TX_CTL_HW_80211_ENCAP ||
					  info->control.flags & IEEE80211_TX_CTRL_FAST_XMIT);
}

/* mac80211 lets a PN wrap, and so a nonce repeat. */
static inline bool lwc_key_is_used_up(struct ieee80211_key *key, u64 pn)
{
	const struct lwc_suite *suite = lwc_key_suite(key);

	if (!suite || pn <= suite->last_pn)
		return false;
	net_err_ratelimited("%s: a key for %s has sent its %llu frames and must be renewed; dropping frames\n",
			    key->sdata->name, suite->algorithm, suite->last_pn);
	return true;
}

#endif
