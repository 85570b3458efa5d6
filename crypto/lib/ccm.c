// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * CCM and GCM, over any set of inner loops.  Every call of those lies within a stretch, which
 * covers one group.  Loading the tables is dear, so a frame's AAD waits for the first group's
 * stretch, and the tag is made in the last one's.
 */

#include "stretch.h"

_Static_assert(offsetof(struct lwc_aes_key, schedule) == LWC_AES_SCHEDULE &&
	       offsetof(struct lwc_aes_key, folded) == LWC_AES_FOLDED &&
	       offsetof(struct lwc_aes_key, rounds) == LWC_AES_ROUNDS &&
	       offsetof(struct lwc_ccm_counter, cached) == LWC_CCM_CACHED &&
	       offsetof(struct lwc_ccm, mac) == LWC_CCM_MAC &&
	       offsetof(struct lwc_ccm, keystream) == LWC_CCM_KEYSTREAM, "see ccm_layout.h");

/*
 * Places in tail[].  A call of the MIC costs a fifth of a block, so a frame's AAD goes in one, and
 * so do the message's last bytes and the final block.  That is the tag's mask in CCM, and the
 * lengths in GCM, whose mask takes the place that the AAD has left.
 */
#define AAD_ROOM	32
#define GCM_MASK	0
#define LAST_BLOCK	16
#define FINAL_BLOCK	32

/* For aligned blocks, a call of memcpy() or memset() would cost more than its work. */
struct block {
	uint32_t words[4];
} __attribute__((__may_alias__));

static inline void copy_block(uint8_t *dst, const uint8_t *src)
{
	*(struct block *)dst = *(const struct block *)src;
}

static inline void zero_block(uint8_t *block)
{
	lwc_word_t *words = (lwc_word_t *)block;

	words[0] = 0;
	words[1] = 0;
	words[2] = 0;
	words[3] = 0;
}

/* Make the next group of keystream, or as much of it as the message needs. */
static inline void refill(struct lwc_ccm *ccm)
{
	size_t n = lwc_min(ccm->keystream_left, LWC_CCM_GROUP_SIZE);

	ccm->keystream_left -= n;
	ccm->used = 0;
	ccm->ops->keystream(ccm->key, &ccm->counter, ccm->keystream, n);
}

/* Write @n backwards from @end, over zeros. */
static inline void put_length(uint8_t *end, size_t n)
{
	for (; n; n >>= 8)
		*--end = n;
}

/* Check the parameters, and set the counter, the MIC and the start of tail[], over zeros. */
static inline int start_ccm(struct lwc_ccm *ccm, const struct lwc_ccm_params *params)
{
	size_t width = 15 - params->nonce_len, aad_len = params->aad_len, len = params->len;

	if (params->nonce_len < 7 || params->nonce_len > 13)
		return LWC_BAD_NONCE;
	if (!lwc_ccm_tag_size_ok(params->tag_len))
		return LWC_BAD_TAG_SIZE;
	if (width < sizeof(size_t) && len >> 8 * width)
		return LWC_TOO_LONG;

	/* A0, and B0, which differs in its flags and holds the length. */
	ccm->counter.block[0] = width - 1;
	memcpy(ccm->counter.block + 1, params->nonce, params->nonce_len);
	copy_block(ccm->mac, ccm->counter.block);
	ccm->mac[0] |= (aad_len ? 0x40 : 0) | (params->tag_len - 2) << 2;
	put_length(ccm->mac + 16, len);

	ccm->filled = aad_len ? 2 : 0;
	if (aad_len >= 0xff00) {
		ccm->tail[0] = 0xff;
		ccm->tail[1] = 0xfe;
		ccm->filled = 6;
	}
	put_length(ccm->tail + ccm->filled, aad_len);
	return 0;
}

/* Write eight times @bytes backwards from @end, over zeros. */
static inline void put_bits(uint8_t *end, size_t bytes)
{
	end[-1] = bytes << 3;
	put_length(end - 1, bytes >> 5);
}

static inline int start_gcm(struct lwc_ccm *ccm, const struct lwc_ccm_params *params)
{
	if (params->nonce_len != LWC_GCM_NONCE_SIZE)
		return LWC_BAD_NONCE;
	if (!lwc_gcm_tag_size_ok(params->tag_len))
		return LWC_BAD_TAG_SIZE;
	/* So the counter never carries into the nonce. */
	if ((uint32_t)params->len != params->len)
		return LWC_TOO_LONG;

	memcpy(ccm->counter.block, params->nonce, LWC_GCM_NONCE_SIZE);
	ccm->counter.block[15] = 1;
	zero_block(ccm->mac);
	ccm->filled = 0;
	zero_block(ccm->tail + FINAL_BLOCK);
	put_bits(ccm->tail + FINAL_BLOCK + 8, params->aad_len);
	put_bits(ccm->tail + FINAL_BLOCK + 16, params->len);
	return 0;
}

