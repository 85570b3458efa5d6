// SPDX-License-Identifier: GPL-2.0-only
/* The functions are those of the Noise Protocol Framework, revision 34, section 5. */

#include <openssl/err.h>
#include <openssl/rand.h>

#include "noise.h"

#define PROTOCOL "Noise_NNpsk0_25519_ChaChaPoly_SHA256"
#define PROLOGUE "lwcrypt mavlink 2"

static void mix_hash(struct noise *noise, const void *data, size_t len)
{
	uint8_t input[64];

	memcpy(mempcpy(input, noise->hash, 32), data, len);
	must(EVP_Digest(input, 32 + len, noise->hash, NULL, EVP_sha256(), NULL));
	lwc_wipe(input, sizeof(input));
}

static void mix_key(struct noise *noise, const uint8_t input[32], bool and_hash)
{
	uint8_t out[3][32];

	hkdf(*out, sizeof(out), noise->chaining_key, 32, input, 32);
	memcpy(noise->chaining_key, out[0], 32);
	if (and_hash)
		mix_hash(noise, out[1], 32);
	memcpy(noise->key, out[1 + and_hash], 32);
	lwc_wipe(out, sizeof(out));
}

void noise_start(struct noise *noise, const uint8_t psk[32])
{
	*noise = (struct noise){ 0 };
	must(EVP_Digest(PROTOCOL, strlen(PROTOCOL), noise->hash, NULL, EVP_sha256(), NULL));
	memcpy(noise->chaining_key, noise->hash, 32);
	mix_hash(noise, PROLOGUE, strlen(PROLOGUE));
	mix_key(noise, psk, true);
}

/* The token "e", and "ee" once both keys are there. */
static bool mix_ephemeral(struct noise *noise, const uint8_t public_key[32])
{
	EVP_PKEY *ours, *theirs;
	uint8_t shared[32];
	EVP_PKEY_CTX *ctx;
	size_t len = 32;
	bool ok;

	mix_hash(noise, public_key, 32);
	mix_key(noise, public_key, false);
	if (!noise->have_ours || !noise->have_theirs)
		return true;

	ours = EVP_PKEY_new_raw_private_key(EVP_PKEY_X25519, NULL, noise->private_key, 32);
	theirs = EVP_PKEY_new_raw_public_key(EVP_PKEY_X25519, NULL, noise->their_key, 32);
	ctx = ours ? EVP_PKEY_CTX_new(ours, NULL) : NULL;
	must(ctx && theirs && EVP_PKEY_derive_init(ctx) > 0);
	/* OpenSSL refuses a point of small order. */
	ok = EVP_PKEY_derive_set_peer(ctx, theirs) > 0 && EVP_PKEY_derive(ctx, shared, &len) > 0;
	if (ok)
		mix_key(noise, shared, false);
	lwc_wipe(shared, sizeof(shared));
	ERR_clear_error();
	EVP_PKEY_CTX_free(ctx);
	EVP_PKEY_free(ours);
	EVP_PKEY_free(theirs);
	return ok;
}

/* Every payload follows a new key, so its nonce is zero.  @sealed has the tag behind it. */
static bool crypt_and_hash(struct noise *noise, uint8_t *plain, uint8_t *sealed, bool encrypt)
{
	EVP_CIPHER_CTX *ctx = EVP_CIPHER_CTX_new();
	uint8_t nonce[12] = { 0 }, *tag = sealed + NOISE_PAYLOAD;
	bool ok;
	int n;

	must(ctx && EVP_CipherInit_ex(ctx, EVP_chacha20_poly1305(), NULL, noise->key, nonce, encrypt));
	ok = (encrypt || EVP_CIPHER_CTX_ctrl(ctx, EVP_CTRL_AEAD_SET_TAG, 16, tag)) &&
	     EVP_CipherUpdate(ctx, NULL, &n, noise->hash, 32) &&
	     EVP_CipherUpdate(ctx, encrypt ? sealed : plain, &n, encrypt ? plain : sealed, NOISE_PAYLOAD) &&
	     EVP_CipherFinal_ex(ctx, nonce, &n) &&
	     (!encrypt || EVP_CIPHER_CTX_ctrl(ctx, EVP_CTRL_AEAD_GET_TAG, 16, tag));
	EVP_CIPHER_CTX_free(ctx);
	mix_hash(noise, sealed, NOISE_PAYLOAD + 16);
	return ok;
}

bool noise_write(struct noise *noise, const uint8_t *payload, uint8_t *message)
{
	size_t len = 32;
	EVP_PKEY *key;

	must(RAND_priv_bytes(noise->private_key, 32) > 0);
	key = EVP_PKEY_new_raw_private_key(EVP_PKEY_X25519, NULL, noise->private_key, 32);
	must(key && EVP_PKEY_get_raw_public_key(key, message, &len));
	EVP_PKEY_free(key);
	noise->have_ours = true;
	return mix_ephemeral(noise, message) &&
	       crypt_and_hash(noise, (uint8_t *)payload, message + 32, true);
}

bool noise_read(struct noise *noise, const uint8_t *message, uint8_t *payload)
{
	memcpy(noise->their_key, message, 32);
	noise->have_theirs = true;
	return mix_ephemeral(noise, message) &&
	       crypt_and_hash(noise, payload, (uint8_t *)message + 32, false);
}

void noise_split(const struct noise *noise, uint8_t secrets[2][32])
{
	hkdf(*secrets, 64, noise->chaining_key, 32, "", 0);
}
