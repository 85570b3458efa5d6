/* SPDX-License-Identifier: GPL-2.0-only */
/* Takes an AEAD request of the crypto API through a core that works in pieces. */
#ifndef LWC_AEAD_GLUE_H
#define LWC_AEAD_GLUE_H

#include <crypto/algapi.h>
#include <crypto/internal/aead.h>

#include "simd.h"
#include "walk.h"

/* Pass a constant one, so that the calls are direct. */
struct lwc_aead_steps {
	void (*aad)(void *state, const u8 *aad, size_t len);
	void (*crypt)(void *state, u8 *dst, const u8 *src, size_t len, bool decrypt);
	/* Gives 16 bytes, and wipes @state. */
	void (*finish)(void *state, u8 *tag);
};

static __always_inline int lwc_aead_aad(const struct lwc_aead_steps *steps, void *state,
					struct lwc_section *section, struct lwc_walk *src,
					unsigned int left)
{
	unsigned int n;
	u8 *in;

	for (; left; left -= n) {
		n = lwc_walk_span(src, left);
		if (!n)
			return -EINVAL;
		lwc_section_charge(section, n);
		in = lwc_walk_map(src);
		steps->aad(state, in, n);
		lwc_walk_unmap(src, in, n, false);
	}
	return 0;
}

/* In place, @dst is @src itself. */
static __always_inline int lwc_aead_message(const struct lwc_aead_steps *steps, void *state,
					    struct lwc_section *section, struct lwc_walk *dst,
					    struct lwc_walk *src, unsigned int left, bool decrypt)
{
	unsigned int n;
	u8 *in, *out;

	for (; left; left -= n) {
		n = lwc_walk_span(dst, lwc_walk_span(src, left));
		if (!n)
			return -EINVAL;
		lwc_section_charge(section, n);
		in = lwc_walk_map(src);
		out = dst == src ? in : lwc_walk_map(dst);
		steps->crypt(state, out, in, n, decrypt);
		lwc_walk_unmap(dst, out, n, true);
		if (dst != src)
			lwc_walk_unmap(src, in, n, false);
	}
	return 0;
}

static inline int lwc_aead_check_tag(struct lwc_walk *src, const u8 *tag, unsigned int len)
{
	u8 received[16];

	return lwc_walk_copy(src, received, len, false) ?:
	       crypto_memneq(received, tag, len) ? -EBADMSG : 0;
}

/* Ends @section, which the caller has begun, as it has @state.  A failure leaves no plaintext. */
static __always_inline int lwc_aead_run(const struct lwc_aead_steps *steps, void *state,
					struct lwc_section *section, struct aead_request *req,
					bool decrypt)
{
	unsigned int tag_len = crypto_aead_authsize(crypto_aead_reqtfm(req));
	/* The crypto API has refused a ciphertext shorter than its tag. */
	unsigned int len = req->cryptlen - (decrypt ? tag_len : 0);
	struct lwc_walk src = { req->src }, apart = { req->dst, req->assoclen };
	struct lwc_walk *dst = req->src == req->dst ? &src : &apart;
	u8 tag[16] __aligned(4);
	int err;

	err = lwc_aead_aad(steps, state, section, &src, req->assoclen) ?:
	      lwc_aead_message(steps, state, section, dst, &src, len, decrypt);
	steps->finish(state, tag);
	lwc_section_end(section);

	if (!err)
		err = decrypt ? lwc_aead_check_tag(&src, tag, tag_len) :
				lwc_walk_copy(dst, tag, tag_len, true);
	/* This is memzero_explicit() as four stores; on MIPS its call costs several times as much. */
	__builtin_memset(tag, 0, sizeof(tag));
	barrier_data(tag);
	lwc_walk_flush(dst);
	if (err && decrypt) {
		apart = (struct lwc_walk){ req->dst, req->assoclen };
		lwc_walk_copy(&apart, NULL, len, true);
		lwc_walk_flush(&apart);
	}
	return err;
}

/* An algorithm has an array of these, by enum lwc_impl; those without a name are left out. */
struct lwc_aead_driver {
	struct aead_alg alg;
	enum lwc_impl impl;
	bool registered;
};

static inline const struct lwc_aead_driver *lwc_aead_driver(struct crypto_aead *tfm)
{
	return container_of(crypto_aead_alg(tfm), struct lwc_aead_driver, alg);
}

static inline void lwc_aeads_unregister(struct lwc_aead_driver drivers[LWC_NR_IMPLS])
{
	enum lwc_impl impl;

	for (impl = 0; impl < LWC_NR_IMPLS; impl++)
		if (drivers[impl].registered)
			crypto_unregister_aead(&drivers[impl].alg);
}

/* The best driver goes first, so that a request that races with loading gets it. */
static inline int lwc_aeads_register(struct lwc_aead_driver drivers[LWC_NR_IMPLS])
{
	int impl, err = 0;

	for (impl = LWC_NR_IMPLS - 1; impl >= 0 && !err; impl--) {
		if (!drivers[impl].alg.base.cra_name[0])
			continue;
		err = crypto_register_aead(&drivers[impl].alg);
		drivers[impl].registered = !err;
	}
	if (err)
		lwc_aeads_unregister(drivers);
	return err;
}

/*
 * For a module that offers an algorithm which the kernel has too: the priority to stay
 * below, which is that of a crypto engine if one serves @name.  Asking also makes the
 * kernel's templates build their best, which they would not do once ours has the name.
 */
static inline int lwc_hardware_priority(const char *name)
{
	struct crypto_aead *tfm = crypto_alloc_aead(name, 0, 0);
	const struct crypto_alg *alg;
	int priority = INT_MAX;

	if (IS_ERR(tfm))
		return priority;
	alg = &crypto_aead_alg(tfm)->base;
	if ((alg->cra_flags & (CRYPTO_ALG_ASYNC | CRYPTO_ALG_INSTANCE)) == CRYPTO_ALG_ASYNC)
		priority = alg->cra_priority;
	crypto_free_aead(tfm);
	return priority;
}

#endif
