/* SPDX-License-Identifier: GPL-2.0-only */
/* NAME_setup(), NAME_encrypt() and NAME_decrypt() for each scheme, in place on @text. */
#ifndef LWC_AVR_SCHEMES_H
#define LWC_AVR_SCHEMES_H

#include "../../../crypto/arch/avr/avr.h"
#include "../../../crypto/lib/acorn.h"
#include "../../../crypto/lib/chaosfortress.h"
#include "../../../crypto/lib/lwcrypt.h"
#include "../../../crypto/lib/modified_hight.h"
#include "../../../crypto/lib/speck_lanes.h"

extern uint8_t key[24], iv[16], aad[40], text[144], key_len, aad_len, text_len;

/* A firmware keeps only the one that it uses. */
static struct lwc_hight_key hight;
static struct lwc_modified_hight_key modified;
static struct lwc_speck_key speck;
static struct lwc_hd_key hd;
static struct lwc_chaos chaos;

#define ALWAYS __attribute__((__always_inline__))
#define DEFINE_SCHEME(name, setup, encrypt, decrypt)	\
	static inline ALWAYS void name##_setup(void) { setup; }		\
	static inline ALWAYS void name##_encrypt(void) { encrypt; }	\
	static inline ALWAYS void name##_decrypt(void) { decrypt; }

static inline ALWAYS void aead(lwc_aead_fn *crypt, bool decrypt)
{
	uint8_t len = decrypt ? text_len - LWC_AEAD_SIZE : text_len;

	crypt(key, iv, aad, aad_len, text, text, len, decrypt);
	text_len = decrypt ? len : len + LWC_AEAD_SIZE;
}

static inline ALWAYS int ascon_avr(const uint8_t *secret, const uint8_t *nonce, const uint8_t *data,
				   size_t data_len, uint8_t *dst, const uint8_t *src, size_t len,
				   bool decrypt)
{
	if (decrypt)
		return lwc_ascon_open(secret, nonce, data, data_len, dst, src, len);
	lwc_ascon_seal(secret, nonce, data, data_len, dst, src, len);
	return 0;
}

/* A reading is a float, which on the AVR is also a double. */
static inline ALWAYS void chaos_crypt(bool decrypt)
{
	double reading = 0;

	chaos.counter = 1;
	if (decrypt) {
		lwc_chaos_open(&chaos, (char *)text, &reading);
		memcpy(text, &reading, sizeof(reading));
	} else {
		memcpy(&reading, text, sizeof(reading));
		lwc_chaos_seal(&chaos, reading, (char *)text);
	}
	text_len = decrypt ? sizeof(reading) : 8;
}

DEFINE_SCHEME(hight, lwc_hight_setkey(&hight, key, key_len),
	      lwc_hight_encrypt(&hight, text, text), lwc_hight_decrypt(&hight, text, text))
DEFINE_SCHEME(hight_avr, hight_setup(),
	      lwc_hight_encrypt_avr(&hight, text), lwc_hight_decrypt_avr(&hight, text))
DEFINE_SCHEME(modified_hight, lwc_modified_hight_setkey(&modified, key, key_len),
	      lwc_modified_hight_encrypt(&modified, text, text),
	      lwc_modified_hight_decrypt(&modified, text, text))
DEFINE_SCHEME(speck64, lwc_speck_setkey(&speck, 8, key, key_len),
	      lwc_speck64_ecb(&speck, text, text, 8, false),
	      lwc_speck64_ecb(&speck, text, text, 8, true))
DEFINE_SCHEME(speck64_avr, speck64_setup(),
	      lwc_speck64_128_encrypt_avr(&speck, text), lwc_speck64_128_decrypt_avr(&speck, text))
DEFINE_SCHEME(mavshield, lwc_mavshield_setkey(&speck, key, key_len),
	      lwc_speck64_ecb(&speck, text, text, 16, false),
	      lwc_speck64_ecb(&speck, text, text, 16, true))
DEFINE_SCHEME(hd, lwc_hd_setkey(&hd, key, key_len),
	      lwc_hd_xor(&lwc_hd_generic, &hd, iv, text, text, text_len), hd_encrypt())
DEFINE_SCHEME(chaosfortress, lwc_chaos_start(&chaos, key, iv), chaos_crypt(false), chaos_crypt(true))
/* These start from the key in every message. */
DEFINE_SCHEME(ascon, (void)0, aead(lwc_ascon_aead128, false), aead(lwc_ascon_aead128, true))
DEFINE_SCHEME(ascon_avr, (void)0, aead(ascon_avr, false), aead(ascon_avr, true))
DEFINE_SCHEME(acorn, (void)0, aead(lwc_acorn128, false), aead(lwc_acorn128, true))

#endif
