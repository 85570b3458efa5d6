// SPDX-License-Identifier: GPL-2.0-only
/* The algorithm table against the cores, what they leave behind, and their public names. */

#include "../../../crypto/lib/ascon.h"
#include "../../../crypto/lib/hd.h"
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

/* The inline calls of hd.h, which the table does not go through. */
static void ccm_hd_through_its_typed_calls(struct kunit *test)
{
	const struct lwc_field *vector = lwc_next_vector(NULL, "hd", "ccm(hd)");
	const struct lwc_field *nonce = lwc_field(vector, "Nonce"), *aad = lwc_field(vector, "AAD");
	const struct lwc_field *plain = lwc_field(vector, "PT"), *want = lwc_field(vector, "CT");
	struct lwc_ccm_params params = {
		nonce->data, nonce->len, aad->len, plain->len, want->len - plain->len
	};
	u8 *out = lwc_test_alloc(test, plain->len + LWC_CCM_MAX_TAG_SIZE);
	const struct lwc_ccm_ops *ops = &lwc_hd_generic;
	struct lwc_hd_key key;
	struct lwc_ccm ccm;

	KUNIT_ASSERT_EQ(test, lwc_ccm_tag_size_ok(params.tag_len), true);
	KUNIT_ASSERT_EQ(test, lwc_hd_setkey(&key, lwc_field(vector, "Key")->data, 16), 0);
	KUNIT_ASSERT_EQ(test, lwc_hd_ccm_start(&ccm, ops, &key, &params), 0);
	lwc_ccm_aad(&ccm, aad->data, aad->len);
	lwc_ccm_crypt(&ccm, out, plain->data, plain->len, false);
	lwc_ccm_finish(&ccm, out + plain->len);
	KUNIT_ASSERT_EQ(test, memcmp(out, want->data, want->len), 0);
	KUNIT_ASSERT_EQ(test, lwc_hd_ccm_open(ops, &key, &params, aad->data, out, out), 0);
	KUNIT_ASSERT_EQ(test, lwc_hd_ccm_seal(ops, &key, &params, aad->data, out, out), 0);
	KUNIT_ASSERT_EQ(test, memcmp(out, want->data, want->len), 0);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(rows_agree_with_their_code),
	KUNIT_CASE(finishing_wipes_the_message_state),
	KUNIT_CASE(ccm_hd_through_its_typed_calls),
	{}
};

struct kunit_suite lwc_table_suite = { .name = "lwcrypt-table", .test_cases = cases };
