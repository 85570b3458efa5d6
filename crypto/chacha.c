// SPDX-License-Identifier: GPL-2.0-only
/*
 * The module lwcrypt_chacha: the AEAD of RFC 8439 straight over the kernel's ChaCha20
 * and Poly1305 library functions, since the kernel's template spends most of a short
 * frame on itself.  It changes what the whole system gets for its name, so it has no alias.
 */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <crypto/chacha.h>
#include <crypto/poly1305.h>
#include <linux/slab.h>

#include "glue/aead.h"
#include "glue/driver.h"
#include "lib/bytes.h"

#define NAME		"rfc7539(chacha20,poly1305)"
#define NONCE_SIZE	12
/* The template has at most 300, over the same code. */
#define PRIORITY	310
/* OpenSSL's. */
#define ANSWER		0x1f5291eeb4e3486fULL

/* There the library goes byte by byte through unaligned data, at thrice the cost of two copies. */
#define SLOW_UNALIGNED (IS_ENABLED(CONFIG_ARM) && !IS_ENABLED(CONFIG_HAVE_EFFICIENT_UNALIGNED_ACCESS))

/**
 * struct message - one request in progress
 * @chacha: at the next block of keystream
 * @stream: a block of keystream that a piece of the message left unfinished
 * @poly: the MIC so far
 * @spare: the unspent bytes at the end of @stream
 * @aad_len: of all the AAD
 * @len: of all the message
 * @aad_left: bytes still to come
 * @left: likewise
 */
struct message {
	struct lwc_chacha chacha;
	u8 stream[CHACHA_BLOCK_SIZE];
	struct poly1305_desc_ctx poly;
	unsigned int spare, aad_len, len, aad_left, left;
};

static const u8 zeros[CHACHA_BLOCK_SIZE] __aligned(4);

/* The context is the state for a zero nonce, which costs less to copy than to make. */
static void expand_key(struct lwc_chacha *chacha, const u8 *key)
{
	u32 words[CHACHA_KEY_SIZE / 4];
	unsigned int i;

	for (i = 0; i < ARRAY_SIZE(words); i++)
		words[i] = lwc_get_le32(key + 4 * i);
	chacha_init(chacha->state, words, zeros);
	memzero_explicit(words, sizeof(words));
}

static int chacha_setkey(struct crypto_aead *tfm, const u8 *key, unsigned int len)
{
	if (len != CHACHA_KEY_SIZE)
		return -EINVAL;
	expand_key(crypto_aead_ctx(tfm), key);
	return 0;
}

static int chacha_setauthsize(struct crypto_aead *tfm, unsigned int len)
{
	return len == POLY1305_DIGEST_SIZE ? 0 : -EINVAL;
}

static void start(struct message *m, const struct lwc_chacha *key, const u8 *nonce,
		  unsigned int aad_len, unsigned int len)
{
	u32 *words = (u32 *)m->chacha.state;

	m->chacha = *key;
	words[13] = lwc_get_le32(nonce);
	words[14] = lwc_get_le32(nonce + 4);
	words[15] = lwc_get_le32(nonce + 8);
	chacha20_crypt(m->chacha.state, m->stream, zeros, POLY1305_KEY_SIZE);
	poly1305_init(&m->poly, m->stream);
	m->spare = 0;
	m->aad_len = aad_len;
	m->aad_left = aad_len;
	m->len = len;
	m->left = len;
}

static unsigned int padding(unsigned int len)
{
	return -len % POLY1305_BLOCK_SIZE;
}

static void step_aad(void *state, const u8 *aad, size_t len)
{
	struct message *m = state;

	/* A frame's AAD comes whole and is short, so it and its padding take one call. */
	if (len == m->aad_len && len <= 2 * POLY1305_BLOCK_SIZE) {
		u8 padded[2 * POLY1305_BLOCK_SIZE] __aligned(4) = { };

		memcpy(padded, aad, len);
		poly1305_update(&m->poly, padded, len + padding(len));
		return;
	}
	poly1305_update(&m->poly, aad, len);
	m->aad_left -= len;
	if (!m->aad_left)
		poly1305_update(&m->poly, zeros, padding(m->aad_len));
}

static noinline void xor_through_a_copy(struct message *m, u8 *dst, const u8 *src, size_t len)
{
	u8 copy[4 * CHACHA_BLOCK_SIZE] __aligned(4);
	size_t n;

	for (; len; len -= n, dst += n, src += n) {
		n = min(len, sizeof(copy));
		memcpy(copy, src, n);
		chacha20_crypt(m->chacha.state, copy, copy, n);
		memcpy(dst, copy, n);
	}
	memzero_explicit(copy, sizeof(copy));
}