int lwc_ccm_start(struct lwc_ccm *ccm, const struct lwc_ccm_ops *ops,
		  const struct lwc_aes_key *key, const struct lwc_ccm_params *params)
{
	if (params->len > (size_t)-1 - 16 || (uint32_t)params->aad_len != params->aad_len)
		return LWC_TOO_LONG;
	ccm->ops = ops;
	ccm->key = key;
	ccm->stage = LWC_CCM_IN_AAD;
	ccm->left = params->len;
	ccm->keystream_left = 16 + params->len;
	ccm->used = 16;
	ccm->counter.cached = false;
	zero_block(ccm->counter.block);
	zero_block(ccm->tail);
	zero_block(ccm->tail + LAST_BLOCK);
	return ops->gcm ? start_gcm(ccm, params) : start_ccm(ccm, params);
}

/* Feed the MIC the AAD that waits in tail[], padded with zeros. */
static inline void flush_aad(struct lwc_ccm *ccm)
{
	ccm->ops->mac(ccm->key, ccm->mac, ccm->tail, ccm->filled > 16 ? 32 : 16);
	zero_block(ccm->tail);
	zero_block(ccm->tail + LAST_BLOCK);
	ccm->filled = 0;
}

void lwc_ccm_aad(struct lwc_ccm *ccm, const uint8_t *aad, size_t len)
{
	unsigned long interrupts;
	size_t n;

	for (; len; len -= n, aad += n) {
		if (ccm->filled < AAD_ROOM) {
			n = lwc_min(len, AAD_ROOM - ccm->filled);
			memcpy(ccm->tail + ccm->filled, aad, n);
			ccm->filled += n;
			continue;
		}
		n = len & ~(size_t)15;
		if (ccm->ops->load_tables)
			n = lwc_min(n, LWC_CCM_GROUP_SIZE - AAD_ROOM);
		interrupts = lwc_stretch_begin(ccm->ops, ccm->key);
		flush_aad(ccm);
		if (n)
			ccm->ops->mac(ccm->key, ccm->mac, aad, n);
		lwc_stretch_end(ccm->ops, interrupts);
	}
}

/* End the AAD, and make the first group of keystream, which starts with the tag's mask. */
static inline void begin_message(struct lwc_ccm *ccm)
{
	if (ccm->filled)
		flush_aad(ccm);
	refill(ccm);
	copy_block(ccm->tail + (ccm->ops->gcm ? GCM_MASK : FINAL_BLOCK), ccm->keystream);
	ccm->used = 16;
	ccm->stage = LWC_CCM_IN_MESSAGE;
}

static inline void make_tag(struct lwc_ccm *ccm)
{
	size_t from = ccm->filled ? LAST_BLOCK : FINAL_BLOCK;
	lwc_word_t *tag = (lwc_word_t *)ccm->mac, *mask = (lwc_word_t *)(ccm->tail + GCM_MASK);
	unsigned int i;

	ccm->ops->mac(ccm->key, ccm->mac, ccm->tail + from, sizeof(ccm->tail) - from);
	if (ccm->ops->gcm)
		for (i = 0; i < 4; i++)
			tag[i] = (LWC_LITTLE_ENDIAN ? lwc_swap32(tag[i]) : tag[i]) ^ mask[i];
	ccm->stage = LWC_CCM_HAS_TAG;
}

/* Bytes that fill no more than the begun block. */
static void crypt_partial(struct lwc_ccm *ccm, uint8_t *dst, const uint8_t *src, size_t len,
			  bool decrypt)
{
	uint8_t *for_mic = ccm->tail + LAST_BLOCK + ccm->filled;
	/* CCM's MIC takes the plaintext, and GCM's the ciphertext. */
	bool mic_takes_source = decrypt == ccm->ops->gcm;

	if (mic_takes_source)
		memcpy(for_mic, src, len);
	lwc_xor(dst, src, ccm->keystream + ccm->used, len);
	if (!mic_takes_source)
		memcpy(for_mic, dst, len);
	ccm->filled += len;
	if (ccm->filled == 16) {
		ccm->ops->mac(ccm->key, ccm->mac, ccm->tail + LAST_BLOCK, 16);
		zero_block(ccm->tail + LAST_BLOCK);
		ccm->filled = 0;
	}
}

/* Bytes for which the keystream has been made. */
static inline void crypt_within_group(struct lwc_ccm *ccm, uint8_t *dst, const uint8_t *src,
				      size_t len, bool decrypt)
{
	lwc_ccm_blocks_fn *blocks = decrypt ? ccm->ops->decrypt : ccm->ops->encrypt;
	size_t n;

	for (; len; len -= n, dst += n, src += n) {
		if (!ccm->filled && len >= 16) {
			n = len & ~(size_t)15;
			blocks(ccm->key, ccm->mac, src, n, dst, ccm->keystream + ccm->used);
		} else {
			n = lwc_min(len, 16 - ccm->filled);
			crypt_partial(ccm, dst, src, n, decrypt);
		}
		ccm->used += n;
	}
}

