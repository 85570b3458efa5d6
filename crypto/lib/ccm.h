/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * CCM (RFC 3610) as a mode over a keystream and a MIC.  The MIC is AES's CBC-MAC.
 * The keystream is that of AES for ccm(aes), and that of HD for ccm(hd).
 * With the inner loops of gcm.h, the same functions run GCM.
 *
 * Buffers may have any alignment.  A destination is either its source or does
 * not overlap it.
 */
#ifndef LWC_CCM_H
#define LWC_CCM_H

#include "aes.h"
#include "ccm_layout.h"

LWC_BEGIN_DECLS

#define LWC_CCM_MAX_TAG_SIZE	16
#define LWC_GCM_NONCE_SIZE	12

/**
 * struct lwc_ccm_counter - a place in the keystream
 * @block: the next counter block
 * @cached: whether the fields below fit the first 15 bytes of @block
 * @round1: column 0 after round 1, less the term of the counter's last byte
 * @round2: the state after round 2, less the four terms of that column
 */
struct lwc_ccm_counter {
	uint8_t block[16];
	uint32_t cached;
	uint32_t round1;
	uint32_t round2[4];
};

struct lwc_ccm;

/* @key is the MIC's.  A cipher whose keystream has keys of its own keeps them behind it. */
typedef void lwc_ccm_keystream_fn(const struct lwc_aes_key *key, struct lwc_ccm_counter *counter,
				  uint8_t *dst, size_t len);
typedef void lwc_ccm_ctr_fn(const struct lwc_aes_key *key, struct lwc_ccm_counter *counter,
			    uint8_t *dst, const uint8_t *src, size_t len);
typedef void lwc_ccm_mac_fn(const struct lwc_aes_key *key, uint8_t *mac,
			    const uint8_t *src, size_t len);
typedef void lwc_ccm_blocks_fn(const struct lwc_aes_key *key, uint8_t *mac, const uint8_t *src,
			       size_t len, uint8_t *dst, const uint8_t *keystream);
typedef void lwc_ccm_ahead_fn(const struct lwc_aes_key *key, struct lwc_ccm *ccm,
			      uint8_t *dst, const uint8_t *src, size_t len);
typedef void lwc_ccm_load_fn(const struct lwc_aes_key *key);

/**
 * struct lwc_ccm_ops - the inner loops, which tuned code replaces
 * @keystream: write at least @len bytes, from 1 to a group, into a word-aligned
 *	buffer of a whole group.  After a whole group, @counter is ready for the next.
 * @ctr: optional, for ctr(hd); XOR whole groups with the keystream
 * @mac: for each 16 bytes, mac = AES(mac) ^ block.  The last block thus awaits its
 *	encryption, and CCM's B0 is simply the first value.  @mac is word-aligned.
 * @encrypt: XOR whole 16-byte blocks with the word-aligned @keystream, and feed
 *	the source to @mac in the same pass
 * @decrypt: likewise, but feed the destination
 * @encrypt_ahead: optional; @encrypt whole groups with the unspent keystream in
 *	@ccm, making each next group while the MIC waits on AES's latency
 * @decrypt_ahead: likewise
 * @load_tables: for loops that look secrets up, which have no @ctr and nothing ahead; load all
 *	their tables into the cache.  stretch.h says when.
 * @gcm: whether the MIC is GHASH.  Then @mac does mac = (mac ^ block) * H on four words in the
 *	CPU's byte order, and both @encrypt and @decrypt feed it the ciphertext.
 *
 * No length is zero.
 */
struct lwc_ccm_ops {
	lwc_ccm_keystream_fn *keystream;
	lwc_ccm_ctr_fn *ctr;
	lwc_ccm_mac_fn *mac;
	lwc_ccm_blocks_fn *encrypt, *decrypt;
	lwc_ccm_ahead_fn *encrypt_ahead, *decrypt_ahead;
	lwc_ccm_load_fn *load_tables;
	bool gcm;
};

