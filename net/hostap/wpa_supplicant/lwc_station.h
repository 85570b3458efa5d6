/* SPDX-License-Identifier: BSD-3-Clause */
/* A station never takes another cipher in the place of one of lwcrypt's, and says why not. */

#ifndef LWC_STATION_H
#define LWC_STATION_H

#include <sys/utsname.h>

#include "common/wpa_common.h"
#include "drivers/driver.h"
#include "ap/ap_config.h"
#include "config.h"
#include "wpa_supplicant_i.h"
#include "bss.h"

static inline int lwc_network_ciphers(const struct wpa_ssid *ssid)
{
	return ssid->pairwise_cipher | ssid->group_cipher;
}

/* Whether the file can be read, and no line of it has the text. */
static inline bool lwc_file_lacks(const char *path, const char *text)
{
	FILE *file = fopen(path, "r");
	bool found = false;
	char line[256];

	if (!file)
		return false;
	while (!found && fgets(line, sizeof(line), file))
		found = os_strstr(line, text);
	fclose(file);
	return !found;
}

/* Whether the algorithm is known to be neither loaded nor installed.  This loads nothing. */
static inline bool lwc_kernel_lacks_aead(const char *name)
{
	struct utsname system;
	char aliases[128];

	if (!lwc_file_lacks("/proc/crypto", name) || uname(&system) < 0)
		return false;
	os_snprintf(aliases, sizeof(aliases), "/lib/modules/%s/modules.alias", system.release);
	return lwc_file_lacks(aliases, name);
}

/* Once a scan, find which configured suites cannot work, and say what is new. */
static inline void lwc_check_suites(struct wpa_supplicant *wpa_s)
{
	int wanted = 0, told = wpa_s->lwc.unavailable;
	const struct lwc_suite *suite;
	struct wpa_ssid *ssid;

	for (ssid = wpa_s->conf->ssid; ssid; ssid = ssid->next) {
		if (!ssid->disabled)
			wanted |= lwc_network_ciphers(ssid);
	}

	wpa_s->lwc.unavailable = 0;
	for (suite = lwc_suites; suite->name; suite++) {
		bool advertised = wpa_s->drv_enc & suite->cipher;

		if (!(wanted & suite->cipher) ||
		    (advertised && (suite->on_demand || !lwc_kernel_lacks_aead(suite->aead))))
			continue;
		wpa_s->lwc.unavailable |= suite->cipher;
		if (told & suite->cipher)
			continue;
		if (advertised)
			wpa_msg(wpa_s, MSG_ERROR, LWC_NO_AEAD, suite->name, suite->aead,
				suite->cure);
		else
			wpa_msg(wpa_s, MSG_ERROR, LWC_NO_RADIO, suite->name);
	}
}

/* Where one of our suites is the cause, say once why a BSS is passed over. */
static inline void lwc_explain_mismatch(struct wpa_supplicant *wpa_s, struct wpa_ssid *ssid,
					struct wpa_bss *bss, const struct wpa_ie_data *ie)
{
	const struct lwc_mismatch now = {
		ie->pairwise_cipher, ie->group_cipher, ssid->pairwise_cipher, ssid->group_cipher
	};
	bool pairwise_fits = now.offered_pairwise & now.pairwise;
	bool group_fits = now.offered_group & now.group;
	const char *offered_group = wpa_cipher_txt(now.offered_group);
	char offered[100] = "", pairwise[100] = "", group[100] = "";
	struct lwc_network *lwc = &ssid->lwc;
	size_t i;

	if ((pairwise_fits && group_fits) ||
	    !lwc_suite_among(now.offered_pairwise | now.offered_group | now.pairwise | now.group))
		return;
	for (i = 0; i < ARRAY_SIZE(lwc->told); i++) {
		if (os_memcmp(&lwc->told[i], &now, sizeof(now)) == 0)
			return;
	}
	lwc->told[lwc->num_told++ % ARRAY_SIZE(lwc->told)] = now;

