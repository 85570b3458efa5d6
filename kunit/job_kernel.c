// SPDX-License-Identifier: GPL-2.0-only
/* Runs a struct lwc_job through the crypto API, on scatterlists cut at random. */

#include <crypto/aead.h>
#include <crypto/skcipher.h>
#include <linux/interrupt.h>
#include <linux/scatterlist.h>

#include "../crypto/glue/driver.h"
#include "../crypto/glue/simd.h"
#include "support.h"

#define MAX_PIECES	12
#define GUARD		0xc3

/* Each piece is an allocation of its own, for KASAN, and ends in a guard byte. */
struct pieces {
	struct scatterlist sg[MAX_PIECES];
	u8 *memory[MAX_PIECES];
	unsigned int count;
};

struct call {
	struct lwc_job *job;
	struct skcipher_request *skcipher;
	struct aead_request *aead;
	struct tasklet_struct tasklet;
	struct completion done;
	struct pieces src, apart, *dst;
	struct lwc_simd_state saved;
	int result;
};

static void pieces_alloc(struct pieces *p, size_t left, u32 *layout)
{
	sg_init_table(p->sg, MAX_PIECES);
	do {
		size_t len = *layout && p->count < MAX_PIECES - 1 ? lwc_random_cut(layout, left) :
								    left;
		size_t offset = *layout ? lwc_random(layout) % 16 : 0;
		u8 *memory = kmalloc(offset + len + 1, GFP_KERNEL);

		if (WARN_ON(!memory))
			break;
		memset(memory, GUARD, offset + len + 1);
		p->memory[p->count] = memory;
		sg_set_buf(&p->sg[p->count++], memory + offset, len);
		left -= len;
	} while (left);
	sg_mark_end(&p->sg[p->count - 1]);
}

static void pieces_free(struct kunit *test, struct pieces *p)
{
	while (p->count--) {
		u8 *data = sg_virt(&p->sg[p->count]), *memory = p->memory[p->count];

		KUNIT_EXPECT_TRUE_MSG(test, !memchr_inv(memory, GUARD, data - memory) &&
				      data[p->sg[p->count].length] == GUARD,
				      "a byte outside the request was written");
		kfree(memory);
	}
}

/* Not sg_pcopy_*(), which would stop at an empty entry. */
static void pieces_copy(struct pieces *p, size_t skip, u8 *to, const u8 *from, size_t len)
{
	struct scatterlist *sg;
	size_t done = 0, n;

	for (sg = p->sg; sg && done < len; sg = sg_next(sg)) {
		if (skip >= sg->length) {
			skip -= sg->length;
			continue;
		}
		n = min_t(size_t, sg->length - skip, len - done);
		if (to)
			memcpy(to + done, sg_virt(sg) + skip, n);
		else
			memcpy(sg_virt(sg) + skip, from + done, n);
		done += n;
		skip = 0;
	}
}

static int call_driver(struct call *call)
{
	if (call->aead)
		return call->job->decrypt ? crypto_aead_decrypt(call->aead) :
					    crypto_aead_encrypt(call->aead);
	return call->job->decrypt ? crypto_skcipher_decrypt(call->skcipher) :
				    crypto_skcipher_encrypt(call->skcipher);
}

static void call_from_tasklet(struct tasklet_struct *tasklet)
{
	struct call *call = from_tasklet(call, tasklet, tasklet);

	call->result = in_serving_softirq() ? call_driver(call) : -EPERM;
	complete(&call->done);
}

/* On newer arm64 kernels, no driver can tell that the registers are taken. */
bool lwc_can_find_simd_taken(const char *name)
{
	struct lwc_simd_state saved __maybe_unused;
	bool shows;

	if (!lwc_simd_usable() || (LWC_CHACHA_ASSUMES_SIMD && strstr(name, "chacha")))
		return false;
	lwc_simd_begin(&saved);
	shows = !lwc_simd_usable();
	lwc_simd_end(&saved);
	return shows;
}