/**
 * struct lwc_ccm_cipher - a cipher in CCM, for callers that serve several
 * @name: its name in the kernel's crypto API
 * @context_size: of the expanded key, which starts with a struct lwc_aes_key
 * @setkey: returns 0 or LWC_BAD_KEY
 */
struct lwc_ccm_cipher {
	const char *name;
	size_t context_size;
	int (*setkey)(struct lwc_aes_key *key, const uint8_t *secret, size_t len);
};

extern const struct lwc_ccm_cipher lwc_ccm_aes;
/* The portable inner loops of ccm(aes), whose key comes from lwc_aes_setkey(). */
extern const struct lwc_ccm_ops lwc_aes_generic;
lwc_ccm_keystream_fn lwc_aes_generic_keystream;

/**
 * struct lwc_ccm_params - what CCM must know before the first byte
 * @nonce: never to repeat under one key
 * @nonce_len: 7 to 13; for GCM, 12
 * @aad_len: below 2^32
 * @len: of the plaintext; it must fit in 15 - @nonce_len bytes, and for GCM in 4
 * @tag_len: even, from 4 to 16; for GCM, 4, 8, or 12 to 16
 */
struct lwc_ccm_params {
	const uint8_t *nonce;
	size_t nonce_len, aad_len, len, tag_len;
};

/* One message in progress.  The fields are private. */
struct lwc_ccm {
	struct lwc_ccm_counter counter;
	uint8_t mac[16];
	uint8_t tail[48];	/* blocks that await the MIC, and the tag's mask */
	uint8_t keystream[LWC_CCM_GROUP_SIZE];
	const struct lwc_ccm_ops *ops;
	const struct lwc_aes_key *key;
	size_t left;		/* bytes of the message still to come */
	size_t keystream_left;	/* bytes of keystream still to make */
	size_t used;		/* bytes of keystream[] that are spent */
	size_t filled;		/* bytes that await the MIC */
	enum { LWC_CCM_IN_AAD, LWC_CCM_IN_MESSAGE, LWC_CCM_HAS_TAG } stage;
};

static inline bool lwc_ccm_tag_size_ok(size_t len)
{
	return len >= 4 && len <= LWC_CCM_MAX_TAG_SIZE && len % 2 == 0;
}

static inline bool lwc_gcm_tag_size_ok(size_t len)
{
	return len == 4 || len == 8 || (len >= 12 && len <= LWC_CCM_MAX_TAG_SIZE);
}

/*
 * In pieces of any size: start, all the AAD, all the message, finish.
 * lwc_ccm_finish() gives the tag in the first tag_len bytes and wipes @ccm.
 */
int lwc_ccm_start(struct lwc_ccm *ccm, const struct lwc_ccm_ops *ops,
		  const struct lwc_aes_key *key, const struct lwc_ccm_params *params);
void lwc_ccm_aad(struct lwc_ccm *ccm, const uint8_t *aad, size_t len);
void lwc_ccm_crypt(struct lwc_ccm *ccm, uint8_t *dst, const uint8_t *src, size_t len, bool decrypt);
void lwc_ccm_finish(struct lwc_ccm *ccm, uint8_t tag[LWC_CCM_MAX_TAG_SIZE]);

/*
 * In one call; the tag follows the ciphertext.  On a wrong tag, decrypting zeroes
 * @dst and returns LWC_BAD_MESSAGE.
 */
int lwc_ccm_message(const struct lwc_ccm_ops *ops, const struct lwc_aes_key *key,
		    const struct lwc_ccm_params *params, const uint8_t *aad,
		    uint8_t *dst, const uint8_t *src, bool decrypt);

/*
 * For portable inner loops: the loading of their table, the MIC, and rounds 0 to 2 of the next
 * counter block under @keys.
 */
lwc_ccm_load_fn lwc_load_generic_table;
lwc_ccm_mac_fn lwc_mic_generic_mac;
lwc_ccm_blocks_fn lwc_mic_generic_encrypt, lwc_mic_generic_decrypt;
void lwc_ccm_first_rounds(const uint32_t keys[12], struct lwc_ccm_counter *counter,
			  uint32_t state[4]);

LWC_END_DECLS

#endif