/* @len bytes of whole groups, after a keystream that is spent. */
static void crypt_groups(struct lwc_ccm *ccm, uint8_t *dst, const uint8_t *src, size_t len,
			 bool decrypt)
{
	const struct lwc_ccm_ops *ops = ccm->ops;
	lwc_ccm_ahead_fn *ahead = decrypt ? ops->decrypt_ahead : ops->encrypt_ahead;
	lwc_ccm_blocks_fn *blocks = decrypt ? ops->decrypt : ops->encrypt;
	const struct lwc_aes_key *key = ccm->key;
	const uint8_t *end = src + len;
	unsigned long interrupts;

	ccm->left -= len;
	if (ahead) {
		refill(ccm);
		ahead(key, ccm, dst, src, len);
		ccm->keystream_left -= lwc_min(len, ccm->keystream_left);
		return;
	}
	ccm->keystream_left -= len;
	for (; src != end; dst += LWC_CCM_GROUP_SIZE, src += LWC_CCM_GROUP_SIZE) {
		interrupts = lwc_stretch_begin(ops, key);
		ops->keystream(key, &ccm->counter, ccm->keystream, LWC_CCM_GROUP_SIZE);
		blocks(key, ccm->mac, src, LWC_CCM_GROUP_SIZE, dst, ccm->keystream);
		lwc_stretch_end(ops, interrupts);
	}
}

void lwc_ccm_crypt(struct lwc_ccm *ccm, uint8_t *dst, const uint8_t *src, size_t len, bool decrypt)
{
	const struct lwc_ccm_ops *ops = ccm->ops;
	unsigned long interrupts;
	size_t n;

	for (; len; len -= n, dst += n, src += n) {
		if (ccm->used == LWC_CCM_GROUP_SIZE && len >= LWC_CCM_GROUP_SIZE) {
			n = len - len % LWC_CCM_GROUP_SIZE;
			crypt_groups(ccm, dst, src, n, decrypt);
			continue;
		}
		interrupts = lwc_stretch_begin(ops, ccm->key);
		if (ccm->stage == LWC_CCM_IN_AAD)
			begin_message(ccm);
		else if (ccm->used == LWC_CCM_GROUP_SIZE)
			refill(ccm);
		n = lwc_min(len, LWC_CCM_GROUP_SIZE - ccm->used);
		crypt_within_group(ccm, dst, src, n, decrypt);
		ccm->left -= n;
		if (!ccm->left)
			make_tag(ccm);
		lwc_stretch_end(ops, interrupts);
	}
}

/* For a message that is empty, or that ended with a whole group. */
static __attribute__((__noinline__)) void make_tag_alone(struct lwc_ccm *ccm)
{
	unsigned long interrupts = lwc_stretch_begin(ccm->ops, ccm->key);

	if (ccm->stage == LWC_CCM_IN_AAD)
		begin_message(ccm);
	make_tag(ccm);
	lwc_stretch_end(ccm->ops, interrupts);
}

void lwc_ccm_finish(struct lwc_ccm *ccm, uint8_t tag[LWC_CCM_MAX_TAG_SIZE])
{
	if (ccm->stage != LWC_CCM_HAS_TAG)
		make_tag_alone(ccm);
	__builtin_memcpy(tag, ccm->mac, LWC_CCM_MAX_TAG_SIZE);
	lwc_wipe(ccm, sizeof(*ccm));
}

int lwc_ccm_message(const struct lwc_ccm_ops *ops, const struct lwc_aes_key *key,
		    const struct lwc_ccm_params *params, const uint8_t *aad,
		    uint8_t *dst, const uint8_t *src, bool decrypt)
{
	uint8_t tag[LWC_CCM_MAX_TAG_SIZE], difference = 0;
	struct lwc_ccm ccm;
	size_t i;
	int err;

	err = lwc_ccm_start(&ccm, ops, key, params);
	if (err)
		return err;
	lwc_ccm_aad(&ccm, aad, params->aad_len);
	lwc_ccm_crypt(&ccm, dst, src, params->len, decrypt);
	lwc_ccm_finish(&ccm, tag);

	if (decrypt)
		for (i = 0; i < params->tag_len; i++)
			difference |= tag[i] ^ src[params->len + i];
	else
		memcpy(dst + params->len, tag, params->tag_len);
	lwc_wipe(tag, sizeof(tag));
	if (!difference)
		return 0;
	lwc_wipe(dst, params->len);
	return LWC_BAD_MESSAGE;
}
