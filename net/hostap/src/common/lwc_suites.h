/* SPDX-License-Identifier: BSD-3-Clause */
/* lwcrypt's cipher suites.  defs.h includes this, so all of hostap knows them. */

#ifndef LWC_SUITES_H
#define LWC_SUITES_H

#include <errno.h>

/* A bit for each row of lwc_suites[].  hostap itself has used up most of the low 16. */
#define LWC_FIRST_BIT 16
#define WPA_CIPHER_LWC (0xff << LWC_FIRST_BIT)

/* This and up, for each row.  It is no member of enum wpa_alg, so that no switch misses it. */
#define WPA_ALG_LWC 64

/**
 * struct lwc_suite - A vendor suite for pairwise and group data in an RSN
 * @name: In configuration and status
 * @selector: The OUI, then the type
 * @cipher: One bit of WPA_CIPHER_LWC; also its bit in wpa_driver_capa::enc
 * @alg: WPA_ALG_LWC or above
 * @key_len: Of the temporal key
 * @aead: The kernel's name for its algorithm
 * @on_demand: Whether the kernel composes @aead when first asked for it, so
 *	that only installing a key can tell whether it is there
 * @cure: What to do if the kernel lacks @aead
 */
struct lwc_suite {
	const char *name;
	u32 selector;
	int cipher;
	enum wpa_alg alg;
	int key_len;
	const char *aead;
	bool on_demand;
	const char *cure;
};

/* The first is preferred, and each is preferred to any standard suite. */
static const struct lwc_suite lwc_suites[] = {
	{ "CHACHA20-POLY1305", 0x02484420, BIT(17), WPA_ALG_LWC + 1, 32,
	  "rfc7539(chacha20,poly1305)", true,
	  "use a kernel with CONFIG_CRYPTO_CHACHA20POLY1305, or load lwcrypt's lwcrypt_chacha module"
	},
	{ "HD-CCMP", 0x02484401, BIT(16), WPA_ALG_LWC, 16,
	  "ccm(hd)", false, "load lwcrypt's lwcrypt_hd module" },
	{ NULL }
};

/* Every suite has a packet number of 48 bits. */
#define LWC_RSC_LEN 6

#define LWC_NO_RADIO \
	"%s is unavailable: the radio does not advertise it; load lwcrypt's patched mac80211, with a driver that uses mac80211's cipher list"
#define LWC_NO_AEAD "%s is unavailable: the kernel has no %s; %s"

/* These return NULL if no row fits. */

static inline const struct lwc_suite *lwc_suite_among(int ciphers)
{
	const struct lwc_suite *suite;

	for (suite = lwc_suites; suite->name; suite++) {
		if (ciphers & suite->cipher)
			return suite;
	}
	return NULL;
}

static inline const struct lwc_suite *lwc_suite_of_cipher(int cipher)
{
	const struct lwc_suite *suite = lwc_suite_among(cipher);

	return suite && suite->cipher == cipher ? suite : NULL;
}

static inline const struct lwc_suite *lwc_suite_of_alg(enum wpa_alg alg)
{
	const struct lwc_suite *suite;

	for (suite = lwc_suites; suite->name; suite++) {
		if (suite->alg == alg)
			return suite;
	}
	return NULL;
}

/* These return the suite's cipher bit, or 0. */

static inline int lwc_cipher_of_selector(u32 selector)
{
	const struct lwc_suite *suite;

	for (suite = lwc_suites; suite->name; suite++) {
		if (suite->selector == selector)
			return suite->cipher;
	}
	return 0;
}

static inline int lwc_cipher_named(const char *name)
{
	const struct lwc_suite *suite;

	for (suite = lwc_suites; suite->name; suite++) {
		if (os_strcmp(suite->name, name) == 0)
			return suite->cipher;
	}
	return 0;
}

/* These start a list of ciphers with those of ours, and leave the rest to hostap. */

static inline u8 *lwc_put_selectors(u8 *pos, int ciphers)
{
	const struct lwc_suite *suite;

	for (suite = lwc_suites; suite->name; suite++) {
		if (ciphers & suite->cipher) {
			WPA_PUT_BE32(pos, suite->selector);
			pos += sizeof(suite->selector);
		}
	}
	return pos;
}

static inline int lwc_list_selectors(u32 selectors[], int room, int ciphers)
{
	const struct lwc_suite *suite;
	int count = 0;

	for (suite = lwc_suites; suite->name; suite++) {
		if (count < room && (ciphers & suite->cipher))
			selectors[count++] = suite->selector;
	}
	return count;
}

/* Returns -1 if they do not fit. */
static inline int lwc_write_names(char **pos, char *end, int ciphers, const char *delimiter)
{
	const struct lwc_suite *suite;
	const char *before = "";
	int ret;

	for (suite = lwc_suites; suite->name; suite++) {
		if (!(ciphers & suite->cipher))
			continue;
		ret = os_snprintf(*pos, end - *pos, "%s%s", before, suite->name);
		if (os_snprintf_error(end - *pos, ret))
			return -1;
		*pos += ret;
		before = delimiter;
	}
	return 0;
}

/* APs that exchange FT keys give the pairwise cipher 16 bits.  A stock cipher is a single bit,
 * so ours travel under a mark of many, which a stock AP rejects as no cipher at all.
 */
#define LWC_FT_MARK 0xff00

static inline u16 lwc_cipher_to_ft(int cipher)
{
	return lwc_suite_of_cipher(cipher) ? LWC_FT_MARK | cipher >> LWC_FIRST_BIT : cipher;
}

static inline int lwc_cipher_from_ft(u16 field)
{
	if ((field & LWC_FT_MARK) != LWC_FT_MARK)
		return field;
	return (field & ~LWC_FT_MARK) << LWC_FIRST_BIT;
}

/* Our mac80211 refuses a key with ENOPKG if the kernel lacks its algorithm. */
static inline void lwc_explain_key_error(enum wpa_alg alg, int error)
{
	const struct lwc_suite *suite = lwc_suite_of_alg(alg);

	if (suite && error == -ENOPKG)
		wpa_printf(MSG_ERROR, LWC_NO_AEAD, suite->name, suite->aead, suite->cure);
}

/* Whether one of @ciphers is ours.  If so, says that it is unavailable, and then @why. */
static inline bool lwc_refuses(int ciphers, const char *why)
{
	const struct lwc_suite *suite = lwc_suite_among(ciphers);

	if (suite)
		wpa_printf(MSG_ERROR, "%s is unavailable %s", suite->name, why);
	return suite;
}

#define LWC_NO_TDLS "with TDLS, which would set up CCMP; traffic stays with the AP"
#define LWC_NO_P2P "in P2P groups, which would set up CCMP; use an AP, or another cipher"
#define LWC_NO_PASN "with PASN; use another cipher"

#endif /* LWC_SUITES_H */
