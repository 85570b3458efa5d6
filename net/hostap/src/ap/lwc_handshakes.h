/* SPDX-License-Identifier: BSD-3-Clause */
/*
 * The authenticator's rules for handshakes.  lwcrypt's examples renew the pairwise key as well
 * as the group key, so renewals overlap.  Under any cipher, a station then has one handshake
 * at a time: a second pairwise one is dropped, and a group one waits.
 */

#ifndef LWC_HANDSHAKES_H
#define LWC_HANDSHAKES_H

#include "wpa_auth.h"
#include "wpa_auth_i.h"

/* Whether a new pairwise key is on its way.  To start over would flip the extended key ID back
 * to that of the key in use, or abandon a key that the station has installed already.
 */
static inline bool lwc_ptk_pending(const struct wpa_state_machine *sm)
{
	return sm->wpa_ptk_state != WPA_PTK_PTKINITDONE;
}

/* Whether a renewal of the group key must count a station that is amid a 4-way handshake:
 * message 3 has left with the old key, or the station still listens under that key.
 */
static inline bool lwc_needs_group_key(const struct wpa_state_machine *sm)
{
	switch (sm->wpa_ptk_state) {
	case WPA_PTK_PTKSTART:
	case WPA_PTK_PTKCALCNEGOTIATING:
		return sm->pairwise_set;
	case WPA_PTK_PTKINITNEGOTIATING:
		return true;
	default:
		return false;
	}
}

/* The two handshakes share one retransmission timer, so a group one that a pairwise one cuts
 * into would never end.  It starts afresh afterwards, as GUpdateStationKeys is still set.
 */
static inline bool lwc_defer_group_handshake(struct wpa_state_machine *sm, u32 *tries)
{
	if (!lwc_ptk_pending(sm))
		return false;
	sm->wpa_ptk_group_state = WPA_PTK_GROUP_IDLE;
	*tries = 0;
	return true;
}

/* Whether a second renewal of the group key waits for the first to end, with GTKReKey still
 * set.  Otherwise a slow station's answer to the first key would count for the second.  An MLD
 * has made its second keys already, and cannot wait.
 */
static inline bool lwc_renewal_waits(const struct wpa_authenticator *wpa_auth)
{
#ifdef CONFIG_IEEE80211BE
	return !wpa_auth->is_ml;
#else
	return true;
#endif
}

/* Until every station has the new group keys, the driver has older ones in their slots.  A
 * station that was given an older key's counter would take each broadcast for a replay.
 * The driver is always asked for the counter of the default group, even for a VLAN's station.
 * Returns whether that is so, and @seq has been set to the counter of an unused key.
 */
static inline bool lwc_group_key_unused(const struct wpa_authenticator *wpa_auth, const u8 *addr,
					u8 *seq)
{
	if (addr || wpa_auth->group->wpa_group_state != WPA_GROUP_SETKEYS)
		return false;
	os_memset(seq, 0, LWC_RSC_LEN);
	return true;
}

static inline int lwc_descriptor_version(int key_mgmt)
{
	if (wpa_use_akm_defined(key_mgmt))
		return WPA_KEY_INFO_TYPE_AKM_DEFINED;
	return wpa_use_cmac(key_mgmt) ? WPA_KEY_INFO_TYPE_AES_128_CMAC :
					WPA_KEY_INFO_TYPE_HMAC_SHA1_AES;
}

/* hostap 2.11 has both rules itself, but 2.10 checks the version only under CCMP and GCMP. */
static inline bool lwc_drops_eapol_key(struct wpa_state_machine *sm, u16 key_info)
{
	const char *why;

	if ((key_info & WPA_KEY_INFO_REQUEST) && lwc_ptk_pending(sm))
		why = "dropped an EAPOL-Key Request amid a 4-way handshake";
	else if (lwc_suite_of_cipher(sm->pairwise) &&
		 (key_info & WPA_KEY_INFO_TYPE_MASK) != lwc_descriptor_version(sm->wpa_key_mgmt))
		why = "dropped an EAPOL-Key frame with the wrong descriptor version";
	else
		return false;
	wpa_auth_logger(sm->wpa_auth, sm->addr, LOGGER_INFO, why);
	return true;
}

#endif /* LWC_HANDSHAKES_H */
