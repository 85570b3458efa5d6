/* SPDX-License-Identifier: GPL-2.0-only */
/* The messages of every benchmark; an AEAD's are those of a CCMP frame. */
#ifndef LWC_BENCH_WORKLOAD_H
#define LWC_BENCH_WORKLOAD_H

#define BENCH_SIZES	{ 64, 256, 1500, 2304 }
#define BENCH_MAX_SIZE	2304
#define BENCH_AAD	22
#define BENCH_NONCE	13
#define BENCH_TAG	8

#endif
