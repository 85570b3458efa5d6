// SPDX-License-Identifier: GPL-2.0-only
/* The algorithm table against the cores, and what the cores leave behind. */

#include "../../../crypto/lib/ascon.h"
#include "../../../kunit/support.h"

static void rows_agree_with_their_code(struct kunit *test)
{
	const struct lwc_algorithm *row;
	u8 key[LWC_MAX_KEY_SIZE + 1];
	u32 seed = 1;
	size_t len;

	lwc_random_bytes(&seed, key, sizeof(key));
	lwc_for_each_algorithm(row) {
		const struct lwc_skcipher *core = row->skcipher;
		void *context = lwc_test_alloc(test, lwc_context_size(row) + LWC_CONTEXT_ALIGN);
		bool ok = lwc_find_algorithm(row->name) == row;

		if (core)
			ok &= !strcmp(core->name, row->name) && core->iv_size == row->iv_size &&
			      !memcmp(core->key_sizes, row->key_sizes, sizeof(row->key_sizes)) &&
			      row->kind == (core->whole_chunks ? LWC_BLOCK : LWC_STREAM);
		if (row->ccm)
			ok &= !strcmp(row->ccm->name, row->name) && row->kind == LWC_CCM;
		for (len = 0; len <= sizeof(key); len++)
			ok &= lwc_takes_key(row, len) ==
			      !lwc_set_key(row, PTR_ALIGN(context, LWC_CONTEXT_ALIGN), key, len);
		KUNIT_ASSERT_TRUE_MSG(test, ok, "the row of %s", row->name);
	}
}

static bool all_zero(const void *memory, size_t len)
{
	const u8 *byte = memory;

	while (len && !byte[len - 1])
		len--;
	return !len;
}

static void finishing_wipes_the_message_state(struct kunit *test)
{
	u8 data[300] = "a key, a nonce and a message", tag[16];
	struct lwc_ccm_params params = { data, 13, 5, sizeof(data), 16 };
	struct lwc_ascon ascon;
	struct lwc_aes_key key;
	struct lwc_ccm ccm;

	lwc_aes_setkey(&key, data, 16);
	KUNIT_ASSERT_EQ(test, lwc_ccm_start(&ccm, lwc_best_loops(lwc_aes_impls).ccm, &key, &params), 0);
	lwc_ccm_aad(&ccm, data, params.aad_len);
	lwc_ccm_crypt(&ccm, data, data, sizeof(data), false);
	KUNIT_ASSERT_EQ(test, all_zero(&ccm, sizeof(ccm)), false);
	lwc_ccm_finish(&ccm, tag);
	KUNIT_ASSERT_EQ(test, all_zero(&ccm, sizeof(ccm)), true);

	lwc_ascon_start(&ascon, data, data + 16);
	lwc_ascon_crypt(&ascon, data, data, sizeof(data), false);
	KUNIT_ASSERT_EQ(test, all_zero(&ascon, sizeof(ascon)), false);
	lwc_ascon_finish(&ascon, tag);
	KUNIT_ASSERT_EQ(test, all_zero(&ascon, sizeof(ascon)), true);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(rows_agree_with_their_code),
	KUNIT_CASE(finishing_wipes_the_message_state),
	{}
};

struct kunit_suite lwc_table_suite = { .name = "lwcrypt-table", .test_cases = cases };
