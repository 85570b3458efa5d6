// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <lwcrypt/hight.h>
#include <stdio.h>

int main(void)
{
	uint8_t secret[16] = "a 16-byte secret", block[8] = "lwcrypt!";
	struct lwc_hight_key key;

	lwc_hight_setkey(&key, secret, sizeof(secret));
	lwc_hight_encrypt(&key, block, block);
	lwc_wipe(&key, sizeof(key));
	return fwrite(block, sizeof(block), 1, stdout) != 1;
}
