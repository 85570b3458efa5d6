// SPDX-License-Identifier: GPL-2.0-only
/*
 * The module lwcrypt_bench: encrypts messages through the crypto API, for "lwcrypt speed"
 * to time on a real board, or for a QEMU plugin to count.  It knows no cipher, and works
 * only while one of its parameters is being set.  A job is
 *
 *	NAME:KEY:TAG:OFFSET:SOFTIRQ
 *
 * NAME is an algorithm or a driver.  KEY and TAG are lengths, and a TAG of 0 asks for an
 * skcipher.  The payload lies OFFSET bytes past an aligned address.  With SOFTIRQ of 1 the
 * job runs as mac80211 does: on a driver that never waits, with bottom halves off.
 */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <crypto/aead.h>
#include <crypto/skcipher.h>
#include <linux/bottom_half.h>
#include <linux/module.h>
#include <linux/scatterlist.h>
#include <linux/slab.h>

#include "arch/marks.h"
#include "glue/module.h"

/* As in a data frame of 802.11. */
#define AAD_LEN		22
#define CCM_NONCE_LEN	13

#define HEADROOM	64
#define MAX_OFFSET	15
#define MAX_TAG_LEN	16
#define MAX_LEN		4000

#define COUNTED_TURNS	3
#define TIMED_TURNS	5
#define TURN_NS		(50 * NSEC_PER_MSEC)
#define CLOCK_EVERY	16

static unsigned int sizes[512] = { 64, 1500 }, size_count = 2;
module_param_array(sizes, uint, &size_count, 0600);
MODULE_PARM_DESC(sizes, "the lengths of the messages, 4000 at most");

struct job {
	char name[CRYPTO_MAX_ALG_NAME];
	unsigned int key_len, tag_len, offset, softirq;
	struct crypto_skcipher *skcipher;
	struct crypto_aead *aead;
	const struct crypto_alg *alg;
	struct crypto_wait wait;
	struct scatterlist sg;
	void *request;
	u8 *page;
};

static const u8 key[64] = "the key of the lwcrypt benchmark";

static int set_key(struct job *job, unsigned int unused)
{
	if (job->aead)
		return crypto_aead_setkey(job->aead, key, job->key_len);
	return crypto_skcipher_setkey(job->skcipher, key, job->key_len);
}

static int seal(struct job *job, unsigned int len)
{
	/* CCM reads the length of its nonce from the first byte. */
	u8 iv[32] __aligned(8) = { 14 - CCM_NONCE_LEN };

	if (job->aead) {
		aead_request_set_crypt(job->request, &job->sg, &job->sg, len, iv);
		return crypto_wait_req(crypto_aead_encrypt(job->request), &job->wait);
	}
	skcipher_request_set_crypt(job->request, &job->sg, &job->sg, len, iv);
	return crypto_wait_req(crypto_skcipher_encrypt(job->request), &job->wait);
}

static int open_aead(struct job *job, u32 mask)
{
	struct crypto_aead *aead = crypto_alloc_aead(job->name, 0, mask);

	if (IS_ERR(aead))
		return PTR_ERR(aead);
	job->aead = aead;
	job->alg = crypto_aead_tfm(aead)->__crt_alg;
	job->request = aead_request_alloc(aead, GFP_KERNEL);
	if (!job->request)
		return -ENOMEM;
	aead_request_set_callback(job->request, 0, crypto_req_done, &job->wait);
	aead_request_set_ad(job->request, AAD_LEN);
	return crypto_aead_setauthsize(aead, job->tag_len);
}

static int open_skcipher(struct job *job, u32 mask)
{
	struct crypto_skcipher *skcipher = crypto_alloc_skcipher(job->name, 0, mask);

	if (IS_ERR(skcipher))
		return PTR_ERR(skcipher);
	job->skcipher = skcipher;
	job->alg = crypto_skcipher_tfm(skcipher)->__crt_alg;
	job->request = skcipher_request_alloc(skcipher, GFP_KERNEL);
	if (!job->request)
		return -ENOMEM;
	skcipher_request_set_callback(job->request, 0, crypto_req_done, &job->wait);
	return 0;
}

static int open_job(struct job *job, const char *text)
{
	unsigned int i;
	u32 mask;
	int err;

	if (sscanf(text, "%127[^:]:%u:%u:%u:%u", job->name, &job->key_len, &job->tag_len,
		   &job->offset, &job->softirq) != 5 ||
	    job->key_len > sizeof(key) || job->tag_len > MAX_TAG_LEN || job->offset > MAX_OFFSET)
		return -EINVAL;
	for (i = 0; i < size_count; i++)
		if (!sizes[i] || sizes[i] > MAX_LEN)
			return -EMSGSIZE;

	/* Not from kmalloc(): ARM would flush its whole slab, for every message. */
	job->page = (u8 *)get_zeroed_page(GFP_KERNEL);
	if (!job->page)
		return -ENOMEM;
	crypto_init_wait(&job->wait);
	mask = job->softirq ? CRYPTO_ALG_ASYNC : 0;
	err = job->tag_len ? open_aead(job, mask) : open_skcipher(job, mask);
	return err ?: set_key(job, 0);
}

static int run_job(const char *text, int (*measure)(struct job *job))
{
	struct job job = {};
	int err = open_job(&job, text) ?: measure(&job);

	kfree(job.request);
	if (job.aead)
		crypto_free_aead(job.aead);
	if (job.skcipher)
		crypto_free_skcipher(job.skcipher);
	free_page((unsigned long)job.page);
	return err;
}