/* The library drops the rest of a block that it begins, so only the last piece may end in one. */
static void xor_keystream(struct message *m, u8 *dst, const u8 *src, size_t len)
{
	size_t n;

	for (m->left -= len; len; len -= n, dst += n, src += n) {
		n = m->left ? round_down(len, CHACHA_BLOCK_SIZE) : len;
		if (m->spare || !n) {
			if (!m->spare) {
				chacha20_crypt(m->chacha.state, m->stream, zeros, CHACHA_BLOCK_SIZE);
				m->spare = CHACHA_BLOCK_SIZE;
			}
			n = min_t(size_t, len, m->spare);
			lwc_xor(dst, src, m->stream + CHACHA_BLOCK_SIZE - m->spare, n);
			m->spare -= n;
		} else if (SLOW_UNALIGNED && ((uintptr_t)dst | (uintptr_t)src) % 4) {
			xor_through_a_copy(m, dst, src, n);
		} else {
			chacha20_crypt(m->chacha.state, dst, src, n);
		}
	}
}

static void step_crypt(void *state, u8 *dst, const u8 *src, size_t len, bool decrypt)
{
	struct message *m = state;

	if (decrypt)
		poly1305_update(&m->poly, src, len);
	xor_keystream(m, dst, src, len);
	if (!decrypt)
		poly1305_update(&m->poly, dst, len);
}

static void step_finish(void *state, u8 *tag)
{
	struct message *m = state;
	__le64 tail[] = { 0, 0, cpu_to_le64(m->aad_len), cpu_to_le64(m->len) };
	unsigned int pad = padding(m->len);

	poly1305_update(&m->poly, (u8 *)&tail[2] - pad, pad + 2 * sizeof(*tail));
	/* This wipes @m->poly. */
	poly1305_final(&m->poly, tag);
	memzero_explicit(m, offsetof(struct message, poly));
}

/* The library borrows the SIMD registers itself, so our sections only bound its calls. */
static int chacha_request(struct aead_request *req, bool decrypt)
{
	static const struct lwc_aead_steps steps = { step_aad, step_crypt, step_finish };
	struct lwc_section section;
	struct message m;

	if (!req->iv)
		return -EINVAL;
	lwc_section_begin(&section, NULL, LWC_GENERIC, req->base.flags);
	start(&m, crypto_aead_ctx(crypto_aead_reqtfm(req)), req->iv, req->assoclen,
	      req->cryptlen - (decrypt ? POLY1305_DIGEST_SIZE : 0));
	return lwc_aead_run(&steps, &m, &section, req, decrypt);
}

static int chacha_encrypt(struct aead_request *req)
{
	return chacha_request(req, false);
}

static int chacha_decrypt(struct aead_request *req)
{
	return chacha_request(req, true);
}

static struct aead_alg alg = {
	.setkey = chacha_setkey, .setauthsize = chacha_setauthsize,
	.encrypt = chacha_encrypt, .decrypt = chacha_decrypt,
	.ivsize = NONCE_SIZE, .maxauthsize = POLY1305_DIGEST_SIZE, .chunksize = CHACHA_BLOCK_SIZE,
};

/* Takes its key, nonce and AAD from @plain, and cuts the message within a block. */
static void __init selftest_crypt(const u8 *plain, u8 *data, u8 *tag, bool decrypt)
{
	const size_t aad_len = 41, cut = 99;
	struct lwc_chacha key;
	struct message m;

	expand_key(&key, plain);
	start(&m, &key, plain, aad_len, LWC_SELFTEST_BYTES);
	step_aad(&m, plain, aad_len);
	step_crypt(&m, data, data, cut, decrypt);
	step_crypt(&m, data + cut, data + cut, LWC_SELFTEST_BYTES - cut, decrypt);
	step_finish(&m, tag);
}

static int __init chacha_selftest(void)
{
	const size_t len = LWC_SELFTEST_BYTES;
	u8 *plain = kmalloc(2 * len + POLY1305_DIGEST_SIZE, GFP_KERNEL), *data = plain + len;
	u8 tag[POLY1305_DIGEST_SIZE];
	u64 digest;
	bool ok;

	if (!plain)
		return -ENOMEM;
	lwc_selftest_fill(plain, len);
	memcpy(data, plain, len);
	selftest_crypt(plain, data, data + len, false);
	digest = lwc_selftest_digest(data, len + sizeof(tag));
	selftest_crypt(plain, data, tag, true);
	ok = !memcmp(data, plain, len) && !memcmp(tag, data + len, sizeof(tag));
	kfree(plain);
	return lwc_selftest_verdict(&alg.base, digest, ANSWER, ok);
}

static int __init lwc_chacha_init(void)
{
	lwc_describe(&alg.base, NAME, LWC_GENERIC, sizeof(struct lwc_chacha));
	lwc_driver_name(alg.base.cra_driver_name, "rfc7539-lwcrypt", LWC_GENERIC);
	alg.base.cra_priority = min(PRIORITY, lwc_hardware_priority(NAME) - 1);
	return chacha_selftest() ?: crypto_register_aead(&alg);
}
lwc_module_init(lwc_chacha_init);

static void __exit lwc_chacha_exit(void)
{
	crypto_unregister_aead(&alg);
}
module_exit(lwc_chacha_exit);

MODULE_DESCRIPTION("A lean rfc7539(chacha20,poly1305), for short frames");
MODULE_LICENSE("GPL");
