// SPDX-License-Identifier: GPL-2.0-only
/* The four-way and group key handshakes, and fast transition (IEEE 802.11-2020, 12.7 and 13). */

#include "derive.h"
#include "handshake.h"

/* Offsets in an EAPOL-Key frame with a 16-byte MIC, which all the AKMs that we follow have. */
#define TYPE		1
#define BODY_LEN	2
#define DESCRIPTOR	4
#define INFO		5
#define NONCE		17
#define MIC		81
#define DATA_LEN	97
#define DATA		99
#define MAX_FRAME	1024

#define TYPE_KEY	3
#define DESCRIPTOR_RSN	2
#define DESCRIPTOR_WPA1	254

#define INFO_PAIRWISE	0x0008
#define INFO_ACK	0x0080
#define INFO_MIC	0x0100
#define INFO_REQUEST	0x0800
#define INFO_ENCRYPTED	0x1000

#define KDE_GTK		0x000fac01
#define KDE_GTK_KEY	8

/* Offsets in the FT element, and the IDs of its subelements. */
#define FT_ANONCE	20
#define FT_SNONCE	52
#define FT_SUBELEMENTS	84
#define FT_R1_HOLDER	1
#define FT_GTK		2
#define FT_R0_HOLDER	3
#define FT_GTK_WRAPPED	13

static unsigned int be16(const uint8_t *p)
{
	return p[0] << 8 | p[1];
}

static bool mic_fits(const struct akm *akm, const uint8_t kck[16], const uint8_t *frame, size_t len)
{
	uint8_t copy[MAX_FRAME];

	memcpy(copy, frame, len);
	memset(copy + MIC, 0, 16);
	return derive_mic_fits(akm, kck, copy, len, frame + MIC);
}

static const uint8_t *ft_subelement(struct elements elements, uint8_t id, size_t size)
{
	const uint8_t *ft = find_element(elements, ELEMENT_FT, FT_SUBELEMENTS);

	if (!ft)
		return NULL;
	return find_element((struct elements){ ft + FT_SUBELEMENTS, ft + 2 + ft[1] }, id, size);
}

static bool read_key_holders(struct exchange *exchange, struct elements elements)
{
	const uint8_t *domain = find_element(elements, ELEMENT_MOBILITY_DOMAIN, 4);
	const uint8_t *r0 = ft_subelement(elements, FT_R0_HOLDER, 3);
	const uint8_t *r1 = ft_subelement(elements, FT_R1_HOLDER, 8);

	if (!domain || !r0 || !r1)
		return false;
	exchange->mobility_domain = domain + 2;
	exchange->r0_holder = r0 + 2;
	exchange->r0_holder_len = r0[1];
	exchange->r1_holder = r1 + 2;
	return true;
}

/* Fill in @exchange from a station's elements; FOLLOWED if nothing stands in the way. */
static enum outcome read_exchange(struct wifi *wifi, struct exchange *exchange, const uint8_t *rsn,
				  struct elements elements)
{
	struct network *network = wifi_network(wifi, exchange->ap, true);
	bool from_passphrase = !wifi->pmk_count;

	if (get_selector(rsn + RSN_GROUP) == SELECTOR_TKIP)
		network->group.latest = USES_TKIP;
	if (get_selector(rsn + RSN_PAIRWISE) == SELECTOR_TKIP)
		return USES_TKIP;
	if (wifi->tk_count)
		return INCOMPLETE;

	exchange->suite = lwc_wifi_suite_selected(get_selector(rsn + RSN_PAIRWISE));
	exchange->akm = akm_selected(get_selector(rsn + RSN_AKM));
	exchange->ssid = wifi->ssid.len ? &wifi->ssid : &network->ssid;
	if (!exchange->suite || !exchange->akm ||
	    (exchange->akm->ft && !read_key_holders(exchange, elements)))
		return UNSUPPORTED;
	if (from_passphrase && !exchange->akm->psk)
		return WITHOUT_PSK;
	if ((from_passphrase || exchange->akm->ft) && !exchange->ssid->len)
		return WITHOUT_SSID;
	return exchange->anonce ? FOLLOWED : INCOMPLETE;
}

/*
 * Try our secrets on the station's side of a handshake, and keep the keys if one fits.
 * The proof is the MIC of @message_2, or with none, the name of the PMK-R1 in @elements.
 */
