// SPDX-License-Identifier: GPL-2.0-only

#include <inttypes.h>

#include "report.h"
#include "../tool.h"

static uint64_t shut(const struct counts *counts)
{
	return counts->failed + counts->without_key + counts->wep + counts->tkip + counts->wpa1;
}

bool decrypt_failed(const struct counts *counts)
{
	return !counts->opened && (shut(counts) || counts->handshakes[WRONG_SECRET] ||
				   counts->cut || counts->unreadable);
}

/* Whether a handshake ends at its second message, which came to @outcome. */
static bool unanswered(const struct wifi *wifi, enum outcome outcome)
{
	const struct pair *pair;

	for (pair = wifi->pairs; pair < wifi->pairs + WIFI_MAX_PAIRS; pair++)
		if (pair->waiting_len && pair->ring.latest == outcome)
			return true;
	return false;
}

static bool met(const struct wifi *wifi, enum outcome outcome)
{
	return wifi->counts.handshakes[outcome] || unanswered(wifi, outcome);
}

static bool any_handshake_failed(const struct wifi *wifi)
{
	return met(wifi, WRONG_SECRET) || met(wifi, WITHOUT_SSID) || met(wifi, WITHOUT_PSK) ||
	       met(wifi, UNSUPPORTED) || wifi->counts.damaged_handshake;
}

static void explain_handshakes(const struct wifi *wifi)
{
	const uint64_t *handshakes = wifi->counts.handshakes;

	if (handshakes[WRONG_SECRET])
		notice("wrong %s: it does not fit %" PRIu64 " of the %" PRIu64 " handshakes that it was tried on%s",
		       wifi->pmk_count ? "PMK" : "passphrase", handshakes[WRONG_SECRET],
		       handshakes[WRONG_SECRET] + handshakes[FOLLOWED],
		       handshakes[FOLLOWED] ? ", which may be another network's" : "");
	else if (shut(&wifi->counts) && unanswered(wifi, WRONG_SECRET))
		notice("a handshake stops at its second message, which the secret does not fit; the station's secret or yours is wrong");
	if (met(wifi, WITHOUT_SSID))
		notice("the capture does not name the network of a handshake; give --ssid");
	if (met(wifi, WITHOUT_PSK))
		notice("a passphrase cannot open SAE, OWE or 802.1X; give the session's PMK with --pmk-file");
	if (met(wifi, UNSUPPORTED) && !wifi->tk_count)
		notice("a handshake uses a cipher or a key management that this program does not follow; give its keys with --tk-file");
}

/* A key may also be missing for a reason that has been given already. */
static void explain_missing_keys(const struct wifi *wifi)
{
	const struct counts *counts = &wifi->counts;
	bool no_pairs = !wifi->pairs[0].last_used;
	uint64_t missing = counts->no_handshake + (no_pairs ? counts->no_group_key : 0);

	if (counts->cut)
		notice("a snap length of %" PRIu64 " bytes cut %" PRIu64 " packets short, and those can neither open nor give keys; capture whole frames, as with tcpdump -s 0",
		       counts->snap_length, counts->cut);
	if (counts->cut > counts->harmless_cuts)
		return;
	if (counts->evicted) {
		notice("keys were forgotten, past %d stations or networks; filter the capture first",
		       WIFI_MAX_PAIRS);
		return;
	}
	if (missing)
		notice("missing handshake: %" PRIu64 " frames follow no handshake of their sender; start the capture before the station connects",
		       missing);
	if (counts->half_handshake)
		notice("%" PRIu64 " frames follow only a part of a handshake; it takes message 2, and 1 or 3, or a roam's reassociation request, so capture nearer to both ends",
		       counts->half_handshake);
	if (counts->damaged_handshake)
		notice("%" PRIu64 " frames follow a handshake that came with a bad FCS and gives no key; check the secret, and capture nearer to both ends",
		       counts->damaged_handshake);
	if (counts->no_group_key && !no_pairs && !any_handshake_failed(wifi))
		notice("%" PRIu64 " broadcast frames came before the capture gave their network's group key",
		       counts->no_group_key);
}

void decrypt_report(const struct wifi *wifi, FILE *file)
{
	const struct counts *counts = &wifi->counts;
	const struct { const char *name; uint64_t frames; } old[] = {
		{ "WEP", counts->wep }, { "TKIP", counts->tkip }, { "WPA1", counts->wpa1 }
	};
	size_t i;

	explain_handshakes(wifi);
	explain_missing_keys(wifi);
	for (i = 0; i < ARRAY_SIZE(old); i++)
		if (old[i].frames)
			notice("%" PRIu64 " frames use %s, which this program does not open; Wireshark does",
			       old[i].frames, old[i].name);
	if (wifi->tk_count && counts->failed > counts->cut && !counts->opened)
		notice("wrong temporal key: it opens no frame");
	if (counts->damaged && !counts->opened)
		notice("%" PRIu64 " of the protected frames have a bad FCS, so the air or the capturing driver damaged them",
		       counts->damaged);
	if (counts->unreadable)
		notice("%" PRIu64 " packets hold no 802.11 frame where the file's link type puts one; capture in monitor mode, or correct the link type with editcap -T",
		       counts->unreadable);
	else if (!counts->opened && !shut(counts) && !counts->cut)
		notice("the capture has no protected frames");

	fprintf(file, "%" PRIu64 " opened, %" PRIu64 " failed, %" PRIu64 " without a key",
		counts->opened, counts->failed, counts->without_key);
	for (i = 0; i < ARRAY_SIZE(old); i++)
		if (old[i].frames)
			fprintf(file, ", %" PRIu64 " %s", old[i].frames, old[i].name);
	fputc('\n', file);
}
