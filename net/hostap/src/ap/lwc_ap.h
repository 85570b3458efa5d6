/* SPDX-License-Identifier: BSD-3-Clause */
/* What an access point checks before it offers one of lwcrypt's suites. */

#ifndef LWC_AP_H
#define LWC_AP_H

#include "drivers/driver.h"
#include "ap_config.h"
#include "hostapd.h"
#include "ap_drv_ops.h"

/* NL80211_MAX_NR_CIPHER_SUITES.  hostap has as many, so its RSNE's buffer holds no more. */
#define LWC_MAX_PAIRWISE 5

static inline int lwc_bss_ciphers(const struct hostapd_bss_config *bss)
{
	return (bss->wpa & WPA_PROTO_WPA ? bss->wpa_pairwise | bss->wpa_group : 0) |
	       (bss->wpa & WPA_PROTO_RSN ? bss->rsn_pairwise | bss->wpa_group : 0);
}

/* These choose ciphers or protect frames in ways of their own, which our hooks do not reach. */
static inline bool lwc_refuses_feature(const struct hostapd_bss_config *bss)
{
	int ciphers = lwc_bss_ciphers(bss);

#ifdef RSNE_OVERRIDE_IE_VENDOR_TYPE
	if ((bss->rsn_override_key_mgmt || bss->rsn_override_key_mgmt_2) &&
	    lwc_refuses(ciphers | bss->rsn_override_pairwise | bss->rsn_override_pairwise_2,
			"with RSN overriding; remove the rsn_override lines"))
		return true;
#endif
#ifdef CONFIG_IEEE80211BE
	if (bss->mld_ap && lwc_refuses(ciphers, "with MLO; set mld_ap=0"))
		return true;
#endif
#ifdef CONFIG_ENC_ASSOC
	if ((bss->assoc_frame_encryption || (bss->wpa_key_mgmt & WPA_KEY_MGMT_EPPKE)) &&
	    lwc_refuses(ciphers, "with EPPKE and assoc_frame_encryption; remove both"))
		return true;
#endif
	return (bss->wpa_key_mgmt & WPA_KEY_MGMT_PASN) && lwc_refuses(ciphers, LWC_NO_PASN);
}

/* Returns -1, and says why, if the configuration cannot work under our suites. */
static inline int lwc_check_bss(struct hostapd_bss_config *bss)
{
	int wpa1 = bss->wpa & WPA_PROTO_WPA ? bss->wpa_pairwise | bss->wpa_group : 0;
	int ciphers = lwc_bss_ciphers(bss);

	if (lwc_refuses_feature(bss))
		return -1;
	if (!lwc_suite_among(ciphers))
		return 0;
	if (lwc_suite_among(wpa1)) {
		wpa_printf(MSG_ERROR,
			   "%s is for RSN alone; set proto=RSN for wpa_supplicant, or wpa=2 for hostapd",
			   lwc_suite_among(wpa1)->name);
		return -1;
	}
	if (__builtin_popcount(bss->rsn_pairwise | wpa1) > LWC_MAX_PAIRWISE) {
		wpa_printf(MSG_ERROR, "The kernel takes at most %d pairwise ciphers; remove one",
			   LWC_MAX_PAIRWISE);
		return -1;
	}
	/* A credential can only say "AES", and a registrar may rewrite the network with one.
	 * hostap too turns WPS off where it cannot work, since it is often on by default.
	 */
	if (bss->wps_state && lwc_refuses(ciphers, "with WPS, which would set up CCMP; WPS is off"))
		bss->wps_state = 0;
	return 0;
}

/* Install a throwaway key, as only that makes the kernel load the suite's module.  Without
 * this, a mixed network would advertise a suite that no station could use.  The driver
 * interface says what is missing.
 */
static inline bool lwc_kernel_lacks(struct hostapd_data *hapd, const struct lwc_suite *suite)
{
	const int unused_key_idx = 3;
	u8 key[WPA_GTK_MAX_LEN];
	int ret;

	if (os_get_random(key, suite->key_len) < 0)
		return false;
	ret = hostapd_drv_set_key(hapd->conf->iface, hapd, suite->alg, broadcast_ether_addr,
				  unused_key_idx, 0, 0, NULL, 0, key, suite->key_len,
				  KEY_FLAG_GROUP_RX);
	forced_memzero(key, sizeof(key));
	if (ret == 0)
		hostapd_drv_set_key(hapd->conf->iface, hapd, WPA_ALG_NONE, NULL, unused_key_idx,
				    0, 0, NULL, 0, NULL, 0, KEY_FLAG_GROUP);
	return ret == -ENOPKG;
}

/* Returns -1, and says why, if the BSS must not start. */
static inline int lwc_setup_bss(struct hostapd_data *hapd)
{
	const struct lwc_suite *suite;
	struct wpa_driver_capa capa;

	/* Where wpa_supplicant is the AP, nothing has checked the configuration yet. */
	if (lwc_check_bss(hapd->conf))
		return -1;
	wpa_printf(MSG_DEBUG, "Group keys are renewed every %d seconds",
		   hapd->conf->wpa_group_rekey);

	for (suite = lwc_suites; suite->name; suite++) {
		if (!(lwc_bss_ciphers(hapd->conf) & suite->cipher))
			continue;
		if (!hapd->driver || !hapd->driver->get_capa ||
		    hapd->driver->get_capa(hapd->drv_priv, &capa) || !(capa.enc & suite->cipher)) {
			wpa_printf(MSG_ERROR, "%s: " LWC_NO_RADIO, hapd->conf->iface, suite->name);
			return -1;
		}
		if (lwc_kernel_lacks(hapd, suite))
			return -1;
	}
	return 0;
}

#endif /* LWC_AP_H */