static enum outcome follow(struct wifi *wifi, struct pair *pair, struct elements elements,
			   const uint8_t *anonce, const uint8_t *snonce, const uint8_t *message_2)
{
	const uint8_t *rsn = find_element(elements, ELEMENT_RSN,
					  message_2 ? RSN_AKM + 4 : RSN_PMKID + 16);
	struct exchange exchange = {
		.ap = pair->ap, .station = pair->station, .anonce = anonce, .snonce = snonce
	};
	enum outcome outcome = rsn ? read_exchange(wifi, &exchange, rsn, elements) : UNSUPPORTED;
	size_t count = wifi->pmk_count ?: 1;
	struct ptk ptk = { 0 };
	const uint8_t *pmk;
	bool fits = false;

	if (outcome != FOLLOWED)
		return outcome;
	if (!message_2 && !exchange.akm->ft)
		return UNSUPPORTED;

	pmk = wifi->pmk_count ? wifi->pmks : wifi_psk(wifi, exchange.ssid);
	for (; count && !fits; count--, pmk += WIFI_PMK_SIZE) {
		derive_ptk(&ptk, &exchange, pmk);
		fits = message_2 ?
			mic_fits(exchange.akm, ptk.kck, message_2, elements.end - message_2) :
			!memcmp(ptk.r1_name, rsn + RSN_PMKID, sizeof(ptk.r1_name));
	}
	if (fits) {
		pair->akm = exchange.akm;
		pair->group_suite = lwc_wifi_suite_selected(get_selector(rsn + RSN_GROUP));
		memcpy(pair->kck, ptk.kck, sizeof(pair->kck));
		memcpy(pair->kek, ptk.kek, sizeof(pair->kek));
		/* A message that is sent again is no new handshake. */
		if (wifi_add_key(&pair->ring, exchange.suite, ptk.tk))
			wifi->counts.handshakes[FOLLOWED]++;
	}
	lwc_wipe(&ptk, sizeof(ptk));
	return fits ? FOLLOWED : WRONG_SECRET;
}

static void try_message_2(struct wifi *wifi, struct pair *pair)
{
	const uint8_t *frame = pair->waiting;
	enum outcome outcome;

	outcome = follow(wifi, pair, (struct elements){ frame + DATA, frame + pair->waiting_len },
			 pair->has_anonce ? pair->anonce : NULL, frame + NONCE, frame);
	if (outcome == FOLLOWED)
		pair->waiting_len = 0;
	else if ((outcome == WRONG_SECRET || outcome == UNSUPPORTED) &&
		 (pair->anonce_damaged || pair->waiting_damaged))
		outcome = BAD_FCS;
	pair->ring.latest = outcome;
}

static void count_failure(struct wifi *wifi, const struct pair *pair)
{
	if (pair->ring.latest != FOLLOWED)
		wifi->counts.handshakes[pair->ring.latest]++;
}

static void add_group_key(struct wifi *wifi, const struct pair *pair, const uint8_t *key)
{
	wifi_add_key(&wifi_network(wifi, pair->ap, true)->group, pair->group_suite, key);
}

/* Message 3, or the first of a group key handshake. */
static void take_group_key(struct wifi *wifi, const struct pair *pair, const uint8_t *frame,
			   size_t len)
{
	uint8_t data[MAX_FRAME];
	struct elements kdes = { data };
	const uint8_t *kde;

	if (!pair->group_suite || !mic_fits(pair->akm, pair->kck, frame, len))
		return;
	kdes.end = data + derive_unwrap(pair->kek, data, frame + DATA, len - DATA);
	while ((kde = next_element(&kdes, ELEMENT_VENDOR,
				   KDE_GTK_KEY + pair->group_suite->key_size)))
		if (get_selector(kde + 2) == KDE_GTK)
			add_group_key(wifi, pair, kde + KDE_GTK_KEY);
	lwc_wipe(data, sizeof(data));
}

static void take_anonce(struct pair *pair, const uint8_t *anonce, bool damaged)
{
	memcpy(pair->anonce, anonce, sizeof(pair->anonce));
	pair->has_anonce = true;
	pair->anonce_damaged = damaged;
}

static void from_ap(struct wifi *wifi, struct pair *pair, const uint8_t *frame, size_t len,
		    bool damaged)
{
	unsigned int info = be16(frame + INFO);
	bool answers = info & INFO_MIC && pair->waiting_len;

	if (info & INFO_PAIRWISE && (!damaged || !pair->has_anonce || answers))
		take_anonce(pair, frame + NONCE, damaged);
	/*
	 * Message 3 shows that the AP accepted message 2, so only now is a mismatch
	 * our secret's fault.  It also has the ANonce, if message 1 was missed.
	 */
	if (info & INFO_PAIRWISE && answers) {
		try_message_2(wifi, pair);
		/* A damaged message may come again, whole. */
		if (pair->ring.latest != BAD_FCS) {
			count_failure(wifi, pair);
			pair->waiting_len = 0;
		}
	}
	if (info & INFO_ENCRYPTED)
		take_group_key(wifi, pair, frame, len);
}

