// SPDX-License-Identifier: GPL-2.0-only
/* Counts the keystream blocks of one CCMP frame, by how far each cipher's counter moves. */

#include <openssl/evp.h>
#include <stdio.h>

#include "../../../crypto/lib/hd.h"

#define FRAME 1500

int main(void)
{
	static uint8_t secret[16], nonce[13], frame[16 + FRAME], aes_counter[16];
	struct lwc_ccm_params params = { nonce, sizeof(nonce), 0, FRAME, 8 };
	EVP_CIPHER_CTX *aes = EVP_CIPHER_CTX_new();
	struct lwc_hd_key key;
	struct lwc_ccm ccm;
	int len;

	/* CCM spends the first 16 bytes of keystream on the MIC. */
	if (lwc_hd_setkey(&key, secret, sizeof(secret)) ||
	    lwc_hd_ccm_start(&ccm, &lwc_hd_generic, &key, &params) ||
	    !EVP_EncryptInit_ex(aes, EVP_aes_128_ctr(), NULL, secret, aes_counter) ||
	    !EVP_EncryptUpdate(aes, frame, &len, frame, 16 + FRAME) ||
	    !EVP_CIPHER_CTX_get_updated_iv(aes, aes_counter, sizeof(aes_counter))) {
		fputs("keystream-calls: cannot set the ciphers up; it needs OpenSSL 3\n", stderr);
		return 1;
	}
	lwc_ccm_crypt(&ccm, frame, frame, FRAME, false);
	printf("a %d-byte frame takes %d calls under HD-CCMP and %d under AES-CCMP\n",
	       FRAME, ccm.counter.block[15], aes_counter[15]);
	EVP_CIPHER_CTX_free(aes);
	return 0;
}
