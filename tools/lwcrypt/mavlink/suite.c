// SPDX-License-Identifier: GPL-2.0-only

#include <endian.h>
#include <openssl/crypto.h>
#include <openssl/err.h>

#include "suite.h"

const struct suite suites[] = {
	{ "chacha20-poly1305", 1, 32, "chacha20", .nonce = true, .poly1305 = true },
	{ "chacha20", 2, 32, "chacha20", .nonce = true },
	{ "aes", 3, 16, "ctr(aes)" },
	{ "speck128", 4, 16, "ctr(speck128)" },
	{ "speck128-192", 5, 24, "ctr(speck128)" },
	{ "speck128-256", 6, 32, "ctr(speck128)" },
	{ "rabbit", 7, 16, "rabbit" },
	{ "mavshield", 8, 24, "splitctr(mavshield)" },
	{ "hd", 9, 16, "ctr(hd)" },
	{ 0 }
};

const struct suite *suite_named(const char *name)
{
	const struct suite *suite;

	for (suite = suites; suite->name; suite++)
		if (!strcmp(suite->name, strcmp(name, "speck128-128") ? name : "speck128"))
			return suite;
	return NULL;
}

const struct suite *suite_numbered(uint8_t id)
{
	return id && id < ARRAY_SIZE(suites) ? &suites[id - 1] : NULL;
}

void suite_warn(const struct suite *suite)
{
	const struct lwc_algorithm *cipher = lwc_find_algorithm(suite->algorithm);
	static unsigned int warned;

	if (!cipher->openssl && !(warned >> suite->id & 1))
		notice("warning: %s is for research, so protect a vehicle with %s; it adds a tag to %s (%s)",
		       suite->name, suites->name, cipher->name, cipher->status);
	warned |= 1U << suite->id;
}

void must(bool ok)
{
	if (!ok)
		fail("OpenSSL failed (%s); it has to be version 3, with its default provider",
		     ERR_reason_error_string(ERR_get_error()) ?: "out of memory");
}

static void hmac(uint8_t out[32], const void *key, size_t key_len, const void *data, size_t len)
{
	must(EVP_Q_mac(NULL, "HMAC", NULL, "SHA256", NULL, key, key_len, data, len, out, 32, NULL));
}

/* By hand, as Noise defines it: OpenSSL's own refuses the empty input that Noise needs. */
void hkdf(uint8_t *out, size_t len, const void *salt, size_t salt_len, const void *input,
	  size_t input_len)
{
	uint8_t key[32], block[33];
	size_t done;

	hmac(key, salt, salt_len, input, input_len);
	for (done = 0; done < len; done += 32) {
		block[32] = 1 + done / 32;
		hmac(block, key, 32, done ? block : block + 32, done ? 33 : 1);
		memcpy(out + done, block, len - done < 32 ? len - done : 32);
	}
	lwc_wipe(key, sizeof(key));
	lwc_wipe(block, sizeof(block));
}

static EVP_MAC_CTX *new_mac(const char *name)
{
	EVP_MAC *mac = EVP_MAC_fetch(NULL, name, NULL);
	EVP_MAC_CTX *ctx = mac ? EVP_MAC_CTX_new(mac) : NULL;

	must(ctx);
	EVP_MAC_free(mac);
	return ctx;
}

void keys_derive(struct keys *keys, const struct suite *suite, const uint8_t secret[32])
{
	OSSL_PARAM aes[] = { OSSL_PARAM_utf8_string("cipher", "AES-128-CBC", 11), OSSL_PARAM_END };
	uint8_t material[48];

	hkdf(material, sizeof(material), secret, 32, &suite->id, 1);
	*keys = (struct keys){ suite, lwc_find_algorithm(suite->algorithm), .cmac = new_mac("CMAC") };
	must(EVP_MAC_init(keys->cmac, material + 32, 16, aes));
	if (suite->poly1305)
		keys->poly1305 = new_mac("POLY1305");
	if (keys->cipher->openssl) {
		keys->evp = EVP_CIPHER_CTX_new();
		must(keys->evp && EVP_EncryptInit_ex(keys->evp, EVP_get_cipherbyname(keys->cipher->openssl),
						     NULL, material, NULL));
	} else {
		keys->ops = lwc_best_loops(keys->cipher->impls).any;
		must(!posix_memalign(&keys->context, LWC_CONTEXT_ALIGN, lwc_context_size(keys->cipher)));
		if (lwc_set_key(keys->cipher, keys->context, material, suite->key_size))
			fail("%s refused a session key as weak; start again", suite->name);
	}
	lwc_wipe(material, sizeof(material));
}