static void from_station(struct wifi *wifi, struct pair *pair, const uint8_t *frame, size_t len,
			 bool damaged)
{
	unsigned int info = be16(frame + INFO);

	/* Of a station's messages, only the second has key data. */
	if (!(info & INFO_PAIRWISE) || info & INFO_REQUEST || len == DATA ||
	    len > sizeof(pair->waiting))
		return;
	if (damaged && pair->waiting_len && !pair->waiting_damaged)
		return;
	memcpy(pair->waiting, frame, len);
	pair->waiting_len = len;
	pair->waiting_damaged = damaged;
	try_message_2(wifi, pair);
}

void handshake_eapol(struct wifi *wifi, const uint8_t *sender, const uint8_t *receiver,
		     const uint8_t *eapol, size_t len, bool damaged)
{
	struct key_ring *group;
	struct pair *pair;
	bool ap_sent;

	if (len < DATA || eapol[TYPE] != TYPE_KEY ||
	    (eapol[DESCRIPTOR] != DESCRIPTOR_RSN && eapol[DESCRIPTOR] != DESCRIPTOR_WPA1))
		return;
	len = lwc_min(len, 4 + be16(eapol + BODY_LEN));
	ap_sent = be16(eapol + INFO) & INFO_ACK;
	pair = wifi_pair(wifi, ap_sent ? sender : receiver, ap_sent ? receiver : sender, true);

	if (eapol[DESCRIPTOR] == DESCRIPTOR_WPA1) {
		pair->ring.latest = USES_WPA1;
		group = &wifi_network(wifi, pair->ap, true)->group;
		if (group->latest == INCOMPLETE)
			group->latest = USES_WPA1;
	} else if (len < DATA || len > MAX_FRAME || len != DATA + be16(eapol + DATA_LEN)) {
		/* Its MIC has another size. */
		pair->ring.latest = damaged ? BAD_FCS : UNSUPPORTED;
		count_failure(wifi, pair);
	} else {
		(ap_sent ? from_ap : from_station)(wifi, pair, eapol, len, damaged);
	}
}

/* The FT element of a fast transition.  A first association may have one too, but no PMKID. */
static const uint8_t *transition(struct elements elements)
{
	if (!find_element(elements, ELEMENT_RSN, RSN_PMKID + 16))
		return NULL;
	return find_element(elements, ELEMENT_FT, FT_SUBELEMENTS);
}

static void follow_transition(struct wifi *wifi, struct pair *pair, struct elements elements)
{
	const uint8_t *ft = transition(elements);

	take_anonce(pair, ft + FT_ANONCE, false);
	pair->ring.latest = follow(wifi, pair, elements, ft + FT_ANONCE, ft + FT_SNONCE, NULL);
	count_failure(wifi, pair);
}

void handshake_reassociation_request(struct wifi *wifi, const uint8_t *ap, const uint8_t *station,
				     struct elements elements)
{
	if (transition(elements))
		follow_transition(wifi, wifi_pair(wifi, ap, station, true), elements);
}

/* An AP lists all that it offers, which tells the station's choice only if there is none. */
static bool leaves_no_choice(struct elements elements)
{
	const uint8_t *rsn = find_element(elements, ELEMENT_RSN, RSN_PMKID + 16);

	return rsn[RSN_PAIRWISE_COUNT] == 1 && rsn[RSN_AKM_COUNT] == 1;
}

void handshake_reassociation_response(struct wifi *wifi, const uint8_t *ap, const uint8_t *station,
				      struct elements elements)
{
	const uint8_t *gtk = ft_subelement(elements, FT_GTK, FT_GTK_WRAPPED);
	const uint8_t *ft = transition(elements);
	struct pair *pair;
	uint8_t key[256];

	if (!ft)
		return;
	pair = wifi_pair(wifi, ap, station, true);
	/* A new ANonce means that the request was missed. */
	if (memcmp(pair->anonce, ft + FT_ANONCE, sizeof(pair->anonce)) && leaves_no_choice(elements))
		follow_transition(wifi, pair, elements);
	if (gtk && pair->group_suite &&
	    derive_unwrap(pair->kek, key, gtk + FT_GTK_WRAPPED, 2 + gtk[1] - FT_GTK_WRAPPED) >=
	    pair->group_suite->key_size)
		add_group_key(wifi, pair, key);
	lwc_wipe(key, sizeof(key));
}

void handshake_damaged_reassociation(struct wifi *wifi, const uint8_t *ap, const uint8_t *station,
				     struct elements elements)
{
	struct pair *pair = transition(elements) ? wifi_pair(wifi, ap, station, true) : NULL;

	if (pair && pair->ring.latest == INCOMPLETE)
		pair->ring.latest = BAD_FCS;
}
