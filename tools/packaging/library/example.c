// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <lwcrypt/hight.h>
#include <stdio.h>

int main(void)
{
	uint8_t secret[] = "a 16-byte secret", block[] = "lwcrypt!";
	struct lwc_hight_key key;

	lwc_hight_setkey(&key, secret, 16);
	lwc_hight_encrypt(&key, block, block);
	lwc_wipe(&key, sizeof(key));
	return fwrite(block, 8, 1, stdout) != 1;
}
