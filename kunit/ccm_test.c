// SPDX-License-Identifier: GPL-2.0-only
/* How an 802.11 frame goes into CCM, and HD-CCMP's frames through each driver. */

#include "../crypto/lib/ccmp.h"
#include "support.h"

/* Take the vector's MPDU apart, and check it against the fields that it was made from. */
static const u8 *parse(struct kunit *test, const struct lwc_field *vector,
		       struct lwc_ccmp_frame *frame)
{
	const struct lwc_field *mpdu = lwc_field(vector, "MPDU");

	KUNIT_ASSERT_EQ(test, lwc_ccmp_parse(frame, mpdu->data, mpdu->len), 0);
	KUNIT_ASSERT_EQ(test, frame->header_len, lwc_field(vector, "Header")->len);
	KUNIT_ASSERT_EQ(test, frame->key_id, lwc_field(vector, "KeyID")->data[0]);
	KUNIT_ASSERT_EQ(test, memcmp(frame->nonce + 7, lwc_field(vector, "PN")->data, 6), 0);
	return mpdu->data + frame->header_len + LWC_CCMP_HEADER_SIZE;
}

static void ieee_nonce_and_aad(struct kunit *test)
{
	const struct lwc_field *vector, *aad;
	struct lwc_ccmp_frame frame;
	int count = 0;

	lwc_for_each_vector(vector, "ccmp", "") {
		parse(test, vector, &frame);
		aad = lwc_field(vector, "AAD");
		KUNIT_ASSERT_EQ(test, frame.aad_len, aad->len);
		KUNIT_ASSERT_EQ(test, memcmp(frame.aad, aad->data, aad->len), 0);
		KUNIT_ASSERT_EQ(test, memcmp(frame.nonce, lwc_field(vector, "Nonce")->data, 13), 0);
		count++;
	}
	KUNIT_ASSERT_EQ(test, count, 4);
}

static void hd_ccmp_frames(struct kunit *test)
{
	const struct lwc_field *vector;
	struct lwc_ccmp_frame frame;
	int count = 0;
	u32 seed = 2;

	lwc_for_each_vector(vector, "hd", "HD-CCMP") {
		const u8 *sealed = parse(test, vector, &frame);
		struct lwc_job job = {
			.name = "ccm(hd)", .key = lwc_field(vector, "TK")->data, .key_len = 16,
		};

		KUNIT_ASSERT_EQ(test, frame.len, lwc_field(vector, "PT")->len);
		lwc_ccm_iv(&job, frame.nonce, sizeof(frame.nonce));
		job.aad = frame.aad;
		job.aad_len = frame.aad_len;
		job.len = frame.len;
		job.tag_len = LWC_CCMP_MIC_SIZE;
		job.out = lwc_test_alloc(test, job.len + job.tag_len);
		lwc_expect_aead(test, job, lwc_field(vector, "PT")->data, sealed, &seed);
		count++;
	}
	KUNIT_ASSERT_EQ(test, count, 3);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(ieee_nonce_and_aad),
	KUNIT_CASE(hd_ccmp_frames),
	{}
};

struct kunit_suite lwc_ccm_suite = { .name = "lwcrypt-ccm", .test_cases = cases };
