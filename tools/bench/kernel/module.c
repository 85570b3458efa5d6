// SPDX-License-Identifier: GPL-2.0-only
/*
 * The module lwcrypt_bench: measures algorithms through the crypto API as it
 * loads, and logs the nanoseconds that each message takes.  Under QEMU's
 * -icount shift=0, a nanosecond is one instruction.
 */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <crypto/aead.h>
#include <crypto/skcipher.h>
#include <linux/module.h>
#include <linux/scatterlist.h>
#include <linux/slab.h>

#include "../marks.h"
#include "../../lib/workload.h"

#define TURNS	4
#define BURST	8
#define KEY_BURST	128

static char *algorithms = "ccm(hd)+ctr(hd)+ccm(aes)+ctr(aes)";
module_param(algorithms, charp, 0);
MODULE_PARM_DESC(algorithms, "algorithm or driver names, joined by +; NAME@2 puts the payload at offset 2");

static int set_counting(const char *value, const struct kernel_param *param)
{
	bool on;

	if (kstrtobool(value, &on))
		return -EINVAL;
	if (on)
		mark(MARK_START);
	else
		mark(MARK_STOP);
	return 0;
}

module_param_call(counting, set_counting, NULL, NULL, 0200);
MODULE_PARM_DESC(counting, "starts and stops the QEMU plugin's counts");

struct subject {
	struct crypto_skcipher *skcipher;
	struct crypto_aead *aead;
	const struct crypto_alg *alg;
	struct crypto_wait wait;
	struct scatterlist sg;
	void *request;
};

static const u8 key[32] __nonstring = "the key of the lwcrypt benchmark";

static bool is_ccm(const struct subject *s)
{
	return str_has_prefix(s->alg->cra_name, "ccm(");
}

static const char *owner(const struct subject *s)
{
	return s->alg->cra_module ? module_name(s->alg->cra_module) : "kernel";
}

/* The shortest key of 128 bits or more; only ChaCha20-Poly1305 is an AEAD that needs 256. */
static int set_key(struct subject *s)
{
	if (s->aead)
		return crypto_aead_setkey(s->aead, key, strstr(s->alg->cra_name, "chacha") ? 32 : 16);
	return crypto_skcipher_setkey(s->skcipher, key,
				      max(crypto_skcipher_min_keysize(s->skcipher), 16U));
}

static int open_aead(struct subject *s)
{
	s->alg = crypto_aead_tfm(s->aead)->__crt_alg;
	s->request = aead_request_alloc(s->aead, GFP_KERNEL);
	if (!s->request)
		return -ENOMEM;
	aead_request_set_callback(s->request, 0, crypto_req_done, &s->wait);
	aead_request_set_ad(s->request, BENCH_AAD);
	return is_ccm(s) ? crypto_aead_setauthsize(s->aead, BENCH_TAG) : 0;
}

static int open_skcipher(struct subject *s)
{
	s->alg = crypto_skcipher_tfm(s->skcipher)->__crt_alg;
	s->request = skcipher_request_alloc(s->skcipher, GFP_KERNEL);
	if (!s->request)
		return -ENOMEM;
	skcipher_request_set_callback(s->request, 0, crypto_req_done, &s->wait);
	return 0;
}

static int measure_key(struct subject *s, bool report)
{
	u64 best = U64_MAX, start;
	unsigned int turn, i;
	int err = 0;

	for (turn = 0; turn < TURNS; turn++) {
		start = ktime_get_ns();
		for (i = 0; i < KEY_BURST && !err; i++)
			err = set_key(s);
		best = min(best, ktime_get_ns() - start);
	}
	if (!err && report)
		pr_info("setup %s %s %s %llu %u\n", s->alg->cra_name, owner(s),
			s->alg->cra_driver_name, best / KEY_BURST, s->alg->cra_ctxsize);
	return err;
}

static int seal(struct subject *s, unsigned int len, u8 number)
{
	u8 iv[32] __aligned(8) = { 14 - BENCH_NONCE, number };

	if (s->aead) {
		aead_request_set_crypt(s->request, &s->sg, &s->sg, len, iv);
		return crypto_wait_req(crypto_aead_encrypt(s->request), &s->wait);
	}
	skcipher_request_set_crypt(s->request, &s->sg, &s->sg, len, iv);
	return crypto_wait_req(crypto_skcipher_encrypt(s->request), &s->wait);
}

/* The fastest burst is one that no interrupt fell into. */
static int measure(struct subject *s, u8 *page, unsigned int offset, unsigned int len)
{
	unsigned int aad = s->aead ? BENCH_AAD : 0, turn, i;
	u64 best = U64_MAX, start;
	int err = 0;

	sg_init_one(&s->sg, page + 64 + offset - aad, aad + len + 16);
	for (turn = 0; turn < TURNS; turn++) {
		cond_resched();
		start = ktime_get_ns();
		for (i = 0; i < BURST && !err; i++)
			err = seal(s, len, i);
		best = min(best, ktime_get_ns() - start);

		/* For the plugin: one message on cold caches, and one on warm. */
		mark(MARK_START);
		err = err ?: seal(s, len, 0);
		mark(MARK_LAP);
		err = err ?: seal(s, len, 1);
		mark(MARK_STOP);
	}
	if (!err)
		pr_info("result %s %s %s%s %u %llu %d\n", s->alg->cra_name, owner(s),
			s->alg->cra_driver_name, offset ? "@offset2" : "", len, best / BURST, TURNS);
	return err;
}

static int run(char *offset, u8 *page)
{
	static const unsigned int sizes[] = BENCH_SIZES;
	const char *name = strsep(&offset, "@");
	struct subject s = { .skcipher = crypto_alloc_skcipher(name, 0, 0) };
	unsigned int i;
	int err;

	crypto_init_wait(&s.wait);
	if (IS_ERR(s.skcipher)) {
		s.aead = crypto_alloc_aead(name, 0, 0);
		if (IS_ERR(s.aead))
			return PTR_ERR(s.aead);
	}
	err = s.aead ? open_aead(&s) : open_skcipher(&s);
	err = err ?: measure_key(&s, !offset);
	for (i = 0; i < ARRAY_SIZE(sizes) && !err; i++)
		err = measure(&s, page, offset ? 2 : 0, sizes[i]);

	kfree(s.request);
	if (s.aead)
		crypto_free_aead(s.aead);
	else
		crypto_free_skcipher(s.skcipher);
	return err;
}

static int __init lwc_bench_init(void)
{
	char *list = kstrdup(algorithms, GFP_KERNEL), *rest = list, *name;
	/* Not from kmalloc(): ARM would flush its whole slab, for every message. */
	u8 *page = (u8 *)get_zeroed_page(GFP_KERNEL);
	int err = list && page ? 0 : -ENOMEM;

	if (err)
		goto out;
	while (!err && (name = strsep(&rest, "+")) && *name) {
		err = run(name, page);
		if (err)
			pr_err("cannot measure %s: error %d; is its module loaded?\n", name, err);
	}
out:
	free_page((unsigned long)page);
	kfree(list);
	return err;
}
module_init(lwc_bench_init);

static void __exit lwc_bench_exit(void)
{
}
module_exit(lwc_bench_exit);

MODULE_DESCRIPTION("Benchmark of ciphers through the crypto API");
MODULE_LICENSE("GPL");
