/* SPDX-License-Identifier: GPL-2.0-only */
#ifndef LWC_BENCH_CRYPTOPP_H
#define LWC_BENCH_CRYPTOPP_H

#include "../../lib/candidate.h"

/* As bench_openssl(), for Crypto++. */
bool bench_cryptopp(struct candidate *candidate, const struct lwc_algorithm *algorithm);

#endif