static void place_message(struct job *job, unsigned int len)
{
	unsigned int aad_len = job->aead ? AAD_LEN : 0;

	sg_init_one(&job->sg, job->page + HEADROOM + job->offset - aad_len,
		    aad_len + len + MAX_TAG_LEN);
}

static void enter(bool softirq)
{
	cond_resched();
	if (softirq)
		local_bh_disable();
}

static void leave(bool softirq)
{
	if (softirq)
		local_bh_enable();
}

/* Each turn is one call on cold caches and one on warm.  An interrupt spoils one turn at most. */
static __always_inline int count_turns(struct job *job, bool softirq,
				       int (*call)(struct job *, unsigned int), unsigned int len)
{
	int turn, err = 0;

	for (turn = 0; turn < COUNTED_TURNS && !err; turn++) {
		enter(softirq);
		lwc_mark(LWC_MARK_START);
		err = call(job, len);
		lwc_mark(LWC_MARK_LAP);
		err = err ?: call(job, len);
		lwc_mark(LWC_MARK_STOP);
		leave(softirq);
	}
	return err;
}

/* Counts the key set-up, then each size that is whole blocks, and logs what they were of. */
static int count_job(struct job *job)
{
	const struct crypto_alg *alg = job->alg;
	/* The context of a template's instance only points to the real ones. */
	unsigned int context = alg->cra_flags & CRYPTO_ALG_INSTANCE ? 0 : alg->cra_ctxsize;
	int err = count_turns(job, false, set_key, 0);
	unsigned int i;

	for (i = 0; i < size_count && !err; i++) {
		if (sizes[i] % alg->cra_blocksize)
			continue;
		place_message(job, sizes[i]);
		err = count_turns(job, job->softirq, seal, sizes[i]);
	}
	if (!err)
		pr_info("counted %s %s %s %u %u %u %u %u\n", alg->cra_name, alg->cra_driver_name,
			alg->cra_module ? module_name(alg->cra_module) : "kernel", context,
			alg->cra_blocksize, job->offset, job->softirq, COUNTED_TURNS);
	return err;
}

static int set_count(const char *jobs, const struct kernel_param *param)
{
	int err;

	do {
		jobs += *jobs == '+';
		err = run_job(jobs, count_job);
		if (err)
			pr_err("cannot count %.*s: error %d\n", (int)strcspn(jobs, "+"), jobs, err);
		jobs = strchr(jobs, '+');
	} while (jobs && !err);
	return err;
}

module_param_call(count, set_count, NULL, NULL, 0200);
MODULE_PARM_DESC(count, "jobs, joined by +, for the QEMU plugin to count at each size");

static int set_counting(const char *value, const struct kernel_param *param)
{
	bool on;

	if (kstrtobool(value, &on))
		return -EINVAL;
	if (on)
		lwc_mark(LWC_MARK_START);
	else
		lwc_mark(LWC_MARK_STOP);
	return 0;
}

module_param_call(counting, set_counting, NULL, NULL, 0200);
MODULE_PARM_DESC(counting, "starts and stops the QEMU plugin's counts");

/* The result of the last job that was timed.  The lock on the parameters guards it. */
static char timed[512];

/* Picoseconds a message, or an error.  Other work only ever adds, so the fastest turn counts. */
static s64 time_size(struct job *job, unsigned int len)
{
	u64 best = S64_MAX, start, elapsed;
	unsigned int turn, messages;
	int err;

	place_message(job, len);
	for (turn = 0; turn < TIMED_TURNS; turn++) {
		start = ktime_get_ns();
		messages = 0;
		do {
			enter(job->softirq);
			do {
				err = seal(job, len);
			} while (++messages % CLOCK_EVERY && !err);
			leave(job->softirq);
			if (err)
				return err;
			elapsed = ktime_get_ns() - start;
		} while (elapsed < TURN_NS);
		best = min(best, div_u64(1000 * elapsed, messages));
	}
	return best;
}

static int time_job(struct job *job)
{
	size_t at = scnprintf(timed, sizeof(timed), "%s", job->alg->cra_driver_name);
	unsigned int i;

	for (i = 0; i < size_count; i++) {
		s64 picoseconds = time_size(job, sizes[i]);

		if (picoseconds < 0)
			return picoseconds;
		at += scnprintf(timed + at, sizeof(timed) - at, " %lld", picoseconds);
	}
	return 0;
}

static int set_time(const char *job, const struct kernel_param *param)
{
	/* More would not fit the result. */
	int err = size_count > 16 ? -E2BIG : run_job(job, time_job);

	if (err)
		*timed = 0;
	return err;
}

static int get_time(char *buffer, const struct kernel_param *param)
{
	return scnprintf(buffer, PAGE_SIZE, "%s\n", timed);
}

module_param_call(time, set_time, get_time, NULL, 0600);
MODULE_PARM_DESC(time, "write a job; then read its driver, and picoseconds a message at each size");

static int __init lwc_bench_init(void)
{
	return 0;
}
lwc_module_init(lwc_bench_init);

static void __exit lwc_bench_exit(void)
{
}
module_exit(lwc_bench_exit);

MODULE_DESCRIPTION("Benchmark of ciphers through the crypto API");
MODULE_LICENSE("GPL");
