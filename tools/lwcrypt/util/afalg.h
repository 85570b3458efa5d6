/* SPDX-License-Identifier: GPL-2.0-only */
/* The kernel's ciphers, through AF_ALG.  Every failure ends the program. */
#ifndef LWC_AFALG_H
#define LWC_AFALG_H

#include "../tool.h"

/* @tag_len is 0 for an skcipher, and so is @aad_len. */
struct afalg_message {
	const char *name;
	const uint8_t *key, *iv;
	size_t key_len, iv_len, aad_len, tag_len;
	bool decrypt;
};

/* Returns a socket that awaits the message. */
int afalg_start(const struct afalg_message *message);

/*
 * Send @len bytes, and read @out_len back into @data.  With @more, @len is whole
 * chunks.  Returns false if an AEAD's tag is wrong.
 */
bool afalg_crypt(int fd, uint8_t *data, size_t len, size_t out_len, bool more);

#endif