	wpa_write_ciphers(offered, offered + sizeof(offered), now.offered_pairwise, " ");
	wpa_write_ciphers(pairwise, pairwise + sizeof(pairwise), now.pairwise, " ");
	wpa_write_ciphers(group, group + sizeof(group), now.group, " ");
	wpa_msg(wpa_s, MSG_WARNING,
		"Cannot join '%s' (" MACSTR
		"): it offers pairwise=%s and group=%s, but network %d allows pairwise=%s and group=%s; to join it, set %s%s%s%s%s",
		wpa_ssid_txt(bss->ssid, bss->ssid_len), MAC2STR(bss->bssid),
		offered, offered_group, ssid->id, pairwise, group,
		pairwise_fits ? "" : "pairwise=", pairwise_fits ? "" : offered,
		pairwise_fits || group_fits ? "" : " and ",
		group_fits ? "" : "group=", group_fits ? "" : offered_group);
}

/* Whether to pass over a BSS, because the suite that both ends prefer cannot work here. */
static inline bool lwc_skips_bss(struct wpa_supplicant *wpa_s, struct wpa_ssid *ssid,
				 struct wpa_bss *bss, const struct wpa_ie_data *ie)
{
	int shared = ie->pairwise_cipher & ssid->pairwise_cipher;
	const struct lwc_suite *suite = lwc_suite_among(shared);

	lwc_explain_mismatch(wpa_s, ssid, bss, ie);
	return ((suite ? suite->cipher : 0) | ie->group_cipher) & wpa_s->lwc.unavailable;
}

/* Whether a refused key ended the connection, which hostap would blame on the passphrase. */
static inline bool lwc_report_refused_key(struct wpa_supplicant *wpa_s)
{
	if (!wpa_s->lwc.key_refused)
		return false;
	wpa_s->lwc.key_refused = false;
#ifdef WPA_KEY_MGMT_SAE_EXT_KEY /* hostap 2.11 and later */
	wpas_auth_failed(wpa_s, "CIPHER_UNAVAILABLE", NULL);
#else
	wpas_auth_failed(wpa_s, "CIPHER_UNAVAILABLE");
#endif
	return true;
}

/* IBSS and P2P would use CCMP regardless, and mesh peering always names it. */
static inline bool lwc_refuses_mode(const struct wpa_ssid *ssid)
{
	switch (ssid->mode) {
	case WPAS_MODE_INFRA:
	case WPAS_MODE_AP:
		return false;
	case WPAS_MODE_IBSS:
	case WPAS_MODE_MESH:
		return lwc_refuses(lwc_network_ciphers(ssid),
				   "in IBSS and mesh networks; use an AP, or another cipher");
	default:
		return lwc_refuses(lwc_network_ciphers(ssid), LWC_NO_P2P);
	}
}

/* Where wpa_supplicant is the AP, it derives @bss from the network, and drops what it cannot
 * use.  Returns -1, and says why, if that would leave traffic open or under another cipher.
 */
static inline int lwc_check_own_ap(const struct wpa_ssid *ssid, struct hostapd_bss_config *bss)
{
	if (!bss->wpa &&
	    lwc_refuses(lwc_network_ciphers(ssid),
			"on this AP, which would be open; set key_mgmt=WPA-PSK or SAE"))
		return -1;
	if (!(bss->wpa_group & ssid->group_cipher) &&
	    lwc_refuses(ssid->group_cipher,
			"as this AP's group cipher; name it alone in pairwise, or use hostapd"))
		return -1;
	/* One list serves both WPA and RSN, which are both on by default. */
	if ((bss->wpa & WPA_PROTO_RSN) && !lwc_suite_among(bss->wpa_group))
		bss->wpa_pairwise &= ~WPA_CIPHER_LWC;
	return 0;
}

/* A credential from WPS or DPP cannot name our suites.  It must neither overwrite a network of
 * ours, nor add one of the same name with CCMP.
 */
static inline bool lwc_refuses_credential(struct wpa_supplicant *wpa_s, const u8 *name, size_t len)
{
	struct wpa_ssid *ssid;
	int ciphers = 0;

	for (ssid = wpa_s->conf->ssid; ssid; ssid = ssid->next) {
		if ((ssid == wpa_s->current_ssid && (ssid->key_mgmt & WPA_KEY_MGMT_WPS)) ||
		    (ssid->ssid && ssid->ssid_len == len && os_memcmp(ssid->ssid, name, len) == 0))
			ciphers |= lwc_network_ciphers(ssid);
	}
	return lwc_refuses(ciphers,
			   "with WPS and DPP, which would set up CCMP; set the passphrase by hand");
}

#endif /* LWC_STATION_H */
