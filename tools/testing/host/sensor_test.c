// SPDX-License-Identifier: GPL-2.0-only
/* The sensor ciphers' cores.  All but Ascon have no module. */

#include <math.h>

#include "../../../crypto/lib/acorn.h"
#include "../../../crypto/lib/ascon.h"
#include "../../../crypto/lib/chaosfortress.h"
#include "../../../crypto/lib/modified_hight.h"
#include "../../../kunit/support.h"

static void check_aead(struct kunit *test, lwc_aead_fn *aead, const char *file, int count)
{
	static const u8 zeros[128];
	const struct lwc_field *v;
	u8 data[128], out[128];

	lwc_for_each_vector(v, file, "") {
		const u8 *key = lwc_field(v, "Key")->data, *nonce = lwc_field(v, "Nonce")->data;
		const struct lwc_field *aad = lwc_field(v, "AAD"), *plain = lwc_field(v, "PT");
		size_t len = plain->len, i;

		aead(key, nonce, aad->data, aad->len, data, plain->data, len, false);
		KUNIT_ASSERT_EQ(test, memcmp(data, lwc_field(v, "CT")->data, len + 16), 0);
		for (i = 0; i < len + 16; i++) {
			data[i] ^= 0x80;
			KUNIT_ASSERT_EQ(test, aead(key, nonce, aad->data, aad->len, out, data, len, true),
					LWC_BAD_MESSAGE);
			KUNIT_ASSERT_EQ(test, memcmp(out, zeros, len), 0);
			data[i] ^= 0x80;
		}
		KUNIT_ASSERT_EQ(test, aead(key, nonce, aad->data, aad->len, data, data, len, true), 0);
		KUNIT_ASSERT_EQ(test, memcmp(data, plain->data, len), 0);
		count--;
	}
	KUNIT_ASSERT_EQ(test, count, 0);
}

static void ascon_and_acorn(struct kunit *test)
{
	check_aead(test, lwc_ascon_aead128, "ascon", 10);
	check_aead(test, lwc_acorn128, "acorn", 5);
}

static void modified_hight_gives_the_papers_preprocessing(struct kunit *test)
{
	struct lwc_modified_hight_key key;
	u8 block[] = "HIGHTenc";

	lwc_modified_hight_setkey(&key, (const u8 *)"KE4MODIFIEDhight", 16);
	lwc_modified_hight_preprocess(&key, block);
	KUNIT_ASSERT_EQ(test, memcmp(block, "cIGHTenH", 8), 0);
}

/* The manual says so, in each order of key, plaintext and ciphertext. */
static void the_papers_hight_sample_is_not_hight(struct kunit *test)
{
	static const u8 sample[8] = { 0xa8, 0x4f, 0x49, 0xed, 0x3a, 0xcd, 0xe2, 0x83 };
	struct lwc_hight_key key;
	u8 secret[16], block[8];
	int order, i, same;

	for (order = 0; order < 8; order++) {
		for (i = 0; i < 16; i++) {
			secret[i] = "KE4MODIFIEDhight"[order & 1 ? 15 - i : i];
			block[i % 8] = "HIGHTenc"[order & 2 ? 7 - i % 8 : i % 8];
		}
		lwc_hight_setkey(&key, secret, 16);
		lwc_hight_encrypt(&key, block, block);
		for (same = 0, i = 0; i < 8; i++)
			same += block[i] == sample[order & 4 ? 7 - i : i];
		KUNIT_ASSERT_TRUE_MSG(test, same < 8, "it matches in order %d", order);
	}
}

static void chaosfortress_reconstruction_refuses(struct kunit *test)
{
	static const double bad[] = { NAN, INFINITY, -INFINITY, 10000000.01, -10000000.01 };
	struct lwc_chaos sender, receiver;
	double reading;
	char hex[9];
	size_t i;

	lwc_chaos_start(&sender, (const u8 *)"key!", (const u8 *)"once");
	receiver = sender;
	for (i = 0; i < ARRAY_SIZE(bad); i++)
		KUNIT_ASSERT_EQ(test, lwc_chaos_seal(&sender, bad[i], hex), LWC_BAD_MESSAGE);
	for (i = 1; i <= 65535; i++) {
		KUNIT_ASSERT_EQ(test, lwc_chaos_seal(&sender, (i - 30000.0) / 100, hex), 0);
		KUNIT_ASSERT_EQ(test, lwc_chaos_open(&receiver, hex, &reading), 0);
		KUNIT_ASSERT_TRUE_MSG(test, reading == (i - 30000.0) / 100, "reading %zu", i);
	}
	KUNIT_ASSERT_EQ(test, lwc_chaos_seal(&sender, 1, hex), LWC_TOO_LONG);
	KUNIT_ASSERT_EQ(test, lwc_chaos_open(&receiver, hex, &reading), LWC_TOO_LONG);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(ascon_and_acorn),
	KUNIT_CASE(modified_hight_gives_the_papers_preprocessing),
	KUNIT_CASE(the_papers_hight_sample_is_not_hight),
	KUNIT_CASE(chaosfortress_reconstruction_refuses),
	{}
};

struct kunit_suite lwc_sensor_suite = { .name = "lwcrypt-sensor", .test_cases = cases };
