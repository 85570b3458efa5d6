// SPDX-License-Identifier: GPL-2.0-only
/* stream CIPHER keystream|pairs: endless ciphertext, for the statistical tests. */

#include <openssl/evp.h>

#include "../../crypto/lib/chaosfortress.h"
#include "analysis.h"

/* Whole pairs, and whole blocks of every cipher. */
#define CHUNK (9 * 4096)

static uint8_t key[LWC_MAX_KEY_SIZE], iv[LWC_MAX_IV_SIZE];
static uint8_t context[4096] __attribute__((__aligned__(LWC_CONTEXT_ALIGN)));
static const struct lwc_algorithm *cipher;
static union lwc_state state;

/* The MAVShield paper's Algorithm 4: 32 random bytes, then the same with one byte's low bit flipped. */
static void make_pairs(uint8_t *text)
{
	size_t at;

	for (at = 0; at < CHUNK; at += 64) {
		random_bytes(text + at, 32);
		memcpy(text + at + 32, text + at, 32);
		text[at + 32 + random_word() % 32] ^= 1;
	}
}

static void with_aes(uint8_t *text)
{
	static EVP_CIPHER_CTX *aes;
	int len;

	if (!aes) {
		aes = EVP_CIPHER_CTX_new();
		if (!aes || !EVP_EncryptInit_ex(aes, EVP_aes_128_ctr(), NULL, key, iv))
			errx(1, "OpenSSL has no AES-CTR");
	}
	if (!EVP_EncryptUpdate(aes, text, &len, text, CHUNK))
		errx(1, "AES-CTR failed");
}

/* Counter mode over a block cipher that has only ECB, or over no cipher at all. */
static void with_counter(uint8_t *text)
{
	size_t block = cipher ? cipher->skcipher->chunk_size : 16, at;
	static uint8_t keystream[CHUNK];

	for (at = 0; at < CHUNK; at += block) {
		memcpy(keystream + at, iv, block);
		lwc_counter_add(iv, block, 1);
	}
	if (cipher)
		cipher->skcipher->encrypt(NULL, context, NULL, keystream, keystream, CHUNK);
	lwc_xor(text, text, keystream, CHUNK);
}

static void with_skcipher(uint8_t *text)
{
	cipher->skcipher->encrypt(lwc_best_loops(cipher->impls).any, context, &state, text,
				  text, CHUNK);
}

/* A message a chunk, without its tag. */
static void with_aead(uint8_t *text)
{
	const struct lwc_ccm_params params = { iv, cipher->iv_size, 0, CHUNK, cipher->tag_size };

	cipher->aead(lwc_best_loops(cipher->impls), key, &params, NULL, text, text, false);
	lwc_counter_add(iv, cipher->iv_size, 1);
}

/* A session lasts 65535 words; the next has the next nonce. */
static void with_chaos(uint8_t *text)
{
	static struct lwc_chaos chaos;
	size_t at;

	for (at = 0; at < CHUNK; at += 4) {
		if (!chaos.counter) {
			lwc_counter_add(iv, 4, 1);
			lwc_chaos_start(&chaos, key, iv);
		}
		lwc_put_le32(text + at, lwc_get_le32(text + at) ^
			     lwc_chaos_keystream(chaos.key, chaos.nonce, chaos.counter++, 2));
	}
}

static void (*choose(const char *name))(uint8_t *text)
{
	const struct lwc_skcipher *core;

	if (!strcmp(name, "aes"))
		return with_aes;
	if (!strcmp(name, "counter"))
		return with_counter;
	cipher = lwc_find_algorithm(name);
	if (cipher && cipher->kind == LWC_READINGS)
		return with_chaos;
	if (cipher && cipher->aead)
		return with_aead;
	core = cipher ? cipher->skcipher : NULL;
	if (!core || core->context_size > sizeof(context) ||
	    core->setkey(context, key, lwc_max_key_size(core)))
		errx(2, "cannot make a stream from %s", name);
	lwc_start(core, context, &state, iv);
	return cipher->kind == LWC_BLOCK ? with_counter : with_skcipher;
}

/* A block cipher with a module has a counter mode of its own, and CCM has its cipher's stream. */
bool run_ciphers(char **args)
{
	lwc_for_each_algorithm(cipher)
		if (cipher->kind == LWC_READINGS || cipher->aead ||
		    (cipher->skcipher && (cipher->kind == LWC_STREAM || !cipher->module)))
			puts(cipher->name);
	return true;
}

bool run_stream(char **args)
{
	static uint8_t text[CHUNK + LWC_AEAD_SIZE];
	bool pairs = !strcmp(args[1], "pairs");
	void (*encrypt)(uint8_t *text);

	if (!pairs && strcmp(args[1], "keystream"))
		errx(2, "choose keystream or pairs");
	random_bytes(key, sizeof(key));
	random_bytes(iv, sizeof(iv));
	encrypt = choose(args[0]);
	do {
		if (pairs)
			make_pairs(text);
		else
			memset(text, 0, CHUNK);
		encrypt(text);
	} while (fwrite(text, CHUNK, 1, stdout));
	return true;
}
