/* SPDX-License-Identifier: GPL-2.0-only */
/* The ciphers of sealed MAVLink, each with its MAC. */
#ifndef LWC_MAVLINK_SUITE_H
#define LWC_MAVLINK_SUITE_H

#include <openssl/evp.h>

#include "../tool.h"

#define TAG_SIZE	8
/* A record's kind, and the sequence number, system and component of its frame. */
#define LABEL_SIZE	4
#define MAX_RECORD	225

/*
 * @name is what users type, and @id what is stored.  @algorithm is the row of lwc_algorithms[]
 * that makes the keystream.  With @nonce, its IV is laid out as in RFC 8439, and not as counters.
 */
struct suite {
	const char *name;
	uint8_t id, key_size;
	const char *algorithm;
	bool nonce, poly1305;
};

/* Ends in a row without a name.  The first is the default. */
extern const struct suite suites[];

/* Both return NULL for an unknown one. */
const struct suite *suite_named(const char *name);
const struct suite *suite_numbered(uint8_t id);
/* One line, once, unless the cipher is a standard one, which OpenSSL has. */
void suite_warn(const struct suite *suite);

/* The keys for one direction of one session. */
struct keys {
	const struct suite *suite;
	const struct lwc_algorithm *cipher;
	const void *ops;
	void *context;
	EVP_CIPHER_CTX *evp;
	EVP_MAC_CTX *cmac, *poly1305;
};

/* HKDF with SHA-256, and no info. */
void hkdf(uint8_t *out, size_t len, const void *salt, size_t salt_len, const void *input,
	  size_t input_len);
/* OpenSSL fails only for want of memory or of an algorithm, which ends the program. */
void must(bool ok);

void keys_derive(struct keys *keys, const struct suite *suite, const uint8_t secret[32]);
/* Wipes them.  Zeroed keys may be freed too. */
void keys_free(struct keys *keys);
/* In place, on up to MAX_RECORD bytes with the tag behind them.  A bad tag changes nothing. */
void keys_seal(struct keys *keys, uint64_t number, const uint8_t *label, uint8_t *data, size_t len);
bool keys_open(struct keys *keys, uint64_t number, const uint8_t *label, uint8_t *data, size_t len);

#endif