static int call_in_context(struct call *call)
{
	if (call->job->context == LWC_IN_SOFTIRQ) {
		init_completion(&call->done);
		tasklet_setup(&call->tasklet, call_from_tasklet);
		local_bh_disable();
		tasklet_schedule(&call->tasklet);
		local_bh_enable();
		wait_for_completion(&call->done);
		tasklet_kill(&call->tasklet);
	} else if (call->job->context == LWC_SIMD_TAKEN &&
		   lwc_can_find_simd_taken(call->job->name)) {
		/* The kernel warns if the driver takes the registers a second time. */
		lwc_simd_begin(&call->saved);
		call->result = call_driver(call);
		lwc_simd_end(&call->saved);
	} else {
		call->result = call_driver(call);
	}
	return call->result;
}

static int run_skcipher(struct call *call, const char *driver, u32 flags)
{
	struct crypto_skcipher *tfm = crypto_alloc_skcipher(driver, 0, CRYPTO_ALG_ASYNC);
	struct lwc_job *job = call->job;
	int err;

	if (IS_ERR(tfm))
		return PTR_ERR(tfm);
	call->skcipher = skcipher_request_alloc(tfm, GFP_KERNEL);
	err = call->skcipher ? crypto_skcipher_setkey(tfm, job->key, job->key_len) : -ENOMEM;
	if (!err) {
		skcipher_request_set_callback(call->skcipher, flags, NULL, NULL);
		skcipher_request_set_crypt(call->skcipher, call->src.sg, call->dst->sg, job->len,
					   job->iv);
		err = call_in_context(call);
	}
	skcipher_request_free(call->skcipher);
	crypto_free_skcipher(tfm);
	return err;
}

static int run_aead(struct call *call, const char *driver, u32 flags, size_t in_len)
{
	struct crypto_aead *tfm = crypto_alloc_aead(driver, 0, CRYPTO_ALG_ASYNC);
	struct lwc_job *job = call->job;
	int err;

	if (IS_ERR(tfm))
		return PTR_ERR(tfm);
	call->aead = aead_request_alloc(tfm, GFP_KERNEL);
	err = call->aead ? crypto_aead_setkey(tfm, job->key, job->key_len) : -ENOMEM;
	err = err ?: crypto_aead_setauthsize(tfm, job->tag_len);
	if (!err) {
		aead_request_set_callback(call->aead, flags, NULL, NULL);
		aead_request_set_ad(call->aead, job->aad_len);
		aead_request_set_crypt(call->aead, call->src.sg, call->dst->sg, in_len, job->iv);
		err = call_in_context(call);
	}
	aead_request_free(call->aead);
	crypto_free_aead(tfm);
	return err;
}

bool lwc_has_driver(const struct lwc_job *job)
{
	char driver[CRYPTO_MAX_ALG_NAME];

	lwc_driver_name(driver, job->stem ?: job->name, job->impl);
	return crypto_has_alg(driver, 0, CRYPTO_NOLOAD);
}

int lwc_run(struct kunit *test, struct lwc_job *job)
{
	size_t in_len = job->len + (job->decrypt ? job->tag_len : 0);
	size_t out_len = job->len + (job->decrypt ? 0 : job->tag_len);
	u32 flags = job->context == LWC_IN_TASK ? CRYPTO_TFM_REQ_MAY_SLEEP : 0;
	struct call *call = kzalloc(sizeof(*call), GFP_KERNEL);
	char driver[CRYPTO_MAX_ALG_NAME];
	u32 layout = job->layout;
	int err;

	if (!call)
		return -ENOMEM;
	/* Only an algorithm's name loads its module; a driver's does not. */
	if (job->impl < LWC_NR_IMPLS && crypto_has_alg(job->name, 0, 0))
		lwc_driver_name(driver, job->stem ?: job->name, job->impl);
	else
		strscpy(driver, job->name, sizeof(driver));

	call->job = job;
	call->dst = job->in_place ? &call->src : &call->apart;
	pieces_alloc(&call->src, job->aad_len + (job->in_place ? max(in_len, out_len) : in_len),
		     &layout);
	if (!job->in_place)
		pieces_alloc(&call->apart, job->aad_len + out_len, &layout);
	pieces_copy(&call->src, 0, NULL, job->aad, job->aad_len);
	pieces_copy(&call->src, job->aad_len, NULL, job->in, in_len);

	err = job->tag_len ? run_aead(call, driver, flags, in_len) :
			     run_skcipher(call, driver, flags);

	pieces_copy(call->dst, job->aad_len, job->out, NULL, out_len);
	pieces_free(test, &call->src);
	pieces_free(test, &call->apart);
	kfree(call);
	return err;
}
