// SPDX-License-Identifier: GPL-2.0-only
/*
 * No inner loop that has tables may run outside a stretch.  The modes are given loops that
 * compute nothing, and record where they were called and for how much.
 */

#include "../crypto/lib/hd.h"
#include "support.h"

#ifdef __KERNEL__
#define interrupts_are_off()	irqs_disabled()
#define interrupts_are_on()	(!irqs_disabled())
#else
#define interrupts_are_off()	true
#define interrupts_are_on()	true
#endif

/* A group, the two blocks of AAD that waited for it, and the block that ends a message. */
#define MOST_FOR_THE_MIC (LWC_CCM_GROUP_SIZE + 48)

static struct record {
	bool loaded;
	size_t keystream, mic;	/* bytes since the tables were loaded */
	unsigned int stretches, calls, faults;
} record;

static void load_tables(const struct lwc_aes_key *key)
{
	record.faults += !interrupts_are_off();
	record.stretches++;
	record.loaded = true;
	record.keystream = 0;
	record.mic = 0;
}

static void look_up(size_t keystream, size_t mic)
{
	record.calls++;
	record.keystream += keystream;
	record.mic += mic;
	record.faults += !interrupts_are_off() || !record.loaded ||
			 record.keystream > LWC_CCM_GROUP_SIZE || record.mic > MOST_FOR_THE_MIC;
}

/* The caller may now sleep, so the tables count as evicted. */
static void returned(void)
{
	record.faults += !interrupts_are_on();
	record.loaded = false;
}

static void make_keystream(const struct lwc_aes_key *key, struct lwc_ccm_counter *counter,
			   uint8_t *dst, size_t len)
{
	memset(dst, 0, LWC_CCM_GROUP_SIZE);
	look_up(len, 0);
}

static void feed_mic(const struct lwc_aes_key *key, uint8_t *mac, const uint8_t *src, size_t len)
{
	look_up(0, len);
}

static void crypt_blocks(const struct lwc_aes_key *key, uint8_t *mac, const uint8_t *src,
			 size_t len, uint8_t *dst, const uint8_t *keystream)
{
	look_up(0, len);
}

static const struct lwc_ccm_ops recording = {
	.keystream = make_keystream, .mac = feed_mic, .encrypt = crypt_blocks,
	.decrypt = crypt_blocks, .load_tables = load_tables,
};

#define LONGEST 1000

/* With a @seed, in pieces of random lengths.  Returns the number of stretches. */
static unsigned int run_message(struct kunit *test, const struct lwc_ccm_ops *ops, u8 *data,
				size_t aad_len, size_t len, u32 *seed)
{
	struct lwc_ccm_params params = { data, 12, aad_len, len, 16 };
	struct lwc_ccm ccm;
	size_t left, n;

	record = (struct record){ false };
	KUNIT_ASSERT_EQ(test, lwc_ccm_start(&ccm, ops, NULL, &params), 0);
	returned();
	for (left = aad_len; left; left -= n) {
		n = seed ? lwc_random_cut(seed, left) : left;
		lwc_ccm_aad(&ccm, data, n);
		returned();
	}
	for (left = len; left; left -= n) {
		n = seed ? lwc_random_cut(seed, left) : left;
		lwc_ccm_crypt(&ccm, data, data, n, len % 2);
		returned();
	}
	lwc_ccm_finish(&ccm, data);
	returned();
	KUNIT_ASSERT_TRUE_MSG(test, record.calls && !record.faults, "AAD %zu, length %zu", aad_len, len);
	return record.stretches;
}

static void aeads_look_up_within_stretches(struct kunit *test)
{
	u8 *data = lwc_test_alloc(test, LONGEST);
	struct lwc_ccm_ops ops = recording;
	u32 seed = 1;
	size_t len;

	do {
		for (len = 0; len <= LONGEST; len++) {
			run_message(test, &ops, data, len, 0, NULL);
			run_message(test, &ops, data, len % 50, len, NULL);
			run_message(test, &ops, data, lwc_random(&seed) % LONGEST, len, &seed);
		}
		ops.gcm = !ops.gcm;
	} while (ops.gcm);
}

/* Each stretch loads the tables anew, which would be a large part of a short frame's cost. */
static void a_frame_takes_one_stretch_a_group(struct kunit *test)
{
	u8 *data = lwc_test_alloc(test, 1500);

	KUNIT_ASSERT_EQ(test, run_message(test, &recording, data, 30, 128, NULL), 1);
	KUNIT_ASSERT_EQ(test, run_message(test, &recording, data, 30, 1500, NULL), 11);
}

static void ctr_hd_looks_up_within_stretches(struct kunit *test)
{
	struct lwc_hd_key *key = PTR_ALIGN(lwc_test_alloc(test, sizeof(*key) + 15), 16);
	u8 *data = lwc_test_alloc(test, LONGEST);
	size_t len;

	for (len = 1; len <= LONGEST; len++) {
		record = (struct record){ false };
		lwc_hd_xor(&recording, key, data, data, data, len);
		returned();
		KUNIT_ASSERT_TRUE_MSG(test, record.calls && !record.faults, "length %zu", len);
	}
}

/* lwcrypt_aes need not be loaded, so its loops are checked in user space. */
static void all_table_code_asks_for_stretches(struct kunit *test)
{
	static const union lwc_loops * const ciphers[] = {
		lwc_hd_impls,
#ifndef __KERNEL__
		lwc_aes_impls, lwc_gcm_impls,
#endif
	};
	const struct lwc_ccm_ops *ops;
	enum lwc_impl impl;
	size_t i;

	for (i = 0; i < ARRAY_SIZE(ciphers); i++) {
		for (impl = 0; !lwc_impl_uses_simd(impl); impl++) {
			ops = ciphers[i][impl].ccm;
			KUNIT_ASSERT_TRUE_MSG(test, !ops || (ops->load_tables && !ops->ctr &&
							     !ops->encrypt_ahead && !ops->decrypt_ahead),
					      "cipher %zu, %s", i, lwc_impl_name(impl));
		}
	}
}

static struct kunit_case cases[] = {
	KUNIT_CASE(aeads_look_up_within_stretches),
	KUNIT_CASE(a_frame_takes_one_stretch_a_group),
	KUNIT_CASE(ctr_hd_looks_up_within_stretches),
	KUNIT_CASE(all_table_code_asks_for_stretches),
	{}
};

struct kunit_suite lwc_stretch_suite = { .name = "lwcrypt-stretch", .test_cases = cases };
