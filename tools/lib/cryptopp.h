/* SPDX-License-Identifier: GPL-2.0-only */
/* Crypto++'s ciphers under our names, as the independent side of tests and benchmarks. */
#ifndef LWC_CRYPTOPP_H
#define LWC_CRYPTOPP_H

#include <stddef.h>
#include <stdint.h>

/* Returns NULL if Crypto++ lacks the algorithm. */
void *cryptopp_new(const char *name, int decrypt);
void cryptopp_free(void *cipher);
void cryptopp_setkey(void *cipher, const uint8_t *key, size_t len);
/* Crypto++ 8.7's Rabbit gives zeros in place, so @dst is never @src. */
void cryptopp_crypt(void *cipher, const uint8_t *iv, uint8_t *dst, const uint8_t *src, size_t len);

#endif