void keys_free(struct keys *keys)
{
	if (keys->context)
		lwc_wipe(keys->context, lwc_context_size(keys->cipher));
	free(keys->context);
	EVP_CIPHER_CTX_free(keys->evp);
	EVP_MAC_CTX_free(keys->cmac);
	EVP_MAC_CTX_free(keys->poly1305);
	*keys = (struct keys){ 0 };
}

/* Poly1305's key is the first half of ChaCha20's first block, as in RFC 8439. */
static void start_evp(struct keys *keys, uint64_t number)
{
	uint64_t counters[2] = { htobe64(number << 8), htobe64(number << 8) };
	uint64_t chacha[2] = { 0, htole64(number) };
	uint8_t block[64] = { 0 };
	int n;

	must(!keys->evp || EVP_EncryptInit_ex(keys->evp, NULL, NULL, NULL,
					      (uint8_t *)(keys->suite->nonce ? chacha : counters)));
	if (!keys->poly1305)
		return;
	must(EVP_EncryptUpdate(keys->evp, block, &n, block, sizeof(block)) &&
	     EVP_MAC_init(keys->poly1305, block, 32, NULL));
	lwc_wipe(block, sizeof(block));
}

/* Both halves hold the number, so that the split counter never repeats in either. */
static void xor_keystream(struct keys *keys, uint64_t number, uint8_t *data, size_t len)
{
	uint64_t counters[2] = { htobe64(number << 8), htobe64(number << 8) };
	union lwc_state state;
	int n;

	if (keys->evp) {
		must(EVP_EncryptUpdate(keys->evp, data, &n, data, len));
		return;
	}
	lwc_start(keys->cipher->skcipher, keys->context, &state, (uint8_t *)counters);
	keys->cipher->skcipher->encrypt(keys->ops, keys->context, &state, data, data, len);
	lwc_wipe(&state, sizeof(state));
}

/*
 * Cutting a Poly1305 tag would leave far less than 64 bits of security, and RFC 8439
 * forbids it.  So the whole tag goes through CMAC, whose output may be cut.
 */
static void make_tag(struct keys *keys, uint64_t number, const uint8_t *label, const uint8_t *data,
		     size_t len, uint8_t tag[16])
{
	uint64_t lengths[2] = { htole64(LABEL_SIZE), htole64(len) }, big = htobe64(number);
	uint8_t input[16 + MAX_RECORD + 15 + 16] = { 0 }, *end;

	if (keys->poly1305) {
		memcpy(input, label, LABEL_SIZE);
		memcpy(input + 16, data, len);
		end = mempcpy(input + 16 + (len + 15) / 16 * 16, lengths, sizeof(lengths));
		must(EVP_MAC_update(keys->poly1305, input, end - input) &&
		     EVP_MAC_final(keys->poly1305, input, &len, 16));
		end = input + 16;
	} else {
		end = mempcpy(mempcpy(mempcpy(input, &big, 8), label, LABEL_SIZE), data, len);
	}
	must(EVP_MAC_init(keys->cmac, NULL, 0, NULL) && EVP_MAC_update(keys->cmac, input, end - input) &&
	     EVP_MAC_final(keys->cmac, tag, &len, 16));
}

void keys_seal(struct keys *keys, uint64_t number, const uint8_t *label, uint8_t *data, size_t len)
{
	uint8_t tag[16];

	start_evp(keys, number);
	xor_keystream(keys, number, data, len);
	make_tag(keys, number, label, data, len, tag);
	memcpy(data + len, tag, TAG_SIZE);
}

bool keys_open(struct keys *keys, uint64_t number, const uint8_t *label, uint8_t *data, size_t len)
{
	uint8_t tag[16];

	start_evp(keys, number);
	make_tag(keys, number, label, data, len, tag);
	if (CRYPTO_memcmp(data + len, tag, TAG_SIZE))
		return false;
	xor_keystream(keys, number, data, len);
	return true;
}
